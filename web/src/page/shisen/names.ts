/** The game's things in words. */

import type { Deal, Gravity } from "../../package/index.ts";
import type { Words } from "../words/en.ts";

export function faceName(t: Words, face: string): string {
  const [, suit = "", rank = ""] = /^(\D+)(\d)$/.exec(face) ?? [];
  if (suit in t.suits) return t.suits[suit as keyof Words["suits"]](Number(rank));
  return face in t.honours ? t.honours[face as keyof Words["honours"]] : face;
}

export function clock(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const two = (number: number) => String(Math.floor(number) % 60).padStart(2, "0");
  const hours = Math.floor(seconds / 3600);
  return `${hours > 0 ? `${hours}:${two(seconds / 60)}` : Math.floor(seconds / 60)}:${two(seconds)}`;
}

const swaps: Gravity[][] = [
  ["down", "right"],
  ["up", "left"],
  ["middle-row", "middle-column"],
];

/** A gravity as it looks on a board that is shown with rows for columns, and the other way round. */
export function onScreen(gravity: Gravity, turned: boolean): Gravity {
  const swap = swaps.find((pair) => turned && pair.includes(gravity));
  return swap?.find((other) => other !== gravity) ?? gravity;
}

/** The size, the difficulty, and any rule that is not the usual one. */
export function summary(t: Words, { width, height, difficulty, rules }: Deal, turned: boolean) {
  const parts = [
    `${width} × ${height}`,
    t.difficulties[difficulty],
    rules.gravity !== "none" && t.slides(t.gravities[onScreen(rules.gravity, turned)]),
    rules.maxBends !== 2 && t.bendCount(rules.maxBends),
    !rules.outside && t.insideOnly,
  ];
  return parts.filter(Boolean).join(" · ");
}
