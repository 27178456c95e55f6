/** Mouse, touch and keyboard on the stage. */

import type { Point } from "../../package/index.ts";
import { arrows } from "../shell/dom.ts";
import type { Mode } from "./modes/mode.ts";
import { type End, type Scene, terrains } from "./scene.ts";
import type { Stage } from "./stage.ts";

export type Tool = keyof typeof terrains | "pan";

export interface Workbench {
  readonly scene: Scene;
  readonly stage: Stage;
  readonly mode: Mode;
  readonly tool: Tool;
  readonly brush: number;
  /** The cursor has moved to this cell, or left the stage. */
  point(at: Point | undefined): void;
  redraw(): void;
}

/** What a pointer that is down does. */
interface Drag {
  move(from: Point, to: Point): void;
  release?(at: Point): void;
}

const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const midway = (a: Point, b: Point): Point => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];

export class Hands {
  readonly #pointers = new Map<number, Point>();
  #drag?: Drag;
  #cursor?: Point;

  constructor(private readonly bench: Workbench) {
    const { root } = bench.stage;
    root.addEventListener("pointerdown", this.#down);
    root.addEventListener("pointermove", this.#move);
    root.addEventListener("pointerup", this.#up);
    root.addEventListener("pointercancel", this.#up);
    root.addEventListener("pointerleave", () => {
      bench.point(undefined);
    });
    root.addEventListener("wheel", this.#wheel, { passive: false });
    root.addEventListener("keydown", this.#key);
    root.addEventListener("contextmenu", (event) => {
      event.preventDefault();
    });
  }

  get #camera() {
    return this.bench.stage.camera;
  }

  #spot(event: MouseEvent): Point {
    const { left, top } = this.bench.stage.root.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  }

  readonly #down = (event: PointerEvent) => {
    const spot = this.#spot(event);
    this.bench.stage.root.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, spot);
    this.#drag = this.#pointers.size === 1 ? this.#begin(event, spot) : undefined;
    this.#hover(spot);
  };

  #begin(event: PointerEvent, spot: Point): Drag {
    const { scene, mode, tool } = this.bench;
    const cell = (spot: Point) => this.#camera.cellAt(spot);
    const end = event.button === 0 && this.#endAt(spot, event.pointerType === "touch" ? 12 : 2);
    if (end) {
      const [grabbed, was] = [cell(spot), scene[end]];
      const move: Drag["move"] = (_, to) => {
        const [x, y] = cell(to);
        scene.place(end, [was[0] + x - grabbed[0], was[1] + y - grabbed[1]]);
      };
      return { move };
    }
    if (event.button === 1 || tool === "pan") {
      const move: Drag["move"] = (from, to) => {
        this.#camera.pan(to[0] - from[0], to[1] - from[1]);
      };
      return { move };
    }
    const terrain = terrains[event.button === 2 ? "erase" : tool];
    if (mode.build && terrain === terrains.wall) {
      return { move: () => undefined, release: (at) => mode.build?.(cell(at)) };
    }

    let last: Point | undefined;
    const paint = (to: Point) => {
      if (!last) scene.beginEdit();
      scene.stroke(last ?? cell(spot), (last = cell(to)), this.bench.brush, terrain);
    };
    // A finger that has only just landed may be the first of a pinch.
    if (event.pointerType !== "touch") paint(spot);
    const move: Drag["move"] = (_, to) => {
      if (last ?? distance(spot, to) > 8) paint(to);
    };
    return { move, release: paint };
  }

  #endAt(spot: Point, slack: number): End | undefined {
    const { scene, stage, mode } = this.bench;
    const side = mode.ignoresUnit ? 1 : scene.size;
    const away = (end: End) => distance(spot, this.#camera.middle(scene[end], side));
    const end = mode.ignoresGoal || away("start") <= away("goal") ? "start" : "goal";
    return away(end) <= stage.pen.radius(side) + slack ? end : undefined;
  }

  readonly #move = (event: PointerEvent) => {
    const [spot, before] = [this.#spot(event), this.#pointers.get(event.pointerId)];
    if (before) {
      const other = [...this.#pointers.values()].find((held) => held !== before);
      this.#pointers.set(event.pointerId, spot);
      if (other) {
        this.#camera.pan((spot[0] - before[0]) / 2, (spot[1] - before[1]) / 2);
        const spread = (distance(spot, other) + 1) / (distance(before, other) + 1);
        this.#camera.zoom(spread, midway(spot, other));
      }
      this.#drag?.move(before, spot);
    }
    this.#hover(spot);
  };

  #hover(spot: Point): void {
    const grabs = this.bench.tool === "pan" || this.#endAt(spot, 2);
    this.bench.stage.root.style.cursor = grabs ? (this.#drag ? "grabbing" : "grab") : "";
    this.bench.point(grabs ? undefined : this.#camera.cellAt(spot));
  }

  readonly #up = (event: PointerEvent) => {
    if (event.type === "pointerup") this.#drag?.release?.(this.#spot(event));
    this.#pointers.delete(event.pointerId);
    this.#drag = undefined;
  };

  readonly #wheel = (event: WheelEvent) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A pinch on a trackpad comes as small turns of the wheel with Ctrl held.
    this.#camera.zoom(Math.exp(-pixels / (event.ctrlKey ? 100 : 500)), this.#spot(event));
    this.bench.redraw();
  };

  readonly #key = (event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { scene, mode, tool, brush } = this.bench;
    let at = scene.nearest(this.#cursor ?? scene.start);
    const arrow = arrows[event.key];
    if (arrow) {
      const cells = Math.ceil(4 / this.#camera.scale) * (event.shiftKey ? 8 : 1);
      at = scene.nearest([at[0] + arrow[0] * cells, at[1] + arrow[1] * cells]);
    } else if (event.key === " " || event.key === "Enter") {
      if (mode.build && tool === "wall") mode.build(at);
      else if (tool !== "pan") {
        scene.beginEdit();
        scene.stroke(at, at, brush, terrains[tool]);
      }
    } else if (event.code === "KeyS" || event.code === "KeyG") {
      scene.place(event.code === "KeyS" ? "start" : "goal", at);
    } else if ("+=-".includes(event.key)) {
      this.#camera.zoom(event.key === "-" ? 1 / 1.5 : 1.5, this.#camera.middle(at));
    } else return;
    event.preventDefault();
    const [[x, y], { width, height }] = [this.#camera.middle(at), this.#camera];
    if (x < 0 || y < 0 || x > width || y > height) this.#camera.pan(width / 2 - x, height / 2 - y);
    this.bench.point((this.#cursor = at));
  };
}
