// Follows the statements on one MySQL connection. names.ts says what a name means there, asker.ts when to ask for
// definitions, server.ts keeps them, and ../definitions follows a statement through them.
import type { ConnectionSettings } from "@lineage/datasets";
import { type Effect, PreparedStatements, type Statement, statementsOf, type TableName } from "@lineage/sql/internal";
import type { SqlCall, SqlLink } from "../../kit/sql-session.js";
import { reachOf } from "../definitions/reach.js";
import { Recent } from "../definitions/recent.js";
import { Lives, movesOf } from "../lives.js";
import { mayLookUp } from "../postgres/lookup.js";
import { Recorder } from "../recorder.js";
import type { DialectSession, SqlTools } from "../session.js";
import { type Table, TableNames, type Touched } from "../tables.js";
import { Tally } from "../tally.js";
import { Asker } from "./asker.js";
import { isLasting, Names, outdates } from "./names.js";
import { rowsOf } from "./rows.js";
import { Server } from "./server.js";

export class MysqlSession implements DialectSession {
  readonly #prepared = new PreparedStatements();
  /** The database in which each `PREPARE` ran. Its statement keeps to that one after a `USE`. */
  readonly #preparedIn = new Map<string, string | undefined>();
  readonly #server: Server;
  readonly #names: Names;
  readonly #asker: Asker | undefined;
  readonly #tally: Tally;
  readonly #lives: Lives;
  readonly #recent = new Recent();
  /** The text whose results are coming in, one call for each, and how many of its statements have one result each. */
  #text: { text: string; statements: readonly Statement[]; aligned: number } | undefined;
  #inTransaction = false;
  /** Whether a statement has failed since the server last said that the transaction is open. A deadlock ends it. */
  #isInDoubt = false;
  /** The current one, which `USE` changes, if it is known. */
  database: string | undefined;

  constructor(tools: SqlTools, { host, port, database }: ConnectionSettings, link: SqlLink) {
    const recorder = new Recorder(tools, TableNames.at(tools, "mysql", { host, port }, link));
    const server = mayLookUp() ? link.server : undefined;
    this.#server = Server.at(JSON.stringify([host, port, link.startup?.user]));
    this.#names = new Names(this.#server, server !== undefined, recorder.datasetOf);
    this.#asker = server && new Asker(this.#server, this.#names, server, tools.guard(rethrow));
    this.#tally = new Tally(tools, recorder);
    this.#lives = new Lives(tools, recorder.datasetOf);
    this.database = database;
  }

  sending(text: string): void {
    if (!this.#asker) return;
    const { statements } = this.#read(text);
    const [only] = statements;
    this.#asker.sending(
      text,
      only && statements.length === 1 ? [this.#prepared.resolve(only)] : statements,
      this.database,
    );
  }

  ready(): Promise<unknown> | undefined {
    return this.#asker?.lookup;
  }

  /** The statements of a text that come before one that fails do stand. */
  follow(call: SqlCall): undefined {
    const { texts, failure, statements: [from, to] = [0, Infinity] } = call;
    for (const { text } of texts) {
      const { statements, aligned } = this.#read(text);
      const end = Math.min(statements.length, failure ? (failure.completed ?? 0) : to);
      for (const [offset, statement] of statements.slice(from, end).entries()) {
        this.#followStatement(statement, call, from + offset < aligned ? call.rows?.[offset] : undefined);
      }
      if (failure) this.#failed(statements[end], call);
      if (failure || end === statements.length) this.#text = undefined;
    }
  }

  #read(text: string): { statements: readonly Statement[]; aligned: number } {
    if (this.#text?.text === text) return this.#text;
    const statements = statementsOf(text, "mysql");
    // A CALL has any number of results, so those after it cannot be told apart. An EXECUTE may be of a CALL.
    const varying = statements.findIndex((each) => this.#prepared.resolve(each).unclear !== undefined);
    this.#text = { text, statements, aligned: varying < 0 ? Infinity : varying };
    return this.#text;
  }

  /** What a procedure did before it failed stands too. */
  #failed(statement: Statement | undefined, { database = this.database }: SqlCall): void {
    this.#isInDoubt = this.#inTransaction;
    this.#asker?.ran(undefined, true);
    const [call] = statement?.calls ?? [];
    const isKnown =
      call?.form === "procedure" &&
      this.#server.catalog.routine("procedure", this.#names.placeIn(database ?? "", call.name));
    if (statement && isKnown) this.#tally.record(this.#touchedBy(statement, database, false), undefined, false);
  }

  #followStatement(given: Statement, call: SqlCall, affected: number | undefined): void {
    const { summary, database: sentIn = this.database, inTransaction } = call;
    let database = sentIn;
    for (const effect of given.effects) {
      if (effect.kind === "prepare") this.#preparedIn.set(effect.name, sentIn);
      else if (effect.kind === "deallocate") this.#preparedIn.delete(effect.name);
      else if (effect.kind === "execute") database = this.#preparedIn.get(effect.name);
    }
    const statement = this.#prepared.follow(given);
    const hasWarnings = (summary?.warnings ?? 0) > 0;
    const rows = rowsOf(statement, affected, summary?.text);
    // An upsert that changes nothing may still fire the triggers of an update.
    const isEmpty = rows === 0 && statement.changes?.length === 1;

    this.#followTransaction(statement, inTransaction, hasWarnings);
    this.#tally.record(this.#touchedBy(statement, database, isEmpty, hasWarnings), rows, this.#inTransaction);
    for (const effect of statement.effects) this.#apply(effect);
    this.#asker?.ran(statement, hasWarnings);
  }

  #touchedBy(statement: Statement, database: string | undefined, isEmpty: boolean, hasWarnings = true): Touched {
    const recent = database === this.database ? this.#recent.at(this.#server.catalog.version, isEmpty) : undefined;
    const known = recent?.get(statement);
    if (known) return known;

    const placeOf = this.#names.follow(statement, database);
    const touched = reachOf(this.#names, { statement, placeOf, home: placeOf([""]).schema, isEmpty });
    const defines = statement.defines ?? statement.redefines ?? statement.effects.some(isDropOrRename);
    if (defines) this.#define(statement, placeOf, hasWarnings);
    else recent?.set(statement, touched);
    return touched;
  }

  #define(statement: Statement, placeOf: (name: TableName) => Table, hasWarnings: boolean): void {
    const server = this.#server;
    const lastingAt = (name: TableName) => (isLasting(placeOf(name)) ? placeOf(name) : undefined);
    const [made] = statement.writes.map(placeOf);
    // An IF NOT EXISTS that finds its table gives a warning, unless the job has switched those off.
    const isNew =
      statement.defines?.keepsOld &&
      !hasWarnings &&
      made &&
      server.covers(made.schema) &&
      !server.catalog.relation(made);
    const sure =
      isNew && statement.creates ? { ...statement, creates: { ...statement.creates, mayExist: false } } : statement;
    this.#lives.note(movesOf(sure, lastingAt));
    // No definition can be rolled back.
    this.#lives.ended(true);

    this.#recent.clear();
    if (made && !isLasting(made) && statement.writes.length === 1) return;
    server.change((catalog) => catalog.follow(statement, lastingAt));
    if (outdates(statement)) server.isOutdated = true;
  }

  /** Settles the held rows if this statement has ended their transaction, as BEGIN and most definitions also do. */
  #followTransaction({ effects, unclear }: Statement, inTransaction: boolean | undefined, hasWarnings: boolean): void {
    const edge = effects.find(({ kind }) => kind === "begin" || kind === "commit" || kind === "rollback")?.kind;
    if (edge === "rollback") {
      // Its warning is that a table has no transactions, and so keeps its rows.
      this.#tally.end(hasWarnings ? undefined : false);
    } else if (edge || (this.#inTransaction && inTransaction === false)) {
      const isXa = effects.some((effect) => effect.kind === "set" && effect.setting === "xa");
      this.#tally.end(this.#isInDoubt || unclear !== undefined || isXa ? undefined : true);
    }
    if (edge || inTransaction !== undefined) this.#isInDoubt = false;
    this.#inTransaction = inTransaction ?? (edge ? edge === "begin" : this.#inTransaction);
  }

  #apply(effect: Effect): void {
    this.#tally.follow(effect);
    if (effect.kind === "use") this.database = effect.schema;
    else if (effect.kind === "set" && effect.setting === "foreign_key_checks")
      this.#names.keysAct = effect.values?.[0] === "on";
    else return;
    this.#recent.clear();
  }
}

function isDropOrRename({ kind }: Effect): boolean {
  return kind === "drop" || kind === "rename";
}

function rethrow(error: unknown): never {
  throw error;
}
