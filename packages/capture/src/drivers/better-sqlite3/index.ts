import type { Driver, DriverTools } from "../../index.js";
import { observeDatabases, perDatabase, type ReadOnlyDatabase } from "../shared/sqlite.js";

interface Database extends ReadOnlyDatabase {
  name: string;
  memory: boolean;
}

type DatabaseClass = new (file: string, options: object) => Database;

function patch(Database: DatabaseClass, tools: DriverTools): void {
  // With no timeout, a file that is locked is a problem at once, and never holds the job up.
  const openReadOnly = (file: string) => new Database(file, { readonly: true, timeout: 0 });
  const connectionOf = perDatabase((database) => {
    const { name, memory } = database as Database;
    return tools.sql("sqlite", { database: memory ? "" : name.trim() }, { openReadOnly });
  });

  observeDatabases(tools, Database.prototype as object, {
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
