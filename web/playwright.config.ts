import { defineConfig } from "@playwright/test";

import { launchOptions } from "./chromium.ts";

export default defineConfig({
  testDir: "tests",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: { launchOptions, locale: "en-US", viewport: { width: 1280, height: 800 } },
});
