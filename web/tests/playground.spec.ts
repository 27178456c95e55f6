import { readFileSync, statSync } from "node:fs";

import type { Page } from "@playwright/test";

import type { Point } from "../src/package/index.ts";
import {
  button,
  expect,
  figure,
  fromRoot,
  radio,
  spotOf,
  test,
  textFile,
  visit,
} from "./support.ts";

const headline = (page: Page) => page.locator(".readout h2");
const pick = (page: Page, ...files: ReturnType<typeof textFile>[]) =>
  page.locator("input[type=file]").setInputFiles(files);

/** Drops a file of some text, padded with zeros to `size` bytes. */
async function drop(page: Page, name: string, text: string, size = text.length): Promise<void> {
  await page.evaluate(
    ({ name, text, size }) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text, new Uint8Array(size - text.length)], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    { name, text, size },
  );
}

async function openLane(page: Page): Promise<void> {
  await visit(page);
  await drop(page, "lane.txt", ".........\n.S.....G.\n.........\n");
  await expect(figure(page, "Cost")).toHaveText("6");
}

async function drag(page: Page, from: Point, to: Point, columns = 9): Promise<void> {
  await page.mouse.move(...(await spotOf(page, columns, from)));
  await page.mouse.down();
  await page.mouse.move(...(await spotOf(page, columns, to)));
  await page.mouse.up();
}

test("the page is one small file, and opens with an answer and its time", async ({ page }) => {
  expect(statSync(fromRoot("dist/web/index.html")).size).toBeLessThan(1_500_000);
  await visit(page);
  await expect(headline(page)).toHaveText("Path found");
  await expect(figure(page, "Time")).toHaveText(/^[\d.]+ [nµm]s$/);
});

test("drawing, erasing, dragging an end and undoing all change the path", async ({ page }) => {
  await openLane(page);
  const marks = () => page.locator(".marks").evaluate((c: HTMLCanvasElement) => c.toDataURL());
  const straight = await marks();
  await drag(page, [4, 0], [4, 1]);
  await page.mouse.move(0, 0);
  await expect(figure(page, "Cost")).toHaveText("6.83");
  expect(await marks()).not.toBe(straight);
  await drag(page, [4, 2], [4, 2]);
  await expect(headline(page)).toHaveText("No way through");
  await page.getByLabel("Get as close as possible").check();
  await expect(figure(page, "Cost")).toHaveText("2");

  await radio(page, "Swamp").check();
  await drag(page, [4, 1], [4, 1]);
  await expect(figure(page, "Cost")).toHaveText("10");
  await page.mouse.click(...(await spotOf(page, 9, [4, 1])), { button: "right" });
  await expect(figure(page, "Cost")).toHaveText("6");
  await button(page, "Undo").click();
  await expect(figure(page, "Cost")).toHaveText("10");
  await drag(page, [7, 1], [3, 1]);
  await expect(figure(page, "Cost")).toHaveText("2");
  await button(page, "Generate").click();
  await expect(page.locator(".caption")).toContainText("Caves");
  await page.keyboard.press("Control+z");
  await expect(figure(page, "Cost")).toHaveText("2");
});

test("the diagonal rule and the unit's size apply, and the keyboard draws", async ({ page }) => {
  await openLane(page);
  await page.getByRole("application").focus();
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "Space"])
    await page.keyboard.press(key);
  await expect(figure(page, "Cost")).toHaveText("6.83");
  await radio(page, "Never").check();
  await expect(figure(page, "Cost")).toHaveText("8");
  await radio(page, "2×2").check();
  await expect(headline(page)).toHaveText("No way through");
});

test("each question is answered", async ({ page }) => {
  await openLane(page);
  await drag(page, [4, 0], [4, 1]);
  await radio(page, "Link").check();
  await expect(figure(page, "Bends")).toHaveText("2");
  await page.getByRole("slider", { name: "Bends" }).fill("1");
  await expect(headline(page)).toHaveText("No link within 1 bend");

  await radio(page, "Range").check();
  await page.getByRole("slider", { name: "Budget" }).fill("1");
  await expect(headline(page)).toHaveText("5 cells in range");

  await radio(page, "Flow field").check();
  await expect(figure(page, "Cost from S")).toHaveText("6.83");
  const crowd = () => page.locator(".marks").evaluate((c: HTMLCanvasElement) => c.toDataURL());
  await expect.poll(crowd).not.toBe(await crowd());

  await radio(page, "Would block").check();
  await page.getByRole("slider", { name: "Building" }).fill("1");
  await drag(page, [4, 2], [4, 2]);
  await expect(headline(page)).toHaveText("This would block the way");
  await drag(page, [6, 2], [6, 2]);
  await expect(headline(page)).toHaveText("Safe to build here");
  await radio(page, "Regions").check();
  await expect(figure(page, "Cells from S")).toHaveText("24");
});

test("cutting a 2048² map in two recolours it in the same frame", async ({ page }) => {
  await visit(page);
  await page.getByLabel("Kind", { exact: true }).selectOption("Empty");
  await page.getByRole("combobox", { name: "Size" }).selectOption("2048 × 2048");
  await radio(page, "Regions").check();
  await expect(figure(page, "Cells from S")).toHaveText("4,194,304");
  await page.mouse.move(...(await spotOf(page, 2048, [1024, -20])));
  await page.mouse.down();
  // This listener runs after the page's, so its frame callback runs just after the page has drawn.
  const afterTheMove = await page.evaluateHandle(() => ({
    colours: new Promise<number>((resolve) => {
      const tint = document.querySelector("canvas")?.getContext("2d");
      const look = () => {
        const row = tint?.getImageData(0, 9, tint.canvas.width, 1).data.buffer;
        resolve(new Set(new Uint32Array(row ?? new ArrayBuffer(0)).filter(Boolean)).size);
      };
      addEventListener("pointermove", () => requestAnimationFrame(look));
    }),
  }));
  await page.mouse.move(...(await spotOf(page, 2048, [1024, 2060])));
  expect(await afterTheMove.evaluate(({ colours }) => colours)).toBe(2);
  await expect(headline(page)).toHaveText("S cannot reach G");
});

test("after zooming and panning, a click still lands on the cell under it", async ({ page }) => {
  await openLane(page);
  const before = await spotOf(page, 9, [0, 0]);
  await page.mouse.move(...before);
  await page.mouse.wheel(0, 200);
  await radio(page, "Pan").check();
  await drag(page, [3, 0], [5, 2]);
  await expect.poll(async () => (await spotOf(page, 9, [0, 0]))[1]).toBeGreaterThan(before[1] + 50);
  await radio(page, "Wall").check();
  await drag(page, [4, 1], [4, 1]);
  await expect(figure(page, "Cost")).toHaveText("6.83");
});

test("editors' files ask what a wall is", async ({ page }) => {
  await visit(page);
  const shipped = (name: string) => textFile(name, readFileSync(fromRoot(`maps/${name}`)));
  const dialog = page.getByRole("dialog");
  for (const [wall, ...names] of [
    ["solid", "keep.tsx", "keep.tmx"],
    ["1", "keep.ldtk"],
    ["0", "keep.csv"],
  ]) {
    await pick(page, ...names.map(shipped));
    await button(dialog, "Open").click();
    await expect(dialog.getByRole("alert")).toHaveText("Choose at least one.");
    await dialog.getByRole("checkbox", { name: new RegExp(`^${wall} `) }).check();
    await button(dialog, "Open").click();
    await expect(page.locator(".caption")).toContainText(`${names.at(-1) ?? ""} · `);
    await expect(headline(page)).toHaveText("Path found");
  }
});

test("a file that is not a map gets a message, and the map is kept", async ({ page }) => {
  await openLane(page);
  const markup = "<img src=x><b>.txt";
  const cases: [name: string, text: string, size: number | undefined, words: string][] = [
    [markup, "...\n..\n", undefined, `${markup}:2`],
    ["program.exe", "MZ", 4000, "binary data"],
    ["empty.txt", "", undefined, "empty.txt"],
    ["vast.map", "type octile\nheight 99999\nwidth 99999\nmap\n", undefined, "16384"],
    ["huge.txt", "..", 65 << 20, "too large"],
  ];
  for (const [name, text, size, words] of cases) {
    await drop(page, name, text, size);
    await expect(page.getByRole("alert")).toContainText(words);
    await expect(page.locator("img, b")).toHaveCount(0);
    await expect(page.locator(".caption")).toHaveText("lane.txt · 9 × 3");
  }
  await drop(page, "unmarked.txt", ".#....#.");
  await expect(figure(page, "Cost")).toHaveText("3");
  await drop(page, markup, "S.G");
  await expect(page.locator(".caption")).toHaveText(`${markup} · 3 × 1`);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the browser asks before a drawing is lost", async ({ page }) => {
  const asked: string[] = [];
  page.on("dialog", (question) => {
    asked.push(question.type());
    void question.accept();
  });
  await visit(page);
  await button(page, "Zoom in").click();
  await page.reload();
  expect(asked).toEqual([]);
  await visit(page);
  await page.mouse.click(...(await spotOf(page, 63, [30, 20])));
  await page.reload();
  expect(asked).toEqual(["beforeunload"]);
});
