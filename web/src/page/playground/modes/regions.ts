import type { Scene } from "../scene.ts";
import { timed } from "../timing.ts";
import type { Mode } from "./mode.ts";

export function regionsMode(scene: Scene): Mode {
  return {
    controls: [],
    tintsAll: true,
    answer() {
      const { map, start, goal, who } = scene;
      const [joined, time] = timed(() => map.reachable(start, goal, who));
      return {
        headline: (t) => (joined ? t.joined : t.parted),
        tone: joined ? "yes" : "no",
        figures: [
          [(t) => t.regions, map.regionCount(who)],
          [(t) => t.cellsFromStart, map.regionSize(start, who)],
        ],
        time,
      };
    },
    tint(picture, colours) {
      const ends = Float64Array.of(...scene.start, ...scene.goal);
      picture.regions(scene.map.handle, scene.who.mover, ends, colours.regions);
    },
  };
}
