/** What stands around the board: the figures, the line of news, and the card over it. */

import { Play, Plus, Share2, Trophy } from "lucide";

import type { GameState } from "../../package/index.ts";
import { button, figures } from "../shell/controls.ts";
import { el, icon, type Phrase, say } from "../shell/dom.ts";
import { clock } from "./names.ts";

export class Scoreboard {
  readonly #values = [el("span"), el("span"), el("span"), el("span")];
  readonly figures = figures(
    "",
    [(t) => t.time, this.#values[0]],
    [(t) => t.tilesLeft, this.#values[1]],
    [(t) => t.score, this.#values[2]],
    [(t) => t.best, this.#values[3]],
  );
  readonly news = el("p", { class: "news", role: "status" });
  /** What only a screen reader needs to be told. */
  readonly spoken = el("p", { class: "unseen", role: "status" });
  readonly card = el("div", { class: "card", hidden: true });

  constructor(private readonly actions: Record<"resume" | "newGame" | "share", () => void>) {}

  showTime(elapsed: number): void {
    say(this.#values[0], clock(elapsed));
  }

  show(state: GameState, elapsed: number, best: number | undefined, isNewBest: boolean): void {
    this.showTime(elapsed);
    say(this.#values[1], String(state.tilesLeft));
    say(this.#values[2], String(state.score));
    say(this.#values[3], best === undefined ? "–" : clock(best));

    const kind = state.outlook === "won" ? "won" : state.paused ? "paused" : "";
    if (kind === this.card.dataset.kind) return;
    this.card.dataset.kind = kind;
    this.card.hidden = !kind;
    const title = el("h2", {}, (t) => (kind ? t[kind] : ""));
    if (kind === "won") {
      const verdict: Phrase = (t) => (isNewBest ? t.newBest : state.ranked ? "" : t.helped);
      this.card.replaceChildren(
        icon(Trophy),
        title,
        el("p", { class: "detail" }, verdict),
        figures("", [(t) => t.time, clock(elapsed)], [(t) => t.score, String(state.score)]),
        button((t) => t.newGame, this.actions.newGame, "primary", Plus),
        button((t) => t.share, this.actions.share, "", Share2),
      );
    } else {
      this.card.replaceChildren(
        title,
        button((t) => t.resume, this.actions.resume, "primary", Play),
      );
    }
    this.card.querySelector("button")?.focus();
  }

  tell(news: Phrase, isBad = false): void {
    say(this.news, news);
    this.news.classList.toggle("bad", isBad);
  }
}
