import type { Point } from "../../../package/index.ts";
import { Slider } from "../../shell/controls.ts";
import { type Scene, terrains } from "../scene.ts";
import { timed } from "../timing.ts";
import type { Mode, Reading } from "./mode.ts";
import { Route } from "./route.ts";

export function blockMode(scene: Scene, changed: () => void): Mode {
  const side = new Slider((t) => t.building, [1, 12], 3, changed);
  const route = new Route(scene);
  let site: Point | undefined;
  let blocks = false;

  const judge = (at: Point): Reading => {
    const { map, start, goal, who } = scene;
    site = scene.nearest(at);
    const [[left, top], [right, bottom]] = scene.square(site, side.value) ?? [site, site];
    const cells: Point[] = [];
    for (let y = top; y <= bottom; y++) for (let x = left; x <= right; x++) cells.push([x, y]);
    const [would, time] = timed(() => map.wouldBlock(cells, start, goal, who));
    const status = map.reach(start, goal, who);
    blocks = would;
    return {
      headline: (t) =>
        status !== "found" ? t.statuses[status] : would ? t.blocks : t.doesNotBlock,
      tone: would ? "no" : "yes",
      figures: [[(t) => t.cost, route.answer?.path?.cost]],
      time,
    };
  };
  return {
    controls: [side.root],
    ask() {
      route.begin();
    },
    answer() {
      const answer = route.resume();
      const corners = answer?.path?.corners ?? [scene.start];
      return answer && judge(site ?? corners[corners.length >> 1]);
    },
    point: judge,
    build(at) {
      judge(at);
      if (blocks || scene.map.get(at) === undefined) return;
      scene.beginEdit();
      scene.stroke(at, at, side.value, terrains.wall);
    },
    draw(pen) {
      const [path, area] = [route.answer?.path, site && scene.square(site, side.value)];
      if (path) pen.way(path.corners, scene.size);
      if (area) pen.box(area, blocks ? pen.colours.goal : pen.colours.start, 0.45);
    },
    leave() {
      route.drop();
    },
  };
}
