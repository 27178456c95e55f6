/** The answers that stay in the engine, to be asked more. */

import { type FieldHandle, type RangeHandle, SearcherHandle } from "../../generated/gridway_web.js";
import { type Answer, Path, type Point, readAnswer, readPoints, readSheet } from "./answers.ts";
import { Owner } from "./engine.ts";
import type { BaseMap } from "./base-map.ts";
import { ask, type Goal, type PathOptions } from "./question.ts";

/** The positions that a mover could reach within a budget. Later edits do not change it. */
export class Range extends Owner<RangeHandle> {
  get size(): number {
    return this.handle.size();
  }

  /** Each position with its cost, row by row. The start is one of them. */
  cells(): [x: number, y: number, cost: number][] {
    const cells: [number, number, number][] = [];
    readSheet(this.handle.cells(), (numbers, first, end) => {
      for (let index = first; index < end; index += 3) {
        cells.push([numbers[index], numbers[index + 1], numbers[index + 2]]);
      }
    });
    return cells;
  }

  /** What a position costs to reach, if it is in range. */
  cost(at: Point): number | undefined {
    return this.handle.cost(at[0], at[1]);
  }

  /** The cheapest path to a position, if it is in range. */
  pathTo(at: Point): Path | undefined {
    return readSheet(this.handle.path_to(at[0], at[1]), (...sheet) => new Path(...sheet));
  }
}

/** A search that runs in slices. */
export class Search extends Owner<SearcherHandle> {
  readonly #map: BaseMap;

  /** @internal */
  constructor(map: BaseMap) {
    super(new SearcherHandle());
    this.#map = map;
  }

  /** Drops this search for another on the same map, which takes over its memory. */
  begin(from: Point, to: Goal, options?: PathOptions): this {
    this.handle.begin(this.#map.handle, ask(from, to, options));
    return this;
  }

  /**
   * Goes on for at most `steps` nodes. Once it is over, returns what the map's `path` would have.
   * Throws if the map has been edited since the search began.
   */
  resume(steps: number): Answer | undefined {
    return readSheet(this.handle.resume(this.#map.handle, steps), readAnswer);
  }
}

/** The way to the cheapest goal from every position. It mends itself after edits. */
export class FlowField extends Owner<FieldHandle> {
  readonly #map: BaseMap;

  /** @internal */
  constructor(handle: FieldHandle, map: BaseMap) {
    super(handle);
    this.#map = map;
  }

  /**
   * Builds or mends at most `steps` positions, and tells whether the field is up to date.
   * Whatever is left is done by the next `cost` or `next`.
   */
  advance(steps: number): boolean {
    return this.handle.advance(this.#map.handle, steps);
  }

  /** The cost of the cheapest path from a position to a goal, if there is one. */
  cost(at: Point): number | undefined {
    return this.handle.cost(this.#map.handle, at[0], at[1]);
  }

  /** The next position on that path. There is none at a goal. */
  next(at: Point): Point | undefined {
    return readSheet(this.handle.next(this.#map.handle, at[0], at[1]), readPoints)?.[0];
  }
}
