import { BaseMap } from "./base-map.ts";

/** The most that preparing may take. With less, the index is of a simpler kind. */
export interface IndexBudget {
  steps?: number;
  bytes?: number;
}

export type IndexKind = "labels" | "landmarks" | "empty";

/**
 * A map that cannot be edited, from `prepare` or `loadIndex`. Its index serves `cost`, and paths
 * with one goal and no option but `closest` and `smooth`.
 */
export class Prepared extends BaseMap {
  /** Bytes for `loadIndex`. */
  saveIndex(): Uint8Array {
    return this.handle.save_index();
  }

  get indexKind(): IndexKind {
    return this.handle.index_kind() as IndexKind;
  }

  /** The memory that the index takes, beside the map's. */
  get indexBytes(): number {
    return this.handle.index_bytes();
  }
}
