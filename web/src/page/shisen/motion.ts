/** Animations. Nothing waits for one, and none takes a click. */

import type { Point } from "../../package/index.ts";
import { reducedMotion } from "../shell/dom.ts";

/** Lets a removed tile fade. The style sheet has the timing. */
export function vanish(tile?: HTMLElement): void {
  if (!tile) return;
  tile.classList.add("leaving");
  tile.inert = true;
  delete tile.dataset.at;
  removeAfterAnimation(tile);
}

export function shake(tile?: HTMLElement): void {
  if (reducedMotion.matches) return;
  const steps = [0, -7, 6, -4, 0].map((share) => ({ transform: `translateX(${share}%)` }));
  tile?.animate(steps, 260);
}

/** Adds a line. A passing one takes itself away. */
export function drawLink(sheet: SVGElement, corners: Point[], kind: "passing" | "hint"): Element {
  const line = document.createElementNS("http://www.w3.org/2000/svg", "polyline");
  line.setAttribute("points", corners.join(" "));
  line.setAttribute("class", kind);
  sheet.append(line);
  if (kind === "passing") {
    line.setAttribute("pathLength", "1");
    removeAfterAnimation(line);
  }
  return line;
}

function removeAfterAnimation(element: Element): void {
  const ends = element.getAnimations().map((animation) => animation.finished);
  void Promise.allSettled(ends).then(() => {
    element.remove();
  });
}
