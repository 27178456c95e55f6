/** Opening the files that are dropped or picked. */

import { contents, GridMap, read, UndecidedError } from "../../package/index.ts";
import type { Choice, Grid, MapFile, Point, ReadOptions } from "../../package/index.ts";
import { menu, type Option, toggle } from "../shell/controls.ts";
import { el, type Phrase, say } from "../shell/dom.ts";
import { dialog, dismiss, messageOf, warn } from "../shell/overlays.ts";
import { type Level, terrains } from "./scene.ts";

const mostBytes = 64 << 20;
const mostCells = 1 << 25;
const mostChoices = 300;

/** Files that a map refers to come last, and so do pictures, which may be its tiles. */
const rank = ({ name }: File) =>
  /\.(tsx|tsj|tx|tj|ldtkl)$/i.test(name) ? 2 : +/\.png$/i.test(name);

/** Reads the map among some files and hands it to `load`, or says why not. */
export async function open(dropped: File[], load: (level: Level) => void): Promise<void> {
  if (dropped.length === 0) return;
  dismiss("file");
  const sorted = dropped.toSorted((a, b) => rank(a) - rank(b));
  try {
    if (sorted.reduce((sum, file) => sum + file.size, 0) > mostBytes) {
      const { name } = sorted.reduce((a, b) => (a.size >= b.size ? a : b));
      throw new Error(`${name}: too large: the playground takes ${mostBytes >> 20} MiB at once`);
    }
    const bytesOf = async (file: File) =>
      [file.name, new Uint8Array(await file.arrayBuffer())] as const;
    const all = await Promise.all(sorted.map(bytesOf));
    // A tileset in JSON has the same ending as its map, so each candidate gets its turn.
    const candidates = all.filter((_, index) => rank(sorted[index]) === rank(sorted[0]));
    const errors = [];
    for (const [name, bytes] of candidates) {
      const files = Object.fromEntries(all.filter(([other]) => other !== name));
      const attempt = (options: ReadOptions) => {
        load(levelOf(name, read(name, bytes, { ...options, files })));
      };
      try {
        attempt({});
        return;
      } catch (error) {
        errors.push(error);
        if (!(error instanceof UndecidedError)) continue;
        askWhatIsAWall(name, (level) => contents(name, bytes, { level, files }), attempt);
        return;
      }
    }
    throw errors[0];
  } catch (error) {
    warn("file", (t) => t.notOpened, messageOf(error));
  }
}

function levelOf(name: string, { width, height, terrain, start, goal }: MapFile): Level {
  if (width * height > mostCells) {
    const most = mostCells.toLocaleString("en");
    throw new Error(`${name}: ${width}x${height} is too large: the playground takes ${most} cells`);
  }
  const level = { name, width, height, terrain };
  if (start && goal) return { ...level, start, goal };
  const [first, last] = farEnds(level, start ?? goal);
  return { ...level, start: start ?? first, goal: goal ?? last };
}

/** The first and the last cell of one region: that of a marked cell, or else a large one. */
function farEnds(grid: Grid & { terrain: Uint8Array }, marked?: Point): [Point, Point] {
  const map = new GridMap(grid);
  const cell = (index: number): Point => [index % grid.width, Math.floor(index / grid.width)];
  // Multiples of the golden ratio spread evenly, whatever the map's pattern.
  const samples = Array.from({ length: 1000 }, (_, n) =>
    cell(Math.floor(((n * 0.618034) % 1) * grid.terrain.length)),
  );
  const home = marked ?? samples.reduce((a, b) => (map.regionSize(b) > map.regionSize(a) ? b : a));
  const isHome = (terrain: number, index: number) =>
    terrain !== terrains.wall && map.reachable(home, cell(index));
  const [first, last] = [grid.terrain.findIndex(isHome), grid.terrain.findLastIndex(isHome)];
  map.free();
  return [cell(Math.max(0, first)), cell(Math.max(0, last))];
}

function askWhatIsAWall(
  name: string,
  list: (level?: string) => ReturnType<typeof contents>,
  attempt: (options: ReadOptions) => void,
): void {
  const { levels } = list();
  const fields = el("div", { class: "stack" });
  const problem = el("p", { class: "problem", role: "alert" });
  let options: ReadOptions = {};

  const boxes = (title: Phrase, choices: Choice[], option: "layers" | "properties" | "walls") => {
    const box = ({ name, about }: Choice) => {
      const field = toggle(name, false, (on) => {
        const others = (options[option] ?? []).map(String).filter((other) => other !== name);
        options[option] = on ? [...others, name] : others;
      });
      field.append(" ", el("small", {}, about));
      return field;
    };
    const shown = choices.slice(0, mostChoices).map(box);
    return shown.length > 0 ? [el("fieldset", {}, el("legend", {}, title), ...shown)] : [];
  };
  const named = (choices: Choice[]) => choices.map(({ name }): Option<string> => [name, name]);
  const offer = (level?: string) => {
    options = { level };
    fields.replaceChildren();
    const { layers, properties, values, unread } = list(level);
    const costProperty = menu<string | undefined>(
      (t) => t.costProperty,
      [[undefined, (t) => t.none], ...named(properties)],
      undefined,
      (name) => (options.costProperty = name),
    );
    const costs = toggle(
      (t) => t.valuesAreCosts,
      false,
      (on) => (options.costs = on),
    );
    fields.replaceChildren(
      ...boxes((t) => t.layers, layers, "layers"),
      ...boxes((t) => t.properties, properties, "properties"),
      ...boxes((t) => t.values, values, "walls"),
      ...(properties.length > 0 ? [costProperty] : []),
      ...(values.length > 0 ? [costs] : []),
      ...unread.map((message) => el("p", { class: "detail" }, message)),
    );
  };
  const reporting = (act: () => void) => {
    try {
      say(problem, "");
      act();
      return true;
    } catch (error) {
      say(problem, error instanceof UndecidedError ? (t) => t.chooseOne : messageOf(error));
      return false;
    }
  };

  const first = levels.at(0)?.name;
  reporting(offer.bind(null, first));
  const level = menu(
    (t) => t.level,
    named(levels),
    first,
    (name) => reporting(offer.bind(null, name)),
  );
  dialog(
    (t) => t.whatIsAWall,
    [el("p", {}, (t) => t.undecided(name)), ...(levels.length > 1 ? [level] : []), fields, problem],
    {
      label: (t) => t.open,
      act: () => fields.hasChildNodes() && reporting(attempt.bind(null, options)),
    },
  );
}
