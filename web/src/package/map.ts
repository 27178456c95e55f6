import { MapHandle } from "../../generated/gridway_web.js";
import { flatten, type Point } from "./answers.ts";
import { BaseMap, type Diagonals } from "./base-map.ts";
import { checkOptions, started, text } from "./engine.ts";
import { type IndexBudget, Prepared } from "./prepared.ts";
import { restore } from "./stored.ts";

/** A rectangle of terrain. For the default mover, 0 is a wall and `n` costs `n` to enter. */
export interface Grid {
  width: number;
  height: number;
  /** From 0 to 255 a cell: in one flat list, row by row, or by position. Left out, all is open. */
  terrain?: ArrayLike<number> | ((x: number, y: number) => number);
}

/** Terrain that can be edited, and that always knows who can reach what. */
export class GridMap extends BaseMap {
  constructor(grid: Grid, diagonals: Diagonals = "clear") {
    started();
    super(
      new MapHandle(grid.width, grid.height, bytesOf(grid), text(diagonals, "a diagonal rule")),
      grid,
      diagonals,
    );
  }

  set(at: Point, terrain: number): void {
    this.handle.set(at[0], at[1], terrain);
  }

  /** Changes the rectangle between two opposite corners, both included. */
  fill(corner: Point, opposite: Point, terrain: number): void {
    this.handle.fill(corner[0], corner[1], opposite[0], opposite[1], terrain);
  }

  /** Changes cells in order: all of them or, if one is bad, none. */
  setMany(edits: readonly (readonly [x: number, y: number, terrain: number])[]): void {
    this.handle.set_many(flatten(edits, 3));
  }

  /**
   * A copy that cannot be edited, with an index that makes its paths much quicker.
   * This can take seconds: do it in a worker, or ship the index.
   */
  prepare(budget: IndexBudget = {}): Prepared {
    checkOptions(budget, ["steps", "bytes"]);
    return new Prepared(this.handle.prepare(budget.steps, budget.bytes), this, this.diagonals);
  }

  /** The same from what `saveIndex` or `gridway prepare` wrote. Throws if that is for another map. */
  loadIndex(bytes: Uint8Array | ArrayBuffer): Prepared {
    const handle = restore(() => this.handle.load_index(new Uint8Array(bytes)));
    return new Prepared(handle, this, this.diagonals);
  }
}

function bytesOf({ width, height, terrain }: Grid): Uint8Array {
  const cells = MapHandle.cells(width, height);
  if (terrain instanceof Uint8Array) return terrain;
  if (terrain === undefined) return new Uint8Array(cells).fill(1);
  const bytes = new Uint8Array(typeof terrain === "function" ? cells : terrain.length);
  for (let index = 0; index < bytes.length; index++) {
    const [x, y] = [index % width, Math.floor(index / width)];
    const value = typeof terrain === "function" ? terrain(x, y) : terrain[index];
    bytes[index] = value;
    if (bytes[index] !== value) {
      throw new Error(`the terrain at ${x},${y} is ${value}, not a whole number from 0 to 255`);
    }
  }
  return bytes;
}
