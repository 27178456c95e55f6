/** Winds, dragons, flowers and seasons. */

import { around, black, blue, disc, glyph, gold, green, ivory } from "./ink.ts";
import { leaf, line, placed, red, shape } from "./ink.ts";
import { index } from "./suits.ts";

export const winds = Array.from(
  "東南西北",
  (wind, place) => index("ESWN"[place]) + glyph(wind, 30, 43, 53, black),
);

export const dragons = [
  glyph("中", 30, 40, 62, red),
  glyph("發", 30, 40, 54, green),
  line("M11 12h38v56h-38z", blue, 4) + line("M21 18h18l4 4v36l-4 4h-18l-4-4v-36z", blue, 1.7),
];

/** Tiles that match as a group share a tinted panel. */
function panel(tint: string, ink: string, name: string, picture: string): string {
  const ground = `<rect x="3" y="3" width="54" height="74" rx="6" fill="${tint}"/>`;
  return ground + picture + glyph(name, 15, 15, 19, ink);
}

const rose = "#d6336c";
const blossom =
  around(5, disc(0, -6.2, 4.9, rose)) + disc(0, 0, 3.4, ivory) + disc(0, 0, 1.9, gold);
const plum =
  line("M12 72Q24 62 28 50T44 22M27 53Q36 56 46 62", "#5b3a29", 2.8) +
  placed(38, 36, blossom, 10, 1.25) +
  placed(19, 54, blossom, 40, 0.9) +
  placed(45, 62, blossom, 0, 0.62) +
  disc(45, 17, 3, rose);

const violet = "#7c3aad";
const orchid =
  shape("M29 73Q20 48 7 42Q22 54 26 73zM30 73Q38 54 54 50Q41 58 34 73z", green) +
  shape("M28 73Q17 62 7 63Q18 66 24 73z", green) +
  line("M30 72Q29 52 36 36", green, 2) +
  placed(37, 34, around(5, leaf(18, 10, violet)) + disc(0, 0, 3, gold), 14);

const chrysanthemum =
  line("M32 50Q32 64 28 73", green, 2.2) +
  placed(30, 69, leaf(19, 10, green), -62) +
  placed(31, 69, leaf(19, 10, green), 68) +
  placed(
    33,
    40,
    around(14, leaf(20, 7, "#e0730b")) + placed(0, 0, around(14, leaf(13, 6, "#f7b52c")), 13),
  ) +
  disc(33, 40, 3.6, red);

const bamboo =
  line("M33 72V57M33.3 51V34M34 28V10", green, 4.6) +
  [-115, -75, -145].map((turn) => placed(31, 42, leaf(24, 7, "#3f9d4f"), turn)).join("") +
  [55, 105].map((turn) => placed(36, 31, leaf(20, 7, "#3f9d4f"), turn)).join("") +
  placed(36, 55, leaf(20, 7, "#3f9d4f"), 118);

export const flowers = [plum, orchid, chrysanthemum, bamboo].map((picture, place) =>
  panel("#fde3e7", red, "梅蘭菊竹"[place], picture),
);

const sprout =
  line("M30 70Q29 58 32 48", green, 3) +
  placed(32, 50, leaf(30, 20, "#3f9d4f"), 36) +
  placed(30, 56, leaf(25, 17, green), -52) +
  line("M17 71h26", "#7a5236", 3);
const sun = placed(31, 49, around(12, line("M0-15.5V-21", gold, 3)) + disc(0, 0, 11.5, "#e8590c"));
const lobes = [-98, 98, -50, 50, 0].map((turn) =>
  placed(0, 0, leaf(29 - Math.abs(turn) / 10, 13, "#cf3f17"), turn),
);
const maple = placed(30, 56, lobes.join("") + line("M0-6V15", "#8a2c10", 2), 12);
const snow = placed(31, 49, around(6, line("M0 0V-21M-5.5-17.5L0-12L5.5-17.5", blue, 2.5)));

export const seasons = [sprout, sun, maple, snow].map((picture, place) =>
  panel("#dcecfb", blue, "春夏秋冬"[place], picture),
);
