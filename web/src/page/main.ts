/** Starts the engine, and shows the view that the address names. */

import { init } from "../package/index.ts";
import { Playground } from "./playground/playground.ts";
import { el, refresh } from "./shell/dom.ts";
import { header } from "./shell/header.ts";
import { warn } from "./shell/overlays.ts";
import { applySettings } from "./shell/settings.ts";
import { Table } from "./shisen/table.ts";

interface View {
  readonly root: HTMLElement;
  /** `rest` is what follows the view's name in the address. It has asked the engine on return. */
  show(rest?: string): void;
  hide(): void;
}

function run(): void {
  const main = el("main");
  const [bar, markTab] = header();
  document.body.append(bar, main);
  let playground: View | undefined, table: View | undefined, current: View | undefined;

  const route = () => {
    const [name, ...parts] = location.hash.split("/");
    const [isGame, rest] = [name.toLowerCase() === "#shisen", parts.filter(Boolean).join("/")];
    if (!isGame && !["", "#playground"].includes(name)) {
      warn("link", (t) => t.badLink, location.hash.slice(0, 80));
      history.replaceState(null, "", current && current === table ? "#shisen" : "#playground");
      if (current) return;
    }
    const view = isGame ? (table ??= new Table()) : (playground ??= new Playground());
    if (view !== current) {
      current?.hide();
      main.replaceChildren((current = view).root);
      refresh(main);
    }
    markTab(isGame ? "#shisen" : "#playground");
    // A shared game is taken up once: a reload resumes whatever is being played by then.
    if (isGame && rest) history.replaceState(null, "", "#shisen");
    view.show(rest || undefined);
  };
  addEventListener("hashchange", route);
  // A file that is dropped anywhere must not take the browser away from the page.
  for (const type of ["dragover", "drop"]) {
    addEventListener(type, (event) => {
      event.preventDefault();
    });
  }
  route();
  document.documentElement.dataset.ready = "true";
}

applySettings();
try {
  await init();
} catch (error) {
  document.body.append(el("p", { class: "fatal", role: "alert" }, (t) => t.cannotStart));
  throw error;
}
run();
