// Reads the code that a server keeps: functions, rules and views, in the form in which the server prints them.
import type { Node } from "libpg-query";
import { Scanner } from "../scanner.js";
import { type Statement, type TableName, UnreadableSql } from "../statement.js";
import { parsePostgres, treeOfPostgres } from "./parser.js";
import { readPlpgsql, type Returned } from "./plpgsql.js";
import { nameOf, stringsOf } from "./query.js";

/** What a function, a `DO` or a rule runs. Every branch counts, since only the server knows which is taken. */
export interface Body {
  readonly statements: readonly Statement[];
  /** Why it may do more than these. It holds nothing of the code's own text. */
  readonly unclear?: string;
  /** Those of the statements that may not run. */
  readonly conditional?: ReadonlySet<Statement>;
  /** For PL/pgSQL, as a trigger: what it returns. */
  readonly returns?: ReadonlySet<Returned>;
  /** For PL/pgSQL, as a trigger: the fields of NEW that it sets, or `*`. */
  readonly setsInNew?: ReadonlySet<string>;
}

/** Longer code would hold up the job's event loop. */
const MAX_CODE_LENGTH = 1024 * 1024;

function reasonOf(error: unknown): string {
  if (error instanceof UnreadableSql) return "PostgreSQL's parser refuses its code";
  throw error;
}

function bodyOfQueries(queries: readonly string[]): Body {
  let unclear: string | undefined;
  const statements = queries.flatMap((query) => {
    try {
      return parsePostgres(query);
    } catch (error) {
      unclear = reasonOf(error);
      return [];
    }
  });
  return { statements, unclear };
}

/** The texts before and after the first `word` that is in no parentheses. */
function cutAt(sql: string, word: string): [string, string] | undefined {
  const scanner = new Scanner(sql, "postgres");
  for (let depth = 0; scanner.next() !== "end";) {
    if (scanner.text === "(") depth++;
    else if (scanner.text === ")") depth--;
    else if (depth === 0 && scanner.text === word) return [sql.slice(0, scanner.start), sql.slice(scanner.end)];
  }
  return undefined;
}

function split(sql: string): string[] {
  const parts: string[] = [];
  let rest = sql;
  for (let cut = cutAt(rest, ";"); cut; cut = cutAt(rest, ";")) {
    parts.push(cut[0]);
    rest = cut[1];
  }
  return [...parts, rest];
}

/** A function in SQL has one of three forms: `AS 'SELECT 1'`, `BEGIN ATOMIC SELECT 1; END` and `RETURN 1`. */
function queriesOfSqlFunction(definition: string): string[] {
  const quoted = cutAt(definition, "AS")?.[1].match(/^ (\$\w*\$)(.*)\1\s*$/s)?.[2];
  if (quoted !== undefined) return split(quoted);
  const atomic = cutAt(definition, "ATOMIC")?.[1].replace(/END\s*$/, "");
  if (atomic !== undefined) return split(atomic).map((query) => query.replace(/^\s*RETURN\b/, "SELECT"));
  const returned = cutAt(definition, "RETURN")?.[1];
  if (returned === undefined) throw new UnreadableSql("a function has no body");
  return [`SELECT ${returned}`];
}

/** The body of a function or a procedure, from what `pg_get_functiondef` gives. It never throws `UnreadableSql`. */
export function bodyOfRoutine(language: string, definition: string): Body {
  if (language !== "sql" && language !== "plpgsql") return { statements: [], unclear: "it is in another language" };
  if (definition.length > MAX_CODE_LENGTH) return { statements: [], unclear: "its code is longer than 1 MB" };
  try {
    if (language === "sql") return bodyOfQueries(queriesOfSqlFunction(definition));
    const { queries, isDynamic, ...rest } = readPlpgsql(definition);
    const parts = queries.map(({ sql, isConditional }) => ({ ...bodyOfQueries([sql]), isConditional }));
    return {
      statements: parts.flatMap(({ statements }) => statements),
      conditional: new Set(parts.flatMap(({ statements, isConditional }) => (isConditional ? statements : []))),
      unclear: isDynamic ? "it runs dynamic SQL" : parts.find(({ unclear }) => unclear)?.unclear,
      ...rest,
    };
  } catch (error) {
    return { statements: [], unclear: reasonOf(error) };
  }
}

/** The body of a `DO`. */
export function bodyOfBlock({ language, code }: NonNullable<Statement["block"]>): Body {
  return bodyOfRoutine(language, `DO '${code.replaceAll("'", "''")}'`);
}

/** The condition and the actions of a rule, from what `pg_get_ruledef` gives. */
export function bodyOfRule(definition: string): Body {
  const [head = "", tail = ""] = cutAt(definition, "DO") ?? [];
  const condition = cutAt(head, "WHERE")?.[1];
  const actions = tail
    .replace(/^\s*INSTEAD\b/, "")
    .replace(/;\s*$/, "")
    .trim();
  // Several actions stand in parentheses, and each ends with a semicolon.
  const list = /^\((.*;)\s*\)$/s.exec(actions)?.[1] ?? actions;
  const queries = actions === "NOTHING" ? [] : split(list);
  return bodyOfQueries(condition === undefined ? queries : [`SELECT ${condition}`, ...queries]);
}

/** Where the server sends a write to a view that has no rule or trigger for it. */
export interface ViewBase {
  readonly table: TableName;
  /** The table's column for each of the view's that has one. */
  readonly columns: ReadonlyMap<string, string>;
  /** Whether the view leaves out the table's children. */
  readonly only: boolean;
  /** The whole query. `table` is among its reads, as the first of that name. */
  readonly query: Statement;
}

function columnOf(node: Node): [string, string][] {
  const { name, val } = "ResTarget" in node ? node.ResTarget : {};
  const column = val && "ColumnRef" in val ? stringsOf(val.ColumnRef.fields).at(-1) : undefined;
  return column === undefined ? [] : [[name ?? column, column]];
}

/** The one table in the FROM of a view, from what `pg_get_viewdef` gives. */
export function baseOfView(definition: string): ViewBase | undefined {
  try {
    const node = treeOfPostgres(definition).stmts?.[0]?.stmt;
    const { fromClause: [from] = [], targetList = [] } = node && "SelectStmt" in node ? node.SelectStmt : {};
    const [query] = parsePostgres(definition);
    if (!query || !from || !("RangeVar" in from)) return undefined;
    return {
      table: nameOf(from.RangeVar),
      columns: new Map(targetList.flatMap(columnOf)),
      only: !from.RangeVar.inh,
      query,
    };
  } catch (error) {
    if (error instanceof UnreadableSql) return undefined;
    throw error;
  }
}
