/** What the engine answers, and how that is read from its sheets of numbers. */

import { heap } from "./engine.ts";

/** A column and a row, counted from 0 at the top left. */
export type Point = readonly [x: number, y: number];

export type Status = "found" | "closest" | "unreachable" | "start_blocked" | "goal_blocked";

export type Answer =
  | { status: "found" | "closest"; path: Path }
  | { status: "unreachable" | "start_blocked" | "goal_blocked"; path: undefined };

/** A line of horizontal and vertical segments. */
export interface Link {
  bends: number;
  /** In steps. */
  length: number;
  /** Both ends included. */
  corners: Point[];
}

/** A way from a start to an end. It is plain data, and outlives its map. */
export class Path {
  /** The cost of each cell entered, times √2 for a diagonal step, and of any bends. */
  readonly cost: number;
  /** The start, each cell where the direction changes, and the end unless that is the start. */
  readonly corners: Point[];
  /** Corners that straight lines can join. Empty unless the request was `smooth`. */
  readonly waypoints: Point[];

  /** @internal */
  constructor(numbers: Float64Array, first: number, end: number) {
    const split = first + 2 + 2 * numbers[first + 1];
    this.cost = numbers[first];
    this.corners = readPoints(numbers, first + 2, split);
    this.waypoints = readPoints(numbers, split, end);
  }

  get end(): Point {
    return this.corners[this.corners.length - 1];
  }

  get bends(): number {
    return Math.max(0, this.corners.length - 2);
  }

  /** In steps: one fewer than the cells. */
  get length(): number {
    let length = 0;
    for (let leg = 1; leg < this.corners.length; leg++) {
      const [from, to] = [this.corners[leg - 1], this.corners[leg]];
      length += Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
    }
    return length;
  }

  /** Every cell, both ends included. */
  cells(): Point[] {
    let [x, y] = this.corners[0];
    const cells: Point[] = [[x, y]];
    for (const [toX, toY] of this.corners) {
      while (x !== toX || y !== toY) {
        x += Math.sign(toX - x);
        y += Math.sign(toY - y);
        cells.push([x, y]);
      }
    }
    return cells;
  }
}

/** @internal In the order of `sheet.rs`. */
export const statuses: readonly Status[] = [
  "found",
  "closest",
  "unreachable",
  "start_blocked",
  "goal_blocked",
];

/** @internal Hands a sheet's numbers to `read`, unless it has none. */
export function readSheet<T>(
  address: number,
  read: (numbers: Float64Array, first: number, end: number) => T,
): T | undefined {
  const numbers = heap();
  const first = (address >>> 3) + 1;
  const length = numbers[first - 1];
  return length === 0 ? undefined : read(numbers, first, first + length);
}

/** @internal */
export function readAnswer(numbers: Float64Array, first: number, end: number): Answer {
  const path = end > first + 1 ? new Path(numbers, first + 1, end) : undefined;
  return { status: statuses[numbers[first]], path } as Answer;
}

/** @internal */
export function readLink(numbers: Float64Array, first: number, end: number): Link {
  const corners = readPoints(numbers, first + 2, end);
  return { bends: numbers[first], length: numbers[first + 1], corners };
}

/** @internal */
export function readPoints(numbers: Float64Array, first: number, end: number): Point[] {
  const points: Point[] = [];
  for (let index = first; index < end; index += 2) {
    points.push([numbers[index] | 0, numbers[index + 1] | 0]);
  }
  return points;
}

/** @internal Lists of `size` numbers each, as one list. A number that is missing becomes NaN. */
export function flatten(lists: readonly (readonly number[])[], size = 2): Float64Array {
  const flat = new Float64Array(lists.length * size);
  lists.forEach((list, index) => {
    for (let part = 0; part < size; part++) flat[index * size + part] = list[part];
  });
  return flat;
}
