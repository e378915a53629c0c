import type { Change } from "./catalog.js";

/** The schema that stands for a session's temporary tables. */
export const TEMPORARY = "pg_temp";

/** What `SET` has changed. A missing value is the connection's default. */
export interface Settings {
  /** `unknown` once it was set to something that only the server can work out. */
  readonly path?: readonly string[] | "unknown";
  readonly role?: string;
  readonly user?: string;
  /** Whether `session_replication_role` is `replica`, under which ordinary triggers do not fire. */
  readonly isReplica?: boolean;
}

/** A change in the open transaction. With `endsAtCommit`, a temporary table that lasts only as long. */
export type PendingChange = Change & { readonly endsAtCommit?: boolean };

/** A connection at one moment. It never changes, so a statement can be placed long after it ran. */
export interface Snapshot {
  readonly settings: Settings;
  /** As `settings`, without what `SET LOCAL` did. */
  readonly lasting: Settings;
  /** The open transaction's changes, the newest first. */
  readonly changes?: { readonly change: PendingChange; readonly earlier: Snapshot["changes"] };
  /** The temporary tables that are committed, each with the change that made it. */
  readonly temporary: ReadonlyMap<string, Change>;
}

/** Whether a change may decide if a table, or without `name` a schema, exists. A schema's tables are dropped with it. */
export function concerns(change: Change, schema: string, name: string | undefined): boolean {
  if (change.schema === undefined) return change.name === name && schema !== TEMPORARY;
  return change.schema === schema && (change.name === name || (change.name === undefined && !change.exists));
}

/** The open transaction's last change to a table, or without `name` to a schema. */
export function lastChange({ changes }: Snapshot, schema: string, name?: string): Change | undefined {
  for (let each = changes; each; each = each.earlier) if (concerns(each.change, schema, name)) return each.change;
  return undefined;
}

/**
 * What one connection has set, made and dropped. All of it is undone by a rollback, as on the server.
 * Outside BEGIN, each call is a transaction of its own.
 */
export class SessionState {
  now: Snapshot;
  #committed: Snapshot;
  #savepoints: { name: string; snapshot: Snapshot }[] = [];
  #block: "none" | "open" | "failed" = "none";

  /** @param onEnd - Hears that a transaction has ended: with its changes to lasting tables, if it was committed. */
  constructor(
    settings: Settings,
    private readonly onEnd: (changes: Change[] | undefined) => void,
  ) {
    this.now = this.#committed = { settings, lasting: settings, temporary: new Map() };
  }

  get isInTransaction(): boolean {
    return this.#block !== "none";
  }

  set(given: Settings, local: boolean): void {
    const { settings, lasting } = this.now;
    this.now = {
      ...this.now,
      settings: { ...settings, ...given },
      lasting: local ? lasting : { ...lasting, ...given },
    };
  }

  change(change: PendingChange): void {
    this.now = { ...this.now, changes: { change, earlier: this.now.changes } };
  }

  begin(): void {
    if (this.#block === "none") this.#block = "open";
  }

  savepoint(name: string): void {
    this.#savepoints.push({ name, snapshot: this.now });
  }

  release(name: string): void {
    const at = this.#savepoints.findLastIndex((mark) => mark.name === name);
    if (at >= 0) this.#savepoints.length = at;
  }

  rollbackTo(name: string): void {
    const at = this.#savepoints.findLastIndex((mark) => mark.name === name);
    const mark = this.#savepoints[at];
    if (!mark) return;
    this.#savepoints.length = at + 1;
    this.now = mark.snapshot;
    this.#block = "open";
  }

  rollback(): void {
    this.#finish(undefined);
  }

  commit(): void {
    // The server takes the COMMIT of a failed transaction for a ROLLBACK.
    if (this.#block === "failed") {
      this.rollback();
      return;
    }
    if (this.now === this.#committed) {
      this.#finish([]);
      return;
    }
    const changes: PendingChange[] = [];
    for (let each = this.now.changes; each; each = each.earlier) changes.push(each.change);
    const temporary = new Map(this.now.temporary);
    for (const change of changes.reverse()) {
      const { schema, name, exists, endsAtCommit } = change;
      if (schema !== TEMPORARY) continue;
      if (name === undefined) temporary.clear();
      else if (exists && !endsAtCommit) temporary.set(name, change);
      else temporary.delete(name);
    }
    this.#committed = { settings: this.now.lasting, lasting: this.now.lasting, temporary };
    this.#finish(changes.filter(({ schema }) => schema !== TEMPORARY));
  }

  /** A call has ended. What the server says of the transaction overrules what was read in the SQL. */
  end(hasFailed: boolean, isInTransaction = this.isInTransaction): void {
    if (!isInTransaction) {
      if (hasFailed) this.rollback();
      else this.commit();
      return;
    }
    this.begin();
    if (hasFailed) this.#block = "failed";
  }

  #finish(changes: Change[] | undefined): void {
    this.now = this.#committed;
    this.#savepoints.length = 0;
    this.#block = "none";
    this.onEnd(changes);
  }
}
