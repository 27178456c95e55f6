import type { Picture } from "../../../../generated/gridway_web.js";
import type { Point } from "../../../package/index.ts";
import type { Phrase } from "../../shell/dom.ts";
import type { Colours } from "../colours.ts";
import type { Pen } from "../pen.ts";
import type { Time } from "../timing.ts";

/** An answer in words. */
export interface Reading {
  headline: Phrase;
  tone: "yes" | "no";
  figures: [name: Phrase, value: number | undefined][];
  time: Time;
}

/** One of the questions that the playground can ask. */
export interface Mode {
  /** Its own settings. */
  readonly controls: HTMLElement[];
  readonly ignoresGoal?: boolean;
  readonly ignoresUnit?: boolean;
  /** Its tint covers the map, so dear terrain is shown as a shade and not a colour. */
  readonly tintsAll?: boolean;
  /** Whether the next frame should be drawn though nothing has changed. */
  readonly isMoving?: boolean;
  /** Something has changed: begins the question again. */
  ask?(): void;
  /** Works for part of a frame. It is called each frame until it has an answer. */
  answer(): Reading | undefined;
  /** The cursor is on this cell. Returns the reading, if that changes with it. */
  point?(at: Point): Reading | undefined;
  /** Takes the place of the wall tool. */
  build?(at: Point): void;
  tint?(picture: Picture, colours: Colours): void;
  draw?(pen: Pen): void;
  /** Gives back its memory, since another mode is taking over. */
  leave?(): void;
}
