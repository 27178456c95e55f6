/** The tiles on the table. It shows a board, and knows none of the rules. */

import type { Board, Link, Point, Removal } from "../../package/index.ts";
import { el, say } from "../shell/dom.ts";
import { faceName } from "./names.ts";
import { drawLink, shake, vanish } from "./motion.ts";

/** Room around the board for a link that goes outside, in tiles. */
const rim = 0.3;
/** The least and the most that a tile's width can be of its height. */
const [narrowest, widest] = [0.76, 1.12];
const tallest = 108;
/** How far from a tile's middle a link ends, so that it leaves the face clear. */
const short = 0.42;
const fingers = matchMedia("(pointer: coarse)");

const keyOf = (at: Point) => at.join();

export type Mark = "selected" | "matching" | "hinted";

export class BoardView {
  readonly #lines = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  readonly board = el(
    "div",
    { class: "board", role: "application", "aria-label": (t) => t.board },
    this.#lines,
  );
  readonly root = el("div", { class: "board-room" }, this.board);
  readonly #tiles = new Map<string, HTMLButtonElement>();
  readonly #places = new WeakMap<Element, Point>();
  #size: Point = [1, 1];
  #tileSize: Point = [1, 1];
  /** Whether rows are shown as columns, as a wide board is on an upright phone. */
  turned = false;
  /** Where on the screen's grid the keyboard is. */
  #cursor: Point = [0, 0];
  #hintLine?: Element;

  constructor(pick: (at: Point | undefined) => void, laidOut: () => void) {
    // A sliding tile may leave the pointer between its going down and coming up.
    let pressed: Element | undefined;
    this.root.addEventListener("pointerdown", (event) => {
      pressed = this.#tileUnder(event);
    });
    this.root.addEventListener("click", (event) => {
      const tile = (event.detail > 0 ? pressed : undefined) ?? (event.target as Element);
      const at = this.#places.get(tile);
      pressed = undefined;
      if (at) this.#cursor = this.#flip(at);
      pick(at);
    });
    new ResizeObserver(() => {
      this.#layOut();
      laidOut();
    }).observe(this.root);
  }

  /** Whether a board of this size would be shown with rows for columns. */
  wouldTurn(width: number, height: number): boolean {
    return (width - height) * (this.root.clientWidth - this.root.clientHeight) < 0;
  }

  /** Shows another game. */
  reset(rows: Board): void {
    this.#tiles.clear();
    this.#lines.replaceChildren();
    this.board.replaceChildren(this.#lines);
    [this.#size, this.#cursor] = [
      [rows[0].length, rows.length],
      [0, 0],
    ];
    this.#layOut();
    this.show(rows);
  }

  /** Makes the tiles agree with the board, wherever they do not yet. */
  show(rows: Board): void {
    const arriving = this.#tiles.size > 0 ? "fresh" : "";
    rows.forEach((row, y) => {
      row.forEach((face, x) => {
        const tile = this.#tiles.get(keyOf([x, y]));
        if (tile?.dataset.face === (face ?? undefined)) return;
        this.#lift([x, y])?.remove();
        if (face === null) return;
        const kind = `tile ${arriving} ${/^\d/.test(face) ? "numbered" : ""}`;
        const fresh = el("button", {
          type: "button",
          class: kind,
          tabindex: -1,
          "data-face": face,
        });
        this.board.append(fresh);
        this.#put(fresh, [x, y]);
      });
    });
    this.#offerCursor();
  }

  /** Plays a move. Tiles are in their new places at once, and only look as if on their way. */
  remove({ tiles, link, slides }: Removal): void {
    const hadFocus = this.board.contains(document.activeElement);
    for (const at of tiles) vanish(this.#lift(at));
    drawLink(this.#lines, this.#trace(link), "passing");
    for (const { from, to } of slides) this.#put(this.#lift(from), to);
    this.#offerCursor(hadFocus);
  }

  /** Slides a move's tiles back. `show` then brings the two that it removed. */
  unslide({ slides }: Removal): void {
    for (const { from, to } of slides.toReversed()) this.#put(this.#lift(to), from);
  }

  refuse(at: Point): void {
    shake(this.#tiles.get(keyOf(at)));
  }

  mark(marks: Record<Mark, readonly Point[]>, hint?: Link): void {
    for (const [mark, places] of Object.entries(marks)) {
      const marked = new Set(places.map((at) => this.#tiles.get(keyOf(at))));
      for (const tile of this.#tiles.values()) {
        tile.classList.toggle(mark, marked.has(tile));
        if (mark === "selected") tile.ariaPressed = String(marked.has(tile));
      }
    }
    this.#hintLine?.remove();
    this.#hintLine = hint && drawLink(this.#lines, this.#trace(hint), "hint");
  }

  /** What a screen reader calls these tiles. */
  names(places: readonly Point[]): string {
    return places.map((at) => this.#tiles.get(keyOf(at))?.ariaLabel).join("; ");
  }

  /** Puts the keyboard on a tile, or back on the one where it was. */
  focus(at?: Point): void {
    if (at) this.#cursor = this.#flip(at);
    this.#offerCursor(true);
  }

  /** Left and right go in reading order, so that no tile is out of reach; up and down, by rows. */
  moveCursor([right, down]: Point): void {
    const [x, y] = this.#cursor;
    const onward = ([toX, toY]: Point) => (toY - y) * 1000 * (right + down) + (toX - x) * right;
    const next = this.#nearest((at) =>
      onward(at) > 0 ? onward(at) + Math.abs((at[0] - x) * down) : Infinity,
    );
    this.focus(this.board.contains(document.activeElement) ? next : undefined);
  }

  /** The tile that is least far, by a measure of places on the screen's grid. */
  #nearest(far: (at: Point) => number): Point | undefined {
    let [best, least]: [Point | undefined, number] = [undefined, Infinity];
    for (const tile of this.#tiles.values()) {
      const at = this.#places.get(tile);
      const distance = at ? far(this.#flip(at)) : Infinity;
      if (distance < least) [best, least] = [at, distance];
    }
    return best;
  }

  /** Makes the tile nearest to the cursor the board's one stop for the Tab key. */
  #offerCursor(focus = false): void {
    const [x, y] = this.#cursor;
    const at = this.#nearest((at) => Math.hypot(at[0] - x, at[1] - y));
    const tile = at && this.#tiles.get(keyOf(at));
    if (!tile) return;
    this.#cursor = this.#flip(at);
    for (const old of this.board.querySelectorAll("[tabindex='0']"))
      old.setAttribute("tabindex", "-1");
    tile.tabIndex = 0;
    if (focus) tile.focus({ preventScroll: true });
  }

  /** The tile that is seen under the pointer, or else the one that is sliding there. */
  #tileUnder({ target, clientX, clientY }: PointerEvent): Element | undefined {
    if (this.#places.has(target as Element)) return target as Element;
    const { left, top } = this.board.getBoundingClientRect();
    const [x, y] = [(clientX - left) / this.#tileSize[0], (clientY - top) / this.#tileSize[1]];
    return this.#tiles.get(keyOf(this.#flip([Math.floor(x), Math.floor(y)])));
  }

  #lift(at: Point): HTMLButtonElement | undefined {
    const tile = this.#tiles.get(keyOf(at));
    this.#tiles.delete(keyOf(at));
    if (tile) this.#places.delete(tile);
    return tile;
  }

  #put(tile: HTMLButtonElement | undefined, at: Point): void {
    if (!tile) return;
    const [x, y] = this.#flip(at);
    this.#tiles.set(keyOf(at), tile);
    this.#places.set(tile, at);
    tile.dataset.at = keyOf(at);
    tile.style.translate = `${100 * x}% ${100 * y}%`;
    say(tile, (t) => t.place(faceName(t, tile.dataset.face ?? ""), x + 1, y + 1), "aria-label");
  }

  #flip([x, y]: Point): Point {
    return this.turned ? [y, x] : [x, y];
  }

  #layOut(): void {
    const turned = this.wouldTurn(...this.#size);
    if (turned !== this.turned) {
      this.turned = turned;
      for (const tile of this.#tiles.values()) this.#put(tile, this.#places.get(tile) ?? [0, 0]);
    }
    const [columns, rows] = this.#flip(this.#size);
    const roomAcross = this.root.clientWidth / (columns + 2 * rim);
    const height = Math.min(
      this.root.clientHeight / (rows + 2 * rim),
      roomAcross / narrowest,
      tallest,
    );
    // Only small tiles grow wider than real ones, to be easier to tap.
    const width = Math.min(
      roomAcross,
      Math.max(height * narrowest, Math.min(height * widest, fingers.matches ? 46 : 32)),
    );
    const crisp = (pixels: number) => Math.floor(pixels * devicePixelRatio) / devicePixelRatio;
    this.#tileSize = [crisp(width), crisp(height)];
    this.board.style.cssText = `--w:${crisp(width)}px;--h:${crisp(height)}px;--columns:${columns};--rows:${rows}`;
  }

  /** A link's corners in pixels. One that is off the board is drawn just beyond the edge. */
  #trace({ corners }: Link): Point[] {
    const toward = ([x, y]: Point, next: Point): Point => [
      x + short * Math.sign(next[0] - x),
      y + short * Math.sign(next[1] - y),
    ];
    const last = corners.length - 1;
    const places = corners
      .with(0, toward(corners[0], corners[1]))
      .with(last, toward(corners[last], corners[last - 1]));
    const counts = this.#flip(this.#size);
    const pixel = (at: Point, axis: 0 | 1) =>
      Math.max(-rim / 2, Math.min(counts[axis] + rim / 2, at[axis] + 0.5)) * this.#tileSize[axis];
    return places.map((at) => [pixel(this.#flip(at), 0), pixel(this.#flip(at), 1)]);
  }
}
