// INSERT, UPDATE, DELETE and MERGE. Each notes the columns that it writes, and gives those of its RETURNING.
import type * as Tree from "libpg-query";
import { nameOf } from "../postgres/query.js";
import type { TableName } from "../statement.js";
import { fieldsOfRow, fieldsOfTargets, filterBy, valueOf } from "./expressions.js";
import { relationOfTable, relationsOf } from "./relations.js";
import type { Relation, Scope } from "./scope.js";
import { UnresolvedColumns } from "./types.js";
import { asOutput, type Field, NOTHING, type Value } from "./value.js";
import { scopeOfWith } from "./with.js";

/** The table that a statement changes. */
type Target = Relation & { readonly table: TableName };

export function targetOf(range: Tree.RangeVar = {}, scope: Scope): Target {
  return { ...relationOfTable(range, scope), table: nameOf(range) };
}

export function fieldOf(target: Target, name: string | undefined): Field {
  const field = target.fields.find((each) => each.name === name);
  if (!field) throw new UnresolvedColumns(`"${target.table.join(".")}" has no column "${name ?? ""}"`);
  return field;
}

function columnsIn(list: readonly Tree.Node[] = []): Tree.ResTarget[] {
  return list.flatMap((node) => ("ResTarget" in node ? [node.ResTarget] : []));
}

/** Writes values to the columns of a list, or with no list to the first columns. Gives the row that is proposed. */
function insert(
  target: Target,
  list: readonly Tree.Node[] | undefined,
  values: readonly Field[],
  scope: Scope,
): Field[] {
  const { resolution } = scope;
  const columns: Tree.ResTarget[] = list ? columnsIn(list) : target.fields.slice(0, values.length);
  if (columns.length !== values.length) throw new UnresolvedColumns("an INSERT's columns and values differ in number");
  const row = new Map<string, Value>();
  for (const [at, { name, indirection }] of columns.entries()) {
    const column = fieldOf(target, name).name;
    const given = asOutput(values[at]?.value ?? NOTHING);
    // `INSERT INTO t (point.x, point.y)` fills one column from two values.
    const value = indirection ? resolution.combine("computed", [row.get(column) ?? NOTHING, given]) : given;
    row.set(column, value);
    resolution.write(target.table, column, value);
  }
  return target.fields.map(({ name }) => ({ name, value: row.get(name) ?? NOTHING }));
}

/** The values to the right of `SET (a, b) =`. */
function fieldsOfSource(source: Tree.Node | undefined, scope: Scope): readonly Field[] {
  if (source && "SubLink" in source) return scope.resolution.query(source.SubLink.subselect, scope);
  if (source && "RowExpr" in source) return fieldsOfRow(source.RowExpr, scope);
  throw new UnresolvedColumns("several columns are set to what is neither a row nor a query");
}

/** The list after SET. */
function assign(target: Target, list: readonly Tree.Node[] | undefined, scope: Scope): void {
  const { resolution } = scope;
  let several: readonly Field[] = [];
  for (const { name, val, indirection = [] } of columnsIn(list)) {
    const part = val && "MultiAssignRef" in val ? val.MultiAssignRef : undefined;
    if (part?.colno === 1) several = fieldsOfSource(part.source, scope);
    if (part && several.length !== part.ncolumns)
      throw new UnresolvedColumns("a SET's columns and values differ in number");
    const given = asOutput(part ? (several[(part.colno ?? 0) - 1]?.value ?? NOTHING) : valueOf(val, scope));
    const field = fieldOf(target, name);
    // `SET tags[i] = x` keeps the rest of `tags`.
    const kept =
      indirection.length > 0 ? [resolution.use(field.value), ...indirection.map((step) => valueOf(step, scope))] : [];
    resolution.write(
      target.table,
      field.name,
      resolution.combine(kept.length > 0 ? "computed" : "copied", [...kept, given]),
    );
  }
}

/** RETURNING can also call the target's row `old` and `new`, or by the names that it gives them. */
function returned(
  clause: Tree.ReturningClause | undefined,
  target: Target,
  relations: readonly Relation[],
  outer: Scope,
): Field[] {
  if (!clause) return [];
  const given = (clause.options ?? []).flatMap((node) =>
    "ReturningOption" in node ? [node.ReturningOption.value ?? ""] : [],
  );
  const versions = ["old", "new", ...given].filter(
    (name) => !outer.hasRelation(name) && !relations.some((each) => each.name === name),
  );
  const rows = [...new Set(versions)].map((name) => ({ ...target, name, needsQualifier: true }));
  return fieldsOfTargets(clause.exprs, outer.inner({ relations: [...relations, ...rows] }));
}

function resolveConflict(clause: Tree.OnConflictClause, target: Target, proposed: Field[], outer: Scope): void {
  const { indexElems = [], whereClause } = clause.infer ?? {};
  const keys = indexElems.flatMap((node) => ("IndexElem" in node ? [node.IndexElem] : []));
  for (const { name } of keys) if (name !== undefined) outer.resolution.filterBy(fieldOf(target, name).value);
  filterBy([...keys.map(({ expr }) => expr), whereClause], outer.inner({ relations: [target] }));

  const scope = outer.inner({ relations: [target, { name: "excluded", fields: proposed, needsQualifier: true }] });
  assign(target, clause.targetList, scope);
  filterBy([clause.whereClause], scope);
}

export function resolveInsert(statement: Tree.InsertStmt, around: Scope): Field[] {
  const outer = scopeOfWith(statement.withClause, around);
  const target = targetOf(statement.relation, outer);
  const values = statement.selectStmt ? outer.resolution.query(statement.selectStmt, outer) : [];
  const proposed = insert(target, statement.cols, values, outer);
  if (statement.onConflictClause) resolveConflict(statement.onConflictClause, target, proposed, outer);
  return returned(statement.returningClause, target, [target], outer);
}

export function resolveUpdate(statement: Tree.UpdateStmt, around: Scope): Field[] {
  const outer = scopeOfWith(statement.withClause, around);
  const target = targetOf(statement.relation, outer);
  const relations = [target, ...relationsOf(statement.fromClause, outer)];
  const scope = outer.inner({ relations });
  assign(target, statement.targetList, scope);
  filterBy([statement.whereClause], scope);
  return returned(statement.returningClause, target, relations, outer);
}

/** A DELETE is an UPDATE that sets nothing. */
export function resolveDelete(statement: Tree.DeleteStmt, around: Scope): Field[] {
  return resolveUpdate({ ...statement, fromClause: statement.usingClause }, around);
}

export function resolveMerge(statement: Tree.MergeStmt, around: Scope): Field[] {
  const outer = scopeOfWith(statement.withClause, around);
  const target = targetOf(statement.relation, outer);
  const source = relationsOf(statement.sourceRelation && [statement.sourceRelation], outer);
  const both = [...source, target];
  filterBy([statement.joinCondition], outer.inner({ relations: both }));

  for (const node of statement.mergeWhenClauses ?? []) {
    if (!("MergeWhenClause" in node)) continue;
    const { matchKind, commandType, condition, targetList, values } = node.MergeWhenClause;
    // A row that has no match sees only its own side.
    const unmatched = matchKind === "MERGE_WHEN_NOT_MATCHED_BY_SOURCE" ? [target] : source;
    const scope = outer.inner({ relations: matchKind === "MERGE_WHEN_MATCHED" ? both : unmatched });
    filterBy([condition], scope);
    if (commandType === "CMD_UPDATE") assign(target, targetList, scope);
    if (commandType === "CMD_INSERT") insert(target, targetList, fieldsOfRow({ args: values }, scope), scope);
  }
  return returned(statement.returningClause, target, both, outer);
}
