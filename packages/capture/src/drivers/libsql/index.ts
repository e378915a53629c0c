import { join } from "node:path";
import type { Driver, DriverTools, Method } from "../../index.js";
import { connect, type Connection, type Database, observeDatabases } from "../shared/sqlite.js";

interface DatabaseClass {
  readonly prototype: Database;
}

const SERVER = /^(?:libsql|https?|wss?):\/\//i;

/** What each database is: a file of the job's, or a server. */
const connections = new WeakMap<object, Connection | "server">();

function patch(Database: DatabaseClass, tools: DriverTools): void {
  const remember = tools.guard((database: { inTransaction: boolean }, location: string) => {
    // The promise form has the same native connection, so the synchronous `prepare` works on either.
    const { prototype } = module.require(join(tools.folder, "index.js")) as DatabaseClass;
    const synchronous = { prepare: (sql: string) => prototype.prepare.call(database, sql) };
    const inTransaction = () => (closed.has(database) ? undefined : database.inTransaction);
    connections.set(database, SERVER.test(location) ? "server" : connect(tools, location, synchronous, inTransaction));
  });
  // To ask a database that is closed about its transaction ends the process.
  const closed = new WeakSet<object>();
  tools.observe(Database.prototype, "close", ({ self }) => void closed.add(self as object));

  // A database does not keep its path, so that is taken as it is made.
  tools.wrapExports((create): Method => {
    return function (...args) {
      const database = create.apply(this, args) as { inTransaction: boolean };
      remember(database, String(args[0]));
      return database;
    };
  });

  observeDatabases(tools, Database.prototype, {
    connectionOf(database) {
      const connection = connections.get(database);
      if (typeof connection === "object") return connection;
      if (connection === "server") {
        tools.problem("uncaptured-driver", "libsql: only local files are captured, so a server's tables are missing.");
      } else {
        tools.problem("loaded-before-capture", "libsql: a database was not seen to open, so its tables are missing.");
      }
      return undefined;
    },
    // `all` goes through `iterate`.
    runs: ["run", "get"],
    pauses: ["get"],
  });
}

export const driver: Driver = {
  name: "libsql",
  hooks: [
    { package: "libsql", versions: "^0.5", file: "index.js", patch },
    { package: "libsql", versions: "^0.5", file: "promise.js", patch },
  ],
};
