import type { Page } from "@playwright/test";

import type { Game, Move } from "../src/package/index.ts";
import { button, clicker, expect, expectBoard, figure, gridway, middleOf } from "./support.ts";
import { playWell, radio, test, tile, visit } from "./support.ts";

const news = (page: Page) => page.locator(".news");

async function begin(page: Page, id: string): Promise<Game> {
  await visit(page, `#shisen/${id}`);
  const game = gridway.Game.deal(id);
  await expectBoard(page, game);
  return game;
}

/** Asks for a game's first help, which warns of the best time. */
async function firstHelp(page: Page, name: string): Promise<void> {
  await button(page, name).click();
  await expect(page.getByRole("dialog")).toContainText("no longer counts for a best time");
  await button(page.getByRole("dialog"), name).click();
}

test("a game is won by clicking, and its time is kept", async ({ page }) => {
  const game = await begin(page, "14x6-7");
  await playWell(game, Infinity, clicker(page));
  await expect(page.locator(".card")).toContainText("A new best time!");
  const time = await figure(page, "Time").innerText();
  await page.reload();
  await button(page, "Best times").click();
  await expect(page.getByRole("dialog")).toContainText(`14 × 6 · Normal${time}`);
});

test("a click counts while tiles slide, where a tile is seen or will be", async ({ page }) => {
  const game = await begin(page, "6x4-3-down");
  await page.addStyleTag({
    content: "* { transition-delay: 99s !important; animation-delay: 99s !important }",
  });
  const before = await middleOf(tile(page, [0, 0]));
  const pitch = (await middleOf(tile(page, [0, 1])))[1] - before[1];
  const move = game.moves().find((tiles) => tiles.some(([, y]) => y === 3)) as Move;
  const removal = game.play(move);
  for (const at of move) await clicker(page)(at);
  if (removal.kind !== "removed") throw new Error(removal.message);

  const { from, to } = removal.slides.find(({ to }) => to[1] === 3) ?? removal.slides[0];
  const [x, y] = await middleOf(tile(page, to));
  expect(y).toBeCloseTo(before[1] + from[1] * pitch, 0);
  await page.mouse.click(x, y + (to[1] - from[1]) * pitch);
  await expect(tile(page, to)).toHaveAttribute("aria-pressed", "true");
  await page.keyboard.press("Escape");
  await page.mouse.click(x, y);
  await expect(tile(page, to)).toHaveAttribute("aria-pressed", "true");
  await page.keyboard.press("Escape");
  await playWell(game, Infinity, async (at) => {
    game.think(Infinity);
    await tile(page, at).dispatchEvent("click");
  });
  await expectBoard(page, game);
});

test("a reload resumes the game, with its time, its pause and its undo", async ({ page }) => {
  const game = await begin(page, "18x8-42-left");
  await playWell(game, 3, (at) => tile(page, at).click());
  await expect(figure(page, "Time")).not.toHaveText("0:00");
  await button(page, "Pause").click();
  await expect(page.locator(".board")).toHaveAttribute("inert");
  const time = await figure(page, "Time").innerText();
  await page.reload();
  await expect(figure(page, "Time")).toHaveText(time);
  await expect(figure(page, "Score")).toHaveText("30");
  await button(page, "Resume").click();
  await expectBoard(page, game);

  await firstHelp(page, "Undo");
  game.undo();
  await expectBoard(page, game);
  await button(page, "Redo").click();
  game.redo();
  await expectBoard(page, game);
});

test("a game is won by keyboard alone, and its tiles have names", async ({ page }) => {
  const game = await begin(page, "4x3-5");
  await expect(tile(page, [1, 2])).toHaveAccessibleName(/^\w[\w :]+, column 2, row 3$/);
  const place = async () =>
    ((await page.locator(":focus").getAttribute("data-at")) ?? "").split(",").map(Number);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowDown");
  expect(await place()).toEqual([0, 1]);
  await playWell(game, Infinity, async ([toX, toY]) => {
    for (let [x, y] = await place(); x !== toX || y !== toY; [x, y] = await place()) {
      await page.keyboard.press((toY - y || toX - x) > 0 ? "ArrowRight" : "ArrowLeft");
    }
    await page.keyboard.press("Enter");
  });
  await expect(button(page.locator(".card"), "New game")).toBeFocused();
});

test("a refusal says why, a hint shows a winning pair, and a shuffle shuffles", async ({
  page,
}) => {
  const game = await begin(page, "18x8-42");
  await tile(page, [0, 0]).click();
  await expect(page.locator(".matching")).toHaveCount(3);
  await tile(page, [5, 4]).click();
  await expect(news(page)).toHaveText("Those tiles do not match.");
  await tile(page, game.matching([5, 4])[0]).click();
  await expect(news(page)).toHaveText("No line can get from one to the other.");

  await page.keyboard.press("h");
  await page.keyboard.press("Enter");
  await expect(news(page)).toHaveText("This pair leads to a win.");
  for (const at of game.hint()?.tiles ?? []) await expect(tile(page, at)).toHaveClass(/hinted/);
  await expect(page.locator("polyline.hint")).toHaveCount(1);
  await page.keyboard.press("s");
  game.shuffle();
  await expectBoard(page, game);
  await page.keyboard.press("n");
  await button(page, "Same board").click();
  await expectBoard(page, gridway.Game.deal("18x8-42"));
});

/** An id, and careless moves after which its game is lost though moves remain. */
function losingLine(): [string, Move[]] {
  for (let seed = 0; ; seed++) {
    const [id, line] = [`6x4-${seed}-hard`, [] as Move[]];
    const game = gridway.Game.deal(id);
    while (game.state().outlook === "winnable") {
      line.push(game.moves()[0]);
      game.play(line[line.length - 1]);
      game.think(Infinity);
    }
    if (game.state().outlook === "lost") return [id, line];
  }
}

test("a lost game is noticed, unless that is turned off, and can be rewound", async ({ page }) => {
  const [id, line] = losingLine();
  const game = await begin(page, id);
  for (const at of line.flat()) await clicker(page)(at);
  await expect(news(page)).toContainText("can no longer be won");
  await button(page, "Rules and options").click();
  await page.getByLabel("can no longer be won").uncheck();
  await page.keyboard.press("Escape");
  await expect(news(page)).toHaveText("");
  await firstHelp(page, "Rewind");
  await expect(news(page)).toHaveText("Took back 1 move. From here you can win.");
  for (const move of line.slice(0, -1)) game.play(move);
  await expectBoard(page, game);
});

test("a new game takes every rule, and its link deals it again", async ({ page }) => {
  await visit(page, "#shisen");
  await button(page, "New").click();
  for (const name of ["14×6", "Hard", "3"]) await radio(page, name).check();
  await page.getByLabel("May go around the outside").uncheck();
  await page.getByRole("combobox").selectOption("To the middle row");
  await button(page, "Deal").click();
  await button(page, "Share this game").click();
  const link = await page.getByRole("textbox").inputValue();
  const id = /#shisen\/(14x6-\d+-hard-middle-row-bends3-no-outside)$/.exec(link)?.[1] ?? link;
  await page.evaluate(() => {
    addEventListener("pagehide", localStorage.clear.bind(localStorage));
  });
  await page.goto("about:blank");
  await begin(page, id);
});

test("a shared game replaces one in progress only when the player agrees", async ({ page }) => {
  const game = await begin(page, "14x6-7");
  await playWell(game, 1, clicker(page));
  await visit(page, "#shisen/14x6-7");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await visit(page, "#shisen/14x6-8");
  await button(page, "Cancel").click();
  await expectBoard(page, game);
  await visit(page, "#shisen/14x6-8");
  await button(page, "Play").click();
  await expectBoard(page, gridway.Game.deal("14x6-8"));
});

test("a mangled link gets a message, and the game is kept", async ({ page }) => {
  const game = await begin(page, "14x6-7");
  await playWell(game, 1, clicker(page));
  for (const text of [
    "18x8",
    "18x8-1-hrad",
    "3x3-1",
    "%E0%A4%A",
    "62x59-1",
    "18x8-1-v2",
    "%3Cimg%20src=x%3E",
  ]) {
    await visit(page, `#shisen/${text}`);
    await expect(page.getByRole("alert")).toContainText(`Yours is as it was.${text}`);
    await expectBoard(page, game);
  }
  await expect(page.getByRole("alert")).toContainText("<img src=x>");
  await expect(page.locator("img")).toHaveCount(0);
  await visit(page, "#shisen18x8-1");
  await expect(page.getByRole("alert")).toContainText("#shisen18x8-1");
  await expectBoard(page, game);
});

test("the largest board that the page takes is shown", async ({ page }) => {
  await visit(page, "#shisen/60x60-1");
  await expect(figure(page, "Tiles")).toHaveText("3600");
});
