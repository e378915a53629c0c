// The server cannot be asked about a table that is temporary or not yet committed, nor about one that is gone again.
// So the columns of the tables that a connection makes are taken from the statements that make them.
import type { Table } from "../../tables.js";
import type { Change } from "../catalog.js";
import { lastChange, TEMPORARY } from "../state.js";
import type { Use } from "../use.js";

/** A table that a statement of the job's has made, or renamed. */
export interface Made {
  /** Tells apart temporary tables that had one name in turn, and were made from other tables. */
  readonly origin: string;
  columns: readonly string[] | undefined;
  /** Whether that statement still awaits a look-up. */
  isOwed: boolean;
}

/** Each is kept by a change in the connection's state, so a rollback undoes it. */
const byChange = new WeakMap<Change, Made>();
const byUse = new WeakMap<Use, Made>();

/** The table as a statement found it, if its connection had made it. */
export function madeBefore({ snapshot }: Use, { schema, name }: Table): Made | undefined {
  const committed = schema === TEMPORARY ? snapshot.temporary.get(name) : undefined;
  const change = lastChange(snapshot, schema, name) ?? committed;
  return change && byChange.get(change);
}

/** The table that a statement makes. */
export function madeBy(use: Use): Made | undefined {
  const { reads, effects, creates } = use.statement;
  const effect = effects.find(({ kind }) => kind === "create" || kind === "rename");
  if (!effect) return undefined;
  let made = byUse.get(use);
  if (!made && effect.kind === "create" && creates?.mayExist && use.schemaOf(effect.table) === TEMPORARY) {
    made = madeBefore(use, { schema: TEMPORARY, name: effect.table.at(-1) ?? "" });
  }
  const origin = creates?.mayExist ? "" : reads.map((name) => name.join(".")).join(" ");
  made ??= { origin, columns: undefined, isOwed: false };
  byUse.set(use, made);
  return made;
}

/** Hears of each change that a statement makes to the connection's state. */
export function noteChange(use: Use, change: Change): void {
  const made = change.exists ? madeBy(use) : undefined;
  if (made) byChange.set(change, made);
}
