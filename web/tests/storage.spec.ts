import { readFileSync } from "node:fs";

import type { Page } from "@playwright/test";

import { button, clicker, expect, expectBoard, figure, fromRoot, gridway } from "./support.ts";
import { playWell, released, test, visit } from "./support.ts";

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

async function expectPlayable(page: Page) {
  await visit(page, "#shisen/14x6-7");
  const game = gridway.Game.deal("14x6-7");
  await playWell(game, 2, clicker(page));
  await expectBoard(page, game);
  return game;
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
    expect(await stored(page, `${key}.kept-1`)).toBe(text);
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

test("what the first release stored is opened whole", async ({ page }) => {
  const saved = {
    "gridway.game": released("game-1-ranked.txt"),
    "gridway.times": released("times-1.txt"),
    "gridway.settings": readFileSync(fromRoot("web/tests/released/settings-1.txt"), "utf8"),
  };
  await visit(page);
  await page.evaluate((saved) => Object.assign(localStorage, saved), saved);
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "ko");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await button(page, "English").click();
  await visit(page, "#shisen");
  await expect(figure(page, "Time")).toHaveText(/^0:1[2-9]$/);
  await expect(figure(page, "Score")).toHaveText("30");
  await expect(figure(page, "Best")).toHaveText("4:05");
  await expectBoard(page, gridway.Game.load(saved["gridway.game"]));
  await button(page, "Rules and options").click();
  await expect(page.getByRole("dialog").getByRole("checkbox", { checked: false })).toHaveCount(2);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("two tabs show one game", async ({ page, context }) => {
  const game = await expectPlayable(page);
  const other = await context.newPage();
  await visit(other, "#shisen");
  await playWell(game, 2, clicker(other));
  await expectBoard(page, game);
});

test("a tab that slept through another's play overwrites none of it", async ({ page, context }) => {
  await page.addInitScript(() => {
    addEventListener("storage", (event) => {
      event.stopImmediatePropagation();
    });
  });
  await expectPlayable(page);
  const other = await context.newPage();
  await visit(other, "#shisen/2x1-1");
  await button(other, "Play").click();
  const game = gridway.Game.deal("2x1-1");
  await playWell(game, 1, clicker(other));
  const won = await stored(other, "gridway.game");
  await other.evaluate(() => (localStorage["gridway.settings"] = '{"version":1,"theme":"dark"}'));

  await button(page, "Rules and options").click();
  await page.getByLabel("can no longer be won").uncheck();
  await page.keyboard.press("Escape");
  await button(page, "Pause").click();
  await expect(page.locator(".card")).toContainText("Board cleared");
  expect(await stored(page, "gridway.game")).toBe(won);
  expect(await stored(page, "gridway.times")).toContain("2x1-1");
  expect(await stored(page, "gridway.settings")).toBe(
    '{"version":1,"theme":"dark","lostNotice":false}',
  );
});
