/** What the page takes of each frame, while a mouse draws and while the solver thinks. */

import type { Page } from "@playwright/test";

import { pageAddress } from "../chromium.ts";
import type * as Gridway from "../src/package/index.ts";
import { figure, type Options, row, table } from "./report.ts";

/** Adds up the time of the page's own callbacks, and notes the sum at each frame or timer. */
const stopwatch = `{
  let sum = 0;
  window.times = [];
  const timed = (call, ends) => function (...given) {
    const began = performance.now();
    call.apply(this, given);
    sum += performance.now() - began;
    if (ends) { times.push(sum); sum = 0; }
  };
  const { addEventListener } = EventTarget.prototype, { requestAnimationFrame, setTimeout } = window;
  EventTarget.prototype.addEventListener = function (type, call, options) {
    addEventListener.call(this, type, type.startsWith("pointer") ? timed(call) : call, options);
  };
  window.requestAnimationFrame = (call) => requestAnimationFrame(timed(call, true));
  window.setTimeout = (call, delay) => setTimeout(delay ? call : timed(call, true), delay);
}`;

async function takeTimes(page: Page): Promise<number[]> {
  return (await page.evaluate<number[]>("times.splice(0)")).sort((a, b) => a - b);
}

const spread = (times: number[]) =>
  [0.5, 0.95, 1].map((share) => figure(times[Math.floor(share * (times.length - 1))]));

export async function frames(page: Page, { wants }: Options): Promise<void> {
  await page.addInitScript(stopwatch);
  await page.goto(pageAddress);
  const tools = await page.context().newCDPSession(page);
  await tools.send("Performance.enable");
  const busy = async () => {
    const { metrics } = await tools.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN);
  };
  await page.getByRole("combobox", { name: "Size" }).selectOption("2048 × 2048");
  table("Drawing on 2048², ms a frame", [
    "Map, question",
    "Median",
    "95%",
    "Worst",
    "Main thread, mean",
  ]);
  for (const kind of ["Caves", "Maze", "Noise", "Empty"]) {
    for (const question of ["Path", "Link", "Regions", "Range", "Flow field", "Would block"]) {
      if (!wants(`${kind}, ${question}`)) continue;
      await page.getByRole("radio", { name: question, exact: true }).check();
      await page.getByRole("combobox", { name: "Kind" }).selectOption(kind);
      await page.locator(".readout:not([data-tone=waiting])").waitFor();
      // Building takes the place of the wall tool there.
      await page
        .getByRole("radio", { name: question === "Would block" ? "Erase" : "Wall" })
        .check();
      await page.mouse.move(700, 122);
      await page.waitForTimeout(100);
      await takeTimes(page);
      const before = await busy();
      // A wall across the map, and the eraser back beside it.
      for (const [button, x, y] of [
        ["left", 900, 740],
        ["right", 706, 122],
      ] as const) {
        await page.mouse.down({ button });
        await page.mouse.move(x, y, { steps: 40 });
        await page.mouse.up({ button });
      }
      const [whole, times] = [(await busy()) - before, await takeTimes(page)];
      row(`${kind}, ${question}`, ...spread(times), figure(whole / times.length));
    }
  }
}

/** Games that the solver takes long over, after their first legal move. */
const hard = ["24x12-1-hard-left-bends1", "24x12-3-hard-left-bends1"];

export async function solver(page: Page): Promise<void> {
  const built = new URL("../../dist/npm/gridway.js", import.meta.url).href;
  const { Game, init } = (await import(built)) as typeof Gridway;
  await init();
  await page.addInitScript(stopwatch);
  table("The solver's turns, ms", ["Game", "Turns", "Median", "95%", "Worst"]);
  for (const id of hard) {
    await page.goto(`${pageAddress}#shisen/${id}`);
    await page.locator("[data-ready]").waitFor();
    if (await page.getByRole("dialog").count()) await page.keyboard.press("Enter");
    for (const at of Game.deal(id).moves()[0]) await page.click(`[data-at="${at.join()}"]`);
    await page.waitForTimeout(4000);
    const times = await takeTimes(page);
    row(id, String(times.length), ...spread(times));
  }
}
