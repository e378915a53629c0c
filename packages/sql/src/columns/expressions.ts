import type * as Tree from "libpg-query";
import { stringsOf } from "../postgres/query.js";
import { AGGREGATES, builtInName, COLUMNS_OF_FUNCTIONS, POPULATES_RECORD, SCALAR_FUNCTIONS } from "./built-ins.js";
import { nameOfExpression } from "./names.js";
import type { Scope } from "./scope.js";
import { UnresolvedColumns } from "./types.js";
import { asOutput, CONSTANT, type Field, type How, NOTHING, PARAMETER, type Value, valueOfColumn } from "./value.js";

type Nodes = readonly (Tree.Node | undefined)[];

const endsInStar = (parts: readonly Tree.Node[] = []) => parts.slice(-1).some((part) => "A_Star" in part);

/** Where the data of an expression comes from. */
export function valueOf(node: Tree.Node | undefined, scope: Scope): Value {
  if (!node) return NOTHING;
  if ("A_Const" in node) return node.A_Const.isnull ? NOTHING : CONSTANT;
  if ("ParamRef" in node) return PARAMETER;
  if ("ColumnRef" in node) {
    const { fields } = node.ColumnRef;
    return endsInStar(fields) ? scope.wholeRow(stringsOf(fields)) : scope.valueOf(stringsOf(fields));
  }
  return scope.resolution.nested(() => valueOfCompound(node, scope));
}

/** The value that is made of these expressions in the way `how`. */
export function valueOfAll(how: How, nodes: Nodes, scope: Scope): Value {
  const values = nodes.map((node) => valueOf(node, scope));
  return scope.resolution.combine(how, values);
}

function valueOfCompound(node: Tree.Node, scope: Scope): Value {
  const { resolution } = scope;
  if ("FuncCall" in node) return valueOfCall(node.FuncCall, scope);
  if ("CaseExpr" in node) return valueOfCase(node.CaseExpr, scope);
  if ("SubLink" in node) return valueOfSubquery(node.SubLink, scope);
  if ("A_Indirection" in node) return valueOfPart(node.A_Indirection, scope);
  if ("RowExpr" in node) return resolution.row(fieldsOfRow(node.RowExpr, scope));
  if ("CollateClause" in node) return valueOf(node.CollateClause.arg, scope);
  if ("TypeCast" in node) return valueOfAll("computed", [node.TypeCast.arg], scope);
  if ("GroupingFunc" in node) return valueOfAll("steers", node.GroupingFunc.args ?? [], scope);
  if ("JsonArrayAgg" in node) return valueOfJsonAggregate(node.JsonArrayAgg, scope);
  if ("JsonObjectAgg" in node) return valueOfJsonAggregate(node.JsonObjectAgg, scope);
  if ("SelectStmt" in node) return resolution.combine("aggregated", [resolution.row(resolution.query(node, scope))]);
  // An operator, a test, COALESCE, ARRAY[…] and all the rest are computed from whatever they hold.
  return valueOfAll("computed", nodesIn(Object.values(node)), scope);
}

/** The nearest nodes in a part of a tree. A node is an object whose one key, its kind, starts with a capital. */
function nodesIn(part: unknown, found: Tree.Node[] = []): Tree.Node[] {
  if (typeof part !== "object" || part === null) return found;
  const isNode = !Array.isArray(part) && /^[A-Z]/.test(Object.keys(part)[0] ?? "");
  if (isNode) found.push(part as Tree.Node);
  else for (const child of Object.values(part)) nodesIn(child, found);
  return found;
}

/** The expressions that divide and order the rows of a window, with those of the windows that it builds on. */
function keysOfWindow(over: Tree.WindowDef | undefined, scope: Scope): Nodes {
  const windows = new Set(over ? [over.name === undefined ? over : scope.window(over.name)] : []);
  for (const { refname } of windows) if (refname !== undefined) windows.add(scope.window(refname));
  return nodesIn([...windows]);
}

/** `city(address)` is the column `address.city`, unless there is such a function. */
function checkIsNoColumn(name: readonly string[], [row, ...others]: readonly Value[]): void {
  if (name.length > 1 || others.length > 0 || SCALAR_FUNCTIONS.has(builtInName(name))) return;
  const column = row?.fields?.find((field) => field.name === name[0]);
  if (column) throw new UnresolvedColumns(`"${column.name}" may be a function, or a column of its argument`);
}

function valueOfCall(call: Tree.FuncCall, scope: Scope): Value {
  const { resolution } = scope;
  const { args = [], agg_order: order = [], agg_filter: filter, agg_within_group: isOrderedSet } = call;
  const name = stringsOf(call.funcname);
  const hasAggregateSyntax = call.agg_star === true || call.agg_distinct === true || order.length > 0 || !!filter;
  const how = hasAggregateSyntax || AGGREGATES.has(builtInName(name)) ? "aggregated" : "computed";
  // In `percentile_cont(0.5) WITHIN GROUP (ORDER BY price)`, what is ordered is the data.
  const data = (isOrderedSet ? [...args, ...order] : args).map((node) => valueOf(node, scope));
  if (how === "computed") checkIsNoColumn(name, data);
  const parts = [resolution.combine(how, data)];

  const steering = [...(isOrderedSet ? [] : order), ...(filter ? [filter] : []), ...keysOfWindow(call.over, scope)];
  if (steering.length > 0) parts.push(valueOfAll("steers", steering, scope));
  const result = resolution.surroundings.resultOf?.(name);
  if (result) {
    for (const value of data) resolution.passed.push(asOutput(value));
    parts.push(valueOfColumn(result, "computed"));
  }
  return resolution.combine("copied", parts);
}

function valueOfJsonAggregate(call: Tree.JsonArrayAgg | Tree.JsonObjectAgg, scope: Scope): Value {
  const { agg_filter: filter, agg_order: order = [], over } = call.constructor ?? {};
  const steering = valueOfAll("steers", [filter, ...order, ...keysOfWindow(over, scope)], scope);
  return scope.resolution.combine("copied", [valueOfAll("aggregated", nodesIn(call.arg), scope), steering]);
}

function valueOfCase({ arg, args = [], defresult }: Tree.CaseExpr, scope: Scope): Value {
  const branches = args.flatMap((node) => ("CaseWhen" in node ? [node.CaseWhen] : []));
  const conditions = valueOfAll("steers", [arg, ...branches.map(({ expr }) => expr)], scope);
  const results = valueOfAll("computed", [...branches.map(({ result }) => result), defresult], scope);
  return scope.resolution.combine("copied", [conditions, results]);
}

function valueOfSubquery(link: Tree.SubLink, scope: Scope): Value {
  const { resolution } = scope;
  const fields = resolution.query(link.subselect, scope);
  const values = fields.map(({ value }) => value);
  resolution.subqueryNames.set(link, fields[0]?.name);
  if (link.subLinkType === "EXISTS_SUBLINK") return NOTHING;
  if (link.subLinkType === "EXPR_SUBLINK") return resolution.combine("copied", values);
  if (link.subLinkType === "ARRAY_SUBLINK") return resolution.combine("aggregated", values);
  return resolution.combine("computed", [valueOf(link.testexpr, scope), ...values]);
}

/** `(address).city` and `tags[1]`. */
function valueOfPart({ arg, indirection = [] }: Tree.A_Indirection, scope: Scope): Value {
  let value = valueOf(arg, scope);
  for (const step of indirection) {
    if ("A_Star" in step) continue;
    const field = "String" in step ? value.fields?.find(({ name }) => name === step.String.sval) : undefined;
    value = field?.value ?? scope.resolution.combine("computed", [value, valueOf(step, scope)]);
  }
  return value;
}

/** The names of the fields of an expression whose type is a row, where the text or the catalog tells them. */
export function namesOfFields(node: Tree.Node | undefined, scope: Scope): readonly string[] | undefined {
  if (node && "TypeCast" in node) {
    const { names, arrayBounds } = node.TypeCast.typeName ?? {};
    return arrayBounds ? undefined : scope.resolution.fieldsIfTable(stringsOf(names))?.map(({ name }) => name);
  }
  if (!node || !("FuncCall" in node)) return undefined;
  const name = builtInName(stringsOf(node.FuncCall.funcname));
  return POPULATES_RECORD.test(name) ? namesOfFields(node.FuncCall.args?.[0], scope) : COLUMNS_OF_FUNCTIONS.get(name);
}

/** The columns that `*`, `t.*` or `(row).*` stands for. Gives nothing for any other expression. */
function expandStar(node: Tree.Node | undefined, scope: Scope): readonly Field[] | undefined {
  if (node && "ColumnRef" in node && endsInStar(node.ColumnRef.fields)) {
    return scope.star(stringsOf(node.ColumnRef.fields));
  }
  if (!node || !("A_Indirection" in node) || !endsInStar(node.A_Indirection.indirection)) return undefined;
  const { arg, indirection = [] } = node.A_Indirection;
  const value = valueOf(node, scope);
  const names = indirection.length === 1 ? namesOfFields(arg, scope) : undefined;
  const fields = value.fields ?? names?.map((name) => ({ name, value }));
  if (!fields) throw new UnresolvedColumns("a * stands for the fields of a composite type");
  return fields;
}

/** The columns of `ROW(a, t.*)`, or of a row after VALUES. */
export function fieldsOfRow({ args = [] }: Tree.RowExpr, scope: Scope): Field[] {
  const values: Value[] = [];
  for (const node of args) {
    values.push(...(expandStar(node, scope)?.map(({ value }) => value) ?? [valueOf(node, scope)]));
    scope.resolution.checkWidth(values.length);
  }
  return values.map((value, at) => ({ name: `f${at + 1}`, value }));
}

/** The columns of the list after SELECT or RETURNING. */
export function fieldsOfTargets(targets: readonly Tree.Node[] = [], scope: Scope): Field[] {
  const fields: Field[] = [];
  for (const target of targets) {
    if (!("ResTarget" in target)) continue;
    const { name, val } = target.ResTarget;
    const expanded = expandStar(val, scope);
    if (expanded) {
      fields.push(...expanded);
    } else {
      const value = asOutput(valueOf(val, scope));
      fields.push({ name: name ?? nameOfExpression(val, scope.resolution), value });
    }
    scope.resolution.checkWidth(fields.length);
  }
  return fields;
}

/** Notes that these expressions choose rows. */
export function filterBy(nodes: Nodes, scope: Scope): void {
  for (const node of nodes) if (node) scope.resolution.filterBy(valueOf(node, scope));
}
