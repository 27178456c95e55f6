import type { FlowField, Point } from "../../../package/index.ts";
import type { Pen } from "../pen.ts";
import { clamp, type Scene } from "../scene.ts";

interface Walker {
  from: Point;
  to: Point;
  /** How much of the step is done, from 0 to 1. */
  done: number;
  /** What the step costs. */
  effort: number;
  /** Each walks at its own pace and a little off the middle, so that they do not pile up. */
  pace: number;
  aside: Point;
}

/** Units that follow a flow field, and start again somewhere else when they arrive. */
export class Crowd {
  #walkers: Walker[] = [];

  constructor(private readonly scene: Scene) {}

  /** How many there is room for. */
  get size(): number {
    const { map, goal, who, size } = this.scene;
    return Math.min(600, 10 * Math.ceil(map.regionSize(goal, who) / (60 * size * size)));
  }

  scatter(): void {
    this.#walkers = [];
  }

  walk(field: FlowField, seconds: number): void {
    const { width, height } = this.scene.map;
    const speed = Math.max(6, Math.max(width, height) / 24);
    this.#walkers = this.#walkers.filter((walker) => {
      walker.done += (seconds * speed * walker.pace) / walker.effort;
      while (walker.done >= 1) if (!step(walker, field)) return false;
      return field.cost(walker.to) !== undefined;
    });

    const wanted = this.size;
    this.#walkers.length = Math.min(this.#walkers.length, wanted);
    for (let tries = 0; tries < 1000 && this.#walkers.length < wanted; tries++) {
      const at: Point = [Math.floor(Math.random() * width), Math.floor(Math.random() * height)];
      const aside: Point = [(Math.random() - 0.5) * 0.6, (Math.random() - 0.5) * 0.6];
      const pace = 0.7 + 0.6 * Math.random();
      const walker = { from: at, to: at, done: 1 + Math.random(), effort: 0, pace, aside };
      if (step(walker, field)) this.#walkers.push({ ...walker, done: Math.random() });
    }
  }

  draw({ context, camera, colours }: Pen): void {
    const radius = clamp(camera.scale * 0.2 * Math.sqrt(this.scene.size), 2, 14);
    context.fillStyle = colours.ink;
    for (const { from, to, done, aside } of this.#walkers) {
      const along = (axis: 0 | 1) => from[axis] + (to[axis] - from[axis]) * done + aside[axis];
      const [x, y] = camera.middle([along(0), along(1)], this.scene.size);
      context.beginPath();
      context.arc(x, y, radius, 0, 2 * Math.PI);
      context.fill();
    }
  }
}

/** Begins the walker's next step, if the field has one. */
function step(walker: Walker, field: FlowField): boolean {
  const next = field.next(walker.to);
  if (!next) return false;
  const effort = (field.cost(walker.to) ?? 0) - (field.cost(next) ?? 0);
  const done = ((walker.done - 1) * walker.effort) / effort;
  Object.assign(walker, { from: walker.to, to: next, done, effort });
  return true;
}
