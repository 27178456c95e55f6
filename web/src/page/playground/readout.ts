import { figures } from "../shell/controls.ts";
import { el, say } from "../shell/dom.ts";
import type { Reading } from "./modes/mode.ts";
import { type Time, timed } from "./timing.ts";

/** The line above the stage that gives the answer and its time. */
export class Readout {
  readonly #headline = el("h2", { role: "status" });
  readonly #time = el("span", { title: (t) => t.aboutTime });
  #retiming?: number;
  #figures = figures("");
  readonly root = el("div", { class: "readout" }, this.#headline, this.#figures);

  show(reading: Reading): void {
    say(this.#headline, reading.headline);
    this.root.dataset.tone = reading.tone;
    const shown = figures(
      "",
      ...reading.figures.map(([name, value]): Parameters<typeof figures>[1] => [
        name,
        figure(value),
      ]),
      [(t) => t.time, this.#time],
    );
    this.#figures.replaceWith((this.#figures = shown));
    this.#showTime(reading.time, 4);
  }

  /** The question is no longer the one that was timed. */
  stopTiming(): void {
    clearTimeout(this.#retiming);
  }

  /** Times the work again while the user rests: its first runs are of code not yet optimised. */
  #showTime({ milliseconds, again }: Time, rounds: number): void {
    say(this.#time, duration(milliseconds));
    this.stopTiming();
    if (!again || rounds === 0) return;
    this.#retiming = window.setTimeout(() => {
      const best = Math.min(milliseconds, timed(again, 3)[1].milliseconds);
      this.#showTime({ milliseconds: best, again }, rounds - 1);
    }, 80);
  }

  /** Keeps the old figures in their places, faded. */
  wait(): void {
    say(this.#headline, (t) => t.working);
    this.root.dataset.tone = "waiting";
  }
}

const grouped = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });
const rounded = new Intl.NumberFormat("en", { maximumSignificantDigits: 2 });

const figure = (value?: number) => (value === undefined ? "–" : grouped.format(value));

function duration(milliseconds: number): string {
  // Only work that cannot be repeated is ever too quick for the clock.
  if (milliseconds === 0) return "< 1 ms";
  const units = [
    [1e3, "s"],
    [0.995, "ms"],
    [0.995e-3, "µs"],
  ] as const;
  const [least, unit] = units.find(([least]) => milliseconds >= least) ?? [1e-6, "ns"];
  return `${rounded.format(milliseconds / 10 ** Math.round(Math.log10(least)))} ${unit}`;
}
