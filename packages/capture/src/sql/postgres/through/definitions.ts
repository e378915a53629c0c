// What the catalog says of relations and routines. answer.ts makes these from the server's JSON.
import type { Body, Change, ViewBase } from "@lineage/sql/internal";
import type { Table } from "../../tables.js";

/** What a statement does with a relation. Each may set off all that those before it do, and `name` nothing. */
export const USAGES = ["name", "read", "write", "truncate"] as const;
export type Usage = (typeof USAGES)[number];

/** When a trigger, a rule or a foreign key fires, by `session_replication_role`: origin, replica, always or never. */
export type Enabled = "O" | "R" | "A" | "D";

export interface Column {
  readonly name: string;
  readonly type: string;
  /** The expression of a generated column. It is empty if a lock was in the way. */
  readonly generated?: string;
}

export interface Trigger {
  readonly name: string;
  readonly on: readonly Change["kind"][];
  readonly when: "before" | "after" | "instead";
  readonly isForEachRow: boolean;
  /** `UPDATE OF`. With none, any update fires it. */
  readonly columns: readonly string[];
  readonly enabled: Enabled;
  readonly routine: Routine;
}

export interface Rule {
  readonly on: Change["kind"];
  readonly enabled: Enabled;
  /** `DO INSTEAD`, with no condition. */
  readonly replaces: boolean;
  readonly body: () => Body;
}

/** A foreign key, as the table that it refers to sees it. */
export interface ForeignKey {
  readonly from: Relation;
  readonly fromColumns: readonly string[];
  readonly toColumns: readonly string[];
  readonly onDelete: "cascade" | "set" | undefined;
  readonly onUpdate: "cascade" | "set" | undefined;
  readonly enabled: Enabled;
}

/** A table or a view. It has its links only for the usage that was asked about. */
export interface Relation extends Table {
  readonly kind: "table" | "view" | "materialized-view" | "foreign-table";
  readonly columns: readonly Column[];
  /** Whether the role may not use its schema, so that a search path passes over it. */
  readonly isHidden: boolean;
  /** A partition's topmost parent. */
  readonly root?: Table | undefined;
  /** The columns that it is partitioned by. `*` is an expression. */
  readonly partitionKey?: readonly string[] | undefined;
  /** A view's SELECT, with every name qualified. Missing if a lock was in the way. */
  readonly definition?: string | undefined;
  /** What that SELECT names. */
  readonly standsOn: readonly Relation[];
  readonly calls: readonly Routine[];
  /** Where a write to the view goes by itself. */
  readonly base: () => ViewBase | undefined;
  /** A view `WITH CHECK OPTION`. */
  readonly checksRows?: boolean | undefined;
  readonly rules: readonly Rule[];
  readonly triggers: readonly Trigger[];
  readonly foreignKeys: readonly ForeignKey[];
  /** The tables that inherit from it. Of partitions, only those with a trigger or a foreign key of their own. */
  readonly children: readonly Relation[];
  /** The functions in its columns' defaults. */
  readonly defaults: readonly Routine[];
  /** Where the names in its definition and its rules are found. */
  readonly names: Names;
}

/** A function, a procedure or an aggregate. */
export interface Routine {
  readonly schema: string;
  readonly name: string;
  readonly isHidden: boolean;
  /** False for the server's own, and those of extensions. */
  readonly isUsers: boolean;
  /** The types of its arguments. */
  readonly signature: string;
  readonly fewestArguments: number;
  readonly mostArguments: number;
  readonly language: string;
  readonly definition?: string | undefined;
  readonly body: () => Body;
  /** The search path that it sets for itself. */
  readonly path?: readonly string[] | undefined;
  /** Its owner, under `SECURITY DEFINER`. */
  readonly runsAs?: string | undefined;
  /** An aggregate's functions. */
  readonly parts: readonly Routine[];
  /** Where the names in its body are found. */
  readonly names: Names;
}

/** Finds what has a name in one schema. It gives "unknown" where the server has not said. */
export interface Names {
  relation(schema: string, name: string, usage: Usage): Relation | undefined | "unknown";
  routines(schema: string, name: string): readonly Routine[] | "unknown";
  /** Whether `CREATE TABLE name` can make its table in that schema. */
  canCreate(schema: string, name: string): boolean;
  /** Whether there was more than one answer may hold, so that a name which is not found may exist. */
  readonly isCut: boolean;
}
