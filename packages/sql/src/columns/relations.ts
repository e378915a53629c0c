// What is in a FROM: tables, subqueries, functions and joins.
import type * as Tree from "libpg-query";
import { nameOf, stringsOf } from "../postgres/query.js";
import { filterBy } from "./expressions.js";
import type { Relation, Scope } from "./scope.js";
import { relationOfFunction, relationOfJsonTable, relationOfXmlTable } from "./table-functions.js";
import { UnresolvedColumns } from "./types.js";
import type { Field, Value } from "./value.js";

/** What one item of a FROM makes visible: itself, and the sides of a join, which keep their names. */
interface Item {
  readonly relation: Relation;
  readonly sides: readonly Relation[];
}

const visibleIn = ({ relation, sides }: Item) => [...sides, relation];

/** Gives the first columns the names of a list, as in `AS t (a, b)`. A column past the known ones has `otherColumns`. */
export function renamed(fields: readonly Field[], list: readonly Tree.Node[] = [], otherColumns?: Value): Field[] {
  const named = stringsOf(list).map((name, at) => {
    const value = fields[at]?.value ?? otherColumns;
    if (!value) throw new UnresolvedColumns("a list has more names than there are columns");
    return { name, value };
  });
  return [...named, ...fields.slice(named.length)];
}

function aliased(relation: Relation, alias: Tree.Alias | undefined): Relation {
  if (!alias) return relation;
  return {
    ...relation,
    name: alias.aliasname,
    fields: renamed(relation.fields, alias.colnames, relation.otherColumns),
  };
}

/** A table, even if a WITH query has the same name, as the target of a change is. */
export function relationOfTable(range: Tree.RangeVar, scope: Scope): Relation {
  const table = nameOf(range);
  return aliased({ name: range.relname, table, fields: scope.resolution.fieldsOfTable(table) }, range.alias);
}

function relationOfName(range: Tree.RangeVar, scope: Scope): Relation {
  const fields = range.schemaname === undefined ? scope.withQuery(range.relname ?? "") : undefined;
  return fields ? aliased({ name: range.relname, fields }, range.alias) : relationOfTable(range, scope);
}

/** `before` has the relations to the left, which a function and a LATERAL subquery can use. */
function relationOf(node: Tree.Node | undefined, outer: Scope, before: readonly Relation[]): Relation {
  const lateral = outer.inner({ relations: before });
  if (node && "RangeVar" in node) return relationOfName(node.RangeVar, outer);
  if (node && "RangeSubselect" in node) {
    const { subquery, alias, lateral: isLateral } = node.RangeSubselect;
    return aliased({ name: undefined, fields: outer.resolution.query(subquery, isLateral ? lateral : outer) }, alias);
  }
  if (node && "RangeFunction" in node) {
    return aliased(relationOfFunction(node.RangeFunction, lateral), node.RangeFunction.alias);
  }
  if (node && "RangeTableFunc" in node) {
    return aliased(relationOfXmlTable(node.RangeTableFunc, lateral), node.RangeTableFunc.alias);
  }
  if (node && "JsonTable" in node) return aliased(relationOfJsonTable(node.JsonTable, lateral), node.JsonTable.alias);
  if (node && "RangeTableSample" in node) {
    const { relation, args = [], repeatable } = node.RangeTableSample;
    filterBy([...args, repeatable], lateral);
    return relationOf(relation, outer, before);
  }
  throw new UnresolvedColumns("a FROM holds an unknown kind of thing");
}

/** The names in USING, or those that the sides of a NATURAL join share. */
function sharedNames(join: Tree.JoinExpr, left: Relation, right: Relation): string[] {
  if (!join.isNatural) return stringsOf(join.usingClause);
  if (left.otherColumns ?? right.otherColumns) throw new UnresolvedColumns("a NATURAL join has a function in it");
  const rightNames = new Set(right.fields.map(({ name }) => name));
  return left.fields.map(({ name }) => name).filter((name) => rightNames.has(name));
}

/** The one column that USING makes of two. It has the value of the side whose rows are all kept. */
function mergedField(name: string, join: Tree.JoinExpr, sides: readonly Relation[], scope: Scope): Field {
  const values = sides.map(({ fields, otherColumns }) => {
    const value = fields.find((field) => field.name === name)?.value ?? otherColumns;
    if (!value) throw new UnresolvedColumns(`a side of a join has no column "${name}"`);
    scope.resolution.spend(fields.length);
    scope.resolution.filterBy(value);
    return value;
  });
  const kept =
    join.jointype === "JOIN_FULL" ? values : join.jointype === "JOIN_RIGHT" ? values.slice(1) : values.slice(0, 1);
  return { name, value: scope.resolution.combine("copied", kept) };
}

function itemOfJoin(join: Tree.JoinExpr, outer: Scope, before: readonly Relation[]): Item {
  const { resolution } = outer;
  const left = itemOf(join.larg, outer, before);
  const right = itemOf(join.rarg, outer, [...before, ...visibleIn(left)]);
  const inside = [...visibleIn(left), ...visibleIn(right)];
  filterBy([join.quals], outer.inner({ relations: inside }));

  const both = [left.relation, right.relation];
  const shared = new Set(sharedNames(join, left.relation, right.relation));
  const merged = [...shared].map((name) => mergedField(name, join, both, outer));
  const fields = [...merged, ...both.flatMap((side) => side.fields.filter(({ name }) => !shared.has(name)))];
  resolution.spend(fields.length + inside.length + before.length);
  const others = both.flatMap(({ otherColumns }) => otherColumns ?? []);
  const otherColumns = others.length > 0 ? resolution.combine("computed", others) : undefined;
  const relation = { name: undefined, fields, otherColumns };

  if (otherColumns && join.alias?.colnames) throw new UnresolvedColumns("a list renames the columns of a function");
  // An alias hides the names of the sides.
  if (join.alias) return { relation: aliased(relation, join.alias), sides: [] };
  if (join.join_using_alias) inside.push({ name: join.join_using_alias.aliasname, fields: merged });
  const named = inside.filter(({ name }) => name !== undefined);
  return { relation, sides: named.map((side) => (side.needsQualifier ? side : { ...side, needsQualifier: true })) };
}

function itemOf(node: Tree.Node | undefined, outer: Scope, before: readonly Relation[]): Item {
  return outer.resolution.nested(() => {
    if (node && "JoinExpr" in node) return itemOfJoin(node.JoinExpr, outer, before);
    return { relation: relationOf(node, outer, before), sides: [] };
  });
}

/** The relations that a FROM makes visible. */
export function relationsOf(from: readonly Tree.Node[] = [], outer: Scope): Relation[] {
  const relations: Relation[] = [];
  for (const node of from) {
    outer.resolution.spend(relations.length);
    relations.push(...visibleIn(itemOf(node, outer, [...relations])));
  }
  return relations;
}
