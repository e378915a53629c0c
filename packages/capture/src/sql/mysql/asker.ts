// Decides when one connection asks for definitions. That is only ever right before a statement of the job's that uses
// a table or a routine, or starts something in which it would be too late, since a look-up replaces the last statement's
// ROW_COUNT(), FOUND_ROWS() and warnings.
import type { Effect, Statement } from "@lineage/sql/internal";
import type { SqlLink } from "../../kit/sql-session.js";
import { isLasting, type Names } from "./names.js";
import type { Server } from "./server.js";

const READS_LAST_STATEMENT = /\b(?:row_count|found_rows|warning_count|error_count|diagnostics|warnings|errors)\b/i;

const namesTable = ({ reads, writes }: Statement) => reads.length + writes.length > 0;
const opens = (effect: Effect) =>
  effect.kind === "begin" ||
  (effect.kind === "set" && effect.setting !== "foreign_key_checks" && effect.values?.[0] === "on");
/** Many definitions in a row need no look-up between them, since the catalog follows their text. */
const onlyDefines = ({ defines, redefines, target, effects }: Statement) =>
  !target && (Boolean(defines ?? redefines) || effects.some(({ kind }) => kind === "drop" || kind === "rename"));

export class Asker {
  /** The look-up that is under way. */
  lookup: Promise<unknown> | undefined;
  #hasRun = false;
  #hasWarnings = false;
  /** Under LOCK TABLES, and between SET TRANSACTION and its transaction, which a look-up could take the place of. */
  #isLocked = false;
  #awaitsTransaction = false;
  /** The statements whose names have been looked for, in this version of the catalog and this database. */
  #checked = { version: 0, database: "" as string | undefined, statements: new WeakSet<Statement>() };

  constructor(
    private readonly server: Server,
    private readonly names: Names,
    private readonly link: NonNullable<SqlLink["server"]>,
    private readonly reportFault: (error: unknown) => void,
  ) {}

  sending(text: string, statements: readonly Statement[], database: string | undefined): void {
    const { server } = this;
    if (this.#isLocked || this.#awaitsTransaction || !this.link.isIdle()) return;
    const isDue = server.isStale || (server.isOutdated && !statements.every(onlyDefines));
    const checked = this.#checkedIn(database);
    if (!isDue && statements.every((statement) => checked.has(statement))) return;

    const usesTables = statements.some(namesTable);
    const needsCatalog = usesTables || statements.some(({ calls, effects }) => calls ?? effects.some(opens));
    // A statement that uses no table leaves the warnings as they are.
    const disturbs = this.#hasRun && (READS_LAST_STATEMENT.test(text) || (this.#hasWarnings && !usesTables));
    if (needsCatalog && disturbs) return;
    const distinct = new Set(statements);
    for (const statement of distinct) checked.add(statement);
    if (!needsCatalog || !(this.#lacksAny(distinct, database) || isDue)) return;
    this.lookup = server
      .ask(this.link)
      .catch(this.reportFault)
      .finally(() => (this.lookup = undefined));
  }

  /** Hears of each statement that has ended, well or not. */
  ran(statement: Statement | undefined, hasWarnings: boolean): void {
    this.#hasRun = true;
    this.#hasWarnings = hasWarnings;
    if (statement && namesTable(statement)) this.#awaitsTransaction = false;
    for (const effect of statement?.effects ?? []) {
      if (effect.kind === "begin") this.#isLocked = false;
      if (effect.kind === "commit" || effect.kind === "rollback" || effect.kind === "begin")
        this.#awaitsTransaction = false;
      if (effect.kind !== "set") continue;
      if (effect.setting === "locks") this.#isLocked = effect.values?.[0] === "on";
      if (/^(?:tx|transaction)_/.test(effect.setting)) this.#awaitsTransaction = true;
    }
  }

  #checkedIn(database: string | undefined): WeakSet<Statement> {
    const { version } = this.server.catalog;
    if (this.#checked.version !== version || this.#checked.database !== database) {
      this.#checked = { version, database, statements: new WeakSet() };
    }
    return this.#checked.statements;
  }

  /** Whether the statements name something that has not been asked about. Another program may have just made it. */
  #lacksAny(statements: ReadonlySet<Statement>, database = ""): boolean {
    const { server, names } = this;
    const current = names.placeIn(database, [""]);
    let lacks = isLasting(current) && server.uses(current.schema);
    const own = new Set<string>();
    for (const { reads, writes, effects, calls = [] } of statements) {
      for (const effect of effects) {
        const name =
          effect.kind === "create" || effect.kind === "drop" ? effect.table : effect.kind === "rename" && effect.to;
        if (name) own.add(server.catalog.keyOf(names.placeIn(database, name)));
      }
      const procedures = calls.filter(({ form }) => form === "procedure").map(({ name }) => name);
      for (const name of [...reads, ...writes, ...procedures]) {
        const place = names.placeIn(database, name);
        if (!isLasting(place)) continue;
        const found = procedures.includes(name)
          ? server.catalog.routine("procedure", place)
          : server.catalog.relation(place);
        if (server.uses(place.schema)) lacks = true;
        if (!found && !own.has(server.catalog.keyOf(place)) && server.misses(place)) lacks = true;
      }
    }
    return lacks;
  }
}
