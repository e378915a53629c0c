import type { Statement } from "@lineage/sql/internal";
import type { AnswerCache, Wanted } from "./cache.js";
import type { Sight } from "./sight.js";

/** The number of tables and statements in all sights. */
const MAX_SIZE = 50_000;
/** A sight holds on to the answers that it was made from, also once newer ones have taken their place. */
const MAX_AGE_MS = 60_000;

/** A sight, and what it rests on. */
export interface Seen {
  readonly sight: Sight;
  /** What the server must still be asked. */
  readonly wanted: Wanted;
  /** Whether each name that its bodies use was a temporary table's. */
  readonly temporary: readonly (readonly [name: string, isTemporary: boolean])[];
  readonly version: number;
}

/** Keeps what was seen through each statement, so that one which is repeated is not followed again. */
export class Sights {
  #byStatement = new WeakMap<Statement, Map<string, Seen>>();
  #size = 0;
  #since = 0;
  #generation = 0;

  constructor(private readonly answers: AnswerCache) {}

  /** `key` has all else that decides what the statement touches. */
  get(statement: Statement, key: string): Seen | undefined {
    const now = performance.now();
    const { generation, version } = this.answers;
    if (generation !== this.#generation || now - this.#since > MAX_AGE_MS || this.#size > MAX_SIZE) {
      this.#byStatement = new WeakMap();
      [this.#size, this.#since, this.#generation] = [0, now, generation];
    }
    const seen = this.#byStatement.get(statement)?.get(key);
    const holds = seen?.wanted.isEmpty ? now < seen.wanted.freshUntil : seen?.version === version;
    return holds ? seen : undefined;
  }

  set(statement: Statement, key: string, seen: Seen): void {
    const byKey = this.#byStatement.get(statement) ?? new Map<string, Seen>();
    const { reads, writes, expansion } = seen.sight;
    if (!byKey.has(key) || seen.wanted.isEmpty) this.#size += 10 + reads.length + writes.length + expansion.runs.length;
    this.#byStatement.set(statement, byKey.set(key, seen));
  }
}
