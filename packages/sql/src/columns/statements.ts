import type * as Tree from "libpg-query";
import { nameOf, stringsOf } from "../postgres/query.js";
import { readStatement } from "../postgres/statements.js";
import { fieldOf, resolveDelete, resolveInsert, resolveMerge, resolveUpdate, targetOf } from "./changes.js";
import { filterBy } from "./expressions.js";
import { renamed } from "./relations.js";
import type { Scope } from "./scope.js";
import { fieldsOfSelect } from "./select.js";
import { UnresolvedColumns } from "./types.js";
import { type Field, PARAMETER } from "./value.js";

type Fields = readonly Field[];

const QUERIES = new Set(["SelectStmt", "InsertStmt", "UpdateStmt", "DeleteStmt", "MergeStmt"]);
/** These name tables, and put nothing into any column. */
const EMPTYING = new Set(["TruncateStmt", "DropStmt"]);
/** These run, or return the rows of, a statement that is elsewhere. */
const INDIRECT = new Set(["CallStmt", "DoStmt", "ExecuteStmt", "FetchStmt"]);

const kindOf = (node: Tree.Node) => Object.keys(node).join();

/** The columns of a SELECT, or of the RETURNING of a change. */
export function resolveQuery(node: Tree.Node | undefined, scope: Scope): Fields {
  return scope.resolution.nested(() => {
    if (node && "SelectStmt" in node) return fieldsOfSelect(node.SelectStmt, scope);
    if (node && "InsertStmt" in node) return resolveInsert(node.InsertStmt, scope);
    if (node && "UpdateStmt" in node) return resolveUpdate(node.UpdateStmt, scope);
    if (node && "DeleteStmt" in node) return resolveDelete(node.DeleteStmt, scope);
    if (node && "MergeStmt" in node) return resolveMerge(node.MergeStmt, scope);
    throw new UnresolvedColumns("it runs a statement whose text is elsewhere");
  });
}

/** `CREATE TABLE … AS`, `SELECT … INTO` and `CREATE VIEW`. */
function createFrom(query: Tree.Node | undefined, { rel = {}, colNames }: Tree.IntoClause, scope: Scope): Fields {
  const table = nameOf(rel);
  const fields = renamed(resolveQuery(query, scope), colNames);
  for (const { name, value } of fields) scope.resolution.write(table, name, value);
  const names = fields.map(({ name }) => name);
  scope.resolution.define(table, names);
  return [];
}

/** `CREATE TABLE` with a list of columns. With IF NOT EXISTS, a table that is there stays as it is. */
function create(statement: Tree.CreateStmt, { resolution }: Scope): Fields {
  const { relation = {}, tableElts = [], inhRelations = [], ofTypename, if_not_exists: mayExist } = statement;
  const table = nameOf(relation);
  if (mayExist && resolution.fieldsIfTable(table)) return [];
  const parts = [...inhRelations, ...tableElts].map((node) => {
    if ("ColumnDef" in node) return [node.ColumnDef.colname ?? ""];
    const model = "TableLikeClause" in node ? node.TableLikeClause.relation : "RangeVar" in node && node.RangeVar;
    return model ? resolution.fieldsIfTable(nameOf(model))?.map(({ name }) => name) : [];
  });
  const isKnown = !ofTypename && parts.every((names) => names !== undefined);
  resolution.define(table, isKnown ? [...new Set(parts.flatMap((names) => names))] : undefined);
  return [];
}

function copy({ relation, query, attlist, is_from: isFrom, whereClause }: Tree.CopyStmt, scope: Scope): Fields {
  if (!relation) return resolveQuery(query, scope);
  const { resolution } = scope;
  const target = targetOf(relation, scope);
  const fields = attlist ? stringsOf(attlist).map((name) => fieldOf(target, name)) : target.fields;
  if (!isFrom) return fields.map(({ name, value }) => ({ name, value: resolution.use(value) }));
  for (const { name } of fields) resolution.write(target.table, name, PARAMETER);
  filterBy([whereClause], scope.inner({ relations: [target] }));
  return [];
}

/** The INTO of a UNION is in its first SELECT. */
function intoOf(select: Tree.SelectStmt): Tree.IntoClause | undefined {
  let first = select;
  while (first.larg) first = first.larg;
  return first.intoClause;
}

/** Notes what a statement does with columns, and gives those that it returns. */
export function resolveStatement(node: Tree.Node, scope: Scope): Fields {
  const into = "SelectStmt" in node ? intoOf(node.SelectStmt) : undefined;
  if (into) return createFrom(node, into, scope);
  if (QUERIES.has(kindOf(node))) return resolveQuery(node, scope);
  if ("CopyStmt" in node) return copy(node.CopyStmt, scope);
  if ("DeclareCursorStmt" in node) return resolveQuery(node.DeclareCursorStmt.query, scope);
  if ("CreateStmt" in node) return create(node.CreateStmt, scope);
  if ("CreateTableAsStmt" in node) {
    return createFrom(node.CreateTableAsStmt.query, node.CreateTableAsStmt.into ?? {}, scope);
  }
  if ("ViewStmt" in node) {
    const { query, view, aliases } = node.ViewStmt;
    return createFrom(query, { rel: view, colNames: aliases }, scope);
  }
  if (INDIRECT.has(kindOf(node))) throw new UnresolvedColumns("it runs a statement whose text is elsewhere");

  const { reads, writes, effects, unclear } = readStatement(node);
  for (const effect of effects) if (effect.kind === "drop") scope.resolution.define(effect.table, undefined);
  if (EMPTYING.has(kindOf(node)) || (reads.length === 0 && writes.length === 0 && !unclear)) return [];
  // Only with ANALYZE has it tables. It runs its statement, and returns the plan in place of the rows.
  if ("ExplainStmt" in node && node.ExplainStmt.query) {
    resolveStatement(node.ExplainStmt.query, scope);
    return [];
  }
  throw new UnresolvedColumns("it alters, renames or refreshes a table");
}
