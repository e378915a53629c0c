// Sees through one connection's statements, to the tables behind their views, functions and triggers.
//
// cache.ts keeps what the server said, and finds what must be asked: an outline of each name, and then for those that
// lead on, their closure. expand.ts follows a statement through that, and sight.ts makes datasets and facts of the result.
// survey.ts and timeline.ts make up for what cannot be asked inside a transaction.
import type { Fqn } from "@lineage/fqn";
import { type Redefinition, type RoutineCall, RUNS_CODE, type Statement } from "@lineage/sql/internal";
import type { DriverSettings } from "../../../kit/settings.js";
import { type Move, movesOf } from "../../lives.js";
import { addUnreadable, type Table, type Touched } from "../../tables.js";
import { type Database, isFresh } from "../catalog.js";
import type { Question } from "../lookup.js";
import { TEMPORARY } from "../state.js";
import { isSystem, type Use } from "../use.js";
import { type Asker, Wanted } from "./cache.js";
import { expand } from "./expand.js";
import type { Expansion } from "./expansion.js";
import { lastPart } from "./scope.js";
import { Sight } from "./sight.js";
import type { Seen } from "./sights.js";
import { Timeline } from "./timeline.js";

const MAX_MADE_VIEWS = 1000;
let connections = 0;

function namesSomething({ reads, writes, calls, block }: Statement): boolean {
  return reads.length + writes.length > 0 || calls !== undefined || block !== undefined;
}

/** Whether it runs what a name stands for. `DROP` and `RENAME` only move the name. */
function runsSomething({ reads, changes, calls, block, effects }: Statement): boolean {
  return (reads.length > 0 && effects[0]?.kind !== "rename") || (changes ?? calls ?? block) !== undefined;
}

/** What is recorded of a statement. */
export interface Outcome {
  readonly touched: Touched;
  readonly moves: readonly Move[];
  /** Missing if it names nothing. It is the same object for as long as the statement touches the same. */
  readonly sight?: Sight;
}

export class Insight {
  readonly #connection = ++connections;
  readonly #datasetOf: (table: Table) => Fqn | undefined;
  readonly #timeline = new Timeline();
  /** What the open transaction has redefined. What the server said does not hold for its statements from `turn` on. */
  #uncommitted: { turn: number; names: Set<string>; mayBeAny: boolean } | undefined;
  #lastTurn = 0;
  /** Whether a temporary relation here may be more than a plain table. */
  #hasTemporaryCode = false;
  /** The functions of the views that were made here, for when one is gone before it can be asked about. */
  readonly #madeViews = new Map<string, readonly RoutineCall[]>();
  /** Grows with the two above. Until then, this connection sees what any other does. */
  #ownChanges = 0;
  /** The statements whose `IF NOT EXISTS` or `OR REPLACE` is known to have met nothing. */
  readonly #madeAnew = new WeakSet<Use>();

  /** @param canAsk - Without look-ups, every name is taken for a plain table. */
  constructor(
    private readonly database: Database,
    private readonly settings: DriverSettings,
    readonly canAsk: boolean,
    datasetOf: (table: Table) => Fqn | undefined,
  ) {
    this.#datasetOf = (table) => (isSystem(table.schema) ? undefined : datasetOf(table));
  }

  /** Whether the server must be asked before `see` can tell all. */
  lacks(use: Use): boolean {
    if (!namesSomething(use.statement)) return false;
    if (use.turn >= (this.#uncommitted?.turn ?? Infinity) && runsSomething(use.statement)) return true;
    return !this.#seen(use).wanted.isEmpty;
  }

  /** They ride on the look-up of the same statements' names, so paths and schemas may not be known yet. */
  questionsAbout(uses: readonly Use[]): Question[] {
    const wanted = new Wanted();
    for (const use of uses) this.#expand(use, wanted, new Map());
    return this.database.answers.questionsAbout(wanted);
  }

  /** All that a statement touched. If something is still lacking, no answer will come. */
  see(use: Use): Outcome {
    const own = use.touched();
    if (!namesSomething(use.statement)) return { touched: own, moves: [] };
    const { sight } = this.#seen(use);
    const counted = own.counted && sight.standsFor(own.counted);
    const touched = { ...own, reads: [...sight.reads], writes: [...sight.writes], facts: sight.facts };
    touched.counted = touched.writes.find(({ schema, name }) => schema === counted?.schema && name === counted.name);
    // A trigger on TRUNCATE may move rows.
    touched.movesNoRows &&= !sight.expansion.runs.some(({ kind }) => kind === "routine");
    this.#addProblems(use, sight.expansion, touched);
    // What a body redefines may have been learnt only now.
    if (sight.expansion.bodyRedefines) this.#doubt(sight.expansion.redefined);
    return { touched, moves: this.#surer(use, sight.moves), sight };
  }

  /** The tables that the statement names itself, but for those that may prove to be partitions. */
  glimpse(use: Use): Outcome {
    const own = use.touched();
    const isFinal = (table: Table) =>
      !(this.canAsk && this.settings.partitions && this.database.survey.mayBePartition(table));
    const moves = movesOf(use.statement, (name) => {
      const schema = use.schemaOf(name);
      return schema === undefined ? undefined : { schema, name: lastPart(name) };
    }).filter(({ table }) => isFinal(table) && this.#datasetOf(table));
    const touched = { ...own, reads: own.reads.filter(isFinal), writes: own.writes.filter(isFinal), problems: [] };
    return { touched, moves: this.#surer(use, moves) };
  }

  /** Hears of a statement as it ends, and says whether it may have changed what others touch. */
  ran(use: Use): boolean {
    const { statement } = use;
    this.#lastTurn = use.turn;
    if (!namesSomething(statement) && !statement.redefines && !statement.unclear) return false;
    if (statement.creates?.mayExist && this.#wasAbsent(use)) this.#madeAnew.add(use);
    if (statement.redefinitions) this.#noteOwnCode(use);
    const { redefined, bodyRedefines } = this.#seen(use).sight.expansion;
    if (!redefined.mayBeAny && redefined.names.size === 0) return false;

    this.#uncommitted ??= { turn: bodyRedefines ? use.turn : use.turn + 1, names: new Set(), mayBeAny: false };
    this.#uncommitted.mayBeAny ||= redefined.mayBeAny;
    for (const name of redefined.names) this.#uncommitted.names.add(name);
    for (const each of redefined.statements) this.#noteRedefinitions(each, use);
    return true;
  }

  /** Hears of a `ROLLBACK TO`. */
  partlyUndone(): void {
    this.#timeline.partlyUndone();
  }

  /** Hears of a transaction's end, and says whether it had changed what statements touch. */
  ended(isCommitted: boolean): boolean {
    if (!this.#uncommitted) return false;
    this.#timeline.ended(isCommitted, this.#lastTurn);
    if (isCommitted) this.#doubt(this.#uncommitted);
    this.#uncommitted = undefined;
    return true;
  }

  /** Call it only while no statement awaits a look-up. */
  forgetPast(): void {
    this.#timeline.forgetEnded();
  }

  #doubt({ names, mayBeAny }: { names: ReadonlySet<string>; mayBeAny: boolean }): void {
    this.database.answers.doubt(mayBeAny ? undefined : [...names]);
  }

  #askerOf({ role, path }: Use): Asker {
    return { role, path, connection: this.#connection };
  }

  #seen(use: Use): Seen {
    const { statement } = use;
    const { answers, sights, survey } = this.database;
    // With a timeline, what a statement touches depends on its turn.
    const key = this.#timeline.isEmpty ? this.#keyOf(use) : undefined;
    const known = key === undefined ? undefined : sights.get(statement, key);
    if (known?.temporary.every(([name, isTemporary]) => use.isTemporary(name) === isTemporary)) return known;

    const wanted = new Wanted();
    const temporary = new Map<string, boolean>();
    const formerRootOf = this.settings.partitions ? (table: Table) => survey.rootOf(table) : undefined;
    const sight = new Sight(this.#expand(use, wanted, temporary), { datasetOf: this.#datasetOf, formerRootOf });
    const seen = { sight, wanted, temporary: [...temporary], version: answers.version };
    if (key !== undefined) sights.set(statement, key, seen);
    return seen;
  }

  #keyOf(use: Use): string {
    const { path, isReplica } = use.snapshot.settings;
    const own = this.#ownChanges && `${this.#connection} ${this.#ownChanges}`;
    const flags = `${own} ${use.changedRows !== false} ${isReplica} ${this.settings.partitions} ${path === "unknown"}`;
    return `${flags}\0${use.role}\0${use.path?.join("\0")}\0\0${use.schemas.join("\0")}`;
  }

  /** It fills `wanted`, and notes in `temporary` the names that it asked the connection about. */
  #expand(use: Use, wanted: Wanted, temporary: Map<string, boolean>): Expansion {
    const { statement, role, path, snapshot, turn } = use;
    const { answers } = this.database;
    const asker = this.#askerOf(use);
    if (!path && snapshot.settings.path !== "unknown") {
      for (const name of use.unqualified) answers.wantOnDefaultPath(asker, "relations", lastPart(name), wanted);
      for (const { name } of statement.calls ?? [])
        answers.wantOnDefaultPath(asker, "routines", lastPart(name), wanted);
    }
    return expand({
      statement,
      scope: { names: answers.namesFor(asker, wanted), path, role },
      changedNoRow: use.changedRows === false,
      isReplica: snapshot.settings.isReplica === true,
      asksAboutTemporary: this.#hasTemporaryCode,
      schemaOf: (table) => use.schemaOf(table),
      isTemporary: (name) => temporary.set(name, use.isTemporary(name)).get(name) === true,
      wasOff: (table, trigger) => this.#timeline.wasOff(turn, table, trigger),
      callsOfMadeView: (name) => this.#madeViews.get(name) ?? [],
    });
  }

  #addProblems({ statement, turn }: Use, { unreadable, unknown, reached }: Expansion, touched: Touched): void {
    const { survey } = this.database;
    for (const [subject, reason] of unreadable) addUnreadable(touched, reason, subject || undefined);
    for (const [subject, name] of this.canAsk || statement.unclear === RUNS_CODE ? unknown : []) {
      if (!survey.isPlain(name))
        addUnreadable(touched, "the catalog could not be asked what a name stands for", subject);
    }
    if (this.#timeline.isEmpty || !this.canAsk) return;
    for (const { name, subject, runsOn } of reached.values()) {
      const mayBeLost = this.#timeline.hasLost(turn, undefined, runsOn) && !survey.isPlain(name);
      if (mayBeLost || this.#timeline.hasLost(turn, name, runsOn)) {
        addUnreadable(touched, "a definition was changed before the catalog could be asked about it", subject);
      }
    }
  }

  #surer(use: Use, moves: readonly Move[]): readonly Move[] {
    return this.#madeAnew.has(use) ? moves.map((move, at) => (at === 0 ? { ...move, isUnsure: false } : move)) : moves;
  }

  /** It must be told as the statement ends: a later answer is about what the statement has made. */
  #wasAbsent(use: Use): boolean {
    const { target = [] } = use.statement;
    const [schema, name] = [use.schemaOf(target), lastPart(target)];
    if (schema === undefined || schema === TEMPORARY || this.#uncommitted?.names.has(name)) return false;
    const listed = this.database.schemasWith(name);
    if (isFresh(listed)) return listed?.value.has(schema) === false;
    const wanted = new Wanted();
    return !this.database.answers.namesFor(this.#askerOf(use), wanted).relation(schema, name, "name") && wanted.isEmpty;
  }

  #noteOwnCode(use: Use): void {
    const { creates, target = [], redefinitions = [] } = use.statement;
    const addsToTemporary = ({ of = [], how }: Redefinition) => how !== "removed" && use.isTemporary(lastPart(of));
    const isTemporaryView = creates?.kind === "view" && use.schemaOf(target) === TEMPORARY;
    if (isTemporaryView || redefinitions.some(addsToTemporary)) {
      this.#hasTemporaryCode = true;
      this.#ownChanges++;
    }
    if (creates?.kind !== "view") return;
    if (this.#madeViews.size >= MAX_MADE_VIEWS) this.#madeViews.clear();
    this.#madeViews.set(lastPart(target), creates.calls ?? []);
    this.#ownChanges++;
  }

  #noteRedefinitions({ creates, target, effects, redefinitions = [] }: Statement, { turn }: Use): void {
    const { survey } = this.database;
    if (creates && target && !creates.mayExist) survey.note(lastPart(target), "plain");
    if (creates?.partitionOf && target) survey.note(lastPart(target), "partition");
    for (const effect of effects) {
      if (effect.kind !== "rename") continue;
      survey.note(lastPart(effect.to), survey.isPlain(lastPart(effect.from)) ? "plain" : "with-code");
    }
    for (const redefinition of redefinitions) {
      const { of, how } = redefinition;
      const name = of && lastPart(of);
      if (name !== undefined && how === "removed" && survey.isPlain(name)) continue;
      if (name !== undefined && how !== "removed") survey.note(name, "with-code");
      // What a view of the job's own making reads was recorded as it was made, so only a write through it can be lost.
      const isOwnView = name !== undefined && how !== "replaced" && this.#madeViews.has(name);
      this.#timeline.add(isOwnView ? { ...redefinition, runsOn: "change" } : redefinition, turn);
    }
  }
}
