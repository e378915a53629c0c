import type { Statement } from "@lineage/sql/internal";
import type { Touched } from "../tables.js";

/** What one connection's statements touched, so that one that is sent again is not followed again. */
export class Recent {
  #version = 0;
  #withRows = new WeakMap<Statement, Touched>();
  #empty = new WeakMap<Statement, Touched>();

  /** Those of one catalog's version. A statement with no rows may touch less, so it is kept apart. */
  at(version: number, isEmpty: boolean): WeakMap<Statement, Touched> {
    if (version !== this.#version) {
      this.#version = version;
      this.#withRows = new WeakMap();
      this.#empty = new WeakMap();
    }
    return isEmpty ? this.#empty : this.#withRows;
  }

  /** Hears that a name may now mean something else. */
  clear(): void {
    this.#version = 0;
  }
}
