// Records that tables have come and gone. From that, `scratchTables` of @lineage/facts tells which were scratch.
import type { LifeFact } from "@lineage/facts";
import type { Fqn } from "@lineage/fqn";
import type { Statement, TableName } from "@lineage/sql/internal";
import type { InStep, SharedTools } from "../kit/driver.js";
import type { Table } from "./tables.js";

/** That a table has come or gone. */
export interface Move extends Pick<LifeFact, "kind" | "isUnsure"> {
  readonly table: Table;
}

/** Of what one statement does to a table, the first two moves and the last decide. Each has a microsecond of its own. */
const MOVES_KEPT = 3;
let lastTime = 0;

function now(): number {
  lastTime = Math.max(lastTime + MOVES_KEPT, Date.now() * 1000);
  return lastTime;
}

/** A statement's own moves. `tableOf` gives nothing for a table that is temporary, or cannot be placed. */
export function movesOf({ effects, creates }: Statement, tableOf: (name: TableName) => Table | undefined): Move[] {
  const moves: Move[] = [];
  function add(kind: Move["kind"], name: TableName, isUnsure = false): void {
    const table = tableOf(name);
    if (table) moves.push({ kind, table, isUnsure });
  }
  for (const effect of effects) {
    if (effect.kind === "create") add("made", effect.table, creates?.mayExist);
    if (effect.kind === "drop") add("dropped", effect.table, effect.ifExists);
    if (effect.kind === "rename") add("dropped", effect.from);
    if (effect.kind === "rename") add("made", effect.to);
  }
  return moves;
}

function byTable(moves: readonly Move[]): Move[][] {
  const lists = new Map<string, Move[]>();
  for (const move of moves) {
    const key = `${move.table.schema}\0${move.table.name}`;
    lists.set(key, [...(lists.get(key) ?? []).slice(0, MOVES_KEPT - 1), move]);
  }
  return [...lists.values()];
}

/** `doubted` is for a statement that a `ROLLBACK TO` may have undone. */
type Outcome = "ran" | "undone" | "doubted";

/** What is true of a table after an outcome. Unless it is sure to be gone, an undone statement leaves it a dataset. */
function after(outcome: Outcome, moves: readonly Move[]): readonly Move[] {
  const [first] = moves;
  if (outcome === "ran" || !first) return moves;
  const isGone = outcome === "undone" && first.kind === "made" && !first.isUnsure;
  return [{ table: first.table, kind: isGone ? "dropped" : "made", isUnsure: !isGone }];
}

/** The moves of one statement in one step. They may be learnt only after it has run, and been undone. */
export class History {
  #moves: Move[][] | undefined;
  /** What has happened while the moves are not known. Of more than two, those in the middle decide nothing. */
  #waiting: { outcome: Outcome; at: number }[] = [];

  constructor(
    private readonly tools: SharedTools,
    private readonly inStep: InStep,
    private readonly datasetOf: (table: Table) => Fqn | undefined,
  ) {}

  get isEmpty(): boolean {
    return this.#moves?.length === 0;
  }

  add(outcome: Outcome): void {
    this.#waiting[Math.min(1, this.#waiting.length)] = { outcome, at: now() };
    if (this.#moves) this.#record(this.#moves);
  }

  /** Takes the statement's moves: all of them, or with `isAll` false, those that are known so far. */
  learn(moves: readonly Move[], isAll = true): void {
    if (isAll) this.#moves = byTable(moves);
    if (moves.length > 0) this.#record(this.#moves ?? byTable(moves));
  }

  #record(lists: readonly Move[][]): void {
    const facts: LifeFact[] = [];
    for (const { outcome, at } of this.#waiting) {
      for (const moves of lists) {
        for (const [place, { kind, table, isUnsure }] of after(outcome, moves).entries()) {
          const dataset = this.datasetOf(table);
          if (dataset) facts.push({ kind, dataset, at: at + place, isUnsure });
        }
      }
    }
    if (this.#moves) this.#waiting = [];
    this.inStep(() => this.tools.record({ facts }));
  }
}

/** The tables that one connection makes and drops. They are recorded at once, and set right after a rollback. */
export class Lives {
  /** The open transaction's statements, by when each first ran. */
  readonly #open = new Set<History>();

  constructor(
    private readonly tools: SharedTools,
    private readonly datasetOf: (table: Table) => Fqn | undefined,
  ) {}

  /** For a statement that has run in the current step, and whose moves are known. */
  note(moves: readonly Move[]): void {
    if (moves.length === 0) return;
    const history = this.historyIn(this.tools.currentStep());
    history.learn(moves);
    this.ran(history);
  }

  historyIn(inStep: InStep): History {
    return new History(this.tools, inStep, this.datasetOf);
  }

  ran(history: History): void {
    if (history.isEmpty) return;
    history.add("ran");
    this.#open.add(history);
  }

  /** Hears of a `ROLLBACK TO`. */
  partlyUndone(): void {
    for (const history of this.#open) if (!history.isEmpty) history.add("doubted");
  }

  ended(isCommitted: boolean): void {
    if (this.#open.size === 0) return;
    if (!isCommitted) for (const history of [...this.#open].reverse()) history.add("undone");
    this.#open.clear();
  }
}
