// Functions in a FROM. Each of their columns is computed from all their arguments.
import type * as Tree from "libpg-query";
import { stringsOf } from "../postgres/query.js";
import { builtInName, SCALAR_ARRAY_FUNCTIONS, SCALAR_FUNCTIONS, SCALAR_TYPES } from "./built-ins.js";
import { namesOfFields, valueOf, valueOfAll } from "./expressions.js";
import { nameOfExpression } from "./names.js";
import type { Relation, Scope } from "./scope.js";
import { asOutput, type Field, NOTHING, type Value } from "./value.js";

/** One function of a `ROWS FROM (…)`, with the list that defines its columns, if it has one. */
interface Call {
  readonly node: Tree.Node | undefined;
  readonly definitions: readonly Tree.Node[] | undefined;
}

const itemsOf = (node: Tree.Node | undefined) => (node && "List" in node ? node.List.items : undefined);

function calledName(node: Tree.Node | undefined): string {
  return node && "FuncCall" in node ? builtInName(stringsOf(node.FuncCall.funcname)) : "";
}

/** `unnest(a, b)` is short for `ROWS FROM (unnest(a), unnest(b))`. */
function callsOf({ functions = [], coldeflist }: Tree.RangeFunction): Call[] {
  return functions.flatMap((item): Call[] => {
    const [node, list] = itemsOf(item) ?? [];
    const definitions = itemsOf(list) ?? coldeflist;
    if (!node || !("FuncCall" in node) || calledName(node) !== "unnest") return [{ node, definitions }];
    const { args = [] } = node.FuncCall;
    return args.map((array) => ({ node: { FuncCall: { ...node.FuncCall, args: [array] } }, definitions }));
  });
}

/** Whether the text shows that an expression, or each element of it, is no row. */
function isScalar(node: Tree.Node | undefined): boolean {
  if (!node) return false;
  if ("TypeCast" in node) return SCALAR_TYPES.has(builtInName(stringsOf(node.TypeCast.typeName?.names)));
  if ("A_ArrayExpr" in node) return node.A_ArrayExpr.elements?.some(isScalar) ?? false;
  if ("A_Const" in node) return !node.A_Const.isnull;
  if (!("FuncCall" in node)) return "SQLValueFunction" in node;
  const name = calledName(node);
  if (name === "unnest") return isScalar(node.FuncCall.args?.[0]);
  return SCALAR_FUNCTIONS.has(name) || SCALAR_ARRAY_FUNCTIONS.has(name);
}

function definedNames(definitions: readonly Tree.Node[]): string[] {
  return definitions.flatMap((node) => ("ColumnDef" in node ? [node.ColumnDef.colname ?? ""] : []));
}

/** The relation of `FROM f(…)`, before the names in its alias's list are given to its columns. */
export function relationOfFunction(range: Tree.RangeFunction, scope: Scope): Relation {
  const { resolution } = scope;
  const calls = callsOf(range);
  const { aliasname, colnames = [] } = range.alias ?? {};
  // With a name for each array, as in `unnest(a, b) AS u (x, y)`, the query says that each gives one column.
  const namesEachArray =
    calls.every(({ node }) => calledName(node) === "unnest") &&
    colnames.length === calls.length + (range.ordinality ? 1 : 0);

  const fields: Field[] = [];
  const unplaced: Value[] = [];
  for (const { node, definitions } of calls) {
    const value = asOutput(valueOfAll("computed", [node], scope));
    const ownName = (calls.length === 1 ? aliasname : undefined) ?? nameOfExpression(node, resolution);
    const known = definitions ? definedNames(definitions) : namesOfFields(node, scope);
    const names = known ?? (namesEachArray || isScalar(node) ? [ownName] : undefined);
    resolution.checkWidth(fields.length + (names?.length ?? 0));
    // After a function with any number of columns, there is no telling where another's are.
    if (!names || unplaced.length > 0) unplaced.push(value);
    else fields.push(...names.map((name) => ({ name, value })));
  }

  const name = aliasname ?? nameOfExpression(calls[0]?.node, resolution);
  if (unplaced.length > 0) return { name, fields, otherColumns: resolution.combine("computed", unplaced) };
  return { name, fields: range.ordinality ? [...fields, { name: "ordinality", value: NOTHING }] : fields };
}

export function relationOfXmlTable(table: Tree.RangeTableFunc, scope: Scope): Relation {
  const document = valueOfAll("computed", [table.docexpr, table.rowexpr, ...(table.namespaces ?? [])], scope);
  const columns = (table.columns ?? []).flatMap((node) =>
    "RangeTableFuncCol" in node ? [node.RangeTableFuncCol] : [],
  );
  const fields = columns.map(({ colname = "", colexpr, coldefexpr }) => {
    const value = scope.resolution.combine("computed", [document, valueOf(colexpr, scope), valueOf(coldefexpr, scope)]);
    return { name: colname, value };
  });
  return { name: "xmltable", fields };
}

/** The server puts the columns of each level before those of the levels that are NESTED in it. */
function namesOfJsonColumns(nodes: readonly Tree.Node[] = []): string[] {
  const columns = nodes.flatMap((node) => ("JsonTableColumn" in node ? [node.JsonTableColumn] : []));
  return [...columns.flatMap(({ name }) => name ?? []), ...columns.flatMap((each) => namesOfJsonColumns(each.columns))];
}

export function relationOfJsonTable(table: Tree.JsonTable, scope: Scope): Relation {
  const value = asOutput(valueOfAll("computed", [table.context_item?.raw_expr, ...(table.passing ?? [])], scope));
  return { name: "json_table", fields: namesOfJsonColumns(table.columns).map((name) => ({ name, value })) };
}
