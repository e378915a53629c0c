// The flows that no statement spells: those of views, generated columns, foreign keys and tables that inherit.
import { statementsOf } from "@lineage/sql/internal";
import type { Relation } from "../through/definitions.js";
import { type Run, subjectOf } from "../through/expansion.js";
import { columnAt, type Flows } from "./flows.js";
import { Query, type Site } from "./query.js";
import { followSettings, resultOf } from "./routines.js";
import type { Shape, Tables } from "./tables.js";

/** Triggers of the server's own, or of its extensions, that are known to copy no column to another. */
const COPIES_NOTHING = new Set(["moddatetime", "suppress_redundant_updates_trigger"]);

/** Each column goes to the one of the same name, where both tables have it. */
export function copyColumns(from: Shape, to: Shape, flows: Flows): void {
  if (!from.columns || !to.columns) {
    flows.add(from.end, "may", to.end);
    return;
  }
  const wanted = new Set(to.columns);
  for (const column of from.columns) {
    if (wanted.has(column)) flows.add(columnAt(from.end, column), "copied", columnAt(to.end, column));
  }
}

/** Follows a SELECT that the server keeps. Without it, or if it cannot be resolved, `sources` pass everything on. */
function followDefinition(sql: string | undefined, sources: readonly Shape[], site: Site, flows: Flows): void {
  const [statement] = sql ? statementsOf(sql, "postgres") : [];
  followSettings(sql ?? "", site.caller, flows);
  if (statement && !statement.unclear && new Query(statement, site, flows).follow()) return;
  new Query({ reads: [], writes: [], effects: [] }, site, flows).passEverything();
  for (const { end } of sources) flows.add(end, "may", site.caller);
}

export function followView(view: Relation, tables: Tables, flows: Flows): void {
  const { end, columns = [] } = tables.of(view);
  const site: Site = {
    caller: flows.waypoint("view", subjectOf(view)),
    receiver: end,
    receiverColumns: columns,
    routines: view.calls.filter(({ isUsers }) => isUsers),
    table: (name) => tables.of(view.standsOn.find((each) => each.schema === name.at(-2) && each.name === name.at(-1))),
  };
  const sources = view.standsOn.map((table) => tables.of(table));
  followDefinition(view.definition, sources, site, flows);
}

export function followViewWrite(run: Run & { kind: "view-write" }, tables: Tables, flows: Flows): void {
  const [view, base] = [tables.of(run.view).end, tables.of(run.base).end];
  if (!run.columns) flows.add(view, "may", base);
  for (const [from, to] of run.columns ?? []) flows.add(columnAt(view, from), "copied", columnAt(base, to));
  // `SET a = b` and RETURNING read the view.
  followView(run.view, tables, flows);
}

export function followForeignKey(run: Run & { kind: "foreign-key" }, tables: Tables, flows: Flows): void {
  const [referred, referring] = [tables.of(run.to).end, tables.of(run.from).end];
  for (const [at, column] of run.toColumns.entries()) {
    const key = columnAt(referred, column);
    if (run.copies) flows.add(key, "copied", columnAt(referring, run.fromColumns[at]));
    else flows.add(key, "filters", referring);
  }
}

/** A parent shows its children's rows, and an update of the parent is made to them too. */
export function followInheritance(run: Run & { kind: "inherits" }, tables: Tables, flows: Flows): void {
  const [parent, child] = [tables.of(run.parent), tables.of(run.child)];
  copyColumns(child, parent, flows);
  if (run.use === "write") copyColumns(parent, child, flows);
}

/** What the server itself puts into the rows that are written to a table. */
export function followWrite(table: Relation, tables: Tables, flows: Flows): void {
  const shape = tables.of(table);
  for (const { name, generated } of table.columns) {
    if (generated === undefined) continue;
    const site: Site = {
      caller: flows.waypoint("generated", subjectOf(table), name),
      receiver: columnAt(shape.end, name),
      receiverColumns: [name],
      routines: [],
      table: () => shape,
    };
    followDefinition(generated && `SELECT ${generated} FROM t`, [shape], site, flows);
  }
  for (const routine of table.defaults) flows.add(resultOf(routine, flows), "may", shape.end);
  // Such as tsvector_update_trigger, whose code is not SQL.
  const mayCopy = table.triggers.some(({ when, routine }) => {
    return when === "before" && !routine.isUsers && !COPIES_NOTHING.has(routine.name);
  });
  if (mayCopy) flows.add(shape.end, "may", shape.end);
}
