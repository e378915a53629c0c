import { baseOfView, type Body, bodyOfRoutine, bodyOfRule, type Change } from "@lineage/sql/internal";
import type { Table } from "../../tables.js";
import type { Column, Enabled, ForeignKey, Names, Relation, Routine, Rule, Trigger, Usage } from "./definitions.js";

interface RuleJson {
  on: "select" | "insert" | "update" | "delete";
  enabled: Enabled;
  replaces: boolean;
  uses: { isRoutine: boolean; id: string }[];
  definition?: string;
}

/** An outline has only the keys that are not optional, and `linkedFrom`. */
interface RelationJson extends Table {
  id: string;
  kind: string;
  isHidden: boolean;
  columns: Column[];
  linkedFrom?: Usage;
  root?: Table;
  partitionKey?: string[];
  checksRows?: boolean;
  rules?: RuleJson[];
  triggers?: { name: string; type: number; enabled: Enabled; routine: string; columns: string[] }[];
  foreignKeys?: (Pick<ForeignKey, "fromColumns" | "toColumns" | "enabled"> &
    Record<"from" | "onDelete" | "onUpdate", string>)[];
  children?: string[];
  defaults?: string[];
}

type RoutineJson = Pick<Routine, "schema" | "name" | "isHidden" | "isUsers"> &
  Partial<Omit<Routine, "parts">> & { id: string; parts?: string[] };

interface AnswerJson {
  isCut?: boolean;
  asked?: string[];
  schemas: string[];
  relations: RelationJson[];
  routines: RoutineJson[];
}

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

const KINDS: Record<string, Relation["kind"]> = { v: "view", m: "materialized-view", f: "foreign-table" };
const ACTIONS: Record<string, ForeignKey["onDelete"]> = { c: "cascade", n: "set", d: "set" };
/** The bits of `pg_trigger.tgtype`. */
const TRIGGER = { row: 1, before: 2, insert: 4, delete: 8, update: 16, truncate: 32, instead: 64 } as const;
const EVENTS = ["insert", "delete", "update", "truncate"] as const satisfies Change["kind"][];
/** The server prints a type's schema or not, by the search path of the moment. */
const SCHEMA_OF_TYPE = /^(?:"(?:[^"]|"")*"|[^".(]+)\./;

const NONE: readonly never[] = [];
const EMPTY_BODY: Body = { statements: [] };
const NOT_PRINTED: Body = { statements: [], unclear: "its code could not be read without waiting for a lock" };
const noBase = () => undefined;

export const keyOf = (schema: string, name: string) => `${schema}\0${name}`;

/** Most of what an answer holds is never used, so nothing is parsed before it is. */
function once<T>(make: () => T): () => T {
  let made: { value: T } | undefined;
  return () => (made ??= { value: make() }).value;
}

function bodyOf({ isUsers, language = "internal", definition }: RoutineJson): Body {
  if (!isUsers || language === "internal") return EMPTY_BODY;
  if (definition === undefined && (language === "sql" || language === "plpgsql")) return NOT_PRINTED;
  return bodyOfRoutine(language, definition ?? "");
}

function ruleOf({ on, enabled, replaces, definition }: RuleJson): Rule[] {
  if (on === "select") return [];
  return [
    { on, enabled, replaces, body: once(() => (definition === undefined ? NOT_PRINTED : bodyOfRule(definition))) },
  ];
}

/** One answer of the server's. It needs no other: every link in it leads to something in it. */
export class Answer implements Names {
  readonly isCut: boolean;
  /** Whether a lock kept some definition from being printed. */
  readonly hasGaps: boolean;
  /** The schemas that an outline looked in. */
  readonly asked: readonly string[];
  readonly #schemas: ReadonlySet<string>;
  readonly #relations = new Map<string, Relation>();
  readonly #linkedFrom = new Map<Relation, Usage>();
  readonly #routines = new Map<string, Routine[]>();
  readonly #names = new Set<string>();
  readonly #code: string[];

  constructor(text: string) {
    const json = JSON.parse(text) as AnswerJson;
    this.isCut = json.isCut ?? false;
    this.asked = json.asked ?? NONE;
    this.#schemas = new Set(json.schemas);
    this.hasGaps = json.relations.some(({ rules = [] }) => rules.some(({ definition }) => definition === undefined));
    this.#code = json.routines.flatMap(({ definition }) => definition?.toLowerCase() ?? []);
    const routines = new Map(json.routines.map((each) => [each.id, this.#addRoutine(each)]));
    const relations = new Map(json.relations.map((each) => [each.id, this.#addRelation(each)]));
    for (const { id, parts } of json.routines) {
      const routine = routines.get(id);
      if (routine) routine.parts = allOf(routines, parts);
    }
    for (const each of json.relations) link(each, relations, routines);
  }

  relation(schema: string, name: string): Relation | undefined {
    return this.#relations.get(keyOf(schema, name));
  }

  routines(schema: string, name: string): readonly Routine[] {
    return this.#routines.get(keyOf(schema, name)) ?? NONE;
  }

  canCreate(schema: string): boolean {
    return this.#schemas.has(schema);
  }

  /** For an outline: the least usage of a relation that may touch more than itself. */
  linkedFrom(relation: Relation): Usage | undefined {
    return this.#linkedFrom.get(relation);
  }

  /** Whether it could be another, had a relation of this name come or gone. */
  mentions(name: string): boolean {
    if (this.#names.has(name)) return true;
    const word = name.toLowerCase();
    return this.#code.some((code) => code.includes(word));
  }

  #addRoutine(json: RoutineJson): Writable<Routine> {
    const defaults = { signature: "", language: "internal", fewestArguments: 0, mostArguments: Infinity };
    const routine = { ...defaults, ...json, parts: NONE, body: once(() => bodyOf(json)), names: this };
    const key = keyOf(json.schema, json.name);
    this.#routines.set(key, [...(this.#routines.get(key) ?? []), routine]);
    return routine;
  }

  #addRelation(json: RelationJson): Writable<Relation> {
    const { schema, name, isHidden, root, partitionKey, checksRows, rules = [] } = json;
    const definition = rules.find(({ on }) => on === "select")?.definition;
    const relation: Relation = {
      ...{ schema, name, isHidden, root, partitionKey, checksRows, definition, names: this },
      kind: KINDS[json.kind] ?? "table",
      columns: json.columns.map((column) => ({ ...column, type: column.type.replace(SCHEMA_OF_TYPE, "") })),
      base: definition === undefined ? noBase : once(() => baseOfView(definition)),
      rules: rules.flatMap(ruleOf),
      ...{ standsOn: NONE, calls: NONE, triggers: NONE, foreignKeys: NONE, children: NONE, defaults: NONE },
    };
    this.#relations.set(keyOf(schema, name), relation);
    this.#names.add(name);
    if (root) this.#names.add(root.name);
    if (json.linkedFrom) this.#linkedFrom.set(relation, json.linkedFrom);
    return relation;
  }
}

/** An id that leads nowhere is of something that the usage asked about cannot set off. */
function allOf<T>(byId: ReadonlyMap<string, T>, ids: readonly string[] = NONE): readonly T[] {
  return ids.length === 0 ? NONE : ids.flatMap((id) => byId.get(id) ?? []);
}

function link(json: RelationJson, relations: Map<string, Writable<Relation>>, routines: Map<string, Routine>): void {
  const relation = relations.get(json.id);
  if (!relation || !json.rules) return;
  const uses = json.rules.find(({ on }) => on === "select")?.uses ?? [];
  const idsOf = (wanted: boolean) => uses.filter(({ isRoutine }) => isRoutine === wanted).map(({ id }) => id);
  relation.standsOn = allOf(relations, idsOf(false));
  relation.calls = allOf(routines, idsOf(true));
  relation.children = allOf(relations, json.children);
  relation.defaults = allOf(routines, json.defaults);
  relation.triggers = (json.triggers ?? []).flatMap(({ name, type, enabled, columns, routine: id }) =>
    allOf(routines, [id]).map((routine): Trigger => {
      const when = type & TRIGGER.instead ? "instead" : type & TRIGGER.before ? "before" : "after";
      const on = EVENTS.filter((event) => type & TRIGGER[event]);
      return { name, on, when, isForEachRow: Boolean(type & TRIGGER.row), columns, enabled, routine };
    }),
  );
  relation.foreignKeys = (json.foreignKeys ?? []).flatMap((key) =>
    allOf(relations, [key.from]).map((from) => {
      return { ...key, from, onDelete: ACTIONS[key.onDelete], onUpdate: ACTIONS[key.onUpdate] };
    }),
  );
}
