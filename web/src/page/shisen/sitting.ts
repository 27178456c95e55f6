import { BestTimes, Deal, type DealOptions, Game } from "../../package/index.ts";
import { Slot } from "../shell/storage.ts";

/** More tiles than this are too small to see, and too slow to lay out. */
const mostTiles = 3600;
/** What the solver may take at a time, in milliseconds, and the steps between looks at the clock. */
const [slice, steps] = [3, 5000];

/** What an id says, if the page can show such a game. */
export function playable(id: string): Deal {
  const deal = Deal.parse(id);
  if (deal.width * deal.height <= mostTiles) return deal;
  throw new Error(`${deal.width}x${deal.height} is too large: the page takes ${mostTiles} tiles`);
}

/** The classic board, or on an upright phone the same tiles in the shape that shows them largest. */
const firstSize = () =>
  innerWidth < 640 && innerWidth < innerHeight ? { width: 16, height: 9 } : {};

export function dealt(what: DealOptions | string): Game {
  return Game.deal(typeof what === "string" ? playable(what).id : what);
}

/** The game being played, with all that goes on unseen: its clock, its solver and its saves. */
export class Sitting {
  readonly #savedGame = new Slot("game", (text) => {
    const game = Game.load(text);
    playable(game.state().id ?? "");
    return game;
  });
  readonly #savedTimes = new Slot("times", (text) => BestTimes.load(text));
  game = this.#savedGame.read() ?? Game.deal(firstSize());
  times = this.#savedTimes.read() ?? new BestTimes();
  /** When the clock was last read, while the game is in sight. */
  #since?: number;
  #thinking?: number;

  /** `thought` is called when the solver has finished, and `replaced` when another tab has played. */
  constructor(
    private readonly thought: () => void,
    private readonly replaced: () => void,
  ) {
    this.#savedGame.watch(this.#catchUp);
    this.#savedTimes.watch(this.#catchUp);
  }

  /** Takes over what other tabs have saved, so that nothing older is written over it. */
  readonly #catchUp = () => {
    if (this.#savedTimes.isStale) this.times = this.#savedTimes.read() ?? this.times;
    if (!this.#savedGame.isStale) return;
    this.#take(this.#savedGame.read() ?? this.game);
    this.replaced();
  };

  get deal(): Deal {
    return Deal.parse(this.game.state().id ?? "");
  }

  /** Whether another game would throw away some play. */
  get isUnderWay(): boolean {
    const { canUndo, canRedo, tilesLeft } = this.game.state();
    return tilesLeft > 0 && (canUndo || canRedo);
  }

  begin(game: Game): void {
    this.#take(game);
    this.save();
  }

  /** The clock runs only while the game is in sight. */
  setWatched(watched: boolean): void {
    if (this.#since !== undefined && !watched) this.save();
    this.#since = watched ? (this.#since ?? performance.now()) : undefined;
  }

  /** Brings the clock up to now. */
  tick(): void {
    if (this.#since === undefined) return;
    const now = performance.now();
    this.game.tick(now - this.#since);
    this.#since = now;
  }

  /** Call after every change to the game. */
  save(): void {
    this.#catchUp();
    this.tick();
    this.#savedGame.write(this.game.save());
    this.think();
  }

  /** Enters a game that has just been won, and tells whether its time is the best. */
  record(): boolean {
    this.#catchUp();
    const isBest = this.times.record(this.game);
    if (isBest) this.#savedTimes.write(this.times.save());
    return isBest;
  }

  get isThinking(): boolean {
    return this.#thinking !== undefined;
  }

  /** Lets the solver work in short turns between frames, until it has nothing left to do. */
  think(): void {
    this.#thinking ??= window.setTimeout(() => {
      this.#thinking = undefined;
      const end = performance.now() + slice;
      let more = true;
      while (more && performance.now() < end) more = this.game.think(steps);
      if (more) this.think();
      else this.thought();
    });
  }

  #take(game: Game): void {
    this.tick();
    if (game !== this.game) this.game.free();
    this.game = game;
    this.think();
  }
}
