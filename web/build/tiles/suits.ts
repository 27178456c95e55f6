/** Dots, bamboos and characters, from 1 to 9. */

import { around, black, blue, disc, glyph, gold, green, ivory } from "./ink.ts";
import { leaf, line, placed, red, shape } from "./ink.ts";

type Pip = [x: number, y: number, colour: string, turn?: number];

const row = (y: number, colour: string, ...xs: number[]) => xs.map((x): Pip => [x, y, colour]);
const column = (x: number, colour: string, ...ys: number[]) => ys.map((y): Pip => [x, y, colour]);

function coin(colour: string): string {
  const rings = disc(0, 0, 10, colour) + disc(0, 0, 7.4, ivory) + disc(0, 0, 5.9, colour);
  return rings + disc(0, 0, 1.9, ivory);
}

function greatCoin(): string {
  const rim = disc(0, 0, 25, green) + around(20, disc(0, -21.4, 1.5, ivory));
  const petals = around(8, placed(0, -4, leaf(12.5, 7, red)));
  return rim + disc(0, 0, 18, ivory) + petals + disc(0, 0, 5.6, ivory) + disc(0, 0, 4, blue);
}

// prettier-ignore
const dotLayouts: [radius: number, pips: Pip[]][] = [
  [14.5, [[30, 22, green], [30, 58, blue]]],
  [11.5, [[16, 17, blue], [30, 40, red], [44, 63, green]]],
  [11.5, [[17, 23, blue], [43, 23, green], [17, 57, green], [43, 57, blue]]],
  [10.5, [[16, 18, blue], [44, 18, green], [30, 40, red], [16, 62, green], [44, 62, blue]]],
  [9.8, [...row(15, green, 19, 41), ...row(44, red, 19, 41), ...row(65, red, 19, 41)]],
  [8.3, [[13, 13, green], [30, 20, green], [47, 27, green], ...row(49, red, 20, 40), ...row(67, red, 20, 40)]],
  [8.4, [...column(20, blue, 13, 31, 49, 67), ...column(40, blue, 13, 31, 49, 67)]],
  [8.3, [...row(17, blue, 12.5, 30, 47.5), ...row(40, red, 12.5, 30, 47.5), ...row(63, green, 12.5, 30, 47.5)]],
];

export const dots = [
  placed(30, 40, greatCoin()),
  ...dotLayouts.map(([radius, pips]) =>
    pips.map(([x, y, colour]) => placed(x, y, coin(colour), 0, radius / 10)).join(""),
  ),
];

function stick(length: number, colour: string): string {
  const end = length / 2 - 1.8;
  const joints = [-end, 0, end].map((y) => `M-3.2 ${y}h6.4`).join("");
  const groove = `M0 ${2.8 - end}V-2.8M0 2.8V${end - 2.8}`;
  const body = shape(`M-3.3 ${-end}h6.6V${end}h-6.6z`, colour);
  return body + line(joints, colour, 3.6) + line(groove, ivory, 1.3);
}

/** The one of bamboos is a bird. */
function peacock(): string {
  const eye = disc(0, -25, 3.3, gold) + disc(0, -25, 1.7, blue);
  const feather = shape("M0 0C-3-12-8-24-4-30Q0-35 4-30C8-24 3-12 0 0", green) + eye;
  const fan = [-52, 52, -26, 26, 0].map((turn) =>
    placed(30, 43, feather, turn, 1 - Math.abs(turn) / 400),
  );
  const body =
    "M30 29c4 0 5 4 4 8c-1 5 6 8 6 16c0 7-5 11-10 11s-10-4-10-11c0-7 7-10 7-16c-3-2-2-8 3-8z";
  return [
    ...fan,
    line(body, ivory, 3),
    shape(body, blue),
    shape("M26 32l-5.5 2.4l5.8 1.8z", red),
    disc(29.3, 33, 1.1, ivory),
    line("M25 51q1 7 6 9M30 49q1 6 5 8", ivory, 1.2),
    line("M27 64v8l-4 2M33 64v8l4 2", red, 1.9),
  ].join("");
}

// prettier-ignore
const bambooLayouts: [length: number, pips: Pip[]][] = [
  [31, [[30, 22, green], [30, 58, blue]]],
  [31, [[30, 22, blue], ...row(58, green, 18, 42)]],
  [31, [[18, 22, blue], [42, 22, green], [18, 58, green], [42, 58, blue]]],
  [31, [[13, 22, green], [47, 22, blue], [30, 40, red], [13, 58, blue], [47, 58, green]]],
  [31, [...row(22, green, 13, 30, 47), ...row(58, blue, 13, 30, 47)]],
  [21.5, [[30, 16, red], ...column(13, green, 40, 64), ...column(30, blue, 40, 64), ...column(47, green, 40, 64)]],
  [29, [...row(21, green, 10, 50), [22.5, 23, green, 27], [37.5, 23, green, -27], ...row(59, blue, 10, 50), [22.5, 57, blue, -27], [37.5, 57, blue, 27]]],
  [21.5, [...column(13, green, 16, 40, 64), ...column(30, red, 16, 40, 64), ...column(47, blue, 16, 40, 64)]],
];

export const bamboos = [
  peacock(),
  ...bambooLayouts.map(([length, pips]) =>
    pips.map(([x, y, colour, turn]) => placed(x, y, stick(length, colour), turn)).join(""),
  ),
];

/** The small mark in a corner, for players who do not read the character. */
export const index = (mark: string) => glyph(mark, 7.5, 9.5, 14, "#6d7280");

export const characters = Array.from(
  "一二三四伍六七八九",
  (numeral, place) =>
    index(String(place + 1)) + glyph(numeral, 32, 22, 35, black) + glyph("萬", 30, 57, 39, red),
);
