import type { Point } from "../../package/index.ts";
import { clamp } from "./scene.ts";

/** The part of the map that a bitmap shows: `stride`×`stride` cells to each of its pixels. */
export interface Frame {
  x: number;
  y: number;
  stride: number;
  width: number;
  height: number;
}

const closest = 64;
const margin = 16;
/** No more pixels than this are painted, so that a large screen costs no more time. */
const mostPixels = 1_100_000;

/** Where the map is on the stage, in CSS pixels. */
export class Camera {
  /** Pixels to a cell. */
  scale = 1;
  /** The map's top left corner. */
  x = 0;
  y = 0;
  width = 1;
  height = 1;
  columns = 1;
  rows = 1;
  /** Until the user pans or zooms, the camera keeps the whole map in view. */
  #fitted = true;

  /** Takes note of the sizes of the stage and of the map. */
  update(width: number, height: number, columns: number, rows: number): void {
    this.#fitted ||= columns !== this.columns || rows !== this.rows;
    Object.assign(this, { width, height, columns, rows });
    if (this.#fitted) this.fit();
    else this.pan(0, 0);
  }

  fit(): void {
    const scale = this.#whole();
    // Whole device pixels keep every cell the same size.
    const crisp = Math.floor(scale * devicePixelRatio) / devicePixelRatio;
    this.scale = crisp > 0.9 * scale ? crisp : scale;
    this.x = Math.round((this.width - this.columns * this.scale) / 2);
    this.y = Math.round((this.height - this.rows * this.scale) / 2);
    this.#fitted = true;
  }

  /** Moves the map, but never out of sight. */
  pan(right: number, down: number): void {
    const kept = Math.min(this.width, this.height) / 4;
    this.x = clamp(this.x + right, kept - this.columns * this.scale, this.width - kept);
    this.y = clamp(this.y + down, kept - this.rows * this.scale, this.height - kept);
    this.#fitted = false;
  }

  /** Zooms about a spot of the stage, which stays where it is. */
  zoom(factor: number, [x, y]: Point = [this.width / 2, this.height / 2]): void {
    const change = clamp(this.scale * factor, this.#whole() / 2, closest) / this.scale;
    this.scale *= change;
    this.pan((x - this.x) * (1 - change), (y - this.y) * (1 - change));
  }

  cellAt([x, y]: Point): Point {
    return [Math.floor((x - this.x) / this.scale), Math.floor((y - this.y) / this.scale)];
  }

  /** The middle of a square of cells whose top left one is given. */
  middle([x, y]: Point, side = 1): Point {
    return [this.x + (x + side / 2) * this.scale, this.y + (y + side / 2) * this.scale];
  }

  /** What is in sight. A coarser frame has fewer pixels where cells are too small to see. */
  frame(coarseness = 1): Frame {
    const [left, top] = this.cellAt([0, 0]).map((cell) => Math.max(0, cell));
    const [right, bottom] = this.cellAt([this.width, this.height]);
    const across = Math.max(1, Math.min(this.columns, right + 1) - left);
    const down = Math.max(1, Math.min(this.rows, bottom + 1) - top);
    const least = Math.max(0.6 / this.scale, Math.sqrt((across * down) / mostPixels));
    const stride = Math.ceil(least * coarseness);
    // Pixels keep their cells while the map is panned, or it would shimmer.
    const [x, y] = [left - (left % stride), top - (top % stride)];
    const width = Math.ceil((left + across - x) / stride);
    return { x, y, stride, width, height: Math.ceil((top + down - y) / stride) };
  }

  #whole(): number {
    const room = (pixels: number) => Math.max(1, pixels - margin * (this.width < 640 ? 1 : 2));
    return Math.min(closest, room(this.width) / this.columns, room(this.height) / this.rows);
  }
}
