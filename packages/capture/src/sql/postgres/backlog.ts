import type { InStep } from "../../kit/driver.js";
import type { Countable } from "../counts.js";
import type { History } from "../lives.js";
import type { Recorder } from "../recorder.js";
import type { SqlTools } from "../session.js";
import type { Touched } from "../tables.js";
import { within } from "../within.js";
import type { Asker } from "./asker.js";
import { ColumnFacts } from "./columns/column-facts.js";
import type { Use } from "./use.js";

/** One round says what names are, and one all that they lead to. A third is for when the job changes that meanwhile. */
const MAX_ROUNDS = 3;
const MAX_WAITS = 2;
/** A transaction with more statements than this, each of another shape, has the first ones recorded as they stand. */
const MAX_OWED = 5000;

/** A statement in one step. Its repeats there share this. */
export class Entry implements Countable {
  /** All that it touched, once no look-up is owed. */
  touched: Touched | undefined;
  /** The rows that were committed while one was. */
  rows: number | undefined;
  rounds = 0;
  isPartlyRecorded = false;

  constructor(
    readonly use: Use,
    readonly inStep: InStep,
    readonly history: History,
    private readonly recorder: Recorder,
  ) {}

  count(rows: number): void {
    const { touched } = this;
    if (touched) this.inStep(() => this.recorder.count(touched, rows));
    else this.rows = (this.rows ?? 0) + rows;
  }
}

/** The statements of one connection that await a look-up, in the order in which they ran. */
export class Backlog {
  readonly #columns = new ColumnFacts();
  #owed: Entry[] = [];
  #answered: (() => void) | undefined;
  #working: Promise<void> | undefined;

  constructor(
    private readonly tools: SqlTools,
    private readonly asker: Asker,
    private readonly recorder: Recorder,
  ) {}

  get isEmpty(): boolean {
    return this.#owed.length === 0;
  }

  /** Gives all that a statement touched, if that can be told now. Otherwise it is recorded when it can. */
  take(entry: Entry): Touched | undefined {
    const isOwed = this.#lacks(entry.use);
    this.#columns.ran(entry.use, isOwed);
    if (!isOwed) return this.#complete(entry);
    if (this.#owed.length >= MAX_OWED) this.giveUp();
    this.#owed.push(entry);
    this.#answered ??= this.tools.owe(() => this.giveUp());
    return undefined;
  }

  /** Looks up what is owed, if the connection is free for that. It gives what the job's result is to wait for. */
  catchUp(patienceMs: number): Promise<void> | undefined {
    if (!this.asker.canAskNow) {
      this.#recordWhatIsKnown();
      return undefined;
    }
    this.#settle(({ use }) => !this.#lacks(use));
    if (this.isEmpty) return undefined;
    this.#working ??= this.#askInRounds(patienceMs).finally(() => (this.#working = undefined));
    return within(this.#working, patienceMs).then(() => this.#recordWhatIsKnown());
  }

  /** Records all that is owed by what is known, since no answer will come. */
  giveUp(): void {
    this.#settle(() => true);
  }

  async #askInRounds(patienceMs: number): Promise<void> {
    const { lookups } = this.asker.database;
    for (let waits = 0; ;) {
      this.#settle(({ use, rounds }) => rounds >= MAX_ROUNDS || !this.#lacks(use));
      if (this.isEmpty || !this.asker.canAskNow) return;
      // The connections of a pool mostly lack the same names at the same time.
      if (lookups.size > 0 && waits++ < MAX_WAITS) {
        await within(Promise.allSettled(lookups.keys()), patienceMs / (2 * MAX_WAITS));
        continue;
      }
      for (const entry of this.#owed) entry.rounds++;
      this.tools.guard(() => this.asker.ask(this.#owed.map(({ use }) => use)))();
      await this.asker.lookup?.catch(this.tools.guard(rethrow));
    }
  }

  #lacks(use: Use): boolean {
    return this.asker.lacks(use) || this.#columns.mustWait(use);
  }

  #settle(isReady: (entry: Entry) => boolean): void {
    this.#owed = this.#owed.filter((entry) => {
      entry.use.place();
      if (!isReady(entry)) return true;
      entry.inStep(this.tools.guard(() => this.recorder.record(this.#complete(entry), entry.rows)));
      this.#columns.settled(entry.use);
      return false;
    });
    if (!this.isEmpty) return;
    this.asker.committed.length = 0;
    this.#answered?.();
    this.#answered = undefined;
  }

  #complete(entry: Entry): Touched {
    const { touched, moves, sight } = this.asker.insight.see(entry.use);
    entry.history.learn(moves);
    // A fault in finding the columns must not cost the tables.
    const factsOf = this.tools.guard(() => sight && this.#columns.factsOf(entry.use, sight));
    const facts = this.tools.settings.columns ? factsOf() : undefined;
    return (entry.touched = facts ? { ...touched, facts } : touched);
  }

  /** A step may end before its transaction does, so the tables that have a schema already are not kept waiting. */
  #recordWhatIsKnown(): void {
    for (const entry of this.#owed.slice(this.#owed.findLastIndex((each) => each.isPartlyRecorded) + 1)) {
      entry.isPartlyRecorded = true;
      const rows = entry.rows === undefined ? undefined : 0;
      const { touched, moves } = this.asker.insight.glimpse(entry.use);
      entry.history.learn(moves, false);
      entry.inStep(() => this.recorder.record(touched, rows));
    }
  }
}

function rethrow(error: unknown): never {
  throw error;
}
