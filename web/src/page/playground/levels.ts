/** The maps that the playground makes. */

import { generate, type MapKind } from "../../package/index.ts";
import { type Level, terrains } from "./scene.ts";

export type Kind = MapKind | "empty";

export function generated(kind: Kind, width: number, height: number, seed: number): Level {
  const name: Level["name"] = (t) => t.kinds[kind];
  if (kind !== "empty") return { ...generate(kind, width, height, seed), name };
  const terrain = new Uint8Array(width * height).fill(terrains.erase);
  const [margin, middle] = [width >> 3, height >> 1];
  const ends = { start: [margin, middle], goal: [width - 1 - margin, middle] } as const;
  return { name, width, height, terrain, ...ends };
}

/** Sizes whose cells are easy to hit, each with a seed and ends that show every question off. */
const small = {
  narrow: { width: 31, height: 33, seed: 741, start: [2, 2], goal: [29, 30] },
  wide: { width: 63, height: 41, seed: 2335, start: [13, 4], goal: [59, 36] },
} as const;

export const smallMap = () => small[innerWidth < 640 || innerHeight < 500 ? "narrow" : "wide"];

/** The first map: caves, with the rock of other caves laid over them as swamp. */
export function welcome(): Level {
  const { width, height, seed, start, goal } = smallMap();
  const level = generated("caves", width, height, seed);
  const rim = 4;
  const pools = generate("caves", width + 2 * rim, height + 2 * rim, seed + 1);
  const terrain = level.terrain.map((cell, index) => {
    const [x, y] = [index % width, Math.floor(index / width)];
    const pool = pools.terrain[(y + rim) * pools.width + x + rim];
    // A passage to the goal that takes a large unit, and that one building closes.
    if (x >= 59 && x <= 61 && y >= 18 && y <= 33) return terrains.erase;
    return cell !== terrains.wall && pool === terrains.wall ? terrains.swamp : cell;
  });
  return { ...level, terrain, start, goal };
}
