import { pathToFileURL } from "node:url";
import type { Driver, DriverTools, Method, SqlSession } from "../../index.js";
import { observeDatabases, type ReadOnlyDatabase } from "../shared/sqlite.js";

type DatabaseClass = new (location: string) => ReadOnlyDatabase;

const SERVER = /^(?:libsql|https?|wss?):\/\//i;

/** Set once the job has loaded the synchronous class. Without it, tables cannot be listed in time. */
let SyncDatabase: DatabaseClass | undefined;

/** What each database is: a file of the job's, a server, or a connection of our own. */
const connections = new WeakMap<object, SqlSession | "server" | "ours">();

function openReadOnly(file: string): ReadOnlyDatabase {
  if (!SyncDatabase) throw new Error("Only libsql/promise is loaded");
  const database = new SyncDatabase(`${pathToFileURL(file).href}?mode=ro`);
  connections.set(database, "ours");
  return database;
}

function patch(Database: DatabaseClass, tools: DriverTools): void {
  const remember = tools.guard((database: object, location: string) => {
    connections.set(
      database,
      SERVER.test(location) ? "server" : tools.sql("sqlite", { database: location }, { openReadOnly }),
    );
  });

  // A database does not keep its path, so that is taken as it is made.
  tools.wrapExports((create): Method => {
    return function (...args) {
      const database = create.apply(this, args) as object;
      remember(database, String(args[0]));
      return database;
    };
  });

  observeDatabases(tools, Database.prototype as object, {
    connectionOf(database) {
      const connection = connections.get(database);
      if (typeof connection === "object") return connection;
      if (connection === "server") {
        tools.problem("uncaptured-driver", "libsql: only local files are captured, so a server's tables are missing.");
      } else if (connection === undefined) {
        tools.problem("loaded-before-capture", "libsql: a database was not seen to open, so its tables are missing.");
      }
      return undefined;
    },
    // `all` goes through `iterate`.
    runs: ["run", "get"],
  });
}

function patchSync(Database: DatabaseClass, tools: DriverTools): void {
  SyncDatabase = Database;
  patch(Database, tools);
}

export const driver: Driver = {
  name: "libsql",
  hooks: [
    { package: "libsql", versions: "^0.5", file: "index.js", patch: patchSync },
    { package: "libsql", versions: "^0.5", file: "promise.js", patch },
  ],
};
