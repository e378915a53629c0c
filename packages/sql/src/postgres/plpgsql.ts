import { Scanner } from "../scanner.js";
import { UnreadableSql } from "../statement.js";
import { treeOfPlpgsql } from "./parser.js";

/** What a trigger's function gives back. Anything but the row that it was given may be NULL, which skips the row. */
export type Returned = "new" | "old" | "other";

/** The parts of a body in PL/pgSQL. */
export interface Plpgsql {
  /** Each statement, and each expression as a SELECT. */
  readonly queries: { sql: string; isConditional: boolean }[];
  /** Whether it has an `EXECUTE`, whose SQL is made as it runs. */
  isDynamic: boolean;
  readonly returns: Set<Returned>;
  /** The fields of NEW that it sets, or `*` if it sets the whole row. */
  readonly setsInNew: Set<string>;
}

/** The fields of the tree's objects that matter here. The tree leaves out a number that is 0, but for `retvarno`. */
interface Part {
  PLpgSQL_expr?: { query: string; parseMode?: number };
  PLpgSQL_stmt_assign?: { varno?: number };
  PLpgSQL_stmt_return?: { retvarno?: number; expr?: unknown };
  PLpgSQL_stmt_execsql?: { target?: Part };
  PLpgSQL_stmt_dynexecute?: unknown;
  PLpgSQL_stmt_dynfors?: unknown;
  dynquery?: unknown;
  PLpgSQL_stmt_block?: { exceptions?: unknown };
  PLpgSQL_stmt_exit?: { label?: string };
  PLpgSQL_rec?: { refname?: string };
  PLpgSQL_recfield?: { fieldname: string; recparentno?: number };
  PLpgSQL_row?: { fields?: { varno?: number }[] };
}

interface Tree {
  plpgsql_funcs?: { PLpgSQL_function?: { datums?: Part[] } }[];
}

/** PostgreSQL's `RawParseMode`. Those above these are assignments. */
const STATEMENT = 0;
const EXPRESSION = 2;

const BRANCHES = /^PLpgSQL_stmt_(?:if|case|loop|while|for\w+|dynfors)$/;

/** Whether what stands inside a part may not run, or be undone by a handler of exceptions. */
function branches(part: Part): boolean {
  return part.PLpgSQL_stmt_block?.exceptions !== undefined || Object.keys(part).some((key) => BRANCHES.test(key));
}

/** `totals[place()] := sum(x) FROM t` is `SELECT totals[place()], sum(x) FROM t`. */
function selectOfAssignment(assignment: string): string {
  const scanner = new Scanner(assignment, "postgres");
  let depth = 0;
  while (scanner.next() !== "end" && (depth > 0 || scanner.text !== "=")) {
    if (scanner.text === "[") depth++;
    if (scanner.text === "]") depth--;
  }
  const target = assignment.slice(0, scanner.start).replace(/:$/, "");
  const subscripts = target.includes("[") ? `x${target.slice(target.indexOf("["))}, ` : "";
  return `SELECT ${subscripts}${assignment.slice(scanner.end)}`;
}

function queryOf({ query, parseMode = STATEMENT }: NonNullable<Part["PLpgSQL_expr"]>): string {
  if (parseMode === STATEMENT) return query;
  return parseMode === EXPRESSION ? `SELECT ${query}` : selectOfAssignment(query);
}

/**
 * The parser has no catalog. So it takes a `t%ROWTYPE` for a scalar, which has no field to set, and an enum for a row,
 * which cannot be one of several in `INTO a, b`. Neither the types nor these lists decide which tables are touched.
 */
function lenientTreeOf(definition: string): Tree {
  try {
    return treeOfPlpgsql(definition) as Tree;
  } catch (error) {
    if (!(error instanceof UnreadableSql)) throw error;
  }
  const simpler = definition
    .replace(/%\s*rowtype\b/gi, "")
    .replace(/\b((?:into\s+strict|into|for)\s+\w+)(?:\s*,\s*\w+\b(?!\.))+/gi, "$1");
  return treeOfPlpgsql(simpler) as Tree;
}

/** Takes a `CREATE FUNCTION` or a `DO` apart. Throws `UnreadableSql`. */
export function readPlpgsql(definition: string): Plpgsql {
  const tree = lenientTreeOf(definition);
  const variables = tree.plpgsql_funcs?.[0]?.PLpgSQL_function?.datums ?? [];
  const found: Plpgsql = {
    queries: [],
    isDynamic: false,
    returns: new Set(),
    setsInNew: new Set(),
  };
  const rowAt = (place: number) => variables[place]?.PLpgSQL_rec?.refname;

  function noteSet({ PLpgSQL_rec: row, PLpgSQL_recfield: field, PLpgSQL_row: list }: Part = {}): void {
    if (row?.refname === "new") found.setsInNew.add("*");
    if (field && rowAt(field.recparentno ?? 0) === "new") found.setsInNew.add(field.fieldname);
    for (const { varno = 0 } of list?.fields ?? []) noteSet(variables[varno]);
  }

  function noteReturn({ retvarno, expr }: NonNullable<Part["PLpgSQL_stmt_return"]>): void {
    const row = retvarno === undefined ? undefined : rowAt(retvarno);
    if (row === "new" || row === "old") found.returns.add(row);
    else if (retvarno !== undefined || expr) found.returns.add("other");
  }

  // Depth first, so that the queries are in the order of the text.
  const pending: [value: unknown, isInBranch: boolean][] = [[tree, false]];
  let mayHaveLeft = false;
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [value, isInBranch] = next;
    if (typeof value !== "object" || value === null) continue;
    const part: Part = value;
    const isConditional = isInBranch || mayHaveLeft;
    if (part.PLpgSQL_expr) found.queries.push({ sql: queryOf(part.PLpgSQL_expr), isConditional });
    if (part.PLpgSQL_stmt_dynexecute ?? part.PLpgSQL_stmt_dynfors ?? part.dynquery) found.isDynamic = true;
    if (part.PLpgSQL_stmt_return ?? part.PLpgSQL_stmt_exit?.label) mayHaveLeft = true;
    if (part.PLpgSQL_stmt_assign) noteSet(variables[part.PLpgSQL_stmt_assign.varno ?? 0]);
    if (part.PLpgSQL_stmt_execsql) noteSet(part.PLpgSQL_stmt_execsql.target);
    if (part.PLpgSQL_stmt_return) noteReturn(part.PLpgSQL_stmt_return);
    const areInBranch = isInBranch || branches(part);
    for (const child of Object.values(value).reverse()) pending.push([child, areInBranch]);
  }
  return found;
}
