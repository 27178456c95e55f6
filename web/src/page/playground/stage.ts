import { el } from "../shell/dom.ts";
import { Camera } from "./camera.ts";
import { readColours } from "./colours.ts";
import { Layer } from "./layer.ts";
import type { Mode } from "./modes/mode.ts";
import { Pen } from "./pen.ts";
import type { Scene } from "./scene.ts";

/** The map as it is seen: the floor, a mode's tint, the terrain, and the pen's marks on top. */
export class Stage {
  readonly camera = new Camera();
  readonly pen = new Pen(this.camera);
  readonly #floor = el("div", { class: "floor" });
  readonly #tint = new Layer();
  readonly #ground = new Layer();
  readonly root = el(
    "div",
    { class: "stage", tabindex: 0, role: "application", "aria-label": (t) => t.stageLabel },
    this.#floor,
    this.#tint.canvas,
    this.#ground.canvas,
    this.pen.canvas,
  );
  #tintIsOld = true;

  restyle(): void {
    this.pen.colours = readColours();
    this.wipe();
  }

  /** The tint stays in view until the mode has its new answer. */
  ageTint(): void {
    this.#tintIsOld = true;
  }

  /** Paints everything anew. */
  wipe(): void {
    this.#ground.clear();
    this.#tint.clear();
  }

  draw(scene: Scene, mode: Mode, mayTint: boolean): void {
    const { camera, pen } = this;
    camera.update(this.root.clientWidth, this.root.clientHeight, scene.map.width, scene.map.height);
    const frame = camera.frame();

    const edited = scene.takeEdits();
    const rows = this.#ground.shows(frame) ? edited : [0, scene.map.height];
    if (rows) {
      const row = (y: number) => Math.max(0, Math.min(frame.height, (y - frame.y) / frame.stride));
      const [top, bottom] = [Math.floor(row(rows[0])), Math.ceil(row(rows[1]))];
      const paint: Parameters<Layer["paint"]>[1] = (picture) => {
        picture.ground(
          scene.map.handle,
          mode.tintsAll ? pen.colours.shade : pen.colours.ground,
          top,
          bottom,
        );
      };
      this.#ground.paint(frame, paint, top, bottom);
    }
    // A tint is painted whole after every edit, and has no fine detail to lose.
    const coarse = camera.frame(1.7);
    if (mode.tint && mayTint && (this.#tintIsOld || !this.#tint.shows(coarse))) {
      this.#tint.paint(coarse, (picture) => mode.tint?.(picture, pen.colours));
      this.#tintIsOld = false;
    }

    // A large unit's position is its top left cell, but its tint belongs under its middle.
    this.#tint.place(camera, (scene.size - 1) / 2);
    this.#ground.place(camera);
    const [width, height] = [camera.columns, camera.rows].map((cells) => cells * camera.scale);
    this.#floor.style.cssText = `translate:${camera.x}px ${camera.y}px;width:${width}px;height:${height}px`;

    pen.begin();
    mode.draw?.(pen);
    const side = mode.ignoresUnit ? 1 : scene.size;
    if (!mode.ignoresGoal) pen.end(scene.goal, side, pen.colours.goal, "G");
    pen.end(scene.start, side, pen.colours.start, "S");
  }
}
