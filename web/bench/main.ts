import { parseArgs } from "node:util";

import { chromium } from "@playwright/test";

import { launchOptions } from "../chromium.ts";
import { frames, solver } from "./frames.ts";
import { native, peers } from "./paths.ts";

const suites = { native, peers, frames, solver };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    shared: { type: "string", default: "" },
    command: { type: "string", default: "../target/release/gridway" },
    only: { type: "string", default: "" },
  },
});
const chosen = Object.entries(suites).filter(([name]) => positionals.includes(name));
if (chosen.length === 0 || chosen.length < positionals.length) {
  const names = Object.keys(suites).join("|");
  console.error(
    `usage: npm run bench -- ${names}... [--shared DIR] [--command FILE] [--only PATTERN]`,
  );
  process.exit(2);
}

const wants = (row: string) => new RegExp(values.only).test(row);
const browser = await chromium.launch(launchOptions);
try {
  for (const [, suite] of chosen) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, locale: "en-US" });
    await suite(page, { ...values, wants });
    await page.close();
  }
} finally {
  await browser.close();
}
