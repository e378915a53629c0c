/** What the job sent in one call, and how that ended. */
export interface SqlCall {
  /** Its SQL, with the values that were bound. The texts of a batch share a transaction. */
  readonly texts: readonly { readonly text: string; readonly parameters?: readonly unknown[] }[];
  /** Present if it failed. `completed` is how many of its statements had run, if the driver can tell. */
  readonly failure?: { readonly completed: number | undefined } | undefined;
  /** When it was sent, by `performance.now()`. The default is now. */
  readonly sentAt?: number;
  /** The client's own limit for the call, which a look-up must not be the cause of passing. */
  readonly timeoutMs?: number | undefined;
  /** MySQL: which statements of the text have just ended, from one index to before another. The default is all. */
  readonly statements?: readonly [from: number, to: number];
  /** MySQL: the database in which the statement was prepared. The default is the current one. */
  readonly database?: string | undefined;
  /** Puts the recording off, as for a `COPY FROM` whose rows are still to come. It gets the function that records. */
  readonly recordWhen?: ((record: () => void) => void) | undefined;
}

/** What a session needs of a connection beyond its address, to tell which table a name means. */
export interface SqlLink {
  /** PostgreSQL: the user, and the `search_path` and `options` that the connection starts with. */
  readonly startup?: { readonly user?: unknown; readonly search_path?: unknown; readonly options?: unknown };
  /** PostgreSQL: an object that all connections of a pool share, if the driver does not call `connected`. */
  readonly pool?: object;
  /** PostgreSQL: runs a look-up on a connection of its own, closes that within `timeoutMs`, and gives rows of text. */
  readonly query?: (sql: string, timeoutMs: number) => Promise<(readonly string[])[]>;
  /** SQLite: opens a file for reading alone, to list its tables. */
  readonly openReadOnly?: (file: string) => { prepare(sql: string): { all(): unknown[] }; close(): void };
}

/** Follows the calls on one connection, and records their tables. No method throws an error of its own. */
export interface SqlSession {
  /** MySQL: the current database, which `USE` changes. */
  readonly database: string | undefined;
  /** Whether results are being held back while a name is worked out. */
  readonly isWaiting: boolean;
  /**
   * Records a call that has ended, in the current step. Give it every call, in order. `handOver` gives the job its
   * result: it runs in that step once the names are recorded, which is mostly at once.
   */
  ran(call: SqlCall, handOver?: () => void): void;
  /** Says that a call which was recorded as it began to give rows, as a cursor is, has failed since. */
  failedLater(): void;
  /** Runs `task` now, or after the results that are being held back. */
  inTurn(task: () => void): void;
  /** PostgreSQL: lets the session `ask` a new connection one thing. `handOver` runs within `patienceMs`. */
  connected(
    ask: (sql: string, answer: (rows: (readonly string[])[]) => void) => void,
    patienceMs: number,
    handOver: () => void,
  ): void;
}
