import type { Page } from "@playwright/test";

import { button, clicker, expect, expectBoard, gridway, playWell, test, visit } from "./support.ts";

const stored = (page: Page, key: string) => page.evaluate((key) => localStorage.getItem(key), key);

/** Leaves no room for one more character. */
function fillStorage(): void {
  for (let size = 1 << 23, count = 0; size >= 1;) {
    try {
      localStorage.setItem(String.fromCharCode(0x4e00 + count++), "x".repeat(size - 1));
    } catch {
      size >>= 1;
    }
  }
}

async function expectPlayable(page: Page): Promise<void> {
  await visit(page, "#shisen/14x6-7");
  const game = gridway.Game.deal("14x6-7");
  await playWell(game, 2, clicker(page));
  await expectBoard(page, game);
}

test("what is damaged or newer is reported and kept aside", async ({ page }) => {
  const saved = {
    "gridway.game": gridway.Game.deal("14x6-1").save().replace("game 1", "game 99"),
    "gridway.times": "<b>nonsense</b>",
    "gridway.settings": '{"version":1,"theme":"sepia"}',
  };
  await visit(page);
  await page.evaluate((saved) => Object.assign(localStorage, saved), saved);
  await page.reload();
  await visit(page, "#shisen");
  await expect(page.getByRole("alert")).toContainText(["settings", "newer release", "best times"]);
  for (const [key, text] of Object.entries(saved)) {
    expect(await stored(page, `${key}.unread1`)).toBe(text);
    await button(page, "Close").first().click();
  }
  await expectPlayable(page);
});

test("full storage is reported once, and overwrites nothing that is unread", async ({ page }) => {
  await visit(page);
  await page.evaluate(() => (localStorage["gridway.game"] = "damaged".repeat(999)));
  await page.evaluate(fillStorage);
  await visit(page, "#shisen");
  await expect(page.getByRole("alert")).toContainText(["Storage is full", "could not be read"]);
  await button(page, "Close").first().click();
  await button(page, "Close").click();
  await expectPlayable(page);
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await stored(page, "gridway.game")).toBe("damaged".repeat(999));
});

test("blocked storage is reported, and the game goes on", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await visit(page, "#shisen");
  await expect(page.getByRole("alert")).toContainText("Access is denied");
  await button(page, "Close").click();
  await expectPlayable(page);
});
