/** Shisen-Sho, all but the drawing. */

import { GameHandle, SolverHandle, TimesHandle } from "../../generated/gridway_web.js";
import type { Point } from "./answers.ts";
import { type Deal, type DealOptions, idOf } from "./deal.ts";
import { fromJson, Owner, started, text } from "./engine.ts";
import type * as data from "./game-types.ts";
import { restore } from "./stored.ts";

/** Each frame, call `tick` and `think`. Pass clicks to `select`, and draw the `board`. */
export class Game extends Owner<GameHandle> {
  /** A game on the text or the rows of a board of your own, which need not be winnable. */
  constructor(board: string | data.Board, rules?: Partial<data.Rules>);
  /** @internal */
  constructor(handle: GameHandle);
  constructor(from: string | data.Board | GameHandle, rules: Partial<data.Rules> = {}) {
    started();
    super(
      from instanceof GameHandle
        ? from
        : GameHandle.from_board(textOf(from), JSON.stringify(rules)),
    );
  }

  /** A game that can be won, from an id such as `18x8-42` or from settings. */
  static deal(deal: string | Deal | DealOptions = {}): Game {
    return new Game(GameHandle.deal(idOf(deal)));
  }

  /** The same on a shape: the layout's tiles are replaced, and its holes and walls are kept. */
  static dealOn(deal: string | Deal | DealOptions, layout: string | data.Board): Game {
    return new Game(GameHandle.deal_on(idOf(deal), textOf(layout)));
  }

  /** Restores what `save` gave, or throws: `NewerError` if a later release wrote it. */
  static load(saved: string): Game {
    return new Game(restore(() => GameHandle.load(text(saved, "a saved game"))));
  }

  save(): string {
    return this.handle.save();
  }

  board(): data.Board {
    return JSON.parse(this.handle.board()) as data.Board;
  }

  /** The board as `new Game`, `Solver` and the command line read it. */
  boardText(): string {
    return this.handle.board_text();
  }

  state(): data.GameState {
    return fromJson(this.handle.state()) as data.GameState;
  }

  /** Every legal move, each pair once. */
  moves(): data.Move[] {
    return fromJson(this.handle.moves()) as data.Move[];
  }

  /** The other tiles that match the one at `at`, whether or not they link to it. */
  matching(at: Point): Point[] {
    return fromJson(this.handle.matching(at[0], at[1])) as Point[];
  }

  /** Handles a click on a cell. A tile that is refused becomes the selected one. */
  select(at: Point): data.Selection {
    return fromJson(this.handle.select(at[0], at[1])) as data.Selection;
  }

  deselect(): void {
    this.handle.deselect();
  }

  /** Removes two tiles, or says why not and changes nothing. */
  play([a, b]: data.Move): data.Removal | data.Refusal {
    return fromJson(this.handle.play(a[0], a[1], b[0], b[1])) as data.Removal | data.Refusal;
  }

  /** Takes back the last move or shuffle. This counts as help. */
  undo(): data.Change | undefined {
    return fromJson(this.handle.undo()) as data.Change | undefined;
  }

  redo(): data.Change | undefined {
    return fromJson(this.handle.redo()) as data.Change | undefined;
  }

  /** Spends about this many solver steps on the outlook, and tells whether there is more to do. */
  think(steps: number): boolean {
    return this.handle.think(steps);
  }

  /** The best move known. For one that wins, `think` first. This counts as help. */
  hint(): data.Hint | undefined {
    return fromJson(this.handle.hint()) as data.Hint | undefined;
  }

  /** Goes back to the last position that could be won, and returns by how many moves. */
  rewind(): number | undefined {
    return this.handle.rewind();
  }

  /**
   * Rearranges the tiles that are left so that they can be cleared. This counts as help.
   * Returns false, and does nothing, if the game is paused or won.
   */
  shuffle(): boolean {
    return this.handle.shuffle();
  }

  /** Begins again from the first board, with the time at zero. Help already had still counts. */
  restart(): void {
    this.handle.restart();
  }

  /** Adds to the time played, unless the game is paused or won. */
  tick(milliseconds: number): void {
    this.handle.tick(milliseconds);
  }

  /** The time played, in milliseconds. */
  elapsed(): number {
    return this.handle.elapsed();
  }

  /** A paused game refuses moves and help; hide its faces. */
  setPaused(paused: boolean): void {
    this.handle.set_paused(paused);
  }
}

/** The first space keeps a single column from being read letter by letter. */
function textOf(board: string | data.Board): string {
  if (!Array.isArray(board)) return text(board, "a board that is not rows");
  return board.map((row) => ` ${row.map((cell) => cell ?? ".").join(" ")}`).join("\n");
}

/** Decides whether a board can be cleared, a slice at a time. It never guesses. */
export class Solver extends Owner<SolverHandle> {
  constructor(board: string | data.Board, rules: Partial<data.Rules> = {}) {
    started();
    super(new SolverHandle(textOf(board), JSON.stringify(rules)));
  }

  /** Works for about this many more steps. */
  run(steps: number): data.Verdict {
    return fromJson(this.handle.run(steps)) as data.Verdict;
  }
}

/** The quickest win without help, for each size, difficulty and set of rules. */
export class BestTimes extends Owner<TimesHandle> {
  /** Starts with no times. */
  constructor() {
    started();
    super(new TimesHandle());
  }

  /** Restores what `save` gave, or throws: `NewerError` if a later release wrote it. */
  static load(saved: string): BestTimes {
    const times = new BestTimes();
    restore(() => {
      times.handle.load(text(saved, "a saved list of times"));
    });
    return times;
  }

  save(): string {
    return this.handle.save();
  }

  /** The best time in milliseconds for deals like this id, whatever their seed. */
  get(id: string): number | undefined {
    return this.handle.get(idOf(text(id, "an id")));
  }

  all(): [deal: Deal, milliseconds: number][] {
    return fromJson(this.handle.all()) as [Deal, number][];
  }

  /** Enters a game, and tells whether it is won, ranked and a new best. */
  record(game: Game): boolean {
    return this.handle.record(game.handle);
  }
}
