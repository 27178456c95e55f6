import type { Link } from "../../../package/index.ts";
import { Slider, toggle } from "../../shell/controls.ts";
import type { Scene } from "../scene.ts";
import { timed } from "../timing.ts";
import type { Mode } from "./mode.ts";

export function linkMode(scene: Scene, changed: () => void): Mode {
  const bends = new Slider((t) => t.maxBends, [0, 16], 10, changed);
  let outside = false;
  let link: Link | undefined;
  const allowOutside = (on: boolean) => {
    outside = on;
    changed();
  };
  return {
    controls: [bends.root, toggle((t) => t.outside, outside, allowOutside)],
    ignoresUnit: true,
    answer() {
      const rules = { maxBends: bends.value, outside };
      const [found, time] = timed(() => scene.map.link(scene.start, scene.goal, rules));
      link = found;
      return {
        headline: (t) => (found ? t.linked : t.notLinked(rules.maxBends)),
        tone: found ? "yes" : "no",
        figures: [
          [(t) => t.bends, found?.bends],
          [(t) => t.length, found?.length],
        ],
        time,
      };
    },
    draw(pen) {
      if (link) pen.way(link.corners, 1);
    },
  };
}
