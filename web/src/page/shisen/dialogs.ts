import { Copy, RotateCcw } from "lucide";

import { type BestTimes, Deal, type DealOptions } from "../../package/index.ts";
import type { Difficulty, Gravity } from "../../package/index.ts";
import { button, menu, namedChoice, type Option, toggle } from "../shell/controls.ts";
import { el, type Phrase, say } from "../shell/dom.ts";
import { dialog, messageOf } from "../shell/overlays.ts";
import { choose, settings } from "../shell/settings.ts";
import { en } from "../words/en.ts";
import { clock, onScreen, summary } from "./names.ts";

/** `deal` throws if it cannot. Gravity is offered as it will look on this screen. */
export function askNewGame(
  last: Deal,
  givesUp: boolean,
  turned: boolean,
  { deal, restart }: { deal: (what: DealOptions | string) => void; restart: () => void },
): void {
  const { width, height, difficulty } = last;
  const wish = { width, height, difficulty, rules: { ...last.rules } };
  const sizes = Deal.sizes().map((size): Option<string> => [size.join("x"), size.join("×")]);
  const levels = (Object.keys(en.difficulties) as Difficulty[]).map((level): Option<Difficulty> => [
    level,
    (t) => t.difficulties[level],
  ]);
  const gravities = (Object.keys(en.gravities) as Gravity[]).map((seen): Option<Gravity> => [
    onScreen(seen, turned),
    (t) => t.gravities[seen],
  ]);
  const bends = [0, 1, 2, 3, 4].map((most): Option<number> => [most, String(most)]);
  const id = el("input", { placeholder: last.id, spellcheck: "false", autocapitalize: "none" });
  const problem = el("p", { class: "problem", role: "alert" });

  const act = () => {
    try {
      // A whole link is as good as its id.
      deal(id.value.trim().replace(/^.*#shisen\//, "") || wish);
      return true;
    } catch (error) {
      say(problem, messageOf(error));
      return false;
    }
  };
  const fields = [
    namedChoice(
      (t) => t.size,
      sizes,
      `${width}x${height}`,
      (size) => {
        [wish.width, wish.height] = size.split("x").map(Number);
      },
    ),
    namedChoice(
      (t) => t.difficulty,
      levels,
      difficulty,
      (level) => (wish.difficulty = level),
    ),
    namedChoice(
      (t) => t.bendsAllowed,
      bends,
      wish.rules.maxBends,
      (most) => (wish.rules.maxBends = most),
    ),
    toggle(
      (t) => t.outside,
      wish.rules.outside,
      (on) => (wish.rules.outside = on),
    ),
    el(
      "div",
      { class: "pairs" },
      menu(
        (t) => t.gravity,
        gravities,
        wish.rules.gravity,
        (way) => (wish.rules.gravity = way),
      ),
      el("label", { class: "field" }, (t) => t.gameId, id),
    ),
    el("p", { class: "detail", hidden: !givesUp }, (t) => t.givesUp),
    problem,
  ];
  const box = dialog((t) => t.newGame, fields, { label: (t) => t.deal, act });
  const again = () => {
    restart();
    box.close();
  };
  box.querySelector("footer")?.prepend(button((t) => t.restart, again, "bare aside", RotateCcw));
  id.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    if (act()) box.close();
  });
}

export function showLink(id: string): void {
  const value = new URL(`#shisen/${id}`, location.href).href;
  const link = el("input", { readonly: true, value, "aria-label": (t) => t.share });
  const outcome = el("p", { class: "detail", role: "status" });
  const copy = async () => {
    link.select();
    try {
      await navigator.clipboard.writeText(value);
      say(outcome, (t) => t.copied);
    } catch {
      say(outcome, (t) => t.copyYourself);
    }
  };
  const copier = button(
    (t) => t.copy,
    () => void copy(),
    "primary",
    Copy,
  );
  copier.autofocus = true;
  dialog((t) => t.share, [el("p", {}, (t) => t.shareText), link, copier, outcome]);
}

export function showTimes(times: BestTimes, turned: boolean): void {
  const all = times.all().sort(([a], [b]) => a.width * a.height - b.width * b.height);
  const row = ([deal, time]: [Deal, number]) =>
    el(
      "div",
      {},
      el("dt", {}, (t) => summary(t, deal, turned)),
      el("dd", {}, clock(time)),
    );
  const list = el("dl", { class: "listing", hidden: all.length === 0 }, ...all.map(row));
  dialog((t) => t.bestTimes, [list, el("p", { class: "detail" }, (t) => t.noTimes)]);
}

export function showRules(keys: [key: string, action: Phrase][]): void {
  const option = (name: "markMatches" | "lostNotice") =>
    toggle(
      (t) => t[name],
      settings()[name],
      (on) => {
        choose({ [name]: on });
      },
    );
  const all: typeof keys = [["← ↑ ↓ →", (t) => t.moveKeys], ["Enter", (t) => t.pickKey], ...keys];
  const row = ([key, action]: (typeof keys)[number]) =>
    el("div", {}, el("dt", {}, action), el("dd", {}, el("kbd", {}, key)));
  dialog(
    (t) => t.howToPlay,
    [
      el("p", {}, (t) => t.rulesText),
      el("p", { class: "detail" }, (t) => t.scoreText),
      option("markMatches"),
      option("lostNotice"),
      el("dl", { class: "listing keys" }, ...all.map(row)),
    ],
  );
}
