import { Info, SunMoon } from "lucide";

import { button, iconButton } from "./controls.ts";
import { el } from "./dom.ts";
import { dialog } from "./overlays.ts";
import { choose, settings } from "./settings.ts";

/** The bar at the top, and a way to mark the tab of this address as the current one. */
export function header(): [HTMLElement, (address: string) => void] {
  const tabs = [
    el("a", { href: "#playground" }, (t) => t.playground),
    el("a", { href: "#shisen" }, (t) => t.shisen),
  ];
  const switchLanguage = () => {
    choose({ language: settings().language === "en" ? "ko" : "en" });
  };
  const switchTheme = () => {
    choose({ theme: settings().theme === "light" ? "dark" : "light" });
  };
  const bar = el(
    "header",
    { class: "bar" },
    el("h1", {}, el("span", {}, "gridway")),
    el("nav", {}, ...tabs),
    button((t) => t.otherLanguage, switchLanguage, "bare language"),
    iconButton((t) => t.switchTheme, SunMoon, switchTheme),
    iconButton((t) => t.about, Info, about),
  );
  const mark = (address: string) => {
    for (const tab of tabs) tab.ariaCurrent = tab.hash === address ? "page" : null;
  };
  return [bar, mark];
}

function about(): void {
  const licences = document.querySelector<HTMLTemplateElement>("#licences")?.content.textContent;
  dialog(
    (t) => t.about,
    [
      el("p", {}, (t) => t.aboutText),
      el("p", {}, (t) => t.aboutCredits),
      el(
        "details",
        {},
        el("summary", {}, (t) => t.licences),
        el("pre", {}, licences ?? ""),
      ),
    ],
  );
}
