import type { Point } from "../../package/index.ts";
import { el } from "../shell/dom.ts";
import type { Camera } from "./camera.ts";
import { readColours } from "./colours.ts";
import { contextOf } from "./layer.ts";
import { clamp } from "./scene.ts";

/** Draws lines and marks over the bitmaps, in the cells of the map. */
export class Pen {
  readonly canvas = el("canvas", { class: "marks" });
  readonly context = contextOf(this.canvas);
  colours = readColours();

  constructor(readonly camera: Camera) {}

  /** Wipes the last frame, and rules the grid if its cells are large enough. */
  begin(): void {
    const { camera, canvas, context } = this;
    const [width, height] = [camera.width, camera.height].map((side) =>
      Math.round(side * devicePixelRatio),
    );
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    context.resetTransform();
    context.clearRect(0, 0, width, height);
    if (camera.scale >= 7) this.#rule();
    context.scale(devicePixelRatio, devicePixelRatio);
    context.lineCap = context.lineJoin = "round";
  }

  #rule(): void {
    const { x, y, width, height } = this.camera.frame();
    const pixel = (at: Point) =>
      this.camera.middle(at, 0).map((css) => Math.round(css * devicePixelRatio));
    const [[left, top], [right, bottom]] = [pixel([x, y]), pixel([x + width, y + height])];
    this.context.fillStyle = this.colours.rule;
    for (let column = x + 1; column < x + width; column++) {
      this.context.fillRect(pixel([column, y])[0], top, 1, bottom - top);
    }
    for (let row = y + 1; row < y + height; row++) {
      this.context.fillRect(left, pixel([x, row])[1], right - left, 1);
    }
  }

  /** A line through the middles of a unit's positions. */
  way(corners: readonly Point[], side: number, faint = false): void {
    const { camera, context } = this;
    const drawn = this.#trace(corners, side);
    const stroke = (colour: string, width: number, alpha: number) => {
      Object.assign(context, { strokeStyle: colour, lineWidth: width, globalAlpha: alpha });
      context.stroke();
    };
    const width = clamp(camera.scale * 0.28, 2.5, 7);
    // Thousands of round joins take longer than a frame; a hairline does not.
    if (drawn > 1500) stroke(this.colours.way, 1 / devicePixelRatio, faint ? 0.4 : 1);
    else if (faint) stroke(this.colours.way, width * 0.6, 0.4);
    else {
      if (side > 1) stroke(this.colours.way, side * camera.scale, 0.16);
      else stroke(this.colours.floor, width + 3, 0.85);
      stroke(this.colours.way, width, 1);
    }
    context.globalAlpha = 1;
  }

  /** Leaves out what is off the stage or finer than a pixel, and counts what is left. */
  #trace(corners: readonly Point[], side: number): number {
    const { context } = this;
    const { scale, width, height } = this.camera;
    const [originX, originY] = this.camera.middle([0, 0], side);
    const reach = side * scale;
    let [lastX, lastY, lastOff, drawn] = [NaN, NaN, 15, 0];
    context.beginPath();
    for (let index = 0; index < corners.length; index++) {
      const x = originX + corners[index][0] * scale;
      const y = originY + corners[index][1] * scale;
      if (Math.abs(x - lastX) + Math.abs(y - lastY) < 2 && index < corners.length - 1) continue;
      const beside = +(x < -reach) | (+(x > width + reach) << 1);
      const off = beside | (+(y < -reach) << 2) | (+(y > height + reach) << 3);
      if (index === 0 || off & lastOff) context.moveTo(x, y);
      else {
        context.lineTo(x, y);
        drawn++;
      }
      [lastX, lastY, lastOff] = [x, y, off];
    }
    return drawn;
  }

  /** The cells from `first` to `last`, outlined and lightly filled. */
  box([first, last]: [Point, Point], colour: string, fill: number): void {
    const { context } = this;
    const [left, top] = this.camera.middle(first, 0);
    const [right, bottom] = this.camera.middle(last, 2);
    context.beginPath();
    context.roundRect(left, top, right - left, bottom - top, Math.min(3, this.camera.scale / 5));
    Object.assign(context, { fillStyle: colour, strokeStyle: colour, globalAlpha: fill });
    context.fill();
    Object.assign(context, { lineWidth: 1.5, globalAlpha: 1 });
    context.stroke();
  }

  /** How far an end's mark reaches from its middle. It never shrinks too small to grab. */
  radius(side: number): number {
    return Math.max(11, (side * this.camera.scale) / 2);
  }

  /** A unit's position, with a letter on it. */
  end(at: Point, side: number, colour: string, letter: string): void {
    const { context } = this;
    const [[x, y], radius] = [this.camera.middle(at, side), this.radius(side)];
    context.beginPath();
    context.roundRect(
      x - radius,
      y - radius,
      2 * radius,
      2 * radius,
      side > 1 ? radius / 2.5 : radius,
    );
    Object.assign(context, { strokeStyle: this.colours.floor, lineWidth: 4, fillStyle: colour });
    context.stroke();
    context.fill();
    context.font = `700 ${Math.min(radius * 1.15, 26)}px Inter, sans-serif`;
    Object.assign(context, { textAlign: "center", fillStyle: this.colours.floor });
    context.fillText(letter, x, y + context.measureText(letter).actualBoundingBoxAscent / 2);
  }
}
