import { Picture } from "../../../generated/gridway_web.js";
import { started } from "../../package/engine.ts";
import { el } from "../shell/dom.ts";
import type { Camera, Frame } from "./camera.ts";

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("this browser has no canvas");
  return context;
}

/**
 * A bitmap that the engine paints. The compositor scales it, and it keeps its place on the map, so
 * an old one can stay in view while the next is being worked out.
 */
export class Layer {
  readonly canvas = el("canvas");
  readonly #context = contextOf(this.canvas);
  readonly #picture = new Picture();
  #frame?: Frame;

  shows(frame: Frame): boolean {
    return JSON.stringify(frame) === JSON.stringify(this.#frame);
  }

  /** Lets `paint` fill the picture, and shows its rows from `top` to just before `bottom`. */
  paint(frame: Frame, paint: (picture: Picture) => void, top = 0, bottom = frame.height): void {
    const { x, y, stride, width, height } = (this.#frame = frame);
    this.#picture.frame(x, y, stride, width, height);
    paint(this.#picture);
    if (this.canvas.width !== width || this.canvas.height !== height) {
      Object.assign(this.canvas, { width, height });
    }
    const address = this.#picture.pixels();
    const pixels = new Uint8ClampedArray(started().buffer, address, 4 * width * height);
    this.#context.putImageData(new ImageData(pixels, width), 0, 0, 0, top, width, bottom - top);
  }

  clear(): void {
    this.#frame = undefined;
  }

  /** Puts the bitmap where the camera has its cells, moved by `shift` of them both ways. */
  place(camera: Camera, shift = 0): void {
    this.canvas.hidden = !this.#frame;
    if (!this.#frame) return;
    const { x, y, stride } = this.#frame;
    const [left, top] = camera.middle([x + shift, y + shift], 0);
    const scale = stride * camera.scale;
    this.canvas.style.transform = `translate(${left}px, ${top}px) scale(${scale})`;
    this.canvas.style.imageRendering = scale >= 2 ? "pixelated" : "auto";
  }
}
