import type { Driver, DriverTools, Method } from "../../index.js";
import { connect, type Database as Plain, isLookingUp, observeDatabases, perDatabase } from "../shared/sqlite.js";

interface Database extends Plain {
  name: string;
  memory: boolean;
  inTransaction: boolean;
}

/** The job's `verbose` hears of every statement on its connection, and must not hear of ours. */
function withQuietLookups(options: unknown): unknown {
  const { verbose } = (options ?? {}) as { verbose?: unknown };
  if (typeof verbose !== "function") return options;
  const quiet: Method = function (...args) {
    return isLookingUp() ? undefined : (verbose as Method).apply(this, args);
  };
  return Object.create(options as object, { verbose: { value: quiet, enumerable: true } }) as unknown;
}

function patch(Database: { prototype: object }, tools: DriverTools): void {
  const connectionOf = perDatabase((opened) => {
    const database = opened as Database;
    return connect(tools, database.memory ? "" : database.name.trim(), database, () => database.inTransaction);
  });

  tools.wrapExports((create): Method => {
    return function (...args) {
      return create.apply(this, args.length > 1 ? args.with(1, withQuietLookups(args[1])) : args);
    };
  });
  // `transaction` makes its BEGIN by another way, so one statement is prepared first, to have their class patched.
  tools.observe(
    Database.prototype,
    "transaction",
    ({ self }) =>
      () =>
        void (self as Database).prepare("SELECT 1"),
  );

  observeDatabases(tools, Database.prototype, {
    connectionOf,
    runs: ["run", "get", "all"],
    // `transaction` and `pragma` prepare their statements by another way.
    describe(statement) {
      const { database, source } = statement as { database: Database; source: string };
      return { connection: connectionOf(database), sql: source };
    },
  });
}

/** Since version 13, each entry makes a class of its own. */
const ENTRIES = [
  "index",
  ...["darwin", "linux", "linuxmusl", "win32"].flatMap((system) => [`${system}-arm64`, `${system}-x64`]),
];

export const driver: Driver = {
  name: "better-sqlite3",
  hooks: [
    { package: "better-sqlite3", versions: "^12", file: "lib/database.js", patch },
    ...ENTRIES.map((entry) => ({ package: "better-sqlite3", versions: "^13", file: `lib/${entry}.js`, patch })),
  ],
};
