/** Paths in Chromium, beside the native command and beside PathFinding.js and EasyStar. */

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";

import type { Page } from "@playwright/test";

import { bundle } from "../build/bundle.ts";
import type { Name, Pair, Pass } from "./contenders.ts";
import { figure, type Options, row, table } from "./report.ts";

const chosen = [
  "den520d",
  "brc202d",
  "AR0011SR",
  "Aftershock",
  "Berlin_0_1024",
  "16room_000",
  "maze512-8-0",
  "random512-10-0",
];

/** Each map, with `count` evenly spaced rows of its scenario as lines and as pairs. */
function levels({ shared, wants }: Options, count: number) {
  const folder = join(shared, "maps");
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return chosen.filter(wants).map((name) => {
    const file = join(folder, files.find((file) => basename(file) === `${name}.map`) ?? name);
    const all = readFileSync(`${file}.scen`, "utf8").trim().split("\n").slice(1);
    const lines = Array.from(
      { length: count },
      (_, n) => all[Math.floor(((n + 0.5) * all.length) / count)],
    );
    const pairs = lines.map((line): Pair => {
      const [x, y, toX, toY, cost] = line.trim().split(/\s+/).slice(-5).map(Number);
      return [[x, y], [toX, toY], cost];
    });
    return { name, file, text: readFileSync(file, "utf8"), lines, pairs };
  });
}

/** Loads the contenders, and returns a way to time one. */
async function enter(page: Page) {
  // An isolated page has a clock of 5 µs. The route answers; nothing is served.
  const headers = {
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Embedder-Policy": "require-corp",
  };
  await page.route("**", (route) => route.fulfill({ headers, contentType: "text/html", body: "" }));
  await page.goto("http://localhost/");
  await page.addScriptTag({ content: await bundle("bench/contenders.ts", { format: "iife" }) });
  return async (name: Name, { text, pairs }: { text: string; pairs: Pair[] }) => {
    const [time, excess] = await page.evaluate(
      (given) => (globalThis as unknown as { pass: Pass }).pass(...given),
      [name, text, pairs] satisfies Parameters<Pass>,
    );
    // EasyStar does not find shortest paths.
    if (excess < 0.999 || excess > (name === "easyStar" ? 1.2 : 1.001)) {
      throw new Error(`the paths of ${name} are ${excess} times the shortest`);
    }
    return { time, excess };
  };
}

export async function native(page: Page, options: Options): Promise<void> {
  const time = await enter(page);
  table("Paths, beside native code", ["Map", "Native, µs", "Chromium, µs", "Ratio"]);
  for (const level of levels(options, 500)) {
    const input = ["version 1", ...level.lines].join("\n");
    let [ours, theirs] = [Infinity, Infinity];
    for (let round = 0; round < 5; round++) {
      const json = execFileSync(options.command, ["scen", "-", "--map", level.file, "--json"], {
        input,
      });
      theirs = Math.min(theirs, (JSON.parse(String(json)) as { mean_us: number }).mean_us);
      ours = Math.min(ours, (await time("gridway", level)).time);
    }
    row(level.name, figure(theirs), figure(ours), `${figure(ours / theirs)}×`);
  }
}

export async function peers(page: Page, options: Options): Promise<void> {
  const time = await enter(page);
  const names = ["gridway", "aStar", "jumps", "easyStar"] as const;
  table("Paths, beside JavaScript libraries", [
    "Map",
    "gridway, µs",
    "PathFinding.js A*",
    "PathFinding.js JPS",
    "EasyStar",
    "Its paths are longer by",
  ]);
  for (const level of levels(options, 20)) {
    const best = names.map(() => ({ time: Infinity, excess: NaN }));
    for (let round = 0; round < 3; round++) {
      for (const [place, name] of names.entries()) {
        const pass = await time(name, level);
        if (pass.time < best[place].time) best[place] = pass;
      }
    }
    const ratios = best.slice(1).map(({ time }) => `${figure(time / best[0].time)}×`);
    row(level.name, figure(best[0].time), ...ratios, `${(100 * best[3].excess - 100).toFixed(1)}%`);
  }
}
