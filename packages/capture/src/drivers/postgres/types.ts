// What capture uses of postgres.js, which has no types for its insides.

/** The settings of one `postgres()` pool, as it has parsed them. */
export interface Options {
  readonly host: readonly string[];
  readonly port: readonly number[];
  readonly database: string | null;
  /** In version 4, it may be a function. */
  readonly user: unknown;
  /** Settings that are sent as a connection starts. */
  readonly connection: { readonly search_path?: unknown; readonly options?: unknown };
}

/** One connection. Version 3 keeps the object when it connects again, and changes the pid. */
export interface Backend {
  readonly pid: number | null;
}

export interface Query {
  strings: readonly string[];
  args: readonly unknown[];
  readonly handler: { readonly options?: Options };
  readonly executed: boolean;
  readonly onlyDescribe?: boolean;
  /** Set once it is given to a connection. */
  readonly state: Backend | null;
  readonly parameters?: readonly unknown[];
  /** Version 3: its text once it is sent. Only the driver's own queries have no `canceller`. */
  readonly string?: string;
  readonly canceller?: unknown;
  /** Version 4: its text, or the queries of a batch. */
  readonly text?: string;
  readonly parts?: readonly Query[];
  cursorFn?: (...args: unknown[]) => unknown;
  forEachFn?: (...args: unknown[]) => unknown;
}

/** How a major version ends a query. Version 4 has methods by the names of version 3's, which do more. */
export interface Endings {
  readonly succeed: "resolve" | "fulfil";
  readonly fail: "reject" | "fail";
}

export type EndingQuery = Query & Record<Endings[keyof Endings], (value: unknown) => void>;
