/** What every face is drawn with. A face is 60 wide and 80 high. */

import { readFileSync } from "node:fs";

import { create, type Font } from "fontkit";

export const black = "#1d2430";
export const red = "#c4262e";
export const green = "#13784a";
export const blue = "#1b4c9c";
export const gold = "#e39b17";
export const ivory = "#fffdf6";

const fonts = ["latin", "chinese-traditional"].map((subset) => {
  const folder = "node_modules/@fontsource/lxgw-wenkai-tc/files";
  return create(readFileSync(`${folder}/lxgw-wenkai-tc-${subset}-700-normal.woff2`)) as Font;
});

/** A character as an outline centred on a point, so that the player needs no font. */
export function glyph(letter: string, x: number, y: number, size: number, fill: string): string {
  const code = letter.codePointAt(0) ?? 0;
  const font = fonts.find((font) => font.hasGlyphForCodePoint(code));
  if (!font) throw new Error(`the font has no ${letter}`);
  const { path, bbox } = font.glyphForCodePoint(code);
  const scale = size / font.unitsPerEm;
  const [middleX, middleY] = [(bbox.minX + bbox.maxX) / 2, (bbox.minY + bbox.maxY) / 2];
  const place = `translate(${x} ${y})scale(${scale} ${-scale})translate(${-middleX} ${-middleY})`;
  // The stroke thickens the brush, as carving does.
  const paint = `fill="${fill}" stroke="${fill}" stroke-width="22" stroke-linejoin="round"`;
  return `<path transform="${place}" ${paint} d="${path.toSVG()}"/>`;
}

export function disc(x: number, y: number, radius: number, fill: string): string {
  return `<circle cx="${x}" cy="${y}" r="${radius.toFixed(2)}" fill="${fill}"/>`;
}

export function shape(path: string, fill: string): string {
  return `<path d="${path}" fill="${fill}"/>`;
}

export function line(path: string, stroke: string, width: number): string {
  const ends = `stroke-linecap="round" stroke-linejoin="round"`;
  return `<path d="${path}" fill="none" stroke="${stroke}" stroke-width="${width}" ${ends}/>`;
}

export function placed(x: number, y: number, drawing: string, turn = 0, scale = 1): string {
  return `<g transform="translate(${x} ${y})rotate(${turn})scale(${scale})">${drawing}</g>`;
}

/** Copies of a drawing, turned evenly about the origin. */
export function around(count: number, drawing: string): string {
  const turned = (index: number) => placed(0, 0, drawing, Math.round((360 * index) / count));
  return Array.from({ length: count }, (_, index) => turned(index)).join("");
}

/** A pointed leaf that grows upward from the origin. */
export function leaf(length: number, width: number, fill: string): string {
  return shape(
    `M0 0Q${width} ${-length * 0.45} 0 ${-length}Q${-width} ${-length * 0.45} 0 0`,
    fill,
  );
}
