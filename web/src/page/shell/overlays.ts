/** What appears over the page: dialogs, and messages about what went wrong. */

import { CircleAlert, X } from "lucide";

import { button, iconButton } from "./controls.ts";
import { el, icon, type Phrase } from "./dom.ts";

export interface Action {
  label: Phrase;
  /** The dialog closes afterwards, unless this returns false. */
  act: () => unknown;
}

/** Opens a dialog. With an action, it also has a button to cancel. */
export function dialog(title: Phrase, body: Node[], action?: Action): HTMLDialogElement {
  const close = () => {
    box.close();
  };
  const top = el(
    "header",
    {},
    el("h2", {}, title),
    iconButton((t) => t.close, X, close),
  );
  const box = el("dialog", { "aria-label": title }, top, el("div", { class: "body" }, ...body));
  if (action) {
    const confirm = () => {
      if (action.act() !== false) close();
    };
    const yes = button(action.label, confirm, "primary");
    yes.autofocus = true;
    box.append(
      el(
        "footer",
        {},
        button((t) => t.cancel, close),
        yes,
      ),
    );
  }
  box.addEventListener("close", () => {
    box.remove();
  });
  document.body.append(box);
  box.showModal();
  return box;
}

export const isDialogOpen = () => document.querySelector("dialog[open]") !== null;

const alerts = el("div", { class: "alerts" });

/** Shows a message until it is closed, or replaced by another on the same topic. */
export function warn(topic: string, message: Phrase, detail = ""): void {
  dismiss(topic);
  const text = el("div", {}, el("p", {}, message), el("p", { class: "detail" }, detail));
  const close = iconButton((t) => t.close, X, dismiss.bind(null, topic));
  alerts.append(el("div", { role: "alert", "data-topic": topic }, icon(CircleAlert), text, close));
  document.body.append(alerts);
}

export function dismiss(topic: string): void {
  alerts.querySelector(`[data-topic="${topic}"]`)?.remove();
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
