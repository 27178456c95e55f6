import { started } from "./engine.ts";

/** A save, an id or an index is sound as far as this release can tell, and a later one reads it. Keep it. */
export class NewerError extends Error {
  override name = "NewerError";
}

/** @internal Reads what was stored, and tells what is newer from what is damaged. */
export function restore<T>(read: () => T): T {
  started();
  try {
    return read();
  } catch (error) {
    // The glue throws only plain errors. These words are in each of the crates' `Newer`.
    const { message } = error as Error;
    throw message.includes("from a newer release") ? new NewerError(message) : error;
  }
}
