// What capture uses of postgres.js, which has no types for its insides.

/** The settings of one `postgres()` pool, as it has parsed them. */
export interface Options {
  readonly host: readonly string[];
  readonly port: readonly number[];
  /** The path of a socket. */
  readonly path?: string | false;
  readonly database: string | null;
  /** In version 4, it may be a function. */
  readonly user: unknown;
  /** Settings that are sent as a connection starts. */
  readonly connection: { readonly search_path?: unknown; readonly options?: unknown; readonly replication?: unknown };
  readonly max_pipeline: number;
  /** The job's function that hears of each query. */
  debug: unknown;
  /** The job's function that hears of each connection that closes. */
  onclose?: (...args: unknown[]) => unknown;
  /** The job's function that makes each socket. */
  socket?: (...args: unknown[]) => unknown;
}

/** One connection. Version 3 keeps the object when it connects again, and changes the pid. */
export interface Backend {
  readonly pid: number | null;
}

export interface Query {
  strings: readonly string[];
  args: readonly unknown[];
  readonly handler: ((query: object) => unknown) & { readonly options?: Options };
  readonly options: { simple?: boolean; onexecute?: (connection: { execute(query: object): unknown }) => unknown };
  executed: boolean;
  readonly onlyDescribe?: boolean;
  readonly parameters?: readonly unknown[];
  /** Version 3: its text once it is sent. Only the driver's own queries have no `canceller`. */
  readonly string?: string;
  readonly canceller?: unknown;
  describeFirst?: unknown;
  /** Version 4: its text, or the queries of a batch. */
  readonly text?: string;
  readonly parts?: readonly Query[];
  cursorFn?: (...args: unknown[]) => unknown;
  forEachFn?: (...args: unknown[]) => unknown;
}

export type QueryClass = (new (strings: string[], args: unknown[], handler: object, options: object) => Query) & {
  readonly prototype: object;
};

/** How a major version ends a query. Version 4 has methods by the names of version 3's, which do more. */
export interface Endings {
  readonly succeed: "resolve" | "fulfil";
  readonly fail: "reject" | "fail";
}

export type EndingQuery = Query & Record<Endings[keyof Endings], (value: unknown) => void>;
