/** Making elements. Text only ever goes in as text, and follows the language. */

import { createElement, type IconNode } from "lucide";

import { en, type Words } from "../words/en.ts";

/** Text in any language, or the same in all. */
export type Phrase = string | ((words: Words) => string);

type Child = Node | Phrase;
type Attributes = Record<string, Phrase | number | boolean>;

let words = en;

/** The phrases on each element, by attribute. Its own text is under "". */
const phrases = new WeakMap<Element, Map<string, Phrase>>();

export function inWords(phrase: Phrase): string {
  return typeof phrase === "string" ? phrase : phrase(words);
}

/** Sets an element's text, or one of its attributes. */
export function say(element: Element, phrase: Phrase, attribute = ""): void {
  phrases.set(element, (phrases.get(element) ?? new Map<string, Phrase>()).set(attribute, phrase));
  const text = inWords(phrase);
  if (attribute) element.setAttribute(attribute, text);
  else if (element.textContent !== text) element.textContent = text;
}

export function speak(language: Words): void {
  words = language;
  refresh(document.documentElement);
}

/** Says everything under `root` again. A view that was out of the document needs this. */
export function refresh(root: Element): void {
  for (const element of root.querySelectorAll("*")) {
    phrases.get(element)?.forEach((phrase, attribute) => {
      say(element, phrase, attribute);
    });
  }
}

export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") say(element, value, name);
    else if (typeof value === "boolean") element.toggleAttribute(name, value);
    else element.setAttribute(name, String(value));
  }
  for (const child of children) {
    if (typeof child !== "function") element.append(child);
    else if (children.length === 1) say(element, child);
    else element.append(el("span", {}, child));
  }
  return element;
}

export function icon(drawing: IconNode): SVGElement {
  return createElement(drawing, { class: "icon", "aria-hidden": "true" });
}

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** The step that each arrow key asks for. */
export const arrows: Record<string, [right: number, down: number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
