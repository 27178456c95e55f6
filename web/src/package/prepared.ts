import { PreparedHandle } from "../../generated/gridway_web.js";
import { type Answer, type Point, readAnswer, readSheet } from "./answers.ts";
import { checkOptions, Owner } from "./engine.ts";
import type { GridMap } from "./map.ts";
import { ask, type Goal, type PathOptions, searcher } from "./question.ts";

/** The most that preparing may take. With less, the index is of a simpler kind. */
export interface Budget {
  steps?: number;
  bytes?: number;
}

/** A copy of a map, with an index that makes its paths much quicker. Edits do not reach it. */
export class Prepared extends Owner<PreparedHandle> {
  private constructor(make: () => PreparedHandle) {
    super(make());
  }

  /** This can take seconds: do it in a worker, or ship the bytes. */
  static of(map: GridMap, budget: Budget = {}): Prepared {
    checkOptions(budget, ["steps", "bytes"]);
    return new Prepared(() => new PreparedHandle(map.handle, budget.steps, budget.bytes));
  }

  /** Takes what `toBytes` or `gridway prepare` wrote. Throws if that is for another map. */
  static fromBytes(map: GridMap, bytes: Uint8Array): Prepared {
    return new Prepared(() => PreparedHandle.from_bytes(map.handle, new Uint8Array(bytes)));
  }

  toBytes(): Uint8Array {
    return this.handle.to_bytes();
  }

  get kind(): "labels" | "landmarks" | "empty" {
    return this.handle.kind() as Prepared["kind"];
  }

  get indexBytes(): number {
    return this.handle.index_bytes();
  }

  /** Answers any request of `GridMap.path`. Those with one goal and no options use the index. */
  path(from: Point, to: Goal, options?: PathOptions): Answer {
    const sheet = searcher().search_prepared(this.handle, ask(from, to, options));
    return readSheet(sheet, readAnswer) as Answer;
  }

  /** The cost of the cheapest path, if there is one. */
  distance(from: Point, to: Point): number | undefined {
    return searcher().distance(this.handle, from[0], from[1], to[0], to[1]);
  }
}
