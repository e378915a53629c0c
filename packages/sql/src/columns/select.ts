import type * as Tree from "libpg-query";
import { stringsOf } from "../postgres/query.js";
import { fieldsOfRow, fieldsOfTargets, filterBy, valueOf } from "./expressions.js";
import { relationsOf } from "./relations.js";
import type { Scope } from "./scope.js";
import { UnresolvedColumns } from "./types.js";
import { asOutput, type Field, NOTHING, type Value } from "./value.js";
import { scopeOfWith } from "./with.js";

type Fields = readonly Field[];

/** Joins two lists of columns by position. The names are the first's. */
function zip(left: Fields, right: Fields, join: (left: Value, right: Value) => Value): Field[] {
  if (left.length !== right.length) throw new UnresolvedColumns("rows that are put together differ in length");
  return left.map(({ name, value }, at) => ({ name, value: join(value, right[at]?.value ?? NOTHING) }));
}

function fieldsOfValues(rows: readonly Tree.Node[], scope: Scope): Fields {
  let fields: Fields | undefined;
  for (const node of rows) {
    const values = fieldsOfRow({ args: "List" in node ? node.List.items : [] }, scope);
    const row = values.map(({ value }, at) => ({ name: `column${at + 1}`, value: asOutput(value) }));
    fields = fields ? zip(fields, row, (a, b) => scope.resolution.combine("copied", [a, b])) : row;
  }
  return fields ?? [];
}

const hasOwnClauses = (select: Tree.SelectStmt) =>
  Boolean(select.withClause ?? select.sortClause ?? select.limitCount ?? select.limitOffset);

/** UNION, INTERSECT and EXCEPT. A chain of them is a tree as deep as it is long, so it is walked in a loop. */
function fieldsOfSetOperation(last: Tree.SelectStmt, scope: Scope): Fields {
  const { resolution } = scope;
  const operations = [last];
  let first = last.larg ?? {};
  for (; first.larg && !hasOwnClauses(first); first = first.larg) operations.push(first);

  let fields = resolution.query({ SelectStmt: first }, scope);
  for (const { op, rarg = {} } of operations.toReversed()) {
    fields = zip(fields, resolution.query({ SelectStmt: rarg }, scope), (left, right) => {
      if (op !== "SETOP_UNION") for (const side of [left, right]) resolution.filterBy(side);
      // No value to the right of EXCEPT is in the result.
      const other = op === "SETOP_EXCEPT" ? { ...resolution.combine("steers", [right]), fromCaller: false } : right;
      return resolution.combine("copied", [left, other]);
    });
  }
  return fields;
}

/** The expressions in a list of keys, out of `DESC`, `ROLLUP (…)` and `(a, b)`. */
function keysIn(nodes: readonly Tree.Node[] = [], isGrouping = false): Tree.Node[] {
  return nodes.flatMap((node) => {
    if ("SortBy" in node) return node.SortBy.node ?? [];
    if ("GroupingSet" in node) return keysIn(node.GroupingSet.content, true);
    const isList = isGrouping && "RowExpr" in node && node.RowExpr.row_format === "COERCE_IMPLICIT_CAST";
    return isList ? keysIn(node.RowExpr.args, true) : node;
  });
}

/** A key can be an output's position or name. Where an input has that name too, only GROUP BY means the input. */
function valueOfKey(key: Tree.Node, outputs: Fields, prefers: "input" | "output", scope: Scope): Value {
  if ("A_Const" in key) return outputs[(key.A_Const.ival?.ival ?? 0) - 1]?.value ?? NOTHING;
  const parts = "ColumnRef" in key ? key.ColumnRef.fields : undefined;
  const [name] = parts?.length === 1 ? stringsOf(parts) : [];
  if (name === undefined) return valueOf(key, scope);
  const input = prefers === "input" ? scope.ownColumn(name) : undefined;
  return input ?? outputs.find((output) => output.name === name)?.value ?? valueOf(key, scope);
}

function filterByKeys(select: Tree.SelectStmt, outputs: Fields, scope: Scope): void {
  const { resolution } = scope;
  for (const key of keysIn(select.groupClause, true)) resolution.filterBy(valueOfKey(key, outputs, "input", scope));
  for (const key of [...keysIn(select.distinctClause), ...keysIn(select.sortClause)]) {
    resolution.filterBy(valueOfKey(key, outputs, "output", scope));
  }
  filterBy([select.limitCount, select.limitOffset], scope);
}

/** The columns of a SELECT, a VALUES or a set operation. */
export function fieldsOfSelect(select: Tree.SelectStmt, around: Scope): Fields {
  const outer = scopeOfWith(select.withClause, around);
  if (select.larg ?? select.valuesLists) {
    const fields = select.valuesLists ? fieldsOfValues(select.valuesLists, outer) : fieldsOfSetOperation(select, outer);
    filterByKeys(select, fields, outer.inner({ relations: [{ name: "*VALUES*", fields }] }));
    return fields;
  }

  const windows = (select.windowClause ?? []).flatMap((node) => ("WindowDef" in node ? [node.WindowDef] : []));
  const scope = outer.inner({ relations: relationsOf(select.fromClause, outer), windows });
  const fields = fieldsOfTargets(select.targetList, scope);
  // A window that nothing uses still names columns.
  for (const node of select.windowClause ?? []) valueOf(node, scope);
  filterBy([select.whereClause, select.havingClause], scope);
  filterByKeys(select, fields, scope);
  return fields;
}
