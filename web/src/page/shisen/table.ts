import { CircleHelp, Share2, Trophy } from "lucide";

import type { Point } from "../../package/index.ts";
import { button, iconButton } from "../shell/controls.ts";
import { arrows, el, type Phrase, say } from "../shell/dom.ts";
import { dialog, dismiss, isDialogOpen, messageOf, warn } from "../shell/overlays.ts";
import { onSettings, settings } from "../shell/settings.ts";
import { BoardView } from "./board.ts";
import { type Command, commandOf, commands, isAllowed, isHelp } from "./commands.ts";
import { askNewGame, showLink, showRules, showTimes } from "./dialogs.ts";
import { onScreen, summary } from "./names.ts";
import { Play } from "./play.ts";
import { Scoreboard } from "./scoreboard.ts";
import { dealt, playable } from "./sitting.ts";

/** The game's view: the board, and the figures, buttons and dialogs around it. */
export class Table {
  readonly root: HTMLElement;
  readonly #view = new BoardView(this.#pick.bind(this), this.#render.bind(this));
  readonly #board = new Scoreboard({
    resume: this.#run.bind(this, "pause"),
    newGame: this.#run.bind(this, "new"),
    share: this.#share.bind(this),
  });
  readonly #play: Play = new Play(this.#view, this.#render.bind(this), (words) => {
    say(this.#board.spoken, words);
  });
  readonly #sitting = this.#play.sitting;
  readonly #buttons = commands.map(([name, key, icon]) => {
    const element = button((t) => t[name], this.#run.bind(this, name), name, icon);
    element.ariaKeyShortcuts = key;
    say(element, (t) => `${t[name]} (${key})`, "title");
    return element;
  });
  readonly #summary = el("p", { class: "summary" });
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
      this.#board.showTime(this.#sitting.game.elapsed());
    }, 200);
    this.#sitting.setWatched(!document.hidden);
    this.#sitting.think();
    if (sharedId !== undefined) this.#takeShared(sharedId);
    this.#play.showGame();
  }

  hide(): void {
    clearInterval(this.#clock);
    this.#clock = undefined;
    this.#sitting.setWatched(false);
  }

  #takeShared(text: string): void {
    try {
      const deal = playable(decodeURIComponent(text));
      dismiss("link");
      if (deal.id === this.#sitting.deal.id && this.#sitting.isUnderWay) return;
      const act = this.#play.begin.bind(this.#play, dealt(deal.id));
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

  #share(): void {
    showLink(this.#sitting.deal.id);
  }

  #pick(at: Point | undefined): void {
    this.#play.pick(at);
  }

  #run(command: Command): void {
    const state = this.#sitting.game.state();
    if (!isAllowed(command, state)) return;
    const act = () => {
      if (command === "new") this.#askNewGame();
      else this.#play.run(command);
    };
    const warning = () => el("p", {}, (t) => t.forfeitText);
    if (!state.ranked || !isHelp(command)) act();
    else dialog((t) => t.forfeit, [warning()], { label: (t) => t[command], act });
  }

  #askNewGame(): void {
    askNewGame(this.#sitting.deal, this.#sitting.isUnderWay, this.#view.wouldTurn(2, 1), {
      deal: (what) => {
        this.#play.begin(dealt(what));
      },
      restart: this.#play.restart.bind(this.#play),
    });
  }

  #key(event: KeyboardEvent): void {
    if (!this.root.isConnected || isDialogOpen() || event.altKey) return;
    const [command, arrow] = [commandOf(event), arrows[event.key]];
    if (command) this.#run(command);
    else if (event.ctrlKey || event.metaKey) return;
    else if (arrow) this.#view.moveCursor(arrow);
    else if (event.key === "Escape") this.#pick(undefined);
    else return;
    event.preventDefault();
  }

  #render(): void {
    const [game, deal, { turned }] = [this.#sitting.game, this.#sitting.deal, this.#view];
    const { markMatches, lostNotice } = settings();
    const state = game.state();
    const { selected, outlook, paused } = state;
    const marks = {
      selected: selected ? [selected] : [],
      matching: selected && markMatches ? game.matching(selected) : [],
      hinted: this.#play.hint?.tiles ?? [],
    };
    this.#view.mark(marks, this.#play.hint?.link);
    this.#view.board.inert = paused;
    this.#view.board.dataset.gravity = onScreen(deal.rules.gravity, turned);
    this.#board.show(state, game.elapsed(), this.#sitting.times.get(deal.id), this.#play.isNewBest);
    say(this.#summary, (t) => summary(t, deal, turned));
    commands.forEach(([name], index) => {
      this.#buttons[index].disabled = !isAllowed(name, state);
    });

    const ending = outlook === "stuck" || (outlook === "lost" && lostNotice) ? outlook : undefined;
    const welcome: Phrase = (t) => (state.canUndo || paused ? "" : t.welcome(deal.rules.maxBends));
    const standing: Phrase = ending ? (t) => t[ending] : welcome;
    const news = this.#play.awaited ? (((t) => t.thinking) satisfies Phrase) : this.#play.news;
    this.#board.tell(news ?? standing, !news && ending !== undefined);
    this.root.classList.toggle("lost", ending !== undefined);
  }
}
