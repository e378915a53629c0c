import type * as Tree from "libpg-query";
import { stringsOf } from "../postgres/query.js";
import { renamed } from "./relations.js";
import type { Scope } from "./scope.js";
import { UnresolvedColumns } from "./types.js";
import { type Field, isSame } from "./value.js";

type Fields = readonly Field[];

/** A query's columns under the names of its list, and those that SEARCH and CYCLE add. */
function completed(fields: Fields, query: Tree.CommonTableExpr, { resolution }: Scope): Fields {
  const all = renamed(fields, query.aliascolnames);
  const add = (name = "", list: readonly Tree.Node[] | undefined) => {
    const names = new Set(stringsOf(list));
    const keys = all.filter((field) => names.has(field.name)).map(({ value }) => value);
    all.push({ name, value: resolution.combine("computed", keys) });
  };
  const { search_clause: search, cycle_clause: cycle } = query;
  if (search) add(search.search_seq_column, search.search_col_list);
  if (cycle) add(cycle.cycle_mark_column, cycle.cycle_col_list);
  if (cycle) add(cycle.cycle_path_column, cycle.cycle_col_list);
  return all;
}

/** The part of a recursive query before its UNION, which cannot name the query itself. */
function firstTermOf({ ctequery }: Tree.CommonTableExpr): Tree.Node | undefined {
  if (!ctequery || !("SelectStmt" in ctequery)) return undefined;
  const { op, larg, withClause } = ctequery.SelectStmt;
  if (op !== "SETOP_UNION" || !larg) return undefined;
  // A WITH before the UNION belongs to both sides.
  return { SelectStmt: withClause ? { withClause, larg, rarg: larg, op, all: true } : larg };
}

/**
 * A query of a WITH RECURSIVE. In `r (a, b) AS (SELECT x, y FROM t UNION SELECT b, a FROM r)`, `a` comes from `x` after
 * the first term, and from `y` too after one round. Rounds go on until one adds nothing.
 */
function recursiveQuery(query: Tree.CommonTableExpr, scope: Scope): () => Fields {
  const resolve = (node: Tree.Node | undefined) => completed(scope.resolution.query(node, scope), query, scope);
  let fields: Fields | undefined;
  let state: "new" | "begun" | "in-first-term" | "done" = "new";
  let namesItself = false;

  function soFar(): Fields {
    namesItself = true;
    if (fields) return fields;
    const firstTerm = firstTermOf(query);
    if (!firstTerm || state === "in-first-term") throw new UnresolvedColumns("a WITH query needs itself to begin");
    state = "in-first-term";
    fields = resolve(firstTerm);
    state = "begun";
    return fields;
  }

  return () => {
    if (state !== "new") return state === "done" && fields ? fields : soFar();
    state = "begun";
    for (;;) {
      const next = resolve(query.ctequery);
      const before = fields;
      fields = next;
      const isSettled = next.every(({ value }, at) => isSame(value, before?.[at]?.value ?? value));
      if (!namesItself || isSettled) break;
    }
    state = "done";
    return fields;
  };
}

/** The scope in which the queries of a WITH are visible. Each is resolved, used or not, since it may change a table. */
export function scopeOfWith(clause: Tree.WithClause | undefined, outer: Scope): Scope {
  if (!clause) return outer;
  const withQueries = new Map<string, () => Fields>();
  const scope = outer.inner({ withQueries });
  const queries = (clause.ctes ?? []).flatMap((node) => ("CommonTableExpr" in node ? [node.CommonTableExpr] : []));
  for (const query of queries) {
    if (clause.recursive) {
      withQueries.set(query.ctename ?? "", recursiveQuery(query, scope));
    } else {
      // It sees only those before it: in `WITH a AS (TABLE a)`, the inner `a` is a table.
      const fields = completed(scope.resolution.query(query.ctequery, scope), query, scope);
      withQueries.set(query.ctename ?? "", () => fields);
    }
  }
  for (const resolve of withQueries.values()) resolve();
  return scope;
}
