/** What the player can ask for besides picking a tile. */

import { Lightbulb, Pause, Plus, Redo2, Rewind, Shuffle, Undo2 } from "lucide";

import type { GameState } from "../../package/index.ts";

export const commands = [
  ["new", "N", Plus],
  ["hint", "H", Lightbulb],
  ["undo", "U", Undo2],
  ["redo", "R", Redo2],
  ["rewind", "W", Rewind],
  ["shuffle", "S", Shuffle],
  ["pause", "P", Pause],
] as const;

export type Command = (typeof commands)[number][0];

export const isHelp = (command: Command) => ["hint", "undo", "rewind", "shuffle"].includes(command);

export function isAllowed(
  command: Command,
  { outlook, paused, canUndo, canRedo }: GameState,
): boolean {
  if (command === "new" || outlook === "won") return command === "new";
  const needs = { hint: outlook !== "stuck", undo: canUndo, redo: canRedo, rewind: canUndo };
  return command === "pause" || (!paused && (command === "shuffle" || needs[command]));
}

export function commandOf({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent) {
  // With a Korean keyboard, a letter's key gives another character.
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace("Key", "");
  if (!ctrlKey && !metaKey) return commands.find(([, key]) => key === letter)?.[0];
  return letter !== "Z" ? undefined : shiftKey ? "redo" : "undo";
}
