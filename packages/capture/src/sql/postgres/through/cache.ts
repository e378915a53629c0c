import type { Question } from "../lookup.js";
import { TEMPORARY } from "../state.js";
import { Answer, keyOf } from "./answer.js";
import { closureQuestion, type Root } from "./closure-question.js";
import { type Names, type Usage, USAGES } from "./definitions.js";
import { outlineQuestion, type OutlineRequest } from "./outline-question.js";

/** How long an answer is trusted, since another program may change what it says. */
export const FRESH_MS = 55_000;
/** For an answer that a lock has left gaps in. */
const FRESH_WITH_GAPS_MS = 5000;
/** The length of all answers' JSON and of their keys. Their objects take a few times as many bytes. */
const MAX_SIZE = 6_000_000;
const SIZE_OF_KEY = 60;
/** Each costs the server some tens of milliseconds, and a look-up has a second. */
const MAX_CLOSURES = 10;
/** In an outline's key, in place of a schema: the name was looked for on a connection's default path. */
const ON_DEFAULT_PATH = "";

/** The names of relations that the job has changed, or with none, perhaps anything. */
type Doubt = readonly string[] | undefined;
const MAX_DOUBTS = 100;

function bearsOn(asked: ReadonlySet<string>, answer: Answer): (doubt: Doubt) => boolean {
  return (names) => names?.some((name) => asked.has(name) || answer.mentions(name)) ?? true;
}

interface Entry {
  readonly answer: Answer;
  readonly keys: readonly string[];
  /** The names of relations that an outline looked for, or that a closure started from. */
  readonly asked: ReadonlySet<string>;
  readonly size: number;
  /** A stale entry is still used where the server cannot be asked again. */
  freshUntil: number;
}

/** Whose names they are. */
export interface Asker {
  readonly role: string;
  readonly path: readonly string[] | undefined;
  /** Each connection has temporary tables of its own. */
  readonly connection: number;
}

/** What must be asked before some statements can be seen through. */
export class Wanted {
  readonly outlines = new Map<string, OutlineRequest>();
  readonly closures = new Map<string, { asker: Asker; roots: Map<string, Root> }>();
  /** When the first of the answers that were found grows stale. */
  freshUntil = Infinity;

  get isEmpty(): boolean {
    return this.outlines.size + this.closures.size === 0;
  }

  addOutline({ role, path, connection }: Asker, kind: "relations" | "routines", schema: string, name: string): void {
    const empty = {
      role,
      connection,
      relations: new Set<string>(),
      routines: new Set<string>(),
      schemas: new Set<string>(),
    };
    const request = this.outlines.get(role) ?? { ...empty, onDefaultPath: false };
    this.outlines.set(role, request);
    request[kind].add(name);
    request.schemas.add(schema);
    request.onDefaultPath ||= path === undefined;
  }

  addClosure(asker: Asker, root: Root): void {
    const key = keyOfAsker(asker);
    const request = this.closures.get(key) ?? { asker, roots: new Map<string, Root>() };
    this.closures.set(key, request);
    request.roots.set(closureKey(asker, root), root);
  }
}

const keyOfAsker = ({ role, path = [] }: Asker) => [role, ...path].join("\0");

function keyOfName({ connection }: Pick<Asker, "connection">, schema: string, name: string): string {
  return keyOf(schema === TEMPORARY ? `${schema} ${connection}` : schema, name);
}

function closureKey(asker: Asker, { use, schema, name }: Root): string {
  return `${use}\0${keyOfName(asker, schema, name)}\0${keyOfAsker(asker)}`;
}

function outlineKey(asker: Omit<Asker, "path">, kind: string, schema: string, name: string): string {
  return `${kind}\0${keyOfName(asker, schema, name)}\0${asker.role}`;
}

/** The server's answers about one database, the oldest of which make room for new ones. */
export class AnswerCache {
  readonly #byKey = new Map<string, Entry>();
  readonly #entries = new Set<Entry>();
  #size = 0;
  /** The job's latest changes. An answer that was on its way then may be of before or after. */
  readonly #doubts: Doubt[] = [];
  #doubtCount = 0;

  /** Grows with all that is learnt or doubted. */
  version = 0;
  /** Grows when an answer is doubted or makes room, so that what was made from it must go too. */
  generation = 0;

  /** Finds names for one role and path. What it lacks, or has had for too long, goes into `wanted`. */
  namesFor(asker: Asker, wanted: Wanted): Names {
    const now = performance.now();
    const find = (key: string, want: () => void): Answer | undefined => {
      const entry = this.#byKey.get(key);
      if (!entry || entry.freshUntil <= now) want();
      else wanted.freshUntil = Math.min(wanted.freshUntil, entry.freshUntil);
      return entry?.answer;
    };
    const outline = (kind: "relations" | "routines", schema: string, name: string) =>
      find(outlineKey(asker, kind, schema, name), () => wanted.addOutline(asker, kind, schema, name));
    const closure = (root: Root) => find(closureKey(asker, root), () => wanted.addClosure(asker, root));

    return {
      isCut: false,
      canCreate: (schema, name) => outline("relations", schema, name)?.canCreate(schema) ?? false,
      relation(schema, name, usage) {
        const answer = outline("relations", schema, name);
        const relation = answer?.relation(schema, name);
        if (!answer) return "unknown";
        if (!relation || !reaches(usage, answer.linkedFrom(relation))) return relation;
        const deep = closure({ use: usage, schema, name });
        return deep ? deep.relation(schema, name) : "unknown";
      },
      routines(schema, name) {
        const routines = outline("routines", schema, name)?.routines(schema, name) ?? "unknown";
        if (routines === "unknown" || !routines.some(({ isUsers }) => isUsers)) return routines;
        return closure({ use: "call", schema, name })?.routines(schema, name) ?? "unknown";
      },
    };
  }

  /** For a name whose search path is not known yet. The look-up that finds the path then outlines the name too. */
  wantOnDefaultPath(asker: Asker, kind: "relations" | "routines", name: string, wanted: Wanted): void {
    const names = this.namesFor(asker, wanted);
    if (kind === "routines") names.routines(ON_DEFAULT_PATH, name);
    else names.relation(ON_DEFAULT_PATH, name, "name");
  }

  questionsAbout({ outlines, closures }: Wanted): Question[] {
    const doubts = this.#doubtCount;
    const askedAt = performance.now();
    // Outlines come first, since a closure's settings hide the connection's own search path.
    const parts = [
      ...[...outlines.values()].map((request) => ({
        sql: outlineQuestion(request),
        asked: request.relations,
        keysOf: (answer: Answer) => keysOfOutline(request, answer),
      })),
      ...[...closures.values()].slice(0, MAX_CLOSURES).map(({ asker, roots }) => ({
        sql: closureQuestion([...roots.values()], asker.role, asker.path ?? []),
        asked: new Set([...roots.values()].map(({ name }) => name)),
        keysOf: () => [...roots.keys()],
      })),
    ];
    return parts.map(({ sql, asked, keysOf }) => ({
      sql,
      learn: ([row]) => {
        const text = row?.[0];
        if (!text) return;
        const answer = new Answer(text);
        const keys = keysOf(answer);
        const freshMs = answer.hasGaps ? FRESH_WITH_GAPS_MS : FRESH_MS;
        const freshUntil = this.#latestDoubts(this.#doubtCount - doubts).some(bearsOn(asked, answer))
          ? 0
          : askedAt + freshMs;
        this.#add({ answer, keys, asked, freshUntil, size: text.length + SIZE_OF_KEY * keys.length });
      },
    }));
  }

  doubt(names: Doubt): void {
    if (this.#doubts.push(names) > MAX_DOUBTS) this.#doubts.shift();
    this.#doubtCount++;
    this.version++;
    this.generation++;
    for (const entry of this.#entries) {
      if (entry.freshUntil > 0 && bearsOn(entry.asked, entry.answer)(names)) entry.freshUntil = 0;
    }
  }

  #latestDoubts(count: number): Doubt[] {
    return count > MAX_DOUBTS ? [undefined] : this.#doubts.slice(this.#doubts.length - count);
  }

  #add(entry: Entry): void {
    this.version++;
    const replaced = new Set(entry.keys.flatMap((key) => this.#byKey.get(key) ?? []));
    for (const key of entry.keys) this.#byKey.set(key, entry);
    for (const old of replaced) if (!old.keys.some((key) => this.#byKey.get(key) === old)) this.#remove(old);
    // Room is made first, so that an answer larger than the whole cache still serves the statement that waits for it.
    for (const oldest of this.#entries) {
      if (this.#size + entry.size <= MAX_SIZE) break;
      this.#remove(oldest);
      this.generation++;
    }
    this.#entries.add(entry);
    this.#size += entry.size;
  }

  #remove(entry: Entry): void {
    this.#entries.delete(entry);
    this.#size -= entry.size;
    for (const key of entry.keys) if (this.#byKey.get(key) === entry) this.#byKey.delete(key);
  }
}

function reaches(usage: Usage, least: Usage | undefined): boolean {
  return least !== undefined && USAGES.indexOf(usage) >= USAGES.indexOf(least);
}

function keysOfOutline(request: OutlineRequest, answer: Answer): string[] {
  return [...new Set([...request.schemas, ...answer.asked])].flatMap((schema) =>
    (["relations", "routines"] as const).flatMap((kind) =>
      [...request[kind]].map((name) => outlineKey(request, kind, schema, name)),
    ),
  );
}
