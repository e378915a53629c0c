// Nothing is asked inside a transaction, and its names cannot be foreseen. So before one begins, the server lists what is
// no plain table. Any other name is then whole as it stands, even if the job never leaves the transaction.
import type { Table } from "../../tables.js";
import type { Question } from "../lookup.js";
import { keyOf } from "./answer.js";
import { FRESH_MS } from "./cache.js";
import { IS_USERS_ROUTINE, isSystem, RELATION_KINDS } from "./catalog-sql.js";

/** A longer list is not kept. */
const MAX_LISTED = 3000;

const PARTITIONS = `
  SELECT n.nspname::text, c.relname::text, pn.nspname::text, pc.relname::text
  FROM pg_inherits JOIN pg_class c ON c.oid = inhrelid JOIN pg_namespace n ON n.oid = c.relnamespace
    JOIN pg_class pc ON pc.oid = inhparent JOIN pg_namespace pn ON pn.oid = pc.relnamespace
  WHERE pc.relkind = 'p' LIMIT ${MAX_LISTED + 1}`;

const WITH_CODE = `
  SELECT c.relname::text FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
  WHERE c.relkind IN ${RELATION_KINDS} AND NOT ${isSystem("n.nspname")}
    AND (c.relhasrules OR c.relhastriggers OR c.relhassubclass OR c.relispartition)
  UNION ALL SELECT relname::text FROM pg_depend JOIN pg_attrdef a ON a.oid = objid JOIN pg_class c ON c.oid = adrelid
  WHERE classid = 'pg_attrdef'::regclass AND refclassid = 'pg_proc'::regclass
  UNION ALL SELECT p.proname::text FROM pg_proc p WHERE ${IS_USERS_ROUTINE}
  LIMIT ${MAX_LISTED + 1}`;

/** What can be said of a database's names without asking about each. */
export class Survey {
  #askedAt = -Infinity;
  /** The names of views, of the user's routines, and of tables with code or kin. Undefined if they are too many. */
  #withCode: Set<string> | undefined;
  /** Each partition's parent. Undefined if they are too many. */
  #parents: Map<string, Table> | undefined;
  /** The names that the job has given to a table, and whether that is still plain. */
  readonly #made = new Map<string, "plain" | "with-code" | "partition">();

  get isFresh(): boolean {
    return performance.now() - this.#askedAt < FRESH_MS;
  }

  question(): Question {
    const askedAt = performance.now();
    return {
      sql: `${PARTITIONS}; ${WITH_CODE}`,
      learn: (rows) => {
        const names = rows.filter((row) => row.length === 1).map(([name]) => name ?? "");
        const partitions = rows.filter((row) => row.length > 1) as [string, string, string, string][];
        const parents = partitions.map(
          ([inSchema, of, schema, name]) => [keyOf(inSchema, of), { schema, name }] as const,
        );
        this.#withCode = names.length > MAX_LISTED ? undefined : new Set(names);
        this.#parents = parents.length > MAX_LISTED ? undefined : new Map(parents);
        this.#askedAt = askedAt;
      },
    };
  }

  /** Whether all that has this name, in any schema, is sure to touch nothing but itself. */
  isPlain(name: string): boolean {
    const made = this.#made.get(name);
    return made ? made === "plain" : this.#withCode?.has(name) === false;
  }

  mayBePartition({ schema, name }: Table): boolean {
    const made = this.#made.get(name);
    return made === "partition" || (this.#parents?.has(keyOf(schema, name)) ?? made !== "plain");
  }

  /** The topmost parent of a table that was a partition, for when it is gone. */
  rootOf({ schema, name }: Table): Table | undefined {
    const parent = this.#made.get(name) === "plain" ? undefined : this.#parents?.get(keyOf(schema, name));
    return parent && (this.rootOf(parent) ?? parent);
  }

  note(name: string, what: "plain" | "with-code" | "partition"): void {
    if (this.#made.size >= MAX_LISTED) {
      this.#made.clear();
      this.#askedAt = -Infinity;
      this.#withCode = this.#parents = undefined;
    }
    if (what !== "with-code" || this.#made.get(name) !== "partition") this.#made.set(name, what);
  }
}
