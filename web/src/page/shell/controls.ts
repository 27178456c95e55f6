/** Buttons and fields. Each calls back when the user changes it. */

import type { IconNode } from "lucide";

import { el, icon, type Phrase } from "./dom.ts";

export function button(label: Phrase, act: () => void, kind = "", drawing?: IconNode) {
  const parts = [...(drawing ? [icon(drawing)] : []), el("span", {}, label)];
  const element = el("button", { type: "button", class: `button ${kind}` }, ...parts);
  element.addEventListener("click", act);
  return element;
}

export function iconButton(label: Phrase, drawing: IconNode, act: () => void) {
  const attributes = { type: "button", class: "button bare", title: label, "aria-label": label };
  const element = el("button", attributes, icon(drawing));
  element.addEventListener("click", act);
  return element;
}

export type Option<T> = readonly [value: T, label: Phrase, drawing?: IconNode];

let groups = 0;

/** One of a few, all in sight. */
export function choice<T>(
  label: Phrase,
  options: readonly Option<T>[],
  chosen: T,
  change: (value: T) => void,
  kind = "segments",
): HTMLElement {
  const name = `choice${groups++}`;
  const item = ([value, text, drawing]: Option<T>) => {
    const input = el("input", { type: "radio", name, checked: value === chosen });
    input.addEventListener("change", () => {
      change(value);
    });
    return el("label", {}, input, ...(drawing ? [icon(drawing)] : []), el("span", {}, text));
  };
  return el("div", { class: kind, role: "radiogroup", "aria-label": label }, ...options.map(item));
}

/** A `choice` under its name. */
export function namedChoice<T>(...[label, ...rest]: Parameters<typeof choice<T>>): HTMLElement {
  return el("div", { class: "field" }, el("span", {}, label), choice(label, ...rest));
}

/** One of many. */
export function menu<T>(
  label: Phrase,
  options: readonly Option<T>[],
  chosen: T,
  change: (value: T) => void,
): HTMLElement {
  const item = ([value, text]: Option<T>) => el("option", { selected: value === chosen }, text);
  const select = el("select", { "aria-label": label }, ...options.map(item));
  select.addEventListener("change", () => {
    change(options[select.selectedIndex][0]);
  });
  return el("label", { class: "field" }, el("span", {}, label), select);
}

export function toggle(label: Phrase, on: boolean, change: (on: boolean) => void): HTMLElement {
  const input = el("input", { type: "checkbox", checked: on });
  input.addEventListener("change", () => {
    change(input.checked);
  });
  return el("label", { class: "toggle" }, input, el("span", {}, label));
}

/** A whole number between two others. */
export class Slider {
  readonly root: HTMLElement;
  readonly #input: HTMLInputElement;
  readonly #shown = el("span", { class: "figure", "aria-hidden": "true" });

  constructor(label: Phrase, [min, max]: [number, number], value: number, change: () => void) {
    this.#input = el("input", { type: "range", min, max });
    this.root = el("label", { class: "slider" }, el("span", {}, label), this.#input, this.#shown);
    this.value = value;
    this.#input.addEventListener("input", () => {
      this.#shown.textContent = this.#input.value;
      change();
    });
  }

  get value(): number {
    return this.#input.valueAsNumber;
  }

  set value(value: number) {
    this.#input.valueAsNumber = value;
    this.#shown.textContent = this.#input.value;
  }
}

/** Named figures, side by side. */
export function figures(kind: string, ...pairs: [name: Phrase, value: Phrase | Node][]) {
  const pair = ([name, value]: (typeof pairs)[number]) =>
    el("div", {}, el("dt", {}, name), el("dd", {}, value));
  return el("dl", { class: `figures ${kind}` }, ...pairs.map(pair));
}
