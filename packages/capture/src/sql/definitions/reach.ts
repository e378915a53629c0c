// Follows one MySQL or SQLite statement through a catalog, to all that it touches:
//
//   DELETE FROM customers    writes customers
//                            its foreign key cascades, so it writes orders
//                            the trigger on orders reads the view totals, and so that view's tables, and writes audit
//
// Each thing is visited once and from a queue, so neither a cycle nor a chain of any length can overflow the stack.
import type { Fqn } from "@lineage/fqn";
import { type Change, type RoutineCall, RUNS_CODE, type Statement, type TableName } from "@lineage/sql/internal";
import type { ViewDefinition } from "@lineage/sql/internal";
import { addUnreadable, movesNoRows, nothingTouched, type Table, type Touched } from "../tables.js";
import type { Catalog, Entry, Trigger } from "./catalog.js";
import { basesOf, firesFor, keyChangesOf } from "./rules.js";

/** What a walk needs of its connection. */
export interface Surroundings {
  readonly dialect: "mysql" | "sqlite";
  readonly catalog: Catalog;
  /** Whether foreign keys act. */
  readonly keysAct: boolean;
  /** Whether the rows that a REPLACE deletes fire triggers. */
  readonly replaceFiresTriggers: boolean;
  /** Where a name leads, in the definition of an object of the schema `home`. */
  placeIn(home: string, name: TableName, isView: boolean): Table | undefined;
  /** The table at a place, unless that is temporary or the database's own. It may add a problem. */
  tableAt(place: Table, touched: Touched): Table | undefined;
  datasetOf(table: Table): Fqn | undefined;
  /** Why it cannot be told what is at a place that the catalog lacks. `isBehind` is for one that a definition names. */
  gapAt(place: Table, isBehind: boolean): string | undefined;
  /** Hears of each statement of a routine before any is followed. */
  entering?(home: string, statement: Statement): void;
  /** Whether a table may have triggers that the catalog lacks. */
  hidesTriggersOn?(place: Table): boolean;
}

/** Where a statement stands: in the job, or in a definition. */
interface Context {
  placeOf(name: TableName): Table | undefined;
  /** The schema of a routine that is named without one. */
  readonly home: string | undefined;
  /** What holds the statement, unless the job does. */
  readonly owner?: Table;
  /** The nearest view above that is a dataset. */
  readonly view?: Fqn | undefined;
  readonly isInView?: boolean;
  /** Whether a view is only being described, and its rows are not read. */
  readonly isDescribed?: boolean;
  /** SQLite: the `OR REPLACE` of a statement holds for those of its triggers too. */
  readonly replaces?: boolean | undefined;
}

/** A change on its way from table to table. */
interface Impact extends Omit<Change, "table"> {
  /** Whether the row count says that no row was changed. */
  readonly isEmpty?: boolean;
  /** Whether the row count is about it. */
  readonly isCounted?: boolean;
  readonly skipsTriggers?: boolean;
}

const UNREADABLE = "cannot be read, or the role may not see it";

class Walk {
  readonly touched = nothingTouched();
  readonly #seen = new Set<string>();
  readonly #queue: (() => void)[] = [];

  constructor(private readonly around: Surroundings) {}

  finish(): Touched {
    // The queue grows as it is read.
    for (const visit of this.#queue) visit();
    return this.touched;
  }

  statement(statement: Statement, context: Context, isEmpty = false): void {
    const { reads, writes, changes = [], calls = [], tableFunctions = [], effects, unclear, target } = statement;
    const placesOf = (names: readonly TableName[]) => names.flatMap((name) => context.placeOf(name) ?? []);
    const isOwn = !context.owner;
    const made = statement.defines?.definition.kind === "view" ? placesOf(writes)[0] : undefined;
    const reading = made ? { ...context, view: this.#noteView(made), isInView: true } : context;
    const renames = effects.some(({ kind }) => kind === "rename");
    const fullText = placesOf(tableFunctions).filter((place) => this.around.catalog.relation(place));
    for (const place of [...placesOf(reads), ...fullText]) {
      if (renames) this.#add("reads", place);
      else this.#read(place, reading);
    }

    const changed = new Set(changes.map(({ table }) => table));
    for (const name of writes.filter((each) => !changed.has(each))) {
      for (const place of placesOf([name])) this.#write(place, isOwn && name === target);
    }
    for (const { table, ...change } of changes) {
      const impact = { ...change, replaces: change.replaces || context.replaces || false, isEmpty };
      for (const place of placesOf([table]))
        this.#change(place, { ...impact, isCounted: isOwn && table === target }, context);
    }
    // SQLite empties a table before it drops it, which foreign keys notice and the table's triggers do not.
    const dropped = effects.flatMap((effect) => (effect.kind === "drop" ? [effect.table] : []));
    for (const place of this.around.dialect === "sqlite" ? placesOf(dropped) : [])
      this.#keys(place, { kind: "delete" }, context);

    for (const call of calls) this.#call(call, context);
    if (statement.usesServerFile)
      this.#unreadable("it uses a file on the server", placesOf([...writes, ...reads])[0] ?? context.owner);
    if (unclear && unclear !== RUNS_CODE) this.#unreadable(unclear, context.owner ?? placesOf(reads)[0]);
  }

  #once(key: unknown[], visit: () => void): void {
    const text = JSON.stringify(key);
    if (!this.#seen.has(text)) this.#queue.push(visit);
    this.#seen.add(text);
  }

  #add(side: "reads" | "writes", place: Table): void {
    this.#once([side, place.schema, place.name], () => {
      const table = this.around.tableAt(place, this.touched);
      if (table) this.touched[side].push(table);
    });
  }

  /** A table that is counted and also changed in another way is listed twice, so that its total is left out. */
  #write(place: Table, isCounted: boolean): void {
    if (!isCounted) {
      this.#add("writes", place);
      return;
    }
    if (this.touched.counted) return;
    const table = this.around.tableAt(place, this.touched);
    if (table) this.touched.writes.push((this.touched.counted = { ...table }));
  }

  #unreadable(reason: string, about: Table | undefined): void {
    const subject = about && (this.around.dialect === "mysql" ? `${about.schema}.${about.name}` : about.name);
    this.#once([reason, subject], () => addUnreadable(this.touched, reason, subject));
  }

  #datasetAt(place: Table): Fqn | undefined {
    const table = this.around.tableAt(place, nothingTouched());
    return table && this.around.datasetOf(table);
  }

  #noteView(place: Table): Fqn | undefined {
    const dataset = this.#datasetAt(place);
    if (dataset) this.#once(["type", place], () => this.touched.facts.push({ kind: "type", dataset, type: "view" }));
    return dataset;
  }

  /** The context of the statements in a definition. */
  #inside(entry: Entry, owner: Table, isInView = false): Context {
    const { around } = this;
    const home = entry.place.schema;
    const placeOf = (name: TableName) => {
      const place = around.placeIn(home, name, isInView);
      return place && around.catalog.current(place, entry);
    };
    return { placeOf, home, owner, isInView };
  }

  /** Gives a view's definition, and reports what is not known of a place. */
  #viewAt(place: Table, context: Context): { definition: ViewDefinition; inside: Context } | undefined {
    const relation = this.around.catalog.relation(place);
    const gap = relation ? undefined : this.around.gapAt(place, context.owner !== undefined);
    if (gap) this.#unreadable(gap, place);
    if (!relation?.isView) return undefined;
    const view = this.#noteView(place) ?? context.view;
    const definition = relation.definition();
    if (definition?.kind === "view") return { definition, inside: { ...this.#inside(relation, place, true), view } };
    this.#unreadable(`the definition of a view ${UNREADABLE}`, place);
    return undefined;
  }

  #read(place: Table, context: Context): void {
    const { view, isDescribed = false } = context;
    this.#once(["read", place, view, isDescribed], () => {
      if (!isDescribed) this.#add("reads", place);
      const table = view && this.#datasetAt(place);
      if (view && table) this.touched.facts.push({ kind: "view", view, table });
      const found = this.#viewAt(place, context);
      if (found) this.statement(found.definition.query, { ...found.inside, isDescribed });

      const relation = this.around.catalog.relation(place);
      const definition = found || isDescribed ? undefined : relation?.definition();
      const content = definition?.kind === "table" ? definition.content : undefined;
      const source = relation && content && this.#inside(relation, place).placeOf(content);
      if (source) this.#read(source, { ...context, view: undefined });
    });
  }

  #change(place: Table, impact: Impact, context: Context): void {
    this.#once(["change", place, impact], () => {
      const isView = this.around.catalog.relation(place)?.isView === true;
      this.#write(place, impact.isCounted === true && !isView);
      const found = this.#viewAt(place, { ...context, view: undefined });
      if (found) this.#throughView(place, found.definition, impact, found.inside);
      if (impact.kind === "truncate") return;

      const definition = isView ? undefined : this.around.catalog.relation(place)?.definition();
      const table = definition?.kind === "table" ? definition : undefined;
      const skipsRows = impact.skipsRows || table?.skipsRows || false;
      const set = impact.skipsTriggers ? [] : this.#triggers(place, { ...impact, skipsRows });
      if (impact.isEmpty) return;
      this.#keys(place, { ...impact, columns: impact.columns && [...impact.columns, ...set] }, context);
      if (impact.kind !== "delete" && !isView && (impact.replaces || table?.replaces)) {
        // The rows in the way are deleted. They are no part of the count, and do not spoil it.
        const deletion = { kind: "delete", replaces: impact.replaces } as const;
        if (this.around.replaceFiresTriggers) this.#triggers(place, deletion);
        this.#keys(place, deletion, context);
      }
    });
  }

  /** MySQL changes the tables of a view. SQLite leaves that to its triggers, and only reads the rows that match. */
  #throughView(place: Table, view: ViewDefinition, impact: Impact, inside: Context): void {
    const bases = this.around.dialect === "mysql" ? basesOf(view, impact) : [];
    if (!bases) this.#unreadable("a view joins tables, and the statement does not say which it changes", place);
    const changed = new Set(bases?.map(({ table }) => table));
    const others = view.query.reads.filter((name) => !changed.has(name));
    this.statement({ ...view.query, reads: others }, { ...inside, isDescribed: impact.kind === "insert" });
    for (const { table, columns } of bases ?? []) {
      const base = inside.placeOf(table);
      if (!base) continue;
      this.#read(base, { ...inside, isDescribed: true });
      this.#change(base, { ...impact, columns, isCounted: impact.isCounted === true && changed.size === 1 }, inside);
    }
  }

  /** Follows the triggers that may fire, and gives the columns that they set in the row itself. */
  #triggers(place: Table, impact: Impact): string[] {
    const { catalog, dialect } = this.around;
    if (!impact.isEmpty && this.around.hidesTriggersOn?.(place)) {
      const reason = "a role without the TRIGGER privilege is not told of a table's triggers";
      this.#once([reason], () => addUnreadable(this.touched, reason, "triggers"));
    }
    const triggers = catalog.triggersOn(place).filter(({ event = impact.kind }) => event === impact.kind);
    const skipsRows = impact.skipsRows || (impact.isEmpty && triggers.some((each) => this.#mayHideRow(each, impact)));
    return triggers.flatMap((trigger) => {
      const definition = trigger.definition();
      if (definition?.kind !== "trigger") {
        if (!impact.isEmpty || skipsRows) this.#unreadable(`the definition of a trigger ${UNREADABLE}`, place);
        return [];
      }
      if (!firesFor(definition, impact, impact.isEmpty ? (skipsRows ? "offered" : "none") : "changed")) return [];
      this.#body(
        trigger,
        definition.body,
        { ...this.#inside(trigger, place), replaces: dialect === "sqlite" && impact.replaces },
        "trigger",
      );
      return definition.sets;
    });
  }

  /** Whether a row may set off this trigger and yet not be counted, because the trigger turns it away or deletes it. */
  #mayHideRow(trigger: Trigger, impact: Impact): boolean {
    const definition = trigger.definition();
    if (this.around.dialect !== "sqlite" || definition?.kind !== "trigger" || definition.timing === "after")
      return false;
    if (definition.timing === "instead" || definition.skipsRows) return true;
    if (impact.kind === "insert") return false;
    const trial = new Walk(this.around);
    trial.#body(trigger, definition.body, this.#inside(trigger, trigger.table), "trigger");
    trial.finish();
    return trial.#seen.has(JSON.stringify(["writes", trigger.table.schema, trigger.table.name]));
  }

  #keys(parent: Table, impact: Impact, context: Context): void {
    const { catalog, keysAct, dialect } = this.around;
    if (!keysAct) return;
    for (const { child, isUnknown, ...change } of keyChangesOf(catalog, parent, impact)) {
      if (isUnknown) this.#unreadable(`the definition of a foreign key ${UNREADABLE}`, child);
      else this.#change(child, { ...change, skipsTriggers: dialect === "mysql" }, context);
    }
  }

  #call({ name, form }: RoutineCall, context: Context): void {
    if (context.isDescribed) return;
    const kind = form === "procedure" ? form : "function";
    const schema = name.at(-2) ?? context.home ?? "";
    const place = { schema, name: name.at(-1) ?? "" };
    const routine = this.around.catalog.routine(kind, place);
    const definition = routine?.definition();
    if (routine && definition?.kind === kind) {
      const inside = { ...this.#inside(routine, routine.place), view: context.view };
      this.#body(routine, definition.body, inside, kind);
      return;
    }
    // Any other word before a bracket is one of the server's own functions, which it never quotes in a view.
    const isStored = kind === "procedure" || name.length > 1 || (form === "quoted" && context.isInView);
    const isSystem = schema !== "" && !this.around.tableAt(place, nothingTouched());
    if (routine || (isStored && !isSystem)) this.#unreadable(`the definition of a ${kind} ${UNREADABLE}`, place);
  }

  #body(entry: Entry, body: readonly Statement[], inside: Context, kind: string): void {
    this.#once([kind, entry.place, inside.view, inside.replaces], () => {
      const prepared = new Map<string, Statement[]>();
      for (const effect of body.flatMap(({ effects }) => effects)) {
        if (effect.kind === "prepare")
          prepared.set(effect.name, [...(prepared.get(effect.name) ?? []), effect.statement]);
      }
      const all = [...body, ...[...prepared.values()].flat()];
      for (const statement of all) this.around.entering?.(entry.place.schema, statement);
      for (const statement of all) {
        this.statement(statement, inside);
        const runsUnseen = statement.effects.some((effect) => effect.kind === "execute" && !prepared.has(effect.name));
        if (runsUnseen) this.#unreadable("an EXECUTE runs a statement whose text was not seen", inside.owner);
      }
    });
  }
}

/** One of the job's own statements. */
export interface Sent {
  readonly statement: Statement;
  placeOf(name: TableName): Table | undefined;
  /** MySQL's current database. */
  readonly home?: string | undefined;
  /** Whether its row count was 0. */
  readonly isEmpty: boolean;
}

/** All that a statement touched, by the catalog as it was before the statement. */
export function reachOf(around: Surroundings, sent: Sent): Touched {
  const walk = new Walk(around);
  walk.statement(sent.statement, { placeOf: (name) => sent.placeOf(name), home: sent.home }, sent.isEmpty);
  walk.touched.movesNoRows = movesNoRows(sent.statement);
  return walk.finish();
}
