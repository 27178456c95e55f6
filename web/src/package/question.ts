/** A request's options, and how they reach the engine. */

import { Question, SearcherHandle } from "../../generated/gridway_web.js";
import type { Point } from "./answers.ts";
import { checkOptions } from "./engine.ts";

/** One goal, or several of which the cheapest counts. */
export type Goal = Point | readonly Point[];

export interface MoverOption {
  /** Who walks: a number from `addMover`. The default mover is 0. */
  mover?: number;
}

export interface ReachOptions extends MoverOption {
  /** End at most this many moves from a goal, counted as if there were no walls: 1 touches it. */
  within?: number;
}

export interface RangeOptions extends MoverOption {
  /** Cells that count as walls for this request, but for those under the mover at the start. */
  avoid?: readonly Point[];
  /** Change direction at most this many times. */
  maxBends?: number;
  /** Pay this for each change of direction. */
  bendCost?: number;
}

export interface PathOptions extends ReachOptions, RangeOptions {
  /** If no goal is in reach, go as near to one as possible, with the status `closest`. */
  closest?: boolean;
  /** Also find the path's `waypoints`. */
  smooth?: boolean;
}

const names = ["mover", "within", "avoid", "maxBends", "bendCost", "closest", "smooth"];

let question: Question | undefined;
let scratch: SearcherHandle | undefined;

/** @internal One serves every map, since JavaScript runs one search at a time. */
export const searcher = () => (scratch ??= new SearcherHandle());

/** @internal The one question, filled in anew. `aim` is a goal, or the budget of a range. */
export function ask(from: Point, aim: Goal | { budget: number }, options?: PathOptions): Question {
  question ??= new Question();
  question.start(from[0], from[1]);
  if (isList(aim)) for (const goal of aim) question.add_goal(goal[0], goal[1]);
  else if ("budget" in aim) question.budget(aim.budget);
  else question.to(aim[0], aim[1]);
  if (options) {
    checkOptions(options, names);
    const { mover, within, avoid, maxBends, bendCost, closest, smooth } = options;
    if (mover !== undefined) question.mover(mover);
    if (within !== undefined) question.within(within);
    if (maxBends !== undefined) question.max_bends(maxBends);
    if (bendCost !== undefined) question.bend_cost(bendCost);
    if (closest) question.closest();
    if (smooth) question.smooth();
    if (avoid) for (const cell of avoid) question.avoid(cell[0], cell[1]);
  }
  return question;
}

/** @internal */
export function isList(goal: unknown): goal is readonly Point[] {
  return Array.isArray(goal) && typeof goal[0] !== "number";
}

/** @internal */
export function moverOf(options?: MoverOption): number {
  if (options) checkOptions(options, ["mover"]);
  return options?.mover ?? 0;
}
