/** Terrain that is read from files or generated. */

import { Level, Reader } from "../../generated/gridway_web.js";
import type { Point } from "./answers.ts";
import { checkOptions, copyBytes, fromJson, started, text } from "./engine.ts";

/** What a map file holds. Pass it to `new GridMap`. */
export interface MapFile {
  width: number;
  height: number;
  terrain: Uint8Array;
  /** The cells that the file marks: `S` and `G` in a text map. */
  start?: Point;
  goal?: Point;
  /** The editor's position for the cell at 0,0. It is not 0,0 in an infinite Tiled map. */
  origin: Point;
}

export type MapKind = "maze" | "caves" | "rooms" | "noise";

/** What counts as a wall, for the files that do not say so themselves. */
export interface ReadOptions {
  /** Tiled, LDtk: whatever lies on these layers is a wall. */
  layers?: string[];
  /** Tiled: a tile or object with one of these properties set to true is a wall. */
  properties?: string[];
  /** Tiled: this property of a tile or object is its terrain. */
  costProperty?: string;
  /** LDtk: the level to read, if there are several. */
  level?: string;
  /** Tables, LDtk: these values are walls, and all others are open. */
  walls?: (string | number)[];
  /** Tables, LDtk: a value that is not a wall is its cell's terrain. */
  costs?: boolean;
  /** The tilesets and levels that the map refers to, by their path from it or their bare name. */
  files?: Record<string, Uint8Array | string>;
}

export interface Choice {
  name: string;
  /** A few words that help to choose. */
  about: string;
}

/** What a file offers for `ReadOptions` to name. */
export interface Contents {
  levels: Choice[];
  layers: Choice[];
  properties: Choice[];
  values: Choice[];
  /** A message for each file that the map refers to but that could not be read. */
  unread: string[];
}

/** The file is sound, but an option must choose among its `contents`. */
export class UndecidedError extends Error {
  override name = "UndecidedError";
}

/** A map with a start and a goal that are joined. A seed gives the same one on every platform. */
export function generate(
  kind: MapKind,
  width: number,
  height: number,
  seed: number,
): MapFile & { start: Point; goal: Point } {
  started();
  return unpack(Level.generate(text(kind, "a kind of map"), width, height, seed)) as ReturnType<
    typeof generate
  >;
}

/** Reads a text, Moving AI, Tiled, LDtk, PNG, CSV or JSON map. `name` is what errors call it. */
export function read(name: string, data: Uint8Array | string, options: ReadOptions = {}): MapFile {
  return withReader(options, (reader, json) =>
    unpack(reader.read(nameOf(name), bytesOf(data), json)),
  );
}

/** Lists the levels, layers, properties and values that options can name for a file. */
export function contents(
  name: string,
  data: Uint8Array | string,
  options: ReadOptions = {},
): Contents {
  const json = withReader(options, (reader, json) =>
    reader.contents(nameOf(name), bytesOf(data), json),
  );
  const listed = JSON.parse(json) as Partial<Contents>;
  return { levels: [], layers: [], properties: [], values: [], unread: [], ...listed };
}

function withReader<T>(options: ReadOptions, use: (reader: Reader, json: string) => T): T {
  started();
  const names = ["layers", "properties", "costProperty", "level", "walls", "costs", "files"];
  checkOptions(options, names);
  const { files = {}, costProperty, walls, ...rest } = options;
  const json = JSON.stringify({ ...rest, cost_property: costProperty, walls: walls?.map(String) });
  const reader = new Reader();
  try {
    for (const [path, data] of Object.entries(files)) reader.add_file(path, bytesOf(data));
    return use(reader, json);
  } catch (error) {
    const message = (error as Error).message.replaceAll("`cost_property`", "`costProperty`");
    throw reader.undecided ? new UndecidedError(message) : new Error(message, { cause: error });
  } finally {
    reader.free();
  }
}

const nameOf = (name: string) => text(name, "a file's name");

/** Takes an `ArrayBuffer` too, which the glue would read as no bytes at all. */
function bytesOf(data: Uint8Array | ArrayBuffer | string): Uint8Array {
  if (data instanceof ArrayBuffer) return new Uint8Array(data);
  if (ArrayBuffer.isView(data)) return data;
  return new TextEncoder().encode(text(data, "a file that is not bytes"));
}

function unpack(level: Level): MapFile {
  const about = fromJson(level.about()) as Omit<MapFile, "terrain">;
  const terrain = copyBytes(level.terrain(), about.width * about.height);
  level.free();
  return { ...about, terrain };
}
