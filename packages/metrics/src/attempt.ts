import { AttemptCell } from "./cell.js";
import { checkFunction } from "./check.js";
import { context } from "./context.js";
import type { Ledger, Pending } from "./ledger.js";
import type { KeyedName } from "./names.js";
import { addCodes, type Problem } from "./problem.js";
import type { Destination, Scope, StepAttempt } from "./scope.js";

export class Attempt implements StepAttempt, Scope, Pending {
  cells: AttemptCell[] = [];
  problems: Set<string> | undefined;
  #running = true;
  readonly #ledger: Ledger;
  readonly #ownName: string;
  readonly #outer: Attempt | undefined;
  readonly step: string;

  constructor(ledger: Ledger, name: string, outer?: Attempt) {
    this.#ledger = ledger;
    this.#ownName = name;
    this.#outer = outer;
    this.step = outer ? `${outer.step}/${name}` : name;
  }

  /** Starts an attempt under the current one, if that is of the same ledger. */
  static nested(ledger: Ledger, name: string): Attempt {
    const current = context.storage.getStore();
    const isOurs = current instanceof Attempt && current.#ledger === ledger;
    return isOurs ? current.startChild(name) : new Attempt(ledger, name);
  }

  startChild(name: string): Attempt {
    return new Attempt(this.#ledger, name, Attempt.#parentFor(name, this));
  }

  /**
   * The running attempt that a new step goes under. A step that starts itself again keeps its name, or names would grow
   * without end: `Page`, started in `Job/Page/Wait`, goes under `Job`.
   */
  static #parentFor(name: string, current: Attempt): Attempt | undefined {
    let parent: Attempt | undefined = current;
    for (let each: Attempt | undefined = current; each; each = each.#outer) {
      if (each.#ownName === name) parent = each.#outer;
    }
    while (parent && !parent.#running) parent = parent.#outer;
    return parent;
  }

  enter<T>(work: () => T): T {
    checkFunction(work, "work");
    return context.storage.run(this, work);
  }

  commit(): void {
    this.#end(true);
  }

  abandon(): void {
    this.#end(false);
  }

  checkpoint(): void {
    if (!this.#running) return;
    this.#handOver(true);
    this.#ledger.onCheckpoint();
  }

  destination(name: KeyedName): Destination | undefined {
    const ledger = this.#ledger;
    if (ledger.awaitsLateName) ledger.reportLateName(this.step);
    for (const cell of this.cells) if (cell.name.key === name.key) return cell;
    if (!ledger.enabled) return undefined;
    if (!this.#running) return ledger.row(this.step, name).uncommitted;
    const cell = new AttemptCell(name, ledger.limits, ledger.findRow(this.step, name)?.committed);
    if (this.cells.length === 0) ledger.running.add(this);
    this.cells.push(cell);
    return cell;
  }

  report(problem: Problem): void {
    const ledger = this.#ledger;
    if (!ledger.enabled) return;
    if (this.#running) {
      this.problems ??= new Set();
      addCodes(this.problems, [problem.code]);
      ledger.running.add(this);
      ledger.announce(this.step, problem);
    } else {
      ledger.report(this.step, problem);
    }
  }

  #end(committed: boolean): void {
    if (!this.#running) return;
    this.#running = false;
    this.#handOver(committed);
  }

  /** Moves all that the attempt has recorded to its step. */
  #handOver(committed: boolean): void {
    const ledger = this.#ledger;
    const { cells, problems } = this;
    // A timer or socket made during the attempt keeps this object alive, so it must hold nothing more.
    this.cells = [];
    this.problems = undefined;
    ledger.running.delete(this);

    for (const cell of cells) {
      const row = ledger.row(this.step, cell.name);
      cell.moveTo(committed ? row.committed : row.uncommitted);
    }
    if (problems) ledger.keepProblems(this.step, problems, committed);
    const ending = committed ? "committed" : "failed";
    if (ledger.enabled) context.listener?.settled?.(this.step, this.#running ? "checkpoint" : ending, cells.length > 0);
  }
}
