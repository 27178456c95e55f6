/** The plain data of Shisen-Sho. `crates/gridway-web/src/game/json.rs` writes it. */

import type { Link, Point } from "./answers.ts";

export type Difficulty = "easy" | "normal" | "hard";

/** Where every tile slides after each removal. */
export type Gravity = "none" | "down" | "up" | "left" | "right" | "middle-row" | "middle-column";

export interface Rules {
  /** How often a link may turn. Usually 2. */
  maxBends: number;
  /** Whether a link may go around the board. Usually true. */
  outside: boolean;
  gravity: Gravity;
}

/** Rows of cells: `null` is empty, `"#"` a wall, and anything else the name of a face. */
export type Board = (string | null)[][];

export type Move = readonly [Point, Point];

/** All that a move did, for a front end to animate. */
export interface Removal {
  kind: "removed";
  tiles: Move;
  faces: [string, string];
  /** It may use the cells just off the board. */
  link: Link;
  /** The tiles that then slid. Applied in this order, each goes to an empty cell. */
  slides: { from: Point; to: Point }[];
}

export interface Refusal {
  kind: "refused";
  reason: "no_tile" | "same_tile" | "different_faces" | "too_many_bends" | "no_link" | "paused";
  /** With `too_many_bends`, how many the best link has. */
  bends?: number;
  message: string;
}

export type Selection = { kind: "selected" } | { kind: "deselected" } | Removal | Refusal;

/** What was undone or redone. A move is described as it was played. */
export type Change = Removal | { kind: "shuffled" };

export interface Hint {
  tiles: Move;
  link: Link;
  /** Whether it is known to lead to a win. If not, it is only legal. */
  wins: boolean;
}

/** `lost` has moves but no win, and `stuck` has no moves. `undecided`: the solver gave up. */
export type Outlook = "won" | "winnable" | "thinking" | "undecided" | "lost" | "stuck";

export interface GameState {
  /** There is none for a layout, or a board of your own. */
  id?: string;
  rules: Rules;
  outlook: Outlook;
  selected?: Point;
  tilesLeft: number;
  pairsRemoved: number;
  score: number;
  paused: boolean;
  /** Whether a win would count for a best time. Any help ends that. */
  ranked: boolean;
  canUndo: boolean;
  canRedo: boolean;
  /** How many moves `rewind` would take back, once that is known of a lost game. */
  rewindDistance?: number;
  help: { hints: number; undos: number; rewinds: number; shuffles: number };
}

export type Verdict =
  | { status: "solved"; moves: Move[] }
  | { status: "unsolvable"; reason: string }
  | { status: "unknown" };
