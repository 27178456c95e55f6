/** The stage's colours, which follow the theme of the style sheet. */

import { el } from "../shell/dom.ts";
import { settings } from "../shell/settings.ts";
import { contextOf } from "./layer.ts";

export type Colours = ReturnType<typeof readColours>;

export function readColours() {
  const style = getComputedStyle(document.documentElement);
  const named = (name: string) => style.getPropertyValue(`--${name}`).trim();
  const dark = settings().theme === "dark";
  const tint = (hue: number, strength: number, light = dark ? 0.58 : 0.87) =>
    `oklch(${light} ${strength} ${hue})`;

  const [wall, swamp] = palette((index) => named(index === 0 ? "wall" : "swamp"));
  const withAlpha = (colour: number, alpha: number) => (colour & 0xffffff) | (alpha << 24);
  // Open ground is a wall that cannot be seen, so that the two mix well when zoomed out.
  const terrains = (dear: number, strength: number) =>
    Uint32Array.from({ length: 256 }, (_, terrain) =>
      terrain <= 1
        ? withAlpha(wall, terrain === 0 ? 255 : 0)
        : withAlpha(dear, Math.min(4.5, Math.log2(terrain)) * strength),
    );
  const band = (index: number, bands: number) => Math.floor((index * bands) / 256) / (bands - 1);
  const fade = (far: number) => (dark ? 0.62 - 0.2 * far : 0.76 + 0.18 * far);
  return {
    floor: named("floor"),
    rule: named("rule"),
    ink: named("ink"),
    way: named("way"),
    start: named("start"),
    goal: named("goal"),
    ground: terrains(swamp, dark ? 36 : 48),
    shade: terrains(wall, dark ? 30 : 18),
    // The hues of the start's and the goal's regions are kept clear of all others.
    regions: palette((index) =>
      index < 2
        ? tint([172, 18][index], 0.075)
        : tint(((index * 37) % 100) + (index % 3 === 0 ? 45 : 225), 0.095),
    ),
    range: palette((index) =>
      tint(172 + 30 * band(index, 6), 0.11 - 0.05 * band(index, 6), fade(0.8 * band(index, 6))),
    ),
    flow: palette((index) =>
      tint(
        350 - 150 * band(index, 14),
        0.11 - 0.05 * band(index, 14),
        fade(0.2 + 0.7 * band(index, 14)),
      ),
    ),
  };
}

/** 256 CSS colours as pixels. */
function palette(colour: (index: number) => string): Uint32Array {
  const context = contextOf(el("canvas", { width: 256, height: 1 }));
  for (let index = 0; index < 256; index++) {
    context.fillStyle = colour(index);
    context.fillRect(index, 0, 1, 1);
  }
  return new Uint32Array(context.getImageData(0, 0, 256, 1).data.buffer);
}
