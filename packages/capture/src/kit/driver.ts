import type { ConnectionSettings } from "@lineage/datasets";
import type { Fact } from "@lineage/facts";
import type { Fqn } from "@lineage/fqn";
import type { DriverSettings } from "./settings.js";
import type { SqlLink, SqlSession } from "./sql-session.js";

/** Turns the calls that a job makes to one library into names. */
export interface Driver {
  /** Its name in problems. Of two drivers with one name, only the first is started. */
  readonly name: string;
  /** The files that it patches. */
  readonly hooks: readonly Hook[];
}

/** What to do when the job loads one file of a package. Each installed copy of the package is patched on its own. */
export interface Hook {
  /** The package's name, as its `package.json` gives it. */
  readonly package: string;
  /** A semver range. A version that no hook accepts runs untouched, and is the problem `unsupported-version`. */
  readonly versions: string;
  /** A path in the package, such as `lib/client.js`. Without it, `patch` runs when any file loads, and gets no exports. */
  readonly file?: string;
  /**
   * Says that the file is an ES module. Node does not tell when it loads one, so it is loaded and patched as capture
   * starts, if the package is installed where the job would find it. Choose a small file with no side effect.
   */
  readonly esm?: boolean;
  /**
   * Patches what the file exports. Change prototypes rather than the exports themselves: the job may hold those already.
   * What it throws is the problem `capture-fault`.
   */
  patch(exports: unknown, tools: DriverTools): void;
}

/** A call to a method that a driver observes. */
export interface Call {
  /** The method's `this`. */
  readonly self: unknown;
  /** Its arguments, which must not be changed. */
  readonly args: readonly unknown[];
}

/** Any function, as a driver sees it. */
export type Method = (this: unknown, ...args: unknown[]) => unknown;

/**
 * What an operation is about to do with a local path. All that turns up in a `temporary-folder` is of the job's making. A file
 * that is `left-out` was used but is no data, and is only counted.
 */
export type FileUse = "read" | "change" | "temporary-folder" | "left-out";

/** A local file, as it was before an operation. */
export interface LocalFile {
  /** Its absolute path. */
  readonly path: string;
}

/** One read or write of a dataset. */
export interface Touch {
  /** Its name, before the rules. */
  readonly dataset: Fqn;
  /** How many rows or messages were written. `NaN` says that some were, uncounted, so that the dataset gets no total. */
  readonly rows?: number | undefined;
  /** The local file that it is, or is kept in. Under `lineage run`, a dataset is scratch if its file is. */
  readonly file?: LocalFile | undefined;
}

/** What a driver has learnt from one call. */
export interface Recording {
  /** What the call read. */
  readonly reads?: readonly Touch[];
  /** What it wrote. */
  readonly writes?: readonly Touch[];
  /** What else is known. A fact never adds a dataset. Giving the same list again, unchanged, costs next to nothing. */
  readonly facts?: readonly Fact[];
}

/** Runs `work` in the step that it was made in. No other async context is changed, and what `work` throws passes through. */
export type InStep = <T>(work: () => T) => T;

/** What a driver patches and records with. All that it patches is undone when capture stops. */
export interface DriverTools {
  /** The version of the package that is being patched. */
  readonly version: string;
  /** The folder that it is installed in. */
  readonly folder: string;
  /** What the options and the config ask of drivers. */
  readonly settings: DriverSettings;
  /**
   * Calls `observer` before each call of a method. If it returns a function, that gets the result once the call has
   * succeeded, and runs in the caller's step. A call ends through its last argument if that is a function, else through
   * the promise that it returns, else by returning. What either function throws is a problem, and never reaches the job.
   * For a method whose last argument may be a function that is no callback, use `wrap`. With `outermost`, the calls that the
   * method makes before it returns, to others that are observed so, are passed over.
   */
  readonly observe: (
    target: object,
    method: string | symbol,
    observer: (call: Call) => ((result: unknown) => void) | undefined,
    options?: { readonly outermost?: boolean },
  ) => void;
  /**
   * Replaces a method, for the calls that `observe` cannot follow. Its name, length and properties are kept. What the
   * replacement throws reaches the job, so do the driver's own work in functions from `guard` or `bind`.
   */
  readonly wrap: (target: object, method: string | symbol, replace: (original: Method) => Method) => void;
  /**
   * As `wrap`, for a CommonJS file that exports one function or class. Call it within `patch`. If the file was loaded before
   * capture started, the job holds the function already, and that is the problem `loaded-before-capture`.
   */
  readonly wrapExports: (replace: (original: Method) => Method) => void;
  /** Makes a function that never throws: an error becomes a problem, and the result is then undefined. */
  readonly guard: <A extends unknown[], R>(work: (...args: A) => R) => (...args: A) => R | undefined;
  /** As `guard`, and `work` runs in the step that is current now, wherever it is called. */
  readonly bind: <A extends unknown[], R>(work: (...args: A) => R) => (...args: A) => R | undefined;
  /** Notes the current step, to call the job back in it: a shared connection answers in the step that opened it. */
  readonly currentStep: () => InStep;
  /** Records what a call touched in the current step, under the rules. It never throws. */
  readonly record: (call: Recording) => void;
  /** Records one source, as `record` does. It takes a name, or what `fromUri` takes. */
  readonly read: (dataset: Fqn | string, name?: string) => void;
  /** Records a sink, as `read` does a source. */
  readonly write: (dataset: Fqn | string, name?: string) => void;
  /** Looks at a local file before an operation starts, for {@link Touch.file}. The path must be absolute. */
  readonly localFile: (path: string, use: FileUse) => LocalFile;
  /** Whether Node's CommonJS loader is at work on this file, so that whoever reads it now reads code. */
  readonly isBeingLoaded: (path: string) => boolean;
  /** Starts to follow one connection to a `postgres`, `mysql` or `sqlite` database. A SQLite file is its `database`. */
  readonly sql: (store: string, settings: ConnectionSettings, link?: SqlLink) => SqlSession;
  /**
   * Runs `work`. The requests and connections that it makes, however late, are this driver's own and no datasets. So are
   * those of any callback that it calls: call the job back through `currentStep`. On Node 20 its first use slows every
   * `await`, so prefer the two claims below.
   */
  readonly beneath: <T>(work: () => T) => T;
  /**
   * Says that a socket which the job gave to the client is this driver's own. Call it before the socket has connected.
   * The connections that a hooked package opens itself, and the addons that it loads, need no claim.
   */
  readonly claimConnection: (socket: unknown) => void;
  /** Says that HTTP requests whose `User-Agent` matches, or else whose path, are this driver's own and no datasets. */
  readonly claimRequests: (pattern: RegExp, part?: "userAgent" | "path") => void;
  /**
   * Reports a problem in the current step, and never throws. The message must hold none of the job's data. `subject` is
   * what the problem is about, by which a lock can accept it. The default is the driver's name.
   */
  readonly problem: (code: string, message: string, subject?: string) => void;
  /** Calls `undo` when capture stops. */
  readonly onStop: (undo: () => void) => void;
}

/** The tools that are the same for each file that a driver patches. */
export type SharedTools = Omit<DriverTools, "version" | "folder" | "wrapExports">;
