import type { Driver, DriverTools } from "../../index.js";
import { connect, type Database as Plain, observeDatabases, observeRuns, perDatabase } from "../shared/sqlite.js";

interface Database extends Plain {
  readonly isOpen?: boolean;
  readonly isTransaction: boolean;
  /** Since Node 22.16. It gives null for a database in memory. */
  location?(): string | null;
}

type DatabaseClass = new (file: string, options: object) => Database;

const RUNS = ["run", "get", "all"];

/** Node does not tell when a job imports one of its own modules. So we load it, without the warning that it is new. */
function load(): DatabaseClass {
  const emitWarning: unknown = Reflect.get(process, "emitWarning");
  process.emitWarning = () => undefined;
  try {
    return (module.require("node:sqlite") as { DatabaseSync: DatabaseClass }).DatabaseSync;
  } finally {
    Reflect.set(process, "emitWarning", emitWarning);
  }
}

function patch(_exports: unknown, tools: DriverTools): void {
  const DatabaseSync = load();
  const prototype = DatabaseSync.prototype as object;

  const connectionOf = perDatabase((opened) => {
    const database = opened as Database;
    // `location` throws for a database that is not open, as the job's own call is about to.
    if (database.isOpen === false) return undefined;
    if (!database.location) {
      tools.problem(
        "unsupported-version",
        `node:sqlite is not captured on Node ${tools.version}: it takes 22.16 or 24.`,
      );
      return undefined;
    }
    return connect(tools, database.location() ?? "", database, () => database.isTransaction);
  });
  observeDatabases(tools, prototype, { connectionOf, runs: RUNS });

  if (!("createTagStore" in prototype)) return;
  // A tag store takes its SQL as a template, as in store.all`SELECT * FROM orders WHERE id = ${id}`.
  const owners = new WeakMap<object, object>();
  tools.observe(prototype, "createTagStore", ({ self }) => (store) => {
    owners.set(store as object, self as object);
    observeRuns(tools, Object.getPrototypeOf(store) as object, { runs: RUNS }, (each, [strings, ...values]) => {
      const owner = owners.get(each);
      return [owner && { connection: connectionOf(owner), sql: (strings as string[]).join("?") }, values];
    });
  });
}

export const driver: Driver = { name: "node:sqlite", hooks: [{ package: "node:sqlite", versions: "*", patch }] };
