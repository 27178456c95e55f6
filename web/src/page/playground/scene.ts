import { copyBytes } from "../../package/engine.ts";
import { type Diagonals, GridMap, type Point } from "../../package/index.ts";
import type { Phrase } from "../shell/dom.ts";

export interface Level {
  name: Phrase;
  width: number;
  height: number;
  terrain: Uint8Array;
  start: Point;
  goal: Point;
}

/** Rows of terrain as they were, by their numbers. */
type Rows = Map<number, Uint8Array>;

export type End = "start" | "goal";

export const terrains = { wall: 0, erase: 1, swamp: 5 };

const undoBytes = 128 << 20;
const undoSteps = 100;

export const clamp = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(most, value));

/** The map being played with, the unit on it, and its two ends. */
export class Scene {
  map!: GridMap;
  name: Phrase = "";
  start: Point = [0, 0];
  goal: Point = [0, 0];
  /** The unit, as an option for the engine. */
  who = { mover: 0 };
  size = 1;
  /** The rows that were edited since `takeEdits`, from the first to just past the last. */
  #edited?: [number, number];
  #diagonals: Diagonals = "clear";
  readonly #earlier: (Level | Rows)[] = [];

  constructor(
    level: Level,
    private readonly changed: () => void,
  ) {
    this.#build(level);
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  /** Whether anything has been drawn that exists nowhere else. */
  get isDrawnOn(): boolean {
    return this.#earlier.some((step) => step instanceof Map && step.size > 0);
  }

  /** Call before the strokes that `undo` should take back as one. */
  beginEdit(): void {
    this.#remember(new Map());
  }

  undo(): void {
    const earlier = this.#earlier.pop();
    if (earlier instanceof Map) {
      const level = this.#level();
      for (const [y, row] of earlier) level.terrain.set(row, y * level.width);
      this.#replace(level);
    } else if (earlier) this.#replace(earlier);
  }

  #remember(earlier: Level | Rows): void {
    const parts = (step: Level | Rows) =>
      step instanceof Map ? [...step.values()] : [step.terrain];
    const bytes = () => this.#earlier.flatMap(parts).reduce((sum, part) => sum + part.length, 0);
    this.#earlier.push(earlier);
    while (this.#earlier.length > undoSteps || bytes() > undoBytes) this.#earlier.shift();
  }

  /** Copies rows before their first change. To copy a large map whole would cost a frame. */
  #keep(top: number, last: number): void {
    const [rows, { handle, width }] = [this.#earlier.at(-1), this.map];
    for (let y = top; y <= last && rows instanceof Map; y++) {
      if (!rows.has(y)) rows.set(y, copyBytes(handle.terrain() + y * width, width));
    }
  }

  load(level: Level): void {
    this.#remember(this.#level());
    this.#replace(level);
    if (this.size > 1) this.#makeRoom();
  }

  setUnit({ diagonals = this.#diagonals, size = this.size }): void {
    [this.#diagonals, this.size] = [diagonals, size];
    this.#replace(this.#level());
    this.#makeRoom();
  }

  /** Moves each end by a few cells, if the unit does not fit where it is. */
  #makeRoom(): void {
    const shifts = Array.from({ length: 17 * 17 }, (_, n) => [
      (n % 17) - 8,
      Math.floor(n / 17) - 8,
    ]);
    shifts.sort((a, b) => Math.hypot(...a) - Math.hypot(...b));
    for (const end of ["start", "goal"] as const) {
      const near = shifts.map(([x, y]): Point => [this[end][0] + x, this[end][1] + y]);
      this[end] = near.find((at) => this.map.canStand(at, this.who)) ?? this[end];
    }
  }

  /** The cell of the map that is nearest to a position. */
  nearest([x, y]: Point): Point {
    return [clamp(x, 0, this.map.width - 1), clamp(y, 0, this.map.height - 1)];
  }

  /** The first and last cell of a square around `at`, cut to the map, unless it is off the map. */
  square(at: Point, side: number): [Point, Point] | undefined {
    const [x, y] = at.map((middle) => middle - Math.floor((side - 1) / 2));
    if (x >= this.map.width || y >= this.map.height || Math.min(x, y) + side <= 0) return undefined;
    return [this.nearest([x, y]), this.nearest([x + side - 1, y + side - 1])];
  }

  place(end: End, at: Point): void {
    const cell = this.nearest(at);
    if (String(cell) === String(this[end])) return;
    this[end] = cell;
    this.changed();
  }

  /** Drags a square brush along a line. It makes no diagonal step, which a unit could slip through. */
  stroke(from: Point, to: Point, side: number, terrain: number): void {
    const [across, down] = [to[0] - from[0], to[1] - from[1]];
    const steps = Math.abs(across) + Math.abs(down);
    for (let step = 0; step <= steps; step++) {
      const sideways = Math.round((step * Math.abs(across)) / (steps || 1));
      const x = from[0] + Math.sign(across) * sideways;
      const area = this.square([x, from[1] + Math.sign(down) * (step - sideways)], side);
      if (!area) continue;
      this.#keep(area[0][1], area[1][1]);
      this.map.fill(...area, terrain);
      const [top, bottom] = this.#edited ?? [Infinity, 0];
      this.#edited = [Math.min(top, area[0][1]), Math.max(bottom, area[1][1] + 1)];
    }
    this.changed();
  }

  takeEdits(): [top: number, bottom: number] | undefined {
    const edited = this.#edited;
    this.#edited = undefined;
    return edited;
  }

  #level(): Level {
    const { name, start, goal, map } = this;
    return { name, start, goal, width: map.width, height: map.height, terrain: map.terrain() };
  }

  #replace(level: Level): void {
    const old = this.map;
    this.#build(level);
    old.free();
    this.changed();
  }

  #build(level: Level): void {
    this.map = new GridMap(level, this.#diagonals);
    this.who = { mover: this.size > 1 ? this.map.addMover({ size: this.size }) : 0 };
    ({ name: this.name, start: this.start, goal: this.goal } = level);
    this.#edited = [0, level.height];
  }
}
