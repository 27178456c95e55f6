/** Starting the WebAssembly module, and reading its memory. */

// So that the package's types check in a project whose own `lib` has no `Symbol.dispose`.
/// <reference lib="esnext.disposable" preserve="true" />

import instantiate from "../../generated/gridway_web.js";
import compressed from "../../generated/gridway_web_bg.wasm?gzip";

let starting: Promise<void> | undefined;
let memory: WebAssembly.Memory | undefined;
let numbers = new Float64Array();

/** Starts the engine. Await it once before any other call. It fetches nothing. */
export function init(): Promise<void> {
  return (starting ??= start());
}

async function start(): Promise<void> {
  const stream = new Blob([compressed]).stream().pipeThrough(new DecompressionStream("gzip"));
  const bytes = await new Response(stream).arrayBuffer();
  ({ memory } = await instantiate({ module_or_path: bytes }));
}

/** @internal Every way to a first handle calls this, so that a missing `init` is named. */
export function started(): WebAssembly.Memory {
  if (!memory) throw new Error("gridway has not started: call `await init()` first");
  return memory;
}

/** @internal The engine's memory as numbers. A sheet's length is at `address / 8`. */
export function heap(): Float64Array {
  // Growing the memory empties every view of it.
  if (numbers.length === 0) numbers = new Float64Array(started().buffer);
  return numbers;
}

/** @internal A copy of bytes of the engine's memory. */
export function copyBytes(address: number, length: number): Uint8Array {
  return new Uint8Array(started().buffer, address, length).slice();
}

/** Holds memory in the engine. The garbage collector frees it in time; `free` does so at once. */
export abstract class Owner<Handle extends { free(): void } = { free(): void }> {
  #handle: Handle | undefined;

  /** @internal */
  constructor(handle: Handle) {
    this.#handle = handle;
  }

  /** @internal */
  get handle(): Handle {
    if (!this.#handle) throw new Error("this object was used after free()");
    return this.#handle;
  }

  free(): void {
    this.#handle?.free();
    this.#handle = undefined;
  }

  /** The same as `free`, for `using`. */
  [Symbol.dispose](): void {
    this.free();
  }
}

/** @internal What is `null` in the engine's JSON is `undefined` here, as in every other answer. */
export function fromJson(json: string): unknown {
  return JSON.parse(json, (_, value: unknown) => value ?? undefined);
}

/** @internal The glue would take anything else for a string, and write outside its memory. */
export function text(value: unknown, what: string): string {
  if (typeof value === "string") return value;
  throw new Error(`${what} is a string, not ${value === null ? "null" : typeof value}`);
}

/** @internal A misspelt option must not pass for one that was left out. */
export function checkOptions(options: object, known: readonly string[]): void {
  for (const name in options) {
    if (!known.includes(name)) {
      throw new Error(`there is no option "${name}" here; choose from ${known.join(", ")}`);
    }
  }
}
