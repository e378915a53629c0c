import { type Fact, renameIn } from "@lineage/facts";
import type { Fqn } from "@lineage/fqn";
import type { FileUse, LocalFile, Recording, Touch } from "./driver.js";
import { type Sink, STEP_SINK } from "./sink.js";

/** Gives the dataset that a name belongs to, or undefined if it is ignored. */
export type Naming = (fqn: Fqn) => Fqn | undefined;

/** Applies the rules and `ignore`, and passes on what is left. Both fields change as captures start and stop. */
export class RuledSink implements Sink {
  naming: Naming = (fqn) => fqn;
  next: Sink = STEP_SINK;
  /** A driver gives the same list each time that a statement is sent, and the next sink knows a list by its identity. */
  readonly #namedFacts = new WeakMap<readonly Fact[], { naming: Naming; facts: readonly Fact[] }>();
  /** So it does with the name of a table or a topic. A file's is new each time. */
  readonly #datasets = new WeakMap<Fqn, { naming: Naming; dataset: Fqn | undefined }>();

  localFile(path: string, use: FileUse): LocalFile {
    return this.next.localFile(path, use);
  }

  record({ reads = [], writes = [], facts }: Recording): void {
    this.next.record({
      reads: this.#named(reads),
      writes: this.#named(writes),
      facts: facts?.length ? this.#factsNamed(facts) : undefined,
    });
  }

  owe(): () => void {
    return this.next.owe?.() ?? (() => undefined);
  }

  #factsNamed(given: readonly Fact[]): readonly Fact[] {
    const { naming } = this;
    const known = this.#namedFacts.get(given);
    if (known?.naming === naming) return known.facts;
    const facts = given.flatMap((fact) => renameIn(fact, naming) ?? []);
    this.#namedFacts.set(given, { naming, facts });
    return facts;
  }

  #datasetOf(given: Fqn): Fqn | undefined {
    const { naming } = this;
    const known = this.#datasets.get(given);
    if (known?.naming === naming) return known.dataset;
    const dataset = naming(given);
    this.#datasets.set(given, { naming, dataset });
    return dataset;
  }

  #named(touches: readonly Touch[]): Touch[] {
    const named: Touch[] = [];
    for (const touch of touches) {
      const dataset = touch.file ? this.naming(touch.dataset) : this.#datasetOf(touch.dataset);
      // Spelt out, since a spread is slow for what is done at each call.
      if (dataset) named.push(dataset === touch.dataset ? touch : { dataset, rows: touch.rows, file: touch.file });
    }
    return named;
  }
}
