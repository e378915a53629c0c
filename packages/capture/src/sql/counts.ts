import type { Effect } from "@lineage/sql/internal";

/** Something that can record a row count, in the step of the statement that it came from. */
export interface Countable {
  count(rows: number): void;
}

type Counts = Map<Countable, number>;

function addTo(counts: Counts, countable: Countable, rows: number): void {
  counts.set(countable, (counts.get(countable) ?? 0) + rows);
}

/** Holds the row counts of an open transaction until it commits, since rows that are rolled back were never written. */
export class UncommittedCounts {
  #counts: Counts = new Map();
  /** Each has the counts from before it. */
  #savepoints: { name: string; counts: Counts }[] = [];

  add(countable: Countable, rows: number): void {
    addTo(this.#counts, countable, rows);
  }

  follow(effect: Effect): void {
    if (effect.kind === "savepoint") {
      this.#savepoints.push({ name: effect.name, counts: this.#counts });
      this.#counts = new Map();
    } else if (effect.kind === "release" || effect.kind === "rollback-to") {
      const at = this.#savepoints.findLastIndex(({ name }) => name === effect.name);
      if (at < 0) return;
      if (effect.kind === "release") {
        this.#release(at);
      } else {
        this.#savepoints.length = at + 1;
        this.#counts = new Map();
      }
    }
  }

  end(isCommitted: boolean): void {
    this.#release(0);
    const counts = this.#counts;
    this.#counts = new Map();
    if (isCommitted) for (const [countable, rows] of counts) countable.count(rows);
  }

  #release(at: number): void {
    const [outer, ...inner] = this.#savepoints.splice(at).map(({ counts }) => counts);
    if (!outer) return;
    for (const counts of [...inner, this.#counts])
      for (const [countable, rows] of counts) addTo(outer, countable, rows);
    this.#counts = outer;
  }
}
