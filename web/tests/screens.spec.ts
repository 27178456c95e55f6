import type { Page } from "@playwright/test";

import { button, clicker, expect, expectBoard, figure, gridway, middleOf } from "./support.ts";
import { playWell, spotOf, test, textFile, tile, visit } from "./support.ts";

/** The names of the buttons that are not wholly on the screen. */
const cutOff = (page: Page) =>
  page.locator("button:visible:not(aside *)").evaluateAll((buttons) =>
    buttons
      .filter((button) => {
        const { left, top, right, bottom } = button.getBoundingClientRect();
        return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
      })
      .map((button) => button.ariaLabel ?? button.textContent),
  );

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("the game fits and takes taps, held either way", async ({ page }) => {
    await visit(page, "#shisen/18x8-42");
    const game = gridway.Game.deal("18x8-42");
    for (const [width, height] of [
      [360, 740],
      [740, 360],
    ]) {
      await page.setViewportSize({ width, height });
      await expect(page.locator(".board")).toHaveCSS("--columns", width < height ? "8" : "18");
      await playWell(game, 2, (at) => tile(page, at).tap());
      await expectBoard(page, game);
      await expect.poll(() => cutOff(page)).toEqual([]);
      expect((await page.locator("[data-at]").first().boundingBox())?.width).toBeGreaterThan(28);
    }
  });

  test("nothing is cut off on the narrowest", async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await visit(page, "#shisen");
    for (const name of ["한국어", "새 게임"]) {
      expect(await cutOff(page)).toEqual([]);
      await button(page, name).tap();
    }
    const overflow = (body: Element) => body.scrollWidth - body.clientWidth;
    expect(await page.locator("dialog .body").evaluate(overflow)).toBe(0);
  });

  test("tiles that slide down do so on the screen", async ({ page }) => {
    await visit(page, "#shisen");
    await button(page, "New").tap();
    await page.getByRole("combobox").selectOption("Down");
    await button(page, "Deal").tap();
    const game = gridway.Game.load(await page.evaluate(() => String(localStorage["gridway.game"])));
    const { slides } = game.moves().flatMap((move) => {
      const result = gridway.Game.load(game.save()).play(move);
      return result.kind === "removed" && result.slides.length > 0 ? [result] : [];
    })[0];
    const [from, to] = [
      await middleOf(tile(page, slides[0].from)),
      await middleOf(tile(page, slides[0].to)),
    ];
    expect([Math.round(to[0] - from[0]), Math.sign(to[1] - from[1])]).toEqual([0, 1]);
  });

  test("a tap draws, and a pinch zooms without drawing", async ({ page, context }) => {
    await visit(page);
    expect(await cutOff(page)).toEqual([]);
    await page
      .locator("input[type=file]")
      .setInputFiles(textFile("lane", ".........\nS.......G\n........."));
    await expect(figure(page, "Cost")).toHaveText("8");
    const [x, y] = await spotOf(page, 9, [4, 1]);
    const fingers = await context.newCDPSession(page);
    for (const [type, apart] of [
      ["touchStart", 80],
      ["touchMove", 50],
      ["touchEnd", 0],
    ] as const) {
      const touchPoints = apart ? [-apart, apart].map((by, id) => ({ x: x + by, y, id })) : [];
      await fingers.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await expect
      .poll(async () => (await page.locator(".floor").boundingBox())?.width)
      .toBeLessThan(250);
    await expect(figure(page, "Cost")).toHaveText("8");
    await page.touchscreen.tap(...(await spotOf(page, 9, [4, 1])));
    await expect(figure(page, "Cost")).toHaveText("8.83");
  });
});

test.describe("in a Korean browser that is dark and still", () => {
  test.use({ locale: "ko-KR", colorScheme: "dark", contextOptions: { reducedMotion: "reduce" } });

  test("the page follows it, until the user chooses otherwise", async ({ page }) => {
    await visit(page);
    await expect(page.locator(".readout h2")).toHaveText("경로를 찾았습니다");
    await visit(page, "#shisen/14x6-7-down");
    await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
    await expect(tile(page, [1, 0])).toHaveAccessibleName(/[가-힣], 1행 2열$/);
    await playWell(gridway.Game.deal("14x6-7-down"), 3, clicker(page));
    await expect(page.locator("[data-at]").first()).toHaveCSS("transition-duration", "0s");
    await expect(page.locator(".leaving, polyline")).toHaveCount(0);

    await button(page, "English").click();
    await button(page, "Switch between light and dark").click();
    await expect(figure(page, "Tiles")).toHaveText("78");
    await page.getByRole("link", { name: "Playground" }).click();
    await expect(page.locator("main")).not.toContainText(/[가-힣]/);
    await page.reload();
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
  });
});

test("every face has a picture of its own", async ({ page }) => {
  await visit(page, "#shisen/18x8-1");
  const pictures = await page
    .locator(".tile")
    .evaluateAll((tiles) => tiles.map((tile) => getComputedStyle(tile, "::after").backgroundImage));
  expect(new Set(pictures.filter((picture) => picture.includes("svg"))).size).toBe(42);
});
