import type { Statement } from "@lineage/sql/internal";
import type { Touched } from "../tables.js";
import type { Question } from "./lookup.js";
import type { Use } from "./use.js";

/** What one database's views, functions and triggers add to the tables that a statement names. */
export interface Definitions {
  /** Grows whenever `addTouched` could give something else. */
  readonly version: number;
  /** Whether the server must be asked before `addTouched` can tell all. */
  lacks(use: Use): boolean;
  /** It rides on the look-up of the same statements' names, so their paths and schemas may not be known yet. */
  questionAbout(uses: readonly Use[]): Question | undefined;
  /** Adds to the statement's own tables. If it still lacks something, no answer will come. */
  addTouched(use: Use, touched: Touched): void;
  /** Hears of a statement as it ends, which may be before it is committed. One that is repeated may not be heard again. */
  ran(use: Use): void;
  /** Hears that a statement which may have changed a definition is committed. */
  committed(statement: Statement): void;
}

/** Takes every name for a plain table. */
export const NO_DEFINITIONS: Definitions = {
  version: 0,
  lacks: () => false,
  questionAbout: () => undefined,
  addTouched: () => undefined,
  ran: () => undefined,
  committed: () => undefined,
};
