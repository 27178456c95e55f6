/** The browser of the tests and the benchmarks: the one in CHROMIUM, or else the one on PATH. */

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const names = ["chromium", "chromium-browser", "google-chrome"];
const onPath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => names.map((name) => join(folder, name)))
  .find(existsSync);

export const launchOptions = {
  // With neither, Playwright looks for its own, and says how to install that.
  executablePath: process.env.CHROMIUM ?? onPath,
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
};

export const pageAddress = new URL("../dist/web/index.html", import.meta.url).href;
