import type { FuncCall, IntoClause, Node, RangeVar, WithClause } from "libpg-query";
import { addCreate, type Argument, type Draft, type TableName } from "../statement.js";
import { changesOf } from "./changes.js";

/** The names of the WITH queries that are visible at a place, innermost first. */
interface Scope {
  /** Each name with its place in its WITH. Only the first `visible` count. */
  readonly places: ReadonlyMap<string | undefined, number>;
  readonly visible: number;
  readonly outer: Scope | undefined;
}

/** The fields of a parse tree's objects that matter here. Any object may have some of them. */
interface Part {
  withClause?: WithClause;
  intoClause?: IntoClause;
  RangeVar?: RangeVar;
  FuncCall?: FuncCall;
}

type Creation = NonNullable<Draft["creates"]>;

/** `FOR UPDATE OF` names aliases. The other two are read apart. */
const SKIPPED = new Set(["lockingClause", "withClause", "intoClause"]);

export function nameOf({ catalogname, schemaname, relname }: RangeVar): TableName {
  return [catalogname, schemaname, relname].filter((part) => part !== undefined);
}

/** The name of a table whose rows are read or changed. */
export function nameOfUsed(draft: Draft, table: RangeVar): TableName {
  const name = nameOf(table);
  if (!table.inh) (draft.only ??= []).push(name);
  return name;
}

/** The texts of a list of `String` nodes. */
export function stringsOf(nodes: readonly Node[] = []): string[] {
  return nodes.flatMap((node) => ("String" in node ? [node.String.sval ?? ""] : []));
}

export function addCreated(draft: Draft, table: RangeVar, creates: Creation, onCommit?: string): void {
  const isTemporary = table.relpersistence === "t" || table.schemaname === "pg_temp";
  const lifetime = onCommit === "ONCOMMIT_DROP" ? "transaction" : "session";
  const name = nameOf(table);
  addCreate(draft, name, isTemporary ? lifetime : "lasting", creates.kind === "view");
  draft.creates = creates;
  draft.target = name;
}

export function argumentOf(node: Node | undefined): Argument {
  if (!node) return undefined;
  if ("TypeCast" in node) return argumentOf(node.TypeCast.arg);
  if ("ParamRef" in node) return { parameter: node.ParamRef.number ?? 0 };
  if (!("A_Const" in node)) return undefined;
  const { sval, boolval, ival } = node.A_Const;
  if (sval) return { constant: sval.sval ?? "" };
  if (ival) return { constant: String(ival.ival ?? 0) };
  return boolval && { constant: String(boolval.boolval ?? false) };
}

/** An INSERT, UPDATE, DELETE or MERGE inside another statement passes its table's rows on with RETURNING. */
export function addReturned(draft: Draft, node: Node | undefined): void {
  const [statement] = Object.values(node ?? {}) as { relation?: RangeVar; returningClause?: unknown }[];
  if (statement?.relation && statement.returningClause) draft.reads.push(nameOf(statement.relation));
}

function isWithQuery(table: RangeVar, innermost: Scope | undefined): boolean {
  if (table.schemaname !== undefined) return false;
  for (let scope = innermost; scope; scope = scope.outer) {
    if ((scope.places.get(table.relname) ?? Infinity) < scope.visible) return true;
  }
  return false;
}

function addCall(draft: Draft, { funcname, args = [], agg_within_group, agg_order = [] }: FuncCall): void {
  const name = stringsOf(funcname);
  (draft.calls ??= []).push({ name, argumentCount: args.length + (agg_within_group ? agg_order.length : 0) });
  if (name.at(-1) !== "set_config") return;
  const [setting, value, local] = args.map(argumentOf);
  draft.effects.push({ kind: "set-config", setting, value, local });
}

function addTarget(draft: Draft, node: object, isOutermost: boolean): void {
  const found = changesOf(node);
  if (!found) return;
  const table = nameOfUsed(draft, found.target);
  draft.writes.push(table);
  if (isOutermost) draft.target = table;
  for (const change of found.changes) (draft.changes ??= []).push({ table, ...change });
}

/** Adds the tables of a SELECT, INSERT, UPDATE, DELETE or MERGE, and of everything in it. */
export function addQuery(draft: Draft, query: Node | undefined): void {
  // A list in place of recursion, since a chain of a thousand UNIONs is a tree as deep.
  const pending: [unknown, Scope | undefined][] = [[query, undefined]];

  function enter({ ctes = [], recursive }: WithClause, outer: Scope | undefined): Scope {
    const queries = ctes.flatMap((node) => ("CommonTableExpr" in node ? [node.CommonTableExpr] : []));
    const places = new Map(queries.map(({ ctename }, place) => [ctename, place]));
    queries.forEach(({ ctequery }, place) => {
      // Without RECURSIVE, a query sees only those before it: in `WITH a AS (TABLE a)`, the inner `a` is a table.
      pending.push([ctequery, { places, visible: recursive ? queries.length : place, outer }]);
      addReturned(draft, ctequery);
    });
    return { places, visible: queries.length, outer };
  }

  for (const [value, outer] of pending) {
    if (typeof value !== "object" || value === null) continue;
    const part: Part = value;
    const scope = part.withClause ? enter(part.withClause, outer) : outer;
    // A target is a field of its statement, while a source is always a node of its own.
    addTarget(draft, value, value === query);
    if (part.RangeVar && !isWithQuery(part.RangeVar, scope)) draft.reads.push(nameOfUsed(draft, part.RangeVar));
    if (part.intoClause?.rel) addCreated(draft, part.intoClause.rel, { kind: "table", mayExist: false });
    if (part.FuncCall) addCall(draft, part.FuncCall);
    for (const [key, child] of Object.entries(value)) {
      if (typeof child === "object" && !SKIPPED.has(key)) pending.push([child, scope]);
    }
  }
}
