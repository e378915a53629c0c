// Says which tables the calls on one connection touch. That takes the connection's state, and what the server has said
// of its schemas. An example, where `orders` is in both `shop` and `public`:
//
//   SELECT * FROM orders           public.orders   the result waits while the server is asked about `orders`
//   BEGIN; SET search_path = shop                  noted in the state, until the transaction ends
//   CREATE TEMP TABLE t AS …                       noted too: `t` now hides any other table of that name
//   INSERT INTO sales TABLE t      shop.sales      `t` is no dataset. What else `sales` may mean is owed
//   ROLLBACK                                       the path and `t` are undone, and the server is asked about `sales`
//
// state.ts has what the connection has set and made, catalog.ts what the server said, and use.ts joins the two.
// backlog.ts keeps the statements that await an answer, asker.ts decides what to ask, and lookup.ts has the SQL.
// through/ adds what views, functions and triggers touch, and columns/ says where each column goes.
import type { ConnectionSettings } from "@lineage/datasets";
import {
  isPostgresParserLoaded,
  loadPostgresParser,
  PreparedStatements,
  type Statement,
  statementsOf,
} from "@lineage/sql/internal";
import type { SqlCall, SqlLink } from "../../kit/sql-session.js";
import { UncommittedCounts } from "../counts.js";
import { type Execution, executionsOf, withoutRepeats } from "../executions.js";
import { Lives } from "../lives.js";
import { Recorder } from "../recorder.js";
import type { DialectSession, SqlTools } from "../session.js";
import { addUnreadable, nothingTouched, TableNames } from "../tables.js";
import { Asker } from "./asker.js";
import { Backlog, Entry } from "./backlog.js";
import { type Change, Database, isFresh } from "./catalog.js";
import { noteChange } from "./columns/made.js";
import { guessAt } from "./guess.js";
import { mayLookUp } from "./lookup.js";
import { applyEffect } from "./settings.js";
import { SessionState, type Snapshot } from "./state.js";
import { Insight } from "./through/insight.js";
import { Use } from "./use.js";

/** The longest that a result is held back for a look-up. */
const PATIENCE_MS = 1000;
/** How long a statement that is repeated keeps its entry. It is short, because an entry rests on facts that grow stale. */
const KEEP_MS = 1000;
const MAX_RECENT_STEPS = 1000;
/** A longer text is not parsed twice. */
const MAX_PREVIEW_LENGTH = 100_000;

/** After these it is too late to ask: a table is gone, or the connection is busy or in a transaction. */
const ASKS_FIRST = /(?:^|;|\*\/|\n)[ \t]*(?:begin|start|create|drop|alter|copy)\b/i;
const NAMES_A_TABLE = /\b(?:from|into|update|table|truncate)\b/i;
const BEGINS =
  /(?:^|;|\*\/|\n)[ \t]*(?:start\s+transaction|begin\s*(?:;|$|(?:work|transaction|isolation|read|not)\b))/i;
const CHANGES_DEFAULTS = /\balter\s+(?:role|user|database|system)\b/i;

const commits = ({ statement }: Execution) => statement.effects.some(({ kind }) => kind === "commit");

/** Follows the calls on one PostgreSQL connection. */
export class PostgresSession implements DialectSession {
  readonly #database: Database;
  readonly #state: SessionState;
  readonly #recorder: Recorder;
  readonly #asker: Asker;
  readonly #backlog: Backlog;
  readonly #prepared = new PreparedStatements();
  readonly #counts = new UncommittedCounts();
  readonly #insight: Insight;
  readonly #lives: Lives;
  /** The entries of recent statements by step, for as long as nothing happens that could change them. */
  #recent:
    { snapshot: Snapshot; version: number; since: number; entries: Map<string, WeakMap<Statement, Entry>> } | undefined;

  constructor(
    private readonly tools: SqlTools,
    settings: ConnectionSettings,
    link: SqlLink,
  ) {
    // It compiles while the connection opens. If that fails, the first query reports it.
    loadPostgresParser().catch(() => undefined);
    this.#database = Database.at([settings.host, settings.port, settings.database].join("/"));
    this.#state = new SessionState(link.startup ? {} : { path: "unknown" }, (changes) => this.#ended(changes));
    this.#recorder = new Recorder(tools, TableNames.at(tools, "postgres", settings, link));
    const { datasetOf } = this.#recorder;
    this.#insight = new Insight(this.#database, tools.settings, mayLookUp() && link.server !== undefined, datasetOf);
    this.#lives = new Lives(tools, datasetOf);
    this.#asker = new Asker(this.#database, this.#state, link, this.#insight);
    this.#backlog = new Backlog(tools, this.#asker, this.#recorder);
  }

  sending(text: string, streams: boolean): void {
    const asker = this.#asker;
    if (this.#state.isInTransaction) return;
    const isFirst = !asker.knowsDefaults && this.#database.lookups.size === 0 && NAMES_A_TABLE.test(text);
    if (!(streams || isFirst || ASKS_FIRST.test(text)) || !asker.canAskNow) return;

    const useOf = (statement: Statement) => new Use(asker, this.#state.now, statement, performance.now());
    const canParse = isPostgresParserLoaded() && text.length <= MAX_PREVIEW_LENGTH;
    const statements = canParse ? new Set(statementsOf(text, "postgres")) : [guessAt(text)];
    const uses = Array.from(statements, (each) => useOf(this.#prepared.resolve(each))).filter((use) =>
      asker.lacks(use),
    );
    // A look-up that is under way on another connection is most likely this same one.
    const begins = BEGINS.test(text) && this.#database.lookups.size === 0;
    const lists = begins && !(isFresh(this.#database.listing) && this.#database.survey.isFresh);
    if (begins && asker.lacksPath(useOf(guessAt("")))) uses.push(useOf(guessAt("")));
    if (uses.length > 0 || lists) asker.ask(uses, lists);
    asker.lookup?.catch(() => undefined);
  }

  /** A look-up that is still under way was sent before the call, so its answer has come, and is about to be learnt. */
  ready({ texts }: SqlCall): Promise<unknown> | undefined {
    if (texts.length === 0) return undefined;
    return isPostgresParserLoaded() ? this.#asker.lookup : loadPostgresParser();
  }

  follow(call: SqlCall): Promise<unknown> | undefined {
    const { failure, sentAt = performance.now(), timeoutMs } = call;
    const executions = executionsOf(call, "postgres");
    if (this.#backlog.isEmpty) this.#insight.forgetPast();
    if (failure) this.#followFailed(executions, failure.completed, sentAt);
    else for (const execution of withoutRepeats(executions)) this.#followStatement(execution, sentAt);

    // Where neither the server nor the statements can tell, a transaction may be open, and nothing must be asked in it.
    const isInDoubt = call.inTransaction === undefined && (failure || executions[0]?.statement.unclear);
    if (isInDoubt && call.texts.some(({ text }) => BEGINS.test(text))) this.#state.begin();
    this.#state.end(failure !== undefined, call.inTransaction);
    if (executions.some(isOpaque)) this.#doubtDefaults(call);

    if (this.#backlog.isEmpty) return undefined;
    // Half of the time that the call has left, so that holding its result never makes it time out.
    const leftMs = timeoutMs ? (sentAt + timeoutMs - performance.now()) / 2 : Infinity;
    return this.#backlog.catchUp(Math.min(PATIENCE_MS, leftMs));
  }

  closed(): void {
    this.#state.rollback();
    this.#backlog.giveUp();
  }

  /** Of a text that failed, only what came before its last COMMIT stands. */
  #followFailed(executions: Execution[], completed: number | undefined, sentAt: number): void {
    if (completed === undefined && executions.slice(0, -1).some(commits)) {
      const touched = nothingTouched();
      addUnreadable(touched, "a text of several statements failed, and may have committed some");
      this.#recorder.record(touched);
    }
    const [failing] = executions.splice(completed ?? 0);
    const undone = executions.splice(executions.findLastIndex(commits) + 1);
    for (const execution of withoutRepeats(executions)) this.#followStatement(execution, sentAt);
    // A savepoint among them can still be rolled back to.
    for (const each of withoutRepeats(undone)) {
      const use = new Use(this.#asker, this.#state.now, this.#prepared.resolve(each.statement), sentAt);
      this.#insight.ran(use);
      this.#apply(each, use);
    }
    // A COMMIT that fails, on a deferred constraint for example, ends its transaction all the same.
    if (failing && commits(failing)) this.#state.rollback();
  }

  #followStatement(execution: Execution, sentAt: number): void {
    const { statement, rows } = execution;
    const isHeld = this.#state.isInTransaction && rows !== undefined;
    const changedRows = rows === undefined ? undefined : rows > 0;
    const recent = statement.effects.length === 0 ? this.#recentEntries(changedRows, sentAt) : undefined;
    let entry = recent?.get(statement);
    if (!entry) {
      const use = new Use(this.#asker, this.#state.now, this.#prepared.resolve(statement), sentAt, changedRows);
      const inStep = this.tools.currentStep();
      entry = new Entry(use, inStep, this.#lives.historyIn(inStep), this.#recorder);
      recent?.set(statement, entry);
      if (this.#insight.ran(use)) this.#recent = undefined;
      this.#backlog.take(entry);
    }
    this.#lives.ran(entry.history);

    const committedRows = isHeld ? 0 : rows;
    if (entry.touched) this.#recorder.record(entry.touched, committedRows);
    else if (committedRows !== undefined) entry.count(committedRows);
    if (isHeld && rows > 0 && entry.use.statement.target) this.#counts.add(entry, rows);
    this.#apply(execution, entry.use);
  }

  #recentEntries(changedRows: boolean | undefined, now: number): WeakMap<Statement, Entry> {
    const snapshot = this.#state.now;
    const version = this.#database.version + this.#database.answers.version;
    let recent = this.#recent;
    // Other connections learn all the time. A transaction keeps its entries through that, or its backlog would grow.
    const isOld = recent && (recent.version !== version || now - recent.since > KEEP_MS) && this.#backlog.isEmpty;
    if (recent?.snapshot !== snapshot || isOld || recent.entries.size > MAX_RECENT_STEPS) {
      recent = this.#recent = { snapshot, version, since: now, entries: new Map() };
    }
    const key = changedRows === false ? `0 ${this.tools.stepName()}` : `1 ${this.tools.stepName()}`;
    let entries = recent.entries.get(key);
    if (!entries) recent.entries.set(key, (entries = new WeakMap<Statement, Entry>()));
    return entries;
  }

  #apply({ statement: sent, parameters }: Execution, use: Use): void {
    const { statement } = use;
    if (statement.effects.length === 0) return;
    this.#prepared.note(sent);
    for (const change of use.changes()) {
      this.#state.change(change);
      noteChange(use, change);
    }
    for (const effect of statement.effects) {
      this.#counts.follow(effect);
      applyEffect(this.#state, effect, parameters);
      if (effect.kind !== "rollback-to") continue;
      this.#insight.partlyUndone();
      this.#lives.partlyUndone();
    }
  }

  /** The one place that hears of a transaction's end. It gets the changes if they were committed. */
  #ended(changes: Change[] | undefined): void {
    this.#counts.end(changes !== undefined);
    for (const change of changes ?? []) {
      this.#database.commit(change);
      if (!this.#backlog.isEmpty) this.#asker.committed.push(change);
    }
    if (this.#insight.ended(changes !== undefined)) this.#recent = undefined;
    this.#lives.ended(changes !== undefined);
  }

  /** After `ALTER ROLE … SET search_path`, a new connection must ask for its own. */
  #doubtDefaults({ texts }: SqlCall): void {
    if (texts.some(({ text }) => CHANGES_DEFAULTS.test(text))) this.#database.defaults.clear();
  }
}

function isOpaque({ statement: { reads, writes, effects } }: Execution): boolean {
  return reads.length + writes.length + effects.length === 0;
}
