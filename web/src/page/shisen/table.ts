import { CircleHelp, Lightbulb, Pause, Plus, Redo2, Rewind, Share2 } from "lucide";
import { Shuffle, Trophy, Undo2 } from "lucide";

import type { Game, GameState, Hint, Point, Refusal } from "../../package/index.ts";
import { button, iconButton } from "../shell/controls.ts";
import { arrows, el, type Phrase, say } from "../shell/dom.ts";
import { dialog, dismiss, isDialogOpen, messageOf, warn } from "../shell/overlays.ts";
import { onSettings, settings } from "../shell/settings.ts";
import { BoardView } from "./board.ts";
import { askNewGame, showLink, showRules, showTimes } from "./dialogs.ts";
import { faceName, onScreen, summary } from "./names.ts";
import { Scoreboard } from "./scoreboard.ts";
import { dealt, playable, Sitting } from "./sitting.ts";

const commands = [
  ["new", "N", Plus],
  ["hint", "H", Lightbulb],
  ["undo", "U", Undo2],
  ["redo", "R", Redo2],
  ["rewind", "W", Rewind],
  ["shuffle", "S", Shuffle],
  ["pause", "P", Pause],
] as const;

/** How long a hint waits for the solver before it makes do with a legal move, in milliseconds. */
const patience = 3000;

type Command = (typeof commands)[number][0];

/** The game's view: passes the player's wishes to the game, and shows what came of them. */
export class Table {
  readonly root: HTMLElement;
  readonly #sitting = new Sitting(this.#thought.bind(this), this.#showGame.bind(this));
  readonly #view = new BoardView(this.#pick.bind(this), this.#render.bind(this));
  readonly #board = new Scoreboard({
    resume: this.#run.bind(this, "pause"),
    newGame: this.#run.bind(this, "new"),
    share: this.#share.bind(this),
  });
  readonly #buttons = commands.map(([name, key, icon]) => {
    const element = button((t) => t[name], this.#run.bind(this, name), name, icon);
    element.ariaKeyShortcuts = key;
    say(element, (t) => `${t[name]} (${key})`, "title");
    return element;
  });
  readonly #summary = el("p", { class: "summary" });
  #hint?: Hint;
  /** What came of the last action. */
  #news?: Phrase;
  /** Help that was asked for while the solver was still at work. */
  #awaited?: "hint" | "rewind";
  #impatience?: number;
  #isNewBest = false;
  #clock?: number;

  constructor() {
    const keys = commands.map(([name, key]): [string, Phrase] => [key, (t) => t[name]]);
    const times = () => {
      showTimes(this.#sitting.times, this.#view.turned);
    };
    const { figures, news, spoken, card } = this.#board;
    const extras = el(
      "div",
      { class: "extras" },
      iconButton((t) => t.share, Share2, this.#share.bind(this)),
      iconButton((t) => t.bestTimes, Trophy, times),
      iconButton((t) => t.howToPlay, CircleHelp, showRules.bind(null, keys)),
    );
    this.#view.root.append(card);
    this.root = el(
      "div",
      { class: "table" },
      el("div", { class: "score" }, figures, this.#summary, extras),
      this.#view.root,
      news,
      el("div", { class: "commands" }, ...this.#buttons),
      spoken,
    );
    addEventListener("keydown", this.#key.bind(this));
    document.addEventListener("visibilitychange", () => {
      this.#sitting.setWatched(this.root.isConnected && !document.hidden);
    });
    addEventListener("pagehide", this.#sitting.setWatched.bind(this.#sitting, false));
    onSettings(this.#render.bind(this));
  }

  show(sharedId?: string): void {
    this.#clock ??= window.setInterval(() => {
      this.#sitting.tick();
      this.#board.showTime(this.#game.elapsed());
    }, 200);
    this.#sitting.setWatched(!document.hidden);
    this.#sitting.think();
    if (sharedId !== undefined) this.#takeShared(sharedId);
    this.#showGame();
  }

  hide(): void {
    clearInterval(this.#clock);
    this.#clock = undefined;
    this.#sitting.setWatched(false);
  }

  get #game(): Game {
    return this.#sitting.game;
  }

  #takeShared(text: string): void {
    try {
      const deal = playable(decodeURIComponent(text));
      dismiss("link");
      if (deal.id === this.#sitting.deal.id && this.#sitting.isUnderWay) return;
      const act = this.#begin.bind(this, dealt(deal.id));
      const about = el("p", {}, (t) =>
        summary(t, deal, this.#view.wouldTurn(deal.width, deal.height)),
      );
      const warning = el("p", { class: "detail" }, (t) => t.givesUp);
      if (!this.#sitting.isUnderWay) act();
      else dialog((t) => t.sharedGame, [about, warning], { label: (t) => t.play, act });
    } catch (error) {
      warn("link", (t) => t.badLink, `${text.slice(0, 80)}: ${messageOf(error)}`);
    }
  }

  #begin(game: Game): void {
    this.#sitting.begin(game);
    this.#isNewBest = false;
    this.#showGame();
  }

  #showGame(): void {
    this.#hint = this.#news = this.#awaited = undefined;
    this.#view.reset(this.#game.board());
    this.#render();
  }

  #share(): void {
    showLink(this.#sitting.deal.id);
  }

  #pick(at: Point | undefined): void {
    if (!at) {
      this.#game.deselect();
      this.#render();
      return;
    }
    this.#sitting.tick();
    const result = this.#game.select(at);
    this.#news = result.kind === "refused" ? reasonFor(result) : undefined;
    if (result.kind === "refused" && result.reason !== "different_faces") this.#view.refuse(at);
    if (result.kind === "removed") {
      const { tilesLeft } = this.#game.state();
      this.#view.remove(result);
      this.#isNewBest = this.#sitting.record();
      this.#changed();
      say(this.#board.spoken, (t) =>
        tilesLeft > 0 ? t.removed(faceName(t, result.faces[0]), tilesLeft) : t.won,
      );
    }
    this.#render();
  }

  #changed(news?: Phrase): void {
    [this.#hint, this.#awaited, this.#news] = [undefined, undefined, news];
    this.#view.show(this.#game.board());
    this.#sitting.save();
  }

  #run(command: Command): void {
    const state = this.#game.state();
    if (!isAllowed(command, state)) return;
    const act = () => {
      this.#sitting.tick();
      this.#actions[command]();
      this.#render();
    };
    if (state.ranked && ["hint", "undo", "rewind", "shuffle"].includes(command)) {
      dialog((t) => t.forfeit, [el("p", {}, (t) => t.forfeitText)], {
        label: (t) => t[command],
        act,
      });
    } else act();
  }

  readonly #actions: Record<Command, () => void> = {
    new: () => {
      askNewGame(this.#sitting.deal, this.#sitting.isUnderWay, this.#view.wouldTurn(2, 1), {
        deal: (what) => {
          this.#begin(dealt(what));
        },
        restart: () => {
          this.#sitting.tick();
          this.#game.restart();
          this.#begin(this.#game);
        },
      });
    },
    hint: () => {
      if (this.#game.state().outlook !== "thinking") this.#giveHint();
      else if (this.#awaited !== "hint") {
        this.#awaited = "hint";
        clearTimeout(this.#impatience);
        this.#impatience = window.setTimeout(() => {
          if (this.#awaited === "hint") this.#giveHint();
          this.#render();
        }, patience);
      }
    },
    undo: () => {
      const change = this.#game.undo();
      if (change?.kind === "removed") this.#view.unslide(change);
      this.#changed();
    },
    redo: () => {
      const change = this.#game.redo();
      if (change?.kind === "removed") this.#view.remove(change);
      this.#changed();
    },
    rewind: () => {
      if (this.#sitting.isThinking) this.#awaited = "rewind";
      else {
        const moves = this.#game.rewind();
        this.#changed((t) => (moves === null ? t.noRewind : t.rewound(moves)));
      }
    },
    shuffle: () => {
      try {
        this.#game.shuffle();
        this.#changed((t) => t.shuffled);
      } catch {
        this.#news = (t) => t.cannotShuffle;
      }
    },
    pause: () => {
      const { paused } = this.#game.state();
      this.#game.setPaused(!paused);
      this.#changed();
      this.#render();
      if (paused) this.#view.focus();
    },
  };

  /** The hint that is shown costs nothing more, unless a better one has been found since. */
  #giveHint(): void {
    const isOutdone = !this.#hint?.wins && this.#game.state().outlook === "winnable";
    const hint = isOutdone || !this.#hint ? this.#game.hint() : this.#hint;
    this.#awaited = undefined;
    if (!hint) return;
    [this.#hint, this.#news] = [hint, (t) => (hint.wins ? t.hintWins : t.hintLegal)];
    say(this.#board.spoken, this.#view.names(hint.tiles));
    this.#sitting.save();
  }

  #thought(): void {
    const awaited = this.#awaited;
    this.#awaited = undefined;
    if (awaited) this.#actions[awaited]();
    this.#render();
  }

  #key(event: KeyboardEvent): void {
    if (!this.root.isConnected || isDialogOpen() || event.altKey) return;
    const arrow = arrows[event.key];
    // With a Korean keyboard, a letter's key gives another character.
    const letter = /^[a-z]$/i.test(event.key)
      ? event.key.toUpperCase()
      : event.code.replace("Key", "");
    const command = commands.find(([, key]) => key === letter)?.[0];
    if (event.ctrlKey || event.metaKey) {
      if (letter !== "Z") return;
      this.#run(event.shiftKey ? "redo" : "undo");
    } else if (arrow) this.#view.moveCursor(arrow);
    else if (event.key === "Escape") this.#pick(undefined);
    else if (command) this.#run(command);
    else return;
    event.preventDefault();
  }

  #render(): void {
    const [game, deal, { turned }] = [this.#game, this.#sitting.deal, this.#view];
    const { markMatches, tellLost } = settings();
    const state = game.state();
    const { selected, outlook, paused } = state;
    const marks = {
      selected: selected ? [selected] : [],
      matching: selected && markMatches ? game.matching(selected) : [],
      hinted: this.#hint?.tiles ?? [],
    };
    this.#view.mark(marks, this.#hint?.link);
    this.#view.board.inert = paused;
    this.#view.board.dataset.gravity = onScreen(deal.rules.gravity, turned);
    this.#board.show(state, game.elapsed(), this.#sitting.times.get(deal.id), this.#isNewBest);
    say(this.#summary, (t) => summary(t, deal, turned));
    commands.forEach(([name], index) => {
      this.#buttons[index].disabled = !isAllowed(name, state);
    });

    const ending = outlook === "stuck" || (outlook === "lost" && tellLost) ? outlook : undefined;
    const welcome: Phrase = (t) => (state.canUndo || paused ? "" : t.welcome(deal.rules.maxBends));
    const standing: Phrase = ending ? (t) => t[ending] : welcome;
    const news = this.#awaited ? (((t) => t.thinking) satisfies Phrase) : this.#news;
    this.#board.tell(news ?? standing, !news && ending !== undefined);
    this.root.classList.toggle("lost", ending !== undefined);
  }
}

function isAllowed(command: Command, { outlook, paused, canUndo, canRedo }: GameState): boolean {
  if (command === "new" || outlook === "won") return command === "new";
  const needs = { hint: outlook !== "stuck", undo: canUndo, redo: canRedo, rewind: canUndo };
  return command === "pause" || (!paused && (command === "shuffle" || needs[command]));
}

function reasonFor({ reason, bends }: Refusal): Phrase {
  if (reason === "different_faces") return (t) => t.differentFaces;
  return (t) => (bends === null ? t.noLink : t.tooManyBends(bends));
}
