/** The user's preferences. */

import { en } from "../words/en.ts";
import { ko } from "../words/ko.ts";
import { speak } from "./dom.ts";
import { Slot } from "./storage.ts";

const version = 1;

const allowed = {
  language: ["en", "ko"],
  theme: ["light", "dark"],
  markMatches: [true, false],
  lostNotice: [true, false],
} as const;

type Settings = { -readonly [Name in keyof typeof allowed]: (typeof allowed)[Name][number] };

const slot = new Slot("settings", (text): Partial<Settings> => {
  const { version: found, ...saved } = JSON.parse(text) as Record<string, unknown>;
  if (Number(found) > version) throw new Error("it comes from a newer release");
  if (found !== version) throw new Error("it is damaged");
  for (const [name, values] of Object.entries<readonly unknown[]>(allowed)) {
    if (name in saved && !values.includes(saved[name])) throw new Error(`${name} is damaged`);
  }
  return saved;
});

const darkSystem = matchMedia("(prefers-color-scheme: dark)");
const listeners: (() => void)[] = [];

/** Only what the user has chosen. The rest follows the browser. */
let chosen = slot.read() ?? {};

export function settings(): Settings {
  const language = navigator.language.startsWith("ko") ? "ko" : "en";
  const theme = darkSystem.matches ? "dark" : "light";
  return { language, theme, markMatches: true, lostNotice: true, ...chosen };
}

export function choose(changes: Partial<Settings>): void {
  // Another tab may have chosen something else.
  chosen = { ...chosen, ...(slot.isStale && slot.read()), ...changes };
  slot.write(JSON.stringify({ version, ...chosen }));
  applySettings();
}

export function onSettings(listener: () => void): void {
  listeners.push(listener);
}

export function applySettings(): void {
  const { language, theme } = settings();
  document.documentElement.lang = language;
  document.documentElement.dataset.theme = theme;
  speak({ en, ko }[language]);
  for (const listener of listeners) listener();
}

slot.watch(() => {
  chosen = slot.read() ?? chosen;
  applySettings();
});
darkSystem.addEventListener("change", applySettings);
