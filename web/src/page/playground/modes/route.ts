import type { Answer, GridMap, PathOptions, Search } from "../../../package/index.ts";
import type { Scene } from "../scene.ts";
import { Slices, type Time, timed } from "../timing.ts";

/** The path from the start to the goal, searched in slices so that no frame waits for it. */
export class Route {
  /** The last answer, which stays until there is a new one. */
  answer?: Answer;
  #search?: [GridMap, Search];
  #options: PathOptions = {};
  #slices = new Slices();

  constructor(private readonly scene: Scene) {}

  begin(options: PathOptions = {}): void {
    const { map, start, goal, who } = this.scene;
    this.#options = { ...who, ...options };
    this.#slices = new Slices();
    if (this.#search?.[0] === map) this.#search[1].begin(start, goal, this.#options);
    else {
      this.drop();
      this.#search = [map, map.begin(start, goal, this.#options)];
    }
  }

  /** Goes on, and returns the answer once there is one. */
  resume(): Answer | undefined {
    const answer = this.#slices.run(() => this.#search?.[1].resume(2000));
    this.answer = answer ?? this.answer;
    return answer;
  }

  /** What the finished search took. */
  time(): Time {
    const { map, start, goal } = this.scene;
    const { spent, steps } = this.#slices;
    return steps > 2 && spent >= 1.5
      ? { milliseconds: spent }
      : timed(() => map.path(start, goal, this.#options))[1];
  }

  drop(): void {
    this.#search?.[1].free();
    this.#search = this.answer = undefined;
  }
}
