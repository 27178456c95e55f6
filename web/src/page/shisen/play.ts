import type { Game, Hint, Point, Refusal } from "../../package/index.ts";
import type { Phrase } from "../shell/dom.ts";
import type { BoardView } from "./board.ts";
import type { Command } from "./commands.ts";
import { faceName } from "./names.ts";
import { Sitting } from "./sitting.ts";

/** How long a hint waits for the solver before it makes do with a legal move, in milliseconds. */
const patience = 3000;

/** Passes the player's wishes to the game, and keeps what came of them for the table to show. */
export class Play {
  readonly sitting = new Sitting(this.#thought.bind(this), this.showGame.bind(this));
  hint?: Hint;
  /** What came of the last action. */
  news?: Phrase;
  /** Help that was asked for while the solver was still at work. */
  awaited?: "hint" | "rewind";
  isNewBest = false;
  #impatience?: number;

  /** `speak` tells a screen reader what others can see. */
  constructor(
    private readonly view: BoardView,
    private readonly render: () => void,
    private readonly speak: (words: Phrase) => void,
  ) {}

  get game(): Game {
    return this.sitting.game;
  }

  begin(game: Game): void {
    this.sitting.begin(game);
    this.isNewBest = false;
    this.showGame();
  }

  restart(): void {
    this.sitting.tick();
    this.game.restart();
    this.begin(this.game);
  }

  showGame(): void {
    this.hint = this.news = this.awaited = undefined;
    this.view.reset(this.game.board());
    this.render();
  }

  pick(at: Point | undefined): void {
    if (at) this.#select(at);
    else this.game.deselect();
    this.render();
  }

  run(command: Exclude<Command, "new">): void {
    this.sitting.tick();
    this.#actions[command]();
    this.render();
  }

  #select(at: Point): void {
    this.sitting.tick();
    const result = this.game.select(at);
    this.news = result.kind === "refused" ? reasonFor(result) : undefined;
    if (result.kind === "refused" && result.reason !== "different_faces") this.view.refuse(at);
    if (result.kind !== "removed") return;
    const { tilesLeft } = this.game.state();
    this.view.remove(result);
    this.isNewBest = this.sitting.record();
    this.#changed();
    this.speak((t) => (tilesLeft > 0 ? t.removed(faceName(t, result.faces[0]), tilesLeft) : t.won));
  }

  #changed(news?: Phrase): void {
    [this.hint, this.awaited, this.news] = [undefined, undefined, news];
    this.view.show(this.game.board());
    this.sitting.save();
  }

  readonly #actions: Record<Exclude<Command, "new">, () => void> = {
    hint: () => {
      if (this.game.state().outlook !== "thinking") this.#giveHint();
      else if (this.awaited !== "hint") {
        this.awaited = "hint";
        clearTimeout(this.#impatience);
        this.#impatience = window.setTimeout(() => {
          if (this.awaited === "hint") this.#giveHint();
          this.render();
        }, patience);
      }
    },
    undo: () => {
      const change = this.game.undo();
      if (change?.kind === "removed") this.view.unslide(change);
      this.#changed();
    },
    redo: () => {
      const change = this.game.redo();
      if (change?.kind === "removed") this.view.remove(change);
      this.#changed();
    },
    rewind: () => {
      if (this.sitting.isThinking) this.awaited = "rewind";
      else {
        const moves = this.game.rewind();
        this.#changed((t) => (moves === undefined ? t.noRewind : t.rewound(moves)));
      }
    },
    shuffle: () => {
      try {
        this.game.shuffle();
        this.#changed((t) => t.shuffled);
      } catch {
        this.news = (t) => t.cannotShuffle;
      }
    },
    pause: () => {
      const { paused } = this.game.state();
      this.game.setPaused(!paused);
      this.#changed();
      this.render();
      if (paused) this.view.focus();
    },
  };

  /** The hint that is shown costs nothing more, unless a better one has been found since. */
  #giveHint(): void {
    const isOutdone = !this.hint?.wins && this.game.state().outlook === "winnable";
    const hint = isOutdone || !this.hint ? this.game.hint() : this.hint;
    this.awaited = undefined;
    if (!hint) return;
    [this.hint, this.news] = [hint, (t) => (hint.wins ? t.hintWins : t.hintLegal)];
    this.speak(this.view.names(hint.tiles));
    this.sitting.save();
  }

  #thought(): void {
    const awaited = this.awaited;
    this.awaited = undefined;
    if (awaited) this.#actions[awaited]();
    this.render();
  }
}

function reasonFor({ reason, bends }: Refusal): Phrase {
  if (reason === "different_faces") return (t) => t.differentFaces;
  return (t) => (bends === undefined ? t.noLink : t.tooManyBends(bends));
}
