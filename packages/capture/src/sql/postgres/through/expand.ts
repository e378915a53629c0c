// Follows one statement to all that it touches. It asks the server nothing. An example:
//
//   UPDATE german SET email = f(email)     the job's statement      #statement
//     german is a view of customers        writes both              changes.ts
//       customers has a trigger            its function's body      call, body
//     f reads big_facts                    a view of facts, …       call, read
import {
  type Body,
  bodyOfBlock,
  type RoutineCall,
  RUNS_CODE,
  type Statement,
  type TableName,
} from "@lineage/sql/internal";
import { type Move, movesOf } from "../../lives.js";
import type { Table } from "../../tables.js";
import { TEMPORARY } from "../state.js";
import { followChange } from "./changes.js";
import type { Relation, Routine, Trigger } from "./definitions.js";
import { Expansion, subjectOf } from "./expansion.js";
import { isRelation, type Meaning, NameResolver, usageOf } from "./meanings.js";
import { outsideCallIn, reachesOutside } from "./outside.js";
import { findRelation, findRoutines, lastPart, type Scope, scopeOfBody } from "./scope.js";

/** A statement of the job's, with the state of its connection. */
export interface Circumstances {
  readonly statement: Statement;
  readonly scope: Scope;
  /** Whether its row count was 0. */
  readonly changedNoRow: boolean;
  /** Whether `session_replication_role` is `replica`. */
  readonly isReplica: boolean;
  /** Whether a temporary relation may be more than a plain table, and so is worth asking about. */
  readonly asksAboutTemporary: boolean;
  /** The schema of one of the statement's own names, by the name's identity. */
  schemaOf(table: TableName): string | undefined;
  isTemporary(name: string): boolean;
  /** Whether a trigger that the catalog has was not in force when the statement ran. */
  wasOff(table: Table, trigger: string): boolean;
  /** The functions of a view that the connection made. */
  callsOfMadeView(name: string): readonly RoutineCall[];
}

/** Where some code runs. */
export interface Place {
  readonly scope: Scope;
  readonly origin: "job" | "routine" | "trigger" | "rule";
  /** What a problem here is about. The job's own statement has none. */
  readonly subject?: string | undefined;
  readonly on?: Relation | undefined;
  readonly trigger?: Trigger | undefined;
  readonly routine?: Routine | undefined;
  /** The view that runs this code when it is read. */
  readonly view?: Table | undefined;
  /** Whether the code may not have run, so that a table it makes or drops may not have come or gone. */
  readonly isUncertain?: boolean | undefined;
}

const perhapsMade = (table: Table): Move => ({ kind: "made", table, isUnsure: true });

export class Walk {
  readonly found = new Expansion();
  /** A list in place of recursion, since views may stand thousands deep. */
  readonly #pending: (() => void)[] = [];
  readonly #seen = new Map<object, Set<string>>();
  readonly #names = new NameResolver(this);
  /** For each table that has come or gone, the routines and the statement that moved it. */
  readonly #movers = new Map<string, Set<string | undefined>>();

  constructor(readonly given: Circumstances) {}

  run(): Expansion {
    this.#statement(this.given.statement, { scope: this.given.scope, origin: "job" });
    for (const task of this.#pending) task();
    // Bodies are not followed in the order in which they run, so what two of them leave of a table is not known.
    this.found.moves = this.found.moves.map((move) => {
      return this.#movers.get(subjectOf(move.table))?.size === 1 ? move : perhapsMade(move.table);
    });
    return this.found;
  }

  /** Does `task` in its turn, unless it was done for the same thing in the same way. So recursion ends. */
  once(thing: Relation | Routine, way: readonly unknown[], { scope, view }: Place, task: () => void): void {
    const ways = this.#seen.get(thing) ?? new Set<string>();
    const key = JSON.stringify([way, scope.path, scope.role, view && subjectOf(view)]);
    if (ways.has(key)) return;
    this.#seen.set(thing, ways.add(key));
    if (thing.names.isCut) this.#sayCut(thing);
    this.#pending.push(task);
  }

  read(relation: Relation, place: Place, only = false): void {
    this.found.addRead(relation, place.view);
    this.found.reach(relation, "use");
    const plain = { ...place, view: undefined };
    if (relation.kind === "view") this.readDefinition(relation, "read", plain);
    if (only || relation.partitionKey) return;
    this.once(relation, ["children"], place, () => {
      for (const child of relation.children) {
        this.found.runs.push({ kind: "inherits", parent: relation, child, use: "read" });
        this.read(child, place);
      }
    });
  }

  /** Runs a view's SELECT. What a materialized view is refreshed from, the job reads: the view stands on nothing. */
  readDefinition(view: Relation, use: "read" | "refresh", caller: Place): void {
    const place = { ...caller, subject: subjectOf(view), view: use === "read" ? view : undefined };
    this.once(view, [use], place, () => {
      const relation = (name: TableName) =>
        view.standsOn.find((each) => each.schema === name.at(-2) && each.name === name.at(-1));
      this.found.runs.push({ kind: "view", view, use, relation });
      for (const table of view.standsOn) this.read(table, place);
      for (const routine of view.calls) this.call(routine, place);
      const outside = outsideCallIn(view.definition ?? "");
      if (outside) this.#sayOutside(outside, place);
    });
  }

  call(routine: Routine, caller: Place, fired?: { trigger: Trigger; on: Relation }): void {
    if (!routine.isUsers) {
      if (reachesOutside(routine.name)) this.#sayOutside(routine.name, caller);
      return;
    }
    this.found.reach(routine, "use");
    const place: Place = {
      routine,
      scope: scopeOfBody(routine, caller.scope),
      origin: fired ? "trigger" : "routine",
      subject: subjectOf(routine),
      view: caller.view,
      isUncertain: caller.isUncertain === true || fired !== undefined,
      ...fired,
    };
    this.once(routine, [fired && subjectOf(fired.on), fired?.trigger.when], place, () => {
      this.found.runs.push({ kind: "routine", routine, ...fired });
      for (const part of routine.parts) this.call(part, place);
      this.body(routine.body(), place);
    });
  }

  body({ statements, unclear, conditional }: Body, place: Place): void {
    if (unclear) this.say(place, unclear);
    for (const statement of statements) {
      this.#statement(statement, conditional?.has(statement) ? { ...place, isUncertain: true } : place);
    }
  }

  say({ subject }: Place, reason: string, otherwise = ""): void {
    const about = subject ?? otherwise;
    if (!this.found.unreadable.has(about)) this.found.unreadable.set(about, reason);
  }

  #sayOutside(name: string, place: Place): void {
    this.say(place, `${name} reaches data that the statement does not name`, name);
  }

  #sayCut(thing: Relation | Routine): void {
    if (this.#seen.has(thing.names)) return;
    this.#seen.set(thing.names, new Set());
    this.found.unreadable.set(subjectOf(thing), "it leads to more than 10,000 tables and functions");
  }

  #statement(statement: Statement, place: Place): void {
    const meanings = this.#names.meaningsIn(statement, place);
    this.#addRun(statement, place, meanings);
    const { creates, target, block } = statement;
    const made = creates && target && meanings.get(target);
    if (made && !isRelation(made)) this.#describe(made, creates, place);
    const inQuery = made && creates.kind === "view" ? { ...place, view: made } : place;
    for (const name of statement.reads) this.#readName(statement, name, meanings.get(name), inQuery);
    for (const name of statement.writes) {
      const meaning = meanings.get(name);
      if (meaning) this.found.addWrite(meaning);
    }
    for (const change of statement.changes ?? []) {
      const meaning = meanings.get(change.table);
      const hasNoRow = place.origin === "job" && this.given.changedNoRow && change.table === target;
      const only = statement.only?.includes(change.table) ?? false;
      if (isRelation(meaning))
        followChange(this, meaning, { ...change, hasNoRow, only }, { ...place, view: undefined });
      else if (meaning) this.found.reach(meaning, change.kind === "delete" ? "delete" : "change");
    }
    for (const call of statement.calls ?? []) this.#follow(call, place);
    if (block) this.#runBlock(block, place);
    if (statement.usesServerFile) {
      const table = [...meanings.values()].find((meaning) => meaning !== undefined);
      this.say({ ...place, subject: table && subjectOf(table) }, "COPY uses a file or a program on the server", "COPY");
    }
    this.#noteMoves(statement, place, meanings);
    this.#noteRedefined(statement, place, meanings);
    if (place.origin !== "job") this.#sayWhatIsUnseen(statement, place, meanings);
  }

  /** Says of a new relation what the catalog would. */
  #describe(made: Table, { kind, partitionOf }: NonNullable<Statement["creates"]>, { scope }: Place): void {
    this.found.addType(made, kind);
    const parent = partitionOf && findRelation(scope, partitionOf, "name");
    if (parent && parent !== "unknown") this.found.addRoot(made, parent.root ?? parent);
  }

  #readName(statement: Statement, name: TableName, meaning: Meaning, place: Place): void {
    if (!meaning) return;
    const isRun = usageOf(statement, name) !== "name";
    if (isRun && isRelation(meaning)) {
      this.read(meaning, place, statement.only?.includes(name));
      return;
    }
    this.found.addRead(meaning, place.view);
    if (!isRun) return;
    this.found.reach(meaning, "use");
    for (const call of this.given.callsOfMadeView(meaning.name)) this.#follow(call, place);
  }

  #runBlock(block: NonNullable<Statement["block"]>, place: Place): void {
    const body = bodyOf(block);
    // Migrations make their triggers and views in this way.
    if (body.unclear) this.found.redefined.mayBeAny = this.found.bodyRedefines = true;
    this.body(body, { ...place, origin: "routine", subject: place.subject ?? "DO" });
  }

  #follow(call: RoutineCall, place: Place): void {
    const name = lastPart(call.name);
    const routines = findRoutines(place.scope, call);
    if (routines !== "unknown" && routines.length > 0) {
      for (const routine of routines) this.call(routine, place);
    } else if (reachesOutside(name)) {
      this.#sayOutside(name, place);
    } else if (routines === "unknown") {
      this.found.unknown.set(call.name.join("."), name);
    } else if (place.origin === "job") {
      // A closure leaves out the server's own functions, so only an outline can miss one.
      this.say(place, "a function that it called is no longer in the catalog", call.name.join("."));
    }
  }

  #noteMoves(statement: Statement, place: Place, meanings: ReadonlyMap<TableName, Meaning>): void {
    for (const move of movesOf(statement, (name) => meanings.get(name))) {
      const movers = this.#movers.get(subjectOf(move.table)) ?? new Set();
      this.#movers.set(subjectOf(move.table), movers.add(place.subject));
      if (!place.isUncertain) this.found.moves.push(move);
      else if (move.kind === "made") this.found.moves.push(perhapsMade(move.table));
    }
  }

  #noteRedefined(statement: Statement, { origin }: Place, meanings: ReadonlyMap<TableName, Meaning>): void {
    const { effects, redefines, unclear = RUNS_CODE } = statement;
    const moved = effects.flatMap((effect) => {
      if (effect.kind === "rename") return [effect.from, effect.to];
      return effect.kind === "create" || effect.kind === "drop" ? [effect.table] : [];
    });
    const names = moved.filter((name) => this.given.asksAboutTemporary || meanings.get(name)?.schema !== TEMPORARY);
    const mayBeAny = redefines === true || unclear !== RUNS_CODE;
    if (!mayBeAny && names.length === 0) return;
    const { redefined } = this.found;
    for (const name of names) redefined.names.add(lastPart(name));
    redefined.mayBeAny ||= mayBeAny;
    redefined.statements.push(statement);
    this.found.bodyRedefines ||= origin !== "job";
  }

  /** For a statement in a body. The session follows these in the job's own. */
  #sayWhatIsUnseen({ effects, unclear }: Statement, place: Place, meanings: ReadonlyMap<TableName, Meaning>): void {
    if (unclear && unclear !== RUNS_CODE) this.say(place, unclear);
    for (const effect of effects) {
      const removed =
        effect.kind === "rename" ? effect.from : effect.kind === "drop" && !effect.ifExists && effect.table;
      if (removed && !place.isUncertain && !meanings.get(removed)) this.say(place, "a table that it names is gone");
      if (effect.kind === "execute") this.say(place, "it runs a prepared statement");
      if (setsSearchPath(effect)) this.say(place, "it changes the search path as it runs");
    }
  }

  #addRun(statement: Statement, place: Place, meanings: ReadonlyMap<TableName, Meaning>): void {
    const byText = new Map([...meanings].map(([name, meaning]) => [name.join("\0"), meaning]));
    const table = (name: TableName) => meanings.get(name) ?? byText.get(name.join("\0"));
    this.found.runs.push({
      kind: "statement",
      statement,
      origin: place.origin,
      on: place.on,
      trigger: place.trigger,
      routine: place.routine,
      table,
      relation: (name) => [table(name)].find(isRelation),
      routines(call) {
        const routines = findRoutines(place.scope, call);
        return routines === "unknown" ? [] : routines.filter(({ isUsers }) => isUsers);
      },
    });
  }
}

function setsSearchPath(effect: Statement["effects"][number]): boolean {
  if (effect.kind === "set") return effect.setting === "search_path";
  if (effect.kind !== "set-config") return false;
  return effect.setting !== undefined && "constant" in effect.setting && /^search_path$/i.test(effect.setting.constant);
}

const blocks = new WeakMap<object, Body>();

/** The body of a `DO`, which is parsed once. */
function bodyOf(block: NonNullable<Statement["block"]>): Body {
  const body = blocks.get(block) ?? bodyOfBlock(block);
  blocks.set(block, body);
  return body;
}

export function expand(given: Circumstances): Expansion {
  return new Walk(given).run();
}
