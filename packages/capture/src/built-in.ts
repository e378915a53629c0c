import type { LazyDriver } from "./kit/active-driver.js";
import type { Driver } from "./kit/driver.js";

/** Each folder in drivers/ exports its driver as `driver`. */
function inFolder(folder: string): () => Driver {
  return () => (module.require(`./drivers/${folder}/index.js`) as { driver: Driver }).driver;
}

/** One line for each driver, and one row in the README's table. */
export const BUILT_IN: readonly LazyDriver[] = [
  { name: "fs", packages: ["node:fs"], load: inFolder("fs") },
  { name: "better-sqlite3", packages: ["better-sqlite3"], load: inFolder("better-sqlite3") },
  { name: "libsql", packages: ["libsql"], load: inFolder("libsql") },
  { name: "node:sqlite", packages: ["node:sqlite"], load: inFolder("node-sqlite") },
  { name: "duckdb", packages: ["@duckdb/node-api"], load: inFolder("duckdb") },
  // Databases
  { name: "pg", packages: ["pg", "pg-pool"], load: inFolder("pg") },
  { name: "postgres", packages: ["postgres"], esm: true, load: inFolder("postgres") },
  { name: "mysql2", packages: ["mysql2"], load: inFolder("mysql2") },

  // Stores and brokers
  {
    name: "http",
    packages: ["node:http"],
    load: () => (module.require("./http/index.js") as { driver: Driver }).driver,
  },
  { name: "s3", packages: ["@aws-sdk/client-s3"], load: inFolder("s3") },
  { name: "gcs", packages: ["@google-cloud/storage", "@google-cloud/promisify"], load: inFolder("gcs") },
  { name: "bigquery", packages: ["@google-cloud/bigquery"], load: inFolder("bigquery") },
  { name: "kafkajs", packages: ["kafkajs"], load: inFolder("kafkajs") },
  { name: "mongodb", packages: ["mongodb", "mongoose"], load: inFolder("mongodb") },
];
