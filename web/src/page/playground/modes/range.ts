import type { Path, Point, Range } from "../../../package/index.ts";
import { Slider } from "../../shell/controls.ts";
import type { Scene } from "../scene.ts";
import { type Time, timed } from "../timing.ts";
import type { Mode, Reading } from "./mode.ts";

export function rangeMode(scene: Scene, changed: () => void): Mode {
  const budget = new Slider((t) => t.budget, [1, 100], 30, changed);
  let range: Range | undefined, path: Path | undefined, cursor: Point | undefined;
  let time: Time = { milliseconds: 0 };

  const leave = () => {
    range?.free();
    range = undefined;
  };
  const reading = (): Reading => {
    const cells = range?.size;
    path = cursor && range?.pathTo(cursor);
    return {
      headline: (t) => (cells ? t.inRange(cells) : t.statuses.start_blocked),
      tone: cells ? "yes" : "no",
      figures: [[(t) => t.costToPointer, path?.cost]],
      time,
    };
  };
  return {
    controls: [budget.root],
    ignoresGoal: true,
    answer() {
      const most = budget.value;
      [, time] = timed(() => {
        leave();
        range = scene.map.range(scene.start, most, scene.who);
      });
      return reading();
    },
    point(at) {
      const back = Math.floor((scene.size - 1) / 2);
      cursor = [at[0] - back, at[1] - back];
      return reading();
    },
    tint(picture, colours) {
      if (range) picture.range(range.handle, budget.value, colours.range);
      else picture.clear();
    },
    draw(pen) {
      if (path) pen.way(path.corners, scene.size);
    },
    leave,
  };
}
