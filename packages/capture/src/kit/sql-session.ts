/** What the job sent in one call, and how that ended. */
export interface SqlCall {
  /** Its SQL, with the values that were bound. The texts of a batch share a transaction. */
  readonly texts: readonly { readonly text: string; readonly parameters?: readonly unknown[] }[];
  /** Present if it failed. `completed` is how many of its statements had run, if the driver can tell. */
  readonly failure?: { readonly completed: number | undefined } | undefined;
  /** The row count that the server gave for each statement, in order. */
  readonly rows?: readonly (number | undefined)[] | undefined;
  /** Whether a transaction is open after it, if the server says. */
  readonly inTransaction?: boolean | undefined;
  /** When it was sent, by `performance.now()`. The default is now. */
  readonly sentAt?: number;
  /** The client's own limit for the call, which a look-up must not be the cause of passing. */
  readonly timeoutMs?: number | undefined;
  /** MySQL: which statements of the text have just ended, from one index to before another. The default is all. */
  readonly statements?: readonly [from: number, to: number];
  /** MySQL: what the server said besides the row count, such as `Records: 3  Duplicates: 1`, and how many warnings it has. */
  readonly summary?: { readonly text: string; readonly warnings: number } | undefined;
  /** SQLite: whether the statement may have more rows to give, so that it has no count yet. */
  readonly isUnfinished?: boolean;
  /** MySQL: the database in which the statement was prepared. The default is the current one. */
  readonly database?: string | undefined;
}

/** A row of the answer to a look-up. Every value is text. */
export type SqlRow = readonly (string | null)[];

/** What a session needs of a connection beyond its address, to tell what a name means. */
export interface SqlLink {
  /** PostgreSQL and MySQL: what the connection started with. Leave it out if the connection may have been used unseen. */
  readonly startup?: { readonly user?: unknown; readonly search_path?: unknown; readonly options?: unknown };
  /** PostgreSQL and MySQL: whether the job made the stream itself, as for a tunnel, so that a default host says nothing. */
  readonly hasOwnStream?: boolean;
  /** PostgreSQL and MySQL: the job's own connection, on which the session looks names up. */
  readonly server?: {
    /** Whether it is open, with nothing in flight. */
    isIdle(): boolean;
    /**
     * Sends a text now, ahead of all that the job sends later, and keeps the answer from the job. It is called only while
     * the connection is idle and outside a transaction. It never rejects: a text that fails gives the rows that came.
     */
    ask(sql: string): Promise<readonly SqlRow[]>;
  };
  /** SQLite: the job's own connection, on which the session reads definitions. */
  readonly sqlite?: {
    /** Undefined while a call is under way on another thread. Nothing is asked then. */
    inTransaction(): boolean | undefined;
    /** Runs one statement at once, unseen by the job and by the driver. It may throw. */
    query(sql: string): readonly SqlRow[];
  };
}

/** Follows the calls on one connection, and records their tables. No method throws an error of its own. */
export interface SqlSession {
  /** MySQL: the current database, which `USE` changes. */
  readonly database: string | undefined;
  /** Whether results are being held back while a name is worked out. */
  readonly isWaiting: boolean;
  /**
   * Says that a text is about to be sent, so that the session can first ask what would be too late to ask after it.
   * `streams` is for a cursor, which gives rows while the connection is still busy.
   */
  sending(text: string, streams?: boolean): void;
  /**
   * Records a call that has ended, in the current step. Give it every call, in order. `handOver` gives the job its
   * result: it runs in that step once the names are recorded, which is mostly at once. A call with no texts says that one
   * which was recorded early, as a cursor is, has now ended.
   */
  ran(call: SqlCall, handOver?: () => void): void;
  /** Runs `task` now, or after the results that are being held back. */
  inTurn(task: () => void): void;
  /** Says that the connection has closed. What could not be looked up by then is a problem. */
  closed(): void;
}
