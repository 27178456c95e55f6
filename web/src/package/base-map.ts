import { FieldHandle, type MapHandle } from "../../generated/gridway_web.js";
import { flatten, readAnswer, readLink, readSheet, statuses } from "./answers.ts";
import type { Answer, Link, Point, Status } from "./answers.ts";
import { checkOptions, copyBytes, Owner, text } from "./engine.ts";
import { FlowField, Range, Search } from "./kept.ts";
import { ask, isList, moverOf, searcher } from "./question.ts";
import type { Goal, MoverOption, PathOptions, RangeOptions, ReachOptions } from "./question.ts";

/** When a unit may step diagonally: never, between two open cells, past one, or always. */
export type Diagonals = "never" | "clear" | "one-side" | "always";

/** A kind of unit. */
export interface Mover {
  /** It covers `size`×`size` cells, and its position is the top left one. */
  size?: number;
  /** Left out, the map's rule. */
  diagonals?: Diagonals;
  /** Its own cost for some terrains: 0 if it cannot enter, else 0.01 to 1000. */
  costs?: Record<number, number>;
}

export interface LinkRules {
  /** Left out, 2. */
  maxBends?: number;
  /** Whether the link may use a ring of cells around the map. */
  outside?: boolean;
}

/** What every map answers: a `GridMap`, which can be edited, or a `Prepared`, which has an index. */
export abstract class BaseMap extends Owner<MapHandle> {
  readonly width: number;
  readonly height: number;
  readonly diagonals: Diagonals;

  /** @internal */
  constructor(handle: MapHandle, size: { width: number; height: number }, diagonals: Diagonals) {
    super(handle);
    this.width = size.width;
    this.height = size.height;
    this.diagonals = diagonals;
  }

  /** A copy of the terrain, row by row. */
  terrain(): Uint8Array {
    return copyBytes(this.handle.terrain(), this.width * this.height);
  }

  /** The terrain of a cell, if it is on the map. */
  get(at: Point): number | undefined {
    return this.handle.get(at[0], at[1]);
  }

  contains(at: Point): boolean {
    return this.get(at) !== undefined;
  }

  /** Adds a kind of unit, and returns its number for the option `mover`. */
  addMover(mover: Mover): number {
    return this.#putMover(undefined, mover);
  }

  /** Changes a mover that was added. To searches and flow fields, this is an edit. */
  replaceMover(id: number, mover: Mover): void {
    this.#putMover(id, mover);
  }

  #putMover(id: number | undefined, mover: Mover): number {
    checkOptions(mover, ["size", "diagonals", "costs"]);
    const { size = 1, diagonals = this.diagonals, costs = {} } = mover;
    const pairs = Object.entries(costs).map(([terrain, cost]) => [Number(terrain), cost]);
    return this.handle.put_mover(id, size, text(diagonals, "a diagonal rule"), flatten(pairs));
  }

  /** The number of cells that are not walls. */
  openCells(): number {
    return this.handle.open_cells();
  }

  /** Constant time, and right after any edit. */
  reachable(from: Point, to: Point, options?: MoverOption): boolean {
    return this.handle.reachable(from[0], from[1], to[0], to[1], moverOf(options));
  }

  /** The status that `path` would give, without the search. */
  reach(from: Point, to: Goal, options?: ReachOptions): Status {
    return statuses[this.handle.reach(ask(from, to, options))];
  }

  /** A number that names a position's region until the next edit, if the mover can stand there. */
  region(at: Point, options?: MoverOption): number | undefined {
    return this.handle.region(at[0], at[1], moverOf(options));
  }

  regionSize(at: Point, options?: MoverOption): number {
    return this.handle.region_size(at[0], at[1], moverOf(options));
  }

  regionCount(options?: MoverOption): number {
    return this.handle.region_count(moverOf(options));
  }

  canStand(at: Point, options?: MoverOption): boolean {
    return this.handle.can_stand(at[0], at[1], moverOf(options));
  }

  /** Whether no wall lies on the straight line between two cells' centres. Its ends may be walls. */
  lineOfSight(from: Point, to: Point, options?: MoverOption): boolean {
    return this.handle.line_of_sight(from[0], from[1], to[0], to[1], moverOf(options));
  }

  /** The index of the first cell of a path that can no longer be stepped to, if there is one. */
  firstBlocked(cells: readonly Point[], options?: MoverOption): number | undefined {
    return this.handle.first_blocked(flatten(cells), moverOf(options));
  }

  /** The cheapest path. A goal in another region costs no search. */
  path(from: Point, to: Goal, options?: PathOptions): Answer {
    return readSheet(searcher().search(this.handle, ask(from, to, options)), readAnswer) as Answer;
  }

  /** The cost of the default mover's cheapest path, if there is one. */
  cost(from: Point, to: Point): number | undefined {
    return searcher().cost(this.handle, from[0], from[1], to[0], to[1]);
  }

  /** Sets up `path` to be answered in slices. */
  begin(from: Point, to: Goal, options?: PathOptions): Search {
    return new Search(this).begin(from, to, options);
  }

  /** The line with the fewest bends, then the shortest. Its ends may be walls. */
  link(from: Point, to: Point, rules: LinkRules = {}): Link | undefined {
    checkOptions(rules, ["maxBends", "outside"]);
    const { maxBends, outside = false } = rules;
    const sheet = searcher().link(this.handle, from[0], from[1], to[0], to[1], maxBends, outside);
    return readSheet(sheet, readLink);
  }

  /** Every position that costs no more than `budget`, if the mover can stand at `from`. */
  range(from: Point, budget: number, options?: RangeOptions): Range | undefined {
    const handle = searcher().range(this.handle, ask(from, { budget }, options));
    return handle && new Range(handle);
  }

  /** A field toward the goals, for crowds. It takes eight bytes a cell. */
  flowField(to: Goal, options: ReachOptions = {}): FlowField {
    checkOptions(options, ["mover", "within"]);
    const { mover = 0, within } = options;
    const goals = flatten(isList(to) ? to : [to]);
    return new FlowField(new FieldHandle(this.handle, goals, mover, within), this);
  }

  /** Whether the goal would be out of reach if `cells` were walls; also true if it is already. */
  wouldBlock(cells: readonly Point[], from: Point, to: Goal, options?: ReachOptions): boolean {
    return searcher().would_block(this.handle, ask(from, to, options), flatten(cells));
  }
}
