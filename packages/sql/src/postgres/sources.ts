// Remembers where a statement was read from, so that its columns can be found later, once its tables' are known.
import type { Node } from "libpg-query";
import { LRUCache } from "lru-cache";
import type { Statement } from "../statement.js";

export interface Source {
  /** The text of one statement. */
  readonly sql: string;
  /** Whether the text is a `PREPARE`, and what is meant is the statement in it. */
  readonly isPrepared?: boolean;
}

/** A tree is up to 400 times as large as its text, so only those of the last so many characters are kept. */
const MAX_CHARACTERS = 16 * 1024;

const sources = new WeakMap<Statement, Source>();
const trees = new LRUCache<string, Node>({ maxSize: MAX_CHARACTERS, sizeCalculation: (_, sql) => sql.length + 1 });

/** Only PostgreSQL's statements have one. That of an `EXECUTE` is the statement that it runs. */
export function sourceOf(statement: Statement): Source | undefined {
  return sources.get(statement);
}

/** Gives the statement back. */
export function withSource(statement: Statement, source: Source | undefined): Statement {
  if (source) sources.set(statement, source);
  return statement;
}

export function keepTree(sql: string, tree: Node): void {
  trees.set(sql, tree);
}

export function keptTree(sql: string): Node | undefined {
  return trees.get(sql);
}
