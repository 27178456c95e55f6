/** What decides a board that can be cleared. */

import { GameHandle } from "../../generated/gridway_web.js";
import { fromJson, started, text } from "./engine.ts";
import type { Difficulty, Rules } from "./game-types.ts";
import { restore } from "./stored.ts";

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
    return fromJson(restore(() => GameHandle.parse_id(text(id, "an id")))) as Deal;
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
  if (typeof deal !== "object") return Deal.parse(deal).id;
  if ("id" in deal) return checkedId(deal);
  const seed = deal.seed ?? Math.floor(Math.random() * 1e6);
  return GameHandle.id_of(JSON.stringify({ ...deal, seed }));
}

/** The id decides the board, so a field that was changed beside it must not pass unnoticed. */
function checkedId({ id, rules, ...rest }: Deal): string {
  const named = Deal.parse(id);
  const settings: Record<string, unknown> = { ...named, ...named.rules };
  for (const [name, value] of Object.entries({ ...rest, ...rules })) {
    if (value !== settings[name]) {
      throw new Error(`"${name}" is not as the id ${id} says: give either an id or settings`);
    }
  }
  return named.id;
}
