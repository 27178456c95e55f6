/** What decides a board that can be cleared. */

import { GameHandle } from "../../generated/gridway_web.js";
import { fromJson, started, text } from "./engine.ts";
import type { Difficulty, Rules } from "./game-types.ts";

export interface DealOptions {
  /** Left out, the board is 18×8. */
  width?: number;
  height?: number;
  /** Left out, a random one. */
  seed?: number;
  difficulty?: Difficulty;
  /** How many kinds of tile there are. Left out, four of each, up to the mahjong set's 36. */
  faces?: number;
  rules?: Partial<Rules>;
}

/** What a game id says. */
export interface Deal {
  id: string;
  width: number;
  height: number;
  difficulty: Difficulty;
  faces?: number;
  rules: Rules;
}

export const Deal = {
  /** What an id says, without dealing it. */
  parse(id: string): Deal {
    started();
    return fromJson(GameHandle.parse_id(text(id, "an id"))) as Deal;
  },

  /** The usual widths and heights, from the smallest. */
  sizes(): [width: number, height: number][] {
    started();
    return fromJson(GameHandle.sizes()) as [number, number][];
  },
};

/** @internal */
export function idOf(deal: string | Deal | DealOptions): string {
  started();
  if (typeof deal !== "object") return text(deal, "an id");
  if ("id" in deal) return text(deal.id, "an id");
  const seed = deal.seed ?? Math.floor(Math.random() * 1e6);
  return GameHandle.id_of(JSON.stringify({ ...deal, seed }));
}
