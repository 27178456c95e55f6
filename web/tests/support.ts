import { readFileSync } from "node:fs";

import { test as base, expect, type Locator, type Page } from "@playwright/test";

import { pageAddress } from "../chromium.ts";
import type * as Gridway from "../src/package/index.ts";

export { expect };

/** The package as it was built. */
export const packageAddress = new URL("../../dist/npm/gridway.js", import.meta.url);
export const gridway = (await import(packageAddress.href)) as typeof Gridway;
await gridway.init();

export const fromRoot = (path: string) => new URL(`../../${path}`, import.meta.url).pathname;

/** A file that an earlier release wrote. */
export const released = (name: string) =>
  readFileSync(fromRoot(`crates/gridway-shisen/tests/released/${name}`), "utf8");

/** Every test also fails if a page writes to the console, throws, or asks for anything. */
export const test = base.extend({
  context: async ({ context }, use) => {
    const noise: string[] = [];
    context.on("console", (message) => noise.push(message.text()));
    context.on("weberror", (error) => noise.push(String(error.error().stack)));
    context.on("request", (request) => {
      if (!request.isNavigationRequest()) noise.push(request.url());
    });
    await use(context);
    expect(noise).toEqual([]);
  },
});

export async function visit(page: Page, hash = ""): Promise<void> {
  await page.goto(pageAddress + hash);
  await expect(page.locator("html")).toHaveAttribute("data-ready", "true");
}

export const button = (within: Page | Locator, name: string) =>
  within.getByRole("button", { name, exact: true });

export const radio = (page: Page, name: string) => page.getByRole("radio", { name, exact: true });

/** The value that stands under a name. */
export const figure = (page: Page, name: string) =>
  page.locator(`:is(.readout, .score) dt:text-is("${name}") + dd`);

export const tile = (page: Page, at: Gridway.Point) => page.locator(`[data-at="${at.join()}"]`);

/** Waits until the page shows exactly this game's tiles. */
export async function expectBoard(page: Page, game: Gridway.Game): Promise<void> {
  const wanted = game
    .board()
    .flatMap((row, y) => row.flatMap((face, x) => (face ? [`${x},${y} ${face}`] : [])));
  const shown = () =>
    page
      .locator("[data-at]")
      .evaluateAll((tiles) => tiles.map(({ dataset }) => [dataset.at, dataset.face].join(" ")));
  await expect.poll(async () => (await shown()).sort()).toEqual(wanted.sort());
}

/** Plays winning moves on a game and, through `pick`, on the page. */
export async function playWell(
  game: Gridway.Game,
  moves: number,
  pick: (at: Gridway.Point) => Promise<void>,
): Promise<void> {
  for (let hint; moves-- > 0 && (hint = game.hint());) {
    game.play(hint.tiles);
    for (const at of hint.tiles) await pick(at);
  }
}

export async function middleOf(locator: Locator): Promise<[x: number, y: number]> {
  const box = await locator.boundingBox();
  if (!box) throw new Error("it is not shown");
  return [box.x + box.width / 2, box.y + box.height / 2];
}

/** A click that waits for no animation. */
export const clicker = (page: Page) => async (at: Gridway.Point) => {
  await page.mouse.click(...(await middleOf(tile(page, at))));
};

export const textFile = (name: string, text: string | Buffer) => ({
  name,
  mimeType: "application/octet-stream",
  buffer: Buffer.from(text),
});

/** Where on the screen the middle of a cell is, on a map this many cells wide. */
export async function spotOf(page: Page, columns: number, [x, y]: Gridway.Point) {
  const floor = await page.locator(".floor").boundingBox();
  if (!floor) throw new Error("no map is shown");
  const scale = floor.width / columns;
  return [floor.x + (x + 0.5) * scale, floor.y + (y + 0.5) * scale] as const;
}
