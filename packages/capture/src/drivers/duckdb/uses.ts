// Finds what a query or a change of rows names. DuckDB has run the statement, so it is known to be well formed.
import { Cursor, type Name, type Tokens } from "./tokens.js";

export interface FunctionCall {
  readonly name: string;
  readonly args: Tokens;
}

/** What some SQL names, before the catalog says what each name is. */
export interface Uses {
  /** Tables, views, and files that stand in a table's place. */
  readonly reads: Name[];
  readonly writes: Name[];
  /** The functions that stand in a table's place, such as `read_csv`. */
  readonly tableFunctions: FunctionCall[];
  /** All other calls. One may be of a macro that holds a query. */
  readonly functions: FunctionCall[];
}

const words = (text: string) => new Set(text.split(" "));

/** After one of these, a comma no longer brings another table. */
const ENDS_TABLES = words(
  "EXCEPT FETCH GROUP HAVING INTERSECT LIMIT OFFSET ORDER QUALIFY RETURNING SELECT SET UNION VALUES WHERE WINDOW",
);
const STARTS_QUERY = words(
  "DESCRIBE FROM PIVOT PIVOT_LONGER PIVOT_WIDER SELECT SHOW SUMMARIZE TABLE UNPIVOT VALUES WITH",
);
/** Statements that a table follows with no FROM, as in `SUMMARIZE orders`. */
const TAKES_TABLE = words("DESC DESCRIBE PIVOT PIVOT_LONGER PIVOT_WIDER SUMMARIZE TABLE UNPIVOT");
const JOINS_QUERIES = words("ALL BY DISTINCT EXCEPT INTERSECT NAME UNION");
/** Functions with a FROM among their arguments, as in `extract(year FROM day)`. */
const TAKES_FROM = words("EXTRACT OVERLAY SUBSTRING TRIM");

/** The names that WITH has defined, in lower case. */
type Scope = ReadonlySet<string>;

class Finder {
  readonly uses: Uses = { reads: [], writes: [], tableFunctions: [], functions: [] };

  statement(cursor: Cursor, outer: Scope): void {
    const scope = this.#with(cursor, outer);
    const startsWithTable = this.#head(cursor, scope);
    this.#rest(cursor, scope, startsWithTable);
  }

  /** Takes `WITH a AS (…), b AS (…)`, and gives the scope of what follows. */
  #with(cursor: Cursor, outer: Scope): Scope {
    if (!cursor.accept("WITH")) return outer;
    const isRecursive = cursor.accept("RECURSIVE");
    let scope = outer;
    do {
      const withIt = new Set([...scope, cursor.name().join(".").toLowerCase()]);
      cursor.until("AS");
      while (cursor.peek() && cursor.peek()?.kind !== "group") cursor.take();
      // In `WITH t AS (FROM t)`, the second is the table.
      this.statement(new Cursor(cursor.group() ?? []), isRecursive ? withIt : scope);
      scope = withIt;
    } while (cursor.accept(","));
    return scope;
  }

  /** Takes the start of a statement, up to its target. Says whether a list of tables comes next. */
  #head(cursor: Cursor, scope: Scope): boolean {
    const verb = cursor.key();
    if (verb === "INSERT" || verb === "MERGE") {
      cursor.until("INTO");
      cursor.take();
      this.uses.writes.push(cursor.name());
      if (verb === "INSERT") return false;
      cursor.until("USING");
      return cursor.accept("USING");
    }
    if (cursor.accept("DELETE", "FROM")) {
      this.uses.writes.push(cursor.name());
      cursor.until("USING", "WHERE", "RETURNING");
      return cursor.accept("USING");
    }
    if (cursor.accept("UPDATE") || cursor.accept("TRUNCATE", "TABLE") || cursor.accept("TRUNCATE")) {
      this.uses.writes.push(cursor.name());
    } else if (TAKES_TABLE.has(verb)) {
      cursor.take();
      if (STARTS_QUERY.has(cursor.key())) this.statement(cursor, scope);
      else this.#table(cursor, scope);
    }
    return false;
  }

  #rest(cursor: Cursor, outer: Scope, startsWithTable: boolean): void {
    let scope = outer;
    let isAmongTables = startsWithTable;
    if (startsWithTable) this.#table(cursor, scope);

    while (cursor.peek()) {
      const key = cursor.key();
      if (startsWithClause(cursor)) {
        // As in `INSERT INTO t WITH a AS (…) FROM a`.
        scope = this.#with(cursor, scope);
      } else if (!isAmongTables && startsQueryOfTable(cursor)) {
        this.#head(cursor, scope);
      } else if (startsTable(cursor, isAmongTables)) {
        cursor.take();
        isAmongTables = true;
        this.#table(cursor, scope);
      } else {
        if (ENDS_TABLES.has(key)) isAmongTables = false;
        this.#expressionPart(cursor, scope);
      }
    }
  }

  #expressionPart(cursor: Cursor, scope: Scope): void {
    const before = cursor.peek(-1);
    const inside = cursor.take()?.inside ?? [];
    if (cursor.peek(-1)?.kind === "group" && (before?.kind === "word" || before?.kind === "quoted")) {
      this.uses.functions.push({ name: before.text.toLowerCase(), args: inside });
    }
    if (inside.length === 0) return;
    const hasOwnFrom = TAKES_FROM.has(before?.key ?? "");
    const tokens = hasOwnFrom ? inside.filter(({ key }) => key !== "FROM") : inside;
    const inner = new Cursor(tokens);
    // A column may be called `update` or `merge`, and only a query can stand in an expression.
    if (STARTS_QUERY.has(inner.key())) this.statement(inner, scope);
    else this.#rest(inner, scope, false);
  }

  /** Takes one table, file, function or subquery, but not its alias. */
  #table(cursor: Cursor, scope: Scope): void {
    // The alias may come first: `FROM o: orders`.
    if (cursor.key(1) === ":") cursor.until(":");
    cursor.accept(":");
    cursor.accept("LATERAL");
    cursor.accept("ONLY");
    if (cursor.key() === "VALUES") return;

    const inside = cursor.group();
    if (inside) {
      const inner = new Cursor(inside);
      if (STARTS_QUERY.has(inner.key())) this.statement(inner, scope);
      else this.#rest(inner, scope, true);
      return;
    }
    const name = cursor.name();
    const args = cursor.group();
    if (args) {
      this.uses.tableFunctions.push({ name: (name.at(-1) ?? "").toLowerCase(), args });
      this.#rest(new Cursor(args), scope, false);
      return;
    }
    // `recurring.t` is what a recursive `t` has found so far.
    const defined = name
      .join(".")
      .toLowerCase()
      .replace(/^recurring\./, "");
    if (name.length > 0 && !scope.has(defined)) this.uses.reads.push(name);
  }
}

/** Not so `WITH ORDINALITY AS t(a, b)`, `WITH TIME ZONE` or `WITH NO DATA`. */
function startsWithClause(cursor: Cursor): boolean {
  if (cursor.key() !== "WITH" || cursor.key(1) === "ORDINALITY") return false;
  return ["AS", "USING"].includes(cursor.key(2)) || cursor.key(1) === "RECURSIVE" || cursor.peek(2)?.kind === "group";
}

/** As in `INSERT INTO a TABLE b`, or `… UNION PIVOT b ON c`. The DESC of an ORDER BY starts nothing. */
function startsQueryOfTable(cursor: Cursor): boolean {
  const key = cursor.key();
  if (!TAKES_TABLE.has(key) || key === "DESC") return false;
  const isAlias = cursor.key(-1) === "AS" || cursor.key(1) === ":";
  return !isAlias && (JOINS_QUERIES.has(cursor.key(-1)) || cursor.peek(-1)?.kind !== "symbol");
}

function startsTable(cursor: Cursor, isAmongTables: boolean): boolean {
  const key = cursor.key();
  if (key === ",") return isAmongTables;
  if (cursor.key(-1) === "AS" || cursor.key(1) === ":") return false;
  const isComparison = cursor.key(-1) === "DISTINCT" && ["IS", "NOT"].includes(cursor.key(-2));
  return key === "JOIN" || (key === "FROM" && !isComparison);
}

export function usesOf(tokens: Tokens): Uses {
  const finder = new Finder();
  finder.statement(new Cursor(tokens), new Set());
  return finder.uses;
}
