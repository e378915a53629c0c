// What the server does when rows of a relation change, in its own order: rules, a view's base, triggers, foreign keys.
import type { Change } from "@lineage/sql/internal";
import type { Enabled, ForeignKey, Relation, Trigger } from "./definitions.js";
import type { Place, Walk } from "./expand.js";
import { subjectOf } from "./expansion.js";
import { findRelation } from "./scope.js";

/** A change that has reached a relation. An update with no `columns` may set any. */
interface RowChange extends Omit<Change, "table"> {
  /** Whether the statement's row count was 0. */
  readonly hasNoRow?: boolean;
  readonly only?: boolean;
  /** Whether it was made to a parent, so that the relation's own rules and statement triggers do not fire. */
  readonly isInherited?: boolean;
}

function isEnabled({ given }: Walk, enabled: Enabled): boolean {
  return enabled === "A" || enabled === (given.isReplica ? "R" : "O");
}

function setsAny({ columns }: RowChange, wanted: readonly string[]): boolean {
  return !columns || columns.some((column) => wanted.includes(column));
}

export function followChange(walk: Walk, relation: Relation, change: RowChange, place: Place): void {
  const { kind, columns, hasNoRow, only, isInherited, isCopy, skipsRows, cascades } = change;
  walk.found.reach(relation, kind === "delete" ? "delete" : "change");
  walk.once(relation, [kind, columns, hasNoRow, only, isInherited, isCopy, skipsRows, cascades], place, () => {
    if (kind === "refresh") {
      walk.readDefinition(relation, "refresh", place);
      return;
    }
    const isReplaced = applyRules(walk, relation, change, place);
    if (relation.kind === "view") changeView(walk, relation, change, place, isReplaced);
    else if (!isReplaced) changeTable(walk, relation, change, place);
  });
}

/** Says whether a rule takes the place of the change. */
function applyRules(walk: Walk, on: Relation, change: RowChange, { scope }: Place): boolean {
  if (change.isInherited || change.isCopy) return false;
  const rules = on.rules.filter((rule) => rule.on === change.kind && isEnabled(walk, rule.enabled));
  const place: Place = { scope: { ...scope, names: on.names }, origin: "rule", subject: subjectOf(on), on };
  for (const rule of rules) walk.body(rule.body(), place);
  return rules.some(({ replaces }) => replaces);
}

function triggersFor(walk: Walk, relation: Relation, change: RowChange): Trigger[] {
  // A generated column changes with the columns that it is made of.
  const isGenerated = (name: string) =>
    relation.columns.some((each) => each.name === name && each.generated !== undefined);
  return relation.triggers.filter(({ name, on, enabled, columns, isForEachRow }) => {
    if (!on.includes(change.kind) || !isEnabled(walk, enabled) || walk.given.wasOff(relation, name)) return false;
    if (change.isInherited && !isForEachRow && change.kind !== "truncate") return false;
    return change.kind !== "update" || columns.length === 0 || setsAny(change, columns) || columns.some(isGenerated);
  });
}

/** A trigger that runs before a row is counted may keep it from being counted, as one that sends it elsewhere does. */
function mayFireUncounted({ when, routine }: Trigger, { kind, skipsRows }: RowChange): boolean {
  if (when === "after") return false;
  const { returns } = routine.body();
  if (skipsRows || !returns) return true;
  return returns.has("other") || (kind === "delete" && returns.has("new")) || (kind === "insert" && returns.has("old"));
}

/** Gives the triggers that fire. */
function fire(walk: Walk, on: Relation, change: RowChange, place: Place): Trigger[] {
  const triggers = triggersFor(walk, on, change);
  const mayHaveRows = !change.hasNoRow || triggers.some((each) => each.isForEachRow && mayFireUncounted(each, change));
  const fired = triggers.filter(({ isForEachRow, when }) => {
    return !isForEachRow || (when === "after" ? !change.hasNoRow : mayHaveRows);
  });
  for (const trigger of fired) walk.call(trigger.routine, place, { trigger, on });
  return fired;
}

function changeView(walk: Walk, view: Relation, change: RowChange, place: Place, isReplaced: boolean): void {
  const hasInstead = view.triggers.some(({ when, on }) => when === "instead" && on.includes(change.kind));
  if (!isReplaced && !hasInstead) {
    changeBase(walk, view, change, place);
    return;
  }
  if (!isReplaced) fire(walk, view, change, place);
  // OLD is a row of the view.
  if (change.kind !== "insert") walk.readDefinition(view, "read", place);
}

/** The server passes a write to a simple view on to the one table in its FROM. */
function changeBase(walk: Walk, view: Relation, change: RowChange, caller: Place): void {
  const place: Place = { ...caller, scope: { ...caller.scope, names: view.names }, subject: subjectOf(view) };
  const found = view.base();
  const [first, second] = view.standsOn;
  const base = found && second ? findRelation(place.scope, found.table, "write") : first;
  if (!base || base === "unknown" || (second && !found)) {
    walk.say(place, "the table under the view is not known");
    return;
  }
  walk.found.addWrite(base);
  walk.found.addViewOn(view, base);
  walk.found.runs.push({ kind: "view-write", view, base, columns: found?.columns });
  const columns = found && change.columns?.flatMap((column) => found.columns.get(column) ?? []);
  followChange(walk, base, { ...change, columns, only: found?.only }, caller);

  // The rest of its definition chooses the rows to update or delete, and checks new ones.
  const inView = { ...place, view };
  if (change.kind === "insert" && !view.checksRows) return;
  for (const table of view.standsOn) if (table !== base) walk.read(table, inView);
  for (const routine of view.calls) walk.call(routine, inView);
}

function changeTable(walk: Walk, table: Relation, given: RowChange, place: Place): void {
  // With a rule that takes some of the rows, the row count is of only a part.
  const change = table.rules.length > 0 ? { ...given, hasNoRow: false } : given;
  const fired = fire(walk, table, change, place);
  if (change.kind === "insert" && !change.hasNoRow) for (const routine of table.defaults) walk.call(routine, place);
  const done = withWhatTriggersSet(table, change, fired);
  if (!change.hasNoRow) for (const key of table.foreignKeys) applyForeignKey(walk, table, key, done, place);
  if (!change.only) changeChildren(walk, table, change, place);

  // An update that moves a row to another partition is a delete and an insert there.
  const key = table.partitionKey;
  if (change.kind !== "update" || !key || !(key.includes("*") || setsAny(done, key))) return;
  for (const kind of ["delete", "insert"] as const) {
    const moved = { kind, hasNoRow: change.hasNoRow, isInherited: true };
    fire(walk, table, moved, place);
    changeChildren(walk, table, moved, place);
  }
}

function withWhatTriggersSet(table: Relation, change: RowChange, fired: readonly Trigger[]): RowChange {
  if (!change.columns) return change;
  const before = fired.filter(({ when, isForEachRow }) => when === "before" && isForEachRow);
  const set = before.flatMap(({ routine }) => [...(routine.body().setsInNew ?? [])]);
  const generated = table.columns.filter((column) => column.generated !== undefined).map(({ name }) => name);
  return { ...change, columns: set.includes("*") ? undefined : [...change.columns, ...set, ...generated] };
}

/** A partitioned table stands for its partitions. A table that inherits is a dataset of its own, and gets no insert. */
function changeChildren(walk: Walk, parent: Relation, change: RowChange, place: Place): void {
  if (!parent.partitionKey && change.kind === "insert") return;
  for (const child of parent.children) {
    if (!parent.partitionKey) {
      walk.found.addWrite(child);
      walk.found.runs.push({ kind: "inherits", parent, child, use: "write" });
    }
    followChange(walk, child, { ...change, isInherited: true }, place);
  }
}

/** What a change of the table that a key refers to does to the table that has the key. */
function actionOf(walk: Walk, key: ForeignKey, change: RowChange): RowChange | undefined {
  if (change.kind === "truncate") return change.cascades ? { kind: "truncate", cascades: true } : undefined;
  if (!isEnabled(walk, key.enabled)) return undefined;
  const only = !key.from.partitionKey;
  if (change.kind === "delete" && key.onDelete === "cascade") return { kind: "delete", only };
  const sets =
    change.kind === "delete"
      ? key.onDelete
      : change.kind === "update" && setsAny(change, key.toColumns) && key.onUpdate;
  return sets ? { kind: "update", columns: key.fromColumns, only } : undefined;
}

function applyForeignKey(walk: Walk, to: Relation, key: ForeignKey, change: RowChange, place: Place): void {
  const action = actionOf(walk, key, change);
  if (!action) return;
  const { from, fromColumns, toColumns } = key;
  const copies = change.kind === "update" && key.onUpdate === "cascade";
  walk.found.addWrite(from);
  walk.found.runs.push({ kind: "foreign-key", from, to, fromColumns, toColumns, copies });
  followChange(walk, from, { ...action, only: action.only ?? !from.partitionKey }, place);
}
