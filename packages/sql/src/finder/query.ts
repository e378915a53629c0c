import { type Draft, type TableName, UnreadableSql } from "../statement.js";
import { type Cursor, unquote } from "./tokens.js";

/** The names of the WITH queries that are visible at a place, in lower case, innermost first. */
export type Scope = { readonly names: ReadonlySet<string>; readonly outer: Scope } | undefined;

/** A table in a FROM clause, and what the rest of the statement calls it. */
export interface Source {
  readonly table: TableName;
  readonly alias: string | undefined;
}

/**
 * Where the finder is in a query.
 * - `columns`: after SELECT, where a FROM starts the tables. Elsewhere it does not: `EXTRACT(DAY FROM sailed)`.
 * - `table`: where a table must come.
 * - `joins`: after a table, where a comma or a JOIN brings another.
 * - `other`: anywhere else, where only a subquery can name a table.
 */
type Place = "columns" | "table" | "joins" | "other";

const words = (text: string) => new Set(text.split(" "));
const ENDS_TABLES = words("WHERE GROUP HAVING ORDER LIMIT UNION EXCEPT INTERSECT INTO SET UPDATE RETURNING VALUES");
const NO_FUNCTIONS = words("IN AND OR NOT EXISTS VALUE OVER KEY INDEX PARTITION");
const NO_ALIAS = words("INNER CROSS LEFT RIGHT NATURAL STRAIGHT_JOIN USE FORCE IGNORE FOR");

/** Whether a WITH starts queries here, and is not `WITH ROLLUP` or `WITH CHECK OPTION`. */
function startsWith(cursor: Cursor): boolean {
  if (cursor.key() !== "WITH") return false;
  return cursor.key(1) === "RECURSIVE" || cursor.key(cursor.isGroup(2) ? 3 : 2) === "AS";
}

function isWithQuery([name = "", qualified]: TableName, innermost: Scope): boolean {
  if (qualified !== undefined) return false;
  for (let scope = innermost; scope; scope = scope.outer) if (scope.names.has(name.toLowerCase())) return true;
  return false;
}

/** Reads a WITH clause, if one comes next, and gives the scope of what follows it. */
export function readWith(draft: Draft, cursor: Cursor, outer: Scope): Scope {
  if (!startsWith(cursor)) return outer;
  cursor.take();
  const seesAll = cursor.accept("RECURSIVE") || cursor.dialect === "sqlite";
  const queries: { name: string; body: Cursor }[] = [];
  do {
    const name = cursor.identifier().toLowerCase();
    if (cursor.isGroup()) cursor.take();
    cursor.expect("AS");
    cursor.skipAny("NOT", "MATERIALIZED");
    if (!cursor.isGroup()) throw new UnreadableSql("a WITH has no query");
    queries.push({ name, body: cursor.over(cursor.take().inside) });
    if (cursor.accept("CYCLE")) cursor.until("RESTRICT");
    cursor.accept("RESTRICT");
  } while (cursor.accept(","));
  // In MySQL without RECURSIVE, a query sees only those before it.
  const names = new Set(seesAll ? queries.map(({ name }) => name) : []);
  const scope = { names, outer };
  for (const { name, body } of queries) {
    readQuery(draft, body, scope);
    names.add(name);
  }
  return scope;
}

function readAlias(cursor: Cursor): string | undefined {
  if (cursor.key() === "PARTITION" && cursor.isGroup(1)) {
    cursor.take();
    cursor.take();
  }
  if (cursor.accept("AS")) return cursor.peek()?.kind === "string" ? undefined : cursor.identifier();
  const isKeyword = NO_ALIAS.has(cursor.key()) || endsTables(cursor);
  return cursor.isName() && !isKeyword ? cursor.identifier() : undefined;
}

function endsTables(cursor: Cursor): boolean {
  const key = cursor.key();
  // An index hint goes on: `USE INDEX FOR ORDER BY (a), other_table`. A lock ends them: `FOR SHARE OF a, b`.
  if (cursor.key(-1) === "FOR") return key === "UPDATE" || key === "SHARE";
  // These two may also be a column's name.
  if (key === "WINDOW") return cursor.key(2) === "AS";
  if (key === "RETURNING") return !["=", "ON", "AND", "OR"].includes(cursor.key(-1)) && cursor.key(1) !== ".";
  return ENDS_TABLES.has(key);
}

/** Whether a FROM in a select list belongs to an operator: `IS DISTINCT FROM`, `NTH_VALUE(…) FROM FIRST OVER`. */
function isOperatorFrom(cursor: Cursor): boolean {
  if (cursor.key(-1) === "DISTINCT") return true;
  return ["FIRST", "LAST"].includes(cursor.key(1)) && ["OVER", "RESPECT"].includes(cursor.key(2));
}

/** Notes what MySQL does for the next token besides reading tables: it may run a function, or use a file of its own. */
function noteServerSide(draft: Draft, cursor: Cursor): void {
  const key = cursor.key();
  if (cursor.key(-1) === "INTO" && (key === "OUTFILE" || key === "DUMPFILE")) draft.usesServerFile = true;
  // After a subquery, a name and a list are its alias and its columns.
  const isCall = cursor.isGroup(1) && cursor.isName() && !cursor.isGroup(-1) && cursor.key(-1) !== "AS";
  const token = cursor.peek();
  if (!isCall || !token || NO_FUNCTIONS.has(key)) return;
  if (key === "LOAD_FILE") draft.usesServerFile = true;
  const database = cursor.key(-1) === "." ? cursor.peek(-2) : undefined;
  const name = database ? [unquote(database), unquote(token)] : [unquote(token)];
  (draft.calls ??= []).push({ name, argumentCount: 0, form: token.kind === "quoted" ? "quoted" : "word" });
}

/** Finds the tables in the rest of a cursor's tokens. Those of its own FROM clauses go to `found`. */
class QueryReader {
  constructor(
    private readonly draft: Draft,
    private readonly cursor: Cursor,
    private scope: Scope,
    private readonly found: (source: Source) => void,
  ) {}

  read(start: Place): void {
    let place = start;
    while (!this.cursor.done) place = this.#step(place);
    if (place === "table") throw new UnreadableSql("a name is missing");
  }

  #step(place: Place): Place {
    const { cursor } = this;
    if (startsWith(cursor)) {
      this.scope = readWith(this.draft, cursor, this.scope);
      return "other";
    }
    if (cursor.accept("SELECT")) return "columns";
    if (cursor.accept("TABLE")) return this.#table();
    if (place === "table") return this.#table();
    if (place === "joins" && endsTables(cursor)) return "other";
    const key = cursor.key();
    const startsTables = place === "columns" && key === "FROM" && !isOperatorFrom(cursor);
    const isJoin = key === "," || key === "STRAIGHT_JOIN" || (key === "JOIN" && cursor.key(-1) !== "FOR");
    if (cursor.dialect === "mysql") noteServerSide(this.draft, cursor);
    const token = cursor.take();
    if (startsTables || (place === "joins" && isJoin)) return "table";
    if (key === "JOIN" && place !== "joins") throw new UnreadableSql("a JOIN is out of place");
    if (token.kind === "group") readQuery(this.draft, cursor.over(token.inside), this.scope);
    if (key === "IN" && cursor.dialect === "sqlite" && cursor.isName()) this.#tableAfterIn();
    return place;
  }

  /** SQLite has `id IN some_table`. */
  #tableAfterIn(): void {
    const table = this.cursor.tableName();
    if (this.cursor.isGroup()) (this.draft.tableFunctions ??= []).push(table);
    else if (!isWithQuery(table, this.scope)) this.draft.reads.push(table);
  }

  #table(): Place {
    const { cursor } = this;
    if (cursor.isGroup(1)) cursor.accept("LATERAL");
    if (cursor.isGroup()) {
      // Either a subquery, or joins in parentheses.
      new QueryReader(this.draft, cursor.over(cursor.take().inside), this.scope, this.found).#readNested();
      return "joins";
    }
    if (cursor.dialect === "mysql" && cursor.accept("DUAL")) return "joins";
    const table = cursor.tableName();
    const isFunction = cursor.isGroup();
    if (isFunction && cursor.dialect === "sqlite") (this.draft.tableFunctions ??= []).push(table);
    if (!isFunction && !isWithQuery(table, this.scope)) this.found({ table, alias: readAlias(cursor) });
    return "joins";
  }

  #readNested(): void {
    const isSubquery = ["SELECT", "TABLE", "VALUES"].includes(this.cursor.key()) || startsWith(this.cursor);
    if (isSubquery) readQuery(this.draft, this.cursor, this.scope);
    else this.read("table");
  }
}

/** Adds all that the rest of the tokens read. With `columns`, a FROM among them names tables with no SELECT before it. */
export function readQuery(draft: Draft, cursor: Cursor, scope: Scope, start: "other" | "columns" = "other"): void {
  new QueryReader(draft, cursor, scope, ({ table }) => draft.reads.push(table)).read(start);
}

/** Reads the joined tables of an UPDATE, a DELETE or a view. The caller decides which of them are written. */
export function readSources(draft: Draft, cursor: Cursor, scope: Scope, start: "table" | "other" = "table"): Source[] {
  const sources: Source[] = [];
  new QueryReader(draft, cursor, scope, (source) => sources.push(source)).read(start);
  return sources;
}

/** The sources that a statement may mean by `o`, `orders` or `shop.orders`. */
export function sourcesCalled(name: TableName, sources: readonly Source[]): Source[] {
  const matching = (fold: (text: string) => string) =>
    sources.filter(({ table, alias }) => {
      const called = alias === undefined ? table : [alias];
      const shared = Math.min(name.length, called.length);
      return fold(name.slice(-shared).join("\0")) === fold(called.slice(-shared).join("\0"));
    });
  const exact = matching((text) => text);
  // Some servers ignore the case of names.
  return exact.length > 0 ? exact : matching((text) => text.toLowerCase());
}
