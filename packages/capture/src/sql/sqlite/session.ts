// Follows the statements on one SQLite connection. names.ts says what a name means there, lookup.ts reads its
// definitions, and ../definitions follows a statement through them.
import type { ConnectionSettings } from "@lineage/datasets";
import { type Effect, type Statement, statementsOf, type TableName } from "@lineage/sql/internal";
import type { SqlCall, SqlLink } from "../../kit/sql-session.js";
import type { Catalog } from "../definitions/catalog.js";
import { reachOf } from "../definitions/reach.js";
import { Recent } from "../definitions/recent.js";
import { Lives, movesOf } from "../lives.js";
import { Recorder } from "../recorder.js";
import type { DialectSession, SqlTools } from "../session.js";
import { addUnreadable, nothingTouched, type Table, TableNames } from "../tables.js";
import { Tally } from "../tally.js";
import { fileAt } from "./file.js";
import { Lookup } from "./lookup.js";
import { Names } from "./names.js";

/** These must reach a file before anything reads it. */
const COMES_FIRST = /\bpragma\s+(?:\w+\.)?(?:\w*key|cipher\w*|encoding|busy_timeout)\b/i;
const NO_PARAMETERS: readonly unknown[] = [];

/** Whether a statement uses definitions, or begins a transaction, in which it would be too late to read them. */
function needsCatalog({ reads, writes, effects, tableFunctions, defines }: Statement): boolean {
  const begins = effects.some(({ kind }) => kind === "begin" || kind === "savepoint");
  return begins || reads.length + writes.length > 0 || tableFunctions !== undefined || defines !== undefined;
}

function changesCatalog({ effects, defines, redefines }: Statement): boolean {
  return Boolean(defines ?? redefines) || effects.some(({ kind }) => kind === "drop" || kind === "rename");
}

export class SqliteSession implements DialectSession {
  readonly #connection: SqlLink["sqlite"];
  readonly #recorder: Recorder;
  readonly #lookup: Lookup;
  readonly #names: Names;
  readonly #tally: Tally;
  readonly #lives: Lives;
  readonly #recent = new Recent();
  /** The open transaction and its savepoints, each with the catalog from before it. BEGIN's has no name. */
  readonly #open: { name?: string; catalog: Catalog }[] = [];
  #hasDefined = false;

  constructor(tools: SqlTools, { database }: ConnectionSettings, { sqlite }: SqlLink) {
    this.#connection = sqlite;
    this.#recorder = new Recorder(tools, TableNames.inFiles(tools));
    this.#lookup = new Lookup(sqlite);
    this.#names = new Names(fileAt(database), this.#lookup, this.#recorder.datasetOf);
    this.#tally = new Tally(tools, this.#recorder);
    this.#lives = new Lives(tools, this.#recorder.datasetOf);
  }

  sending(text: string): void {
    if (this.#open.length > 0 || !this.#lookup.isDue) return;
    if (!COMES_FIRST.test(text) && statementsOf(text, "sqlite").some(needsCatalog)) this.#refresh();
  }

  follow({ texts, failure, rows, inTransaction, isUnfinished }: SqlCall): undefined {
    for (const { text, parameters = NO_PARAMETERS } of texts) {
      const statements = statementsOf(text, "sqlite");
      if (failure) {
        this.#failed(statements, inTransaction);
        continue;
      }
      const mayAsk = rows === undefined && !isUnfinished;
      const last = mayAsk ? statements.findLastIndex(({ writes }) => writes.length > 0) : -1;
      const lastRows = statements[last]?.changes ? this.#lastCount() : undefined;
      // A transaction that was begun unseen.
      if (inTransaction && this.#open.length === 0 && statements.every(({ effects }) => effects.length === 0))
        this.#begin();
      if (!this.#lookup.hasRead("main") && statements.some(needsCatalog)) this.#refresh();
      for (const [at, statement] of statements.entries()) {
        // SQLite's count is that of the last INSERT, UPDATE or DELETE, whatever has run since.
        const count = statement.changes ? (at === last ? lastRows : rows?.[at]) : undefined;
        this.#followStatement(statement, count);
        for (const effect of statement.effects) this.#apply(effect, parameters, statements, at);
      }
    }
    if (inTransaction === false && this.#open.length > 0) this.#end(undefined);
  }

  /** A connection that has nothing but memory has no datasets, and so no need to ask. */
  #refresh(only?: string): void {
    if (![...this.#names.files.values()].some(Boolean)) return;
    const { foreign_keys, recursive_triggers } = this.#lookup.settings;
    this.#lookup.refresh(only);
    if (foreign_keys !== this.#names.keysAct || recursive_triggers !== this.#names.replaceFiresTriggers)
      this.#recent.clear();
  }

  /** This reads no file and takes no lock, so a transaction does not mind it. */
  #lastCount(): number | undefined {
    try {
      if (this.#connection?.inTransaction() === undefined) return undefined;
      return Number(this.#connection.query("SELECT changes()")[0]?.[0]);
    } catch {
      return undefined;
    }
  }

  /** Any failure may roll a transaction back. Of a text of several statements, SQLite does not say which had run. */
  #failed(statements: readonly Statement[], inTransaction: boolean | undefined): void {
    const mayHaveRun = statements.slice(0, -1);
    const commits = mayHaveRun.some(({ effects }) =>
      effects.some(({ kind }) => kind === "commit" || kind === "release"),
    );
    if (mayHaveRun.length > 0) this.#lookup.doubt();
    if (inTransaction === false && this.#open.length > 0) {
      this.#end(commits ? undefined : false);
      if (!commits) return;
    }
    if (!mayHaveRun.some(({ writes }) => writes.length > 0)) return;
    const touched = nothingTouched();
    addUnreadable(touched, "a text of several statements failed, and SQLite does not say which had run");
    this.#recorder.record(touched);
  }

  #followStatement(statement: Statement, rows: number | undefined): void {
    const isEmpty = rows === 0;
    const recent = this.#recent.at(this.#lookup.catalog.version, isEmpty);
    let touched = recent.get(statement);
    if (!touched) {
      const placeOf = this.#names.placesOf(statement);
      touched = reachOf(this.#names, { statement, placeOf, isEmpty });
      if (changesCatalog(statement)) this.#define(statement, placeOf);
      else recent.set(statement, touched);
    }
    this.#tally.record(touched, rows, this.#open.length > 0);
  }

  #define(statement: Statement, placeOf: (name: TableName) => Table): void {
    const lookup = this.#lookup;
    const [made] = statement.writes.map(placeOf);
    // The catalog knows whether an IF NOT EXISTS has made its table.
    const isNew = made && lookup.hasRead(made.schema) && !lookup.catalog.relation(made);
    const sure =
      isNew && statement.creates ? { ...statement, creates: { ...statement.creates, mayExist: false } } : statement;
    this.#lives.note(movesOf(sure, (name) => this.#names.tableAt(placeOf(name), nothingTouched())));

    if (this.#open.some(({ catalog }) => catalog === lookup.catalog)) lookup.catalog = lookup.catalog.copy();
    lookup.catalog.follow(statement, placeOf);
    if (statement.redefines) lookup.doubt();
    this.#hasDefined = true;
    if (this.#open.length === 0) this.#end(true);
  }

  /** Follows one effect of the statement at `at`. */
  #apply(effect: Effect, parameters: readonly unknown[], statements: readonly Statement[], at: number): void {
    switch (effect.kind) {
      case "begin":
        this.#begin();
        return;
      case "commit":
      case "rollback":
        this.#end(effect.kind === "commit");
        return;
      case "savepoint":
        this.#tally.follow(effect);
        this.#begin(effect.name);
        return;
      case "release":
      case "rollback-to":
        this.#leave(effect);
        return;
      case "set":
        this.#set(effect.setting, effect.values?.[0] === "on");
        return;
      case "attach": {
        const detaches = (each: Effect) => each.kind === "detach" && each.schema === effect.schema;
        this.#names.files.set(effect.schema, fileAt(effect.file ?? onlyString(parameters)));
        this.#lookup.forget(effect.schema);
        // The whole text has run by now, so the name may stand for another file already.
        if (!statements.slice(at).some(({ effects }) => effects.some(detaches))) this.#refresh(effect.schema);
        return;
      }
      case "detach":
        this.#names.files.delete(effect.schema);
        this.#lookup.forget(effect.schema);
        return;
      default:
        return;
    }
  }

  #set(setting: string, isOn: boolean): void {
    // In a transaction, SQLite ignores `foreign_keys`.
    const applies = setting === "recursive_triggers" || (setting === "foreign_keys" && this.#open.length === 0);
    if (!applies) return;
    this.#lookup.settings[setting] = isOn;
    this.#recent.clear();
  }

  #begin(name?: string): void {
    this.#open.push({ name, catalog: this.#lookup.catalog });
  }

  #leave(effect: Effect & { kind: "savepoint" | "release" | "rollback-to" }): void {
    const at = this.#open.findLastIndex(({ name }) => name === effect.name);
    const savepoint = this.#open[at];
    if (!savepoint) return;
    this.#tally.follow(effect);
    if (effect.kind === "rollback-to") {
      this.#open.length = at + 1;
      this.#lookup.catalog = savepoint.catalog;
      this.#lives.partlyUndone();
    } else if (at === 0) {
      this.#end(true);
    } else {
      this.#open.length = at;
    }
  }

  /** @param isCommitted - Undefined if it cannot be told. */
  #end(isCommitted: boolean | undefined): void {
    const [first] = this.#open.splice(0);
    this.#tally.end(isCommitted);
    if (isCommitted === undefined) this.#lives.partlyUndone();
    this.#lives.ended(isCommitted !== false);
    if (!this.#hasDefined) return;
    this.#hasDefined = false;
    if (isCommitted === false && first) this.#lookup.catalog = first.catalog;
    if (isCommitted !== true) this.#lookup.doubt();
    this.#lookup.announce();
  }
}

/** The one value that was bound, as in `ATTACH ? AS old`, however it was passed. */
function onlyString(parameters: readonly unknown[]): string | undefined {
  const values = parameters.flatMap((each): unknown[] =>
    each && typeof each === "object" ? Object.values(each) : [each],
  );
  const [value] = values;
  return values.length === 1 && typeof value === "string" ? value : undefined;
}
