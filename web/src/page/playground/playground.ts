import { BrickWall, Construction, Eraser, Hand, Maximize, Radar, Route, Shapes } from "lucide";
import { Undo2, Waves, Waypoints, Wind, ZoomIn, ZoomOut } from "lucide";

import type { Point } from "../../package/index.ts";
import { choice, iconButton, type Option, Slider } from "../shell/controls.ts";
import { el, inWords, refresh, say } from "../shell/dom.ts";
import { isDialogOpen } from "../shell/overlays.ts";
import { onSettings } from "../shell/settings.ts";
import { Hands, type Tool, type Workbench } from "./hands.ts";
import { welcome } from "./levels.ts";
import { blockMode } from "./modes/block.ts";
import { flowMode } from "./modes/flow.ts";
import { linkMode } from "./modes/link.ts";
import type { Mode } from "./modes/mode.ts";
import { pathMode } from "./modes/path.ts";
import { rangeMode } from "./modes/range.ts";
import { regionsMode } from "./modes/regions.ts";
import { open } from "./open.ts";
import { mapSection, section, unitSection } from "./panel.ts";
import { Readout } from "./readout.ts";
import { type Level, Scene } from "./scene.ts";
import { Stage } from "./stage.ts";
import { slice } from "./timing.ts";

const modes = [
  ["path", pathMode, Route],
  ["link", linkMode, Waypoints],
  ["regions", regionsMode, Shapes],
  ["range", rangeMode, Radar],
  ["flow", flowMode, Wind],
  ["block", blockMode, Construction],
] as const;

const tools = [
  ["wall", BrickWall],
  ["swamp", Waves],
  ["erase", Eraser],
  ["pan", Hand],
] as const;

/** Joins the scene, the stage and the chosen mode: one frame asks, answers and draws. */
export class Playground implements Workbench {
  /** The question has to be asked again. */
  readonly #changed = () => {
    this.#progress = "changed";
    this.#readout.stopTiming();
    this.redraw();
  };

  readonly scene = new Scene(welcome(), this.#changed);
  readonly stage = new Stage();
  readonly root: HTMLElement;
  readonly #modes = modes.map(([, make]): Mode => make(this.scene, this.#changed));
  mode = this.#modes[0];
  tool: Tool = "wall";

  readonly #readout = new Readout();
  readonly #brush = new Slider((t) => t.brush, [1, 32], 1, this.redraw.bind(this));
  readonly #undo = iconButton((t) => t.undo, Undo2, this.scene.undo.bind(this.scene));
  readonly #modeControls = el("div", { class: "stack mode" });
  readonly #caption = el("p", { class: "caption" });
  #progress: "changed" | "working" | "answered" = "changed";
  #cursor?: Point;
  #cursorMoved = false;
  #map = this.scene.map;
  #frameRequest?: number;

  constructor() {
    const questions = modes.map(([name, , icon], index): Option<number> => [
      index,
      (t) => t.modes[name],
      icon,
    ]);
    const picker = choice((t) => t.question, questions, 0, this.#choose, "cards");
    const panel = el(
      "aside",
      {},
      section((t) => t.question, picker, this.#modeControls),
      unitSection(this.scene),
      mapSection(this.#load),
    );
    const dropSign = el("p", { class: "drop-sign" }, (t) => t.dropHere);
    const bench = el(
      "div",
      { class: "bench" },
      this.#readout.root,
      this.stage.root,
      this.#toolbar(),
    );
    this.root = el("div", { class: "playground" }, panel, bench, dropSign);
    this.#choose(0);

    new Hands(this);
    new ResizeObserver(this.redraw.bind(this)).observe(this.stage.root);
    onSettings(() => {
      this.stage.restyle();
      this.redraw();
    });
    void document.fonts.ready.then(this.redraw.bind(this));
    this.#takeDrops();
    addEventListener("beforeunload", (event) => {
      if (this.scene.isDrawnOn) event.preventDefault();
    });
    addEventListener("keydown", (event) => {
      const isUndo = (event.ctrlKey || event.metaKey) && event.code === "KeyZ" && !event.shiftKey;
      if (isUndo && this.root.isConnected && !isDialogOpen()) this.scene.undo();
    });
  }

  get brush(): number {
    return this.#brush.value;
  }

  show(): void {
    this.hide();
    this.#frame();
  }

  hide(): void {
    cancelAnimationFrame(this.#frameRequest ?? 0);
    this.#frameRequest = undefined;
  }

  point(at: Point | undefined): void {
    this.#cursorMoved ||= String(at) !== String(this.#cursor);
    this.#cursor = at;
    this.redraw();
  }

  redraw(): void {
    this.#frameRequest ??= requestAnimationFrame(this.#frame);
  }

  readonly #frame = () => {
    this.#frameRequest = undefined;
    if (!this.root.isConnected) return;
    const { scene, stage, mode } = this;
    const [began, wasWaiting] = [performance.now(), this.#progress === "working"];
    if (this.#progress === "changed") this.#ask();
    if (this.#progress === "working") {
      const reading = mode.answer();
      if (reading) this.#readout.show(reading);
      else this.#readout.wait();
      if (reading) this.#progress = "answered";
    }
    const isAnswered = this.#progress === "answered";
    if (isAnswered && this.#cursor && this.#cursorMoved) {
      const reading = mode.point?.(this.#cursor);
      if (reading) this.#readout.show(reading);
      this.#cursorMoved = false;
    }

    // An answer that took frames to find can wait one more for its tint.
    const mayTint = isAnswered && !(wasWaiting && performance.now() - began > slice / 2);
    stage.draw(scene, mode, mayTint);
    const brush = this.#cursor && scene.square(this.#cursor, this.brush);
    if (brush && !(mode.build && this.tool === "wall"))
      stage.pen.box(brush, stage.pen.colours.ink, 0.1);
    const at = this.#cursor && scene.map.get(this.#cursor) !== undefined ? this.#cursor : undefined;
    const about = at ? at.join(", ") : `${scene.map.width} × ${scene.map.height}`;
    say(this.#caption, () => `${inWords(scene.name)} · ${about}`);
    if (!mayTint || mode.isMoving) this.redraw();
  };

  #ask(): void {
    if (this.#map !== this.scene.map) this.stage.wipe();
    this.#map = this.scene.map;
    this.#undo.disabled = !this.scene.canUndo;
    this.stage.ageTint();
    this.mode.ask?.();
    this.#progress = "working";
  }

  readonly #choose = (index: number) => {
    this.mode.leave?.();
    this.mode = this.#modes[index];
    const about = el("p", { class: "detail" }, (t) => t.aboutModes[modes[index][0]]);
    this.#modeControls.replaceChildren(about, ...this.mode.controls);
    refresh(this.#modeControls);
    this.stage.wipe();
    this.#changed();
  };

  readonly #load = (level: Level) => {
    this.scene.load(level);
    this.stage.camera.fit();
    this.#brush.value = Math.max(1, Math.round(Math.max(level.width, level.height) / 256));
  };

  #toolbar(): HTMLElement {
    const { camera } = this.stage;
    const view = (change: () => void) => () => {
      change();
      this.redraw();
    };
    const options = tools.map(([name, icon]): Option<Tool> => [name, (t) => t.tools[name], icon]);
    return el(
      "div",
      { class: "tools" },
      choice(
        (t) => t.tool,
        options,
        this.tool,
        (tool) => (this.tool = tool),
      ),
      this.#brush.root,
      this.#undo,
      this.#caption,
      iconButton((t) => t.zoomOut, ZoomOut, view(camera.zoom.bind(camera, 1 / 1.6))),
      iconButton((t) => t.zoomIn, ZoomIn, view(camera.zoom.bind(camera, 1.6))),
      iconButton((t) => t.zoomFit, Maximize, view(camera.fit.bind(camera))),
    );
  }

  #takeDrops(): void {
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, ({ dataTransfer }) => {
        if (!this.root.isConnected || !dataTransfer?.types.includes("Files")) return;
        this.root.classList.toggle("dropping", type === "dragover");
        if (type === "drop" && !isDialogOpen()) void open([...dataTransfer.files], this.#load);
      });
    }
  }
}
