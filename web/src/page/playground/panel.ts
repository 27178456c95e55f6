/** The settings beside the stage that do not depend on the question. */

import { Dices, FolderOpen } from "lucide";

import type { Diagonals } from "../../package/index.ts";
import { button, menu, namedChoice, type Option } from "../shell/controls.ts";
import { el, type Phrase } from "../shell/dom.ts";
import { generated, type Kind, smallMap } from "./levels.ts";
import { open } from "./open.ts";
import type { Level, Scene } from "./scene.ts";

export const section = (title: Phrase, ...parts: HTMLElement[]) =>
  el("section", {}, el("h2", {}, title), ...parts);

export function unitSection(scene: Scene): HTMLElement {
  const rules = (["never", "clear", "one-side", "always"] as const).map(
    (rule): Option<Diagonals> => [rule, (t) => t.diagonalRules[rule]],
  );
  const sizes = [1, 2, 3, 4].map((size): Option<number> => [size, `${size}×${size}`]);
  return section(
    (t) => t.unit,
    namedChoice(
      (t) => t.diagonals,
      rules,
      scene.map.diagonals,
      (diagonals) => {
        scene.setUnit({ diagonals });
      },
    ),
    namedChoice(
      (t) => t.size,
      sizes,
      scene.size,
      (size) => {
        scene.setUnit({ size });
      },
    ),
  );
}

export function mapSection(load: (level: Level) => void): HTMLElement {
  const wish: { kind: Kind; side?: number } = { kind: "caves" };
  const generate = (changes: Partial<typeof wish> = {}) => {
    const { kind, side } = Object.assign(wish, changes);
    const { width, height } = side ? { width: side, height: side } : smallMap();
    load(generated(kind, width, height, Math.floor(Math.random() * 1e9)));
  };
  const kinds = (["caves", "rooms", "maze", "noise", "empty"] as const).map(
    (kind): Option<Kind> => [kind, (t) => t.kinds[kind]],
  );
  const sides = [undefined, 128, 256, 512, 1024, 2048].map((side): Option<number | undefined> => [
    side,
    (t) => (side ? `${side} × ${side}` : t.small),
  ]);

  const picker = el("input", { type: "file", multiple: true, hidden: true });
  picker.addEventListener("change", () => {
    if (picker.files?.length) void open([...picker.files], load);
    picker.value = "";
  });
  return section(
    (t) => t.map,
    el(
      "div",
      { class: "pairs" },
      menu(
        (t) => t.kind,
        kinds,
        wish.kind,
        (kind) => {
          generate({ kind });
        },
      ),
      menu(
        (t) => t.size,
        sides,
        wish.side,
        (side) => {
          generate({ side });
        },
      ),
      button((t) => t.generate, generate.bind(null, {}), "", Dices),
      button((t) => t.openFile, picker.click.bind(picker), "", FolderOpen),
    ),
    el("p", { class: "detail" }, (t) => t.formats),
    picker,
  );
}
