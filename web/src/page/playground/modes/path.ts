import { toggle } from "../../shell/controls.ts";
import type { Scene } from "../scene.ts";
import type { Mode } from "./mode.ts";
import { Route } from "./route.ts";

export function pathMode(scene: Scene, changed: () => void): Mode {
  const route = new Route(scene);
  const options = { smooth: false, closest: false };
  const control = (name: keyof typeof options) =>
    toggle(
      (t) => t[name],
      options[name],
      (on) => {
        options[name] = on;
        changed();
      },
    );
  return {
    controls: [control("smooth"), control("closest")],
    ask() {
      route.begin(options);
    },
    answer() {
      const answer = route.resume();
      if (!answer) return undefined;
      const { status, path } = answer;
      return {
        headline: (t) => t.statuses[status],
        tone: status === "found" ? "yes" : "no",
        figures: [
          [(t) => t.cost, path?.cost],
          [(t) => t.steps, path?.length],
        ],
        time: route.time(),
      };
    },
    draw(pen) {
      const path = route.answer?.path;
      if (!path) return;
      const isSmooth = path.waypoints.length > 0;
      pen.way(path.corners, scene.size, isSmooth);
      if (isSmooth) pen.way(path.waypoints, scene.size);
    },
    leave() {
      route.drop();
    },
  };
}
