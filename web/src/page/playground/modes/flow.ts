import type { FlowField, GridMap, Point } from "../../../package/index.ts";
import { toggle } from "../../shell/controls.ts";
import { reducedMotion } from "../../shell/dom.ts";
import type { Pen } from "../pen.ts";
import type { Scene } from "../scene.ts";
import { Slices } from "../timing.ts";
import { Crowd } from "./crowd.ts";
import type { Mode } from "./mode.ts";

export function flowMode(scene: Scene, changed: () => void): Mode {
  const crowd = new Crowd(scene);
  let built: { map: GridMap; goal: Point; field: FlowField } | undefined;
  /** The field, while it is up to date. To read it at any other time would finish it at once. */
  let ready: FlowField | undefined;
  let slices = new Slices();
  let moves = !reducedMotion.matches;
  let lastFrame = 0;

  const leave = () => {
    built?.field.free();
    built = ready = undefined;
  };
  const letMove = (on: boolean) => {
    moves = on;
    changed();
  };
  return {
    controls: [toggle((t) => t.moveCrowd, moves, letMove)],
    tintsAll: true,
    get isMoving() {
      return moves;
    },
    ask() {
      const { map, goal, who } = scene;
      if (built?.map !== map) crowd.scatter();
      if (built?.map !== map || built.goal !== goal) {
        leave();
        built = { map, goal, field: map.flowField(goal, who) };
      }
      [ready, slices] = [undefined, new Slices()];
    },
    answer() {
      ready = slices.run(() => (built?.field.advance(4000) ? built.field : undefined));
      if (!ready) return undefined;
      crowd.walk(ready, 0);
      const [isOpen, units] = [scene.map.canStand(scene.goal, scene.who), crowd.size];
      return {
        headline: (t) => (isOpen ? t.flowing(units) : t.statuses.goal_blocked),
        tone: isOpen ? "yes" : "no",
        figures: [[(t) => t.costFromStart, ready.cost(scene.start)]],
        time: { milliseconds: slices.spent },
      };
    },
    tint(picture, colours) {
      if (!ready) return;
      const { width, height, handle } = scene.map;
      const most = Math.max(ready.cost(scene.start) ?? 0, (width + height) / 2);
      picture.flow(handle, ready.handle, most, colours.flow);
    },
    draw(pen) {
      const seconds = Math.min(0.05, (performance.now() - lastFrame) / 1000);
      lastFrame = performance.now();
      if (ready && pen.camera.scale >= 20) drawArrows(pen, ready, scene.size);
      if (ready && moves) crowd.walk(ready, seconds);
      crowd.draw(pen);
    },
    leave,
  };
}

function drawArrows({ camera, context, colours }: Pen, field: FlowField, side: number): void {
  const frame = camera.frame();
  Object.assign(context, { strokeStyle: colours.ink, lineWidth: 1, globalAlpha: 0.35 });
  for (let y = frame.y; y < frame.y + frame.height; y++) {
    context.beginPath();
    for (let x = frame.x; x < frame.x + frame.width; x++) {
      const next = field.next([x, y]);
      if (!next) continue;
      const size = (0.14 * camera.scale) / Math.hypot(next[0] - x, next[1] - y);
      const [right, down] = [(next[0] - x) * size, (next[1] - y) * size];
      const [middleX, middleY] = camera.middle([x, y], side);
      context.moveTo(middleX - right / 2 - down, middleY - down / 2 + right);
      context.lineTo(middleX + right, middleY + down);
      context.lineTo(middleX - right / 2 + down, middleY - down / 2 - right);
    }
    context.stroke();
  }
  context.globalAlpha = 1;
}
