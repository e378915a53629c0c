// Which datasets a problem can hide. Whatever is not known here can hide any, so a gap in these tables costs only a warning.
import { type Problem, UNKNOWN_SUBJECT } from "./problems.js";
import type { Name } from "./short-name.js";
import type { Job } from "./types.js";

type Test = (dataset: Name) => boolean;

const SQL_STORES = ["postgres", "mysql", "sqlite", "duckdb"];

/** A SQLite or DuckDB database is a local file too. */
const LOCAL = ["file", "sqlite", "duckdb"];

/** The stores that are reached by HTTP or gRPC. */
const WEB = ["http", "https", "s3", "gs", "bigquery", "pubsub"];

/** Those of MySQL, PostgreSQL, AMQP, Redis, Kafka and MongoDB. */
const DATABASE_PORTS = ["3306", "5432", "5672", "6379", "9092", "27017"];

/** Packages and programs that reach only some stores, which are given by the scheme of their namespace. */
const CLIENTS: readonly { names: string[]; stores: string[] }[] = [
  { names: ["pg", "pg-native", "libpq", "postgres"], stores: ["postgres", "redshift"] },
  { names: ["psql", "pg_dump", "pg_dumpall", "pg_restore"], stores: ["postgres", "redshift", "file"] },
  { names: ["mysql", "mysql2", "mariadb", "mysqldump", "mysqlimport"], stores: ["mysql", "file"] },
  { names: ["mongodb", "mongosh", "mongodump", "mongoexport", "mongoimport"], stores: ["mongodb", "file"] },
  { names: ["ioredis", "redis", "@redis/client", "iovalkey"], stores: ["redis"] },
  { names: ["kafkajs", "node-rdkafka", "@confluentinc/kafka-javascript"], stores: ["kafka"] },
  { names: ["amqplib"], stores: ["amqp", "rabbitmq"] },
  { names: ["tedious", "mssql"], stores: ["mssql", "sqlserver"] },
  { names: ["nodemailer"], stores: ["smtp"] },
  { names: ["sqlite3", "better-sqlite3", "leveldown", "classic-level", "lmdb", "sharp"], stores: LOCAL },
  { names: ["cat", "cp", "mv", "sort", "sed", "awk", "grep", "jq", "head", "tail", "tee"], stores: LOCAL },
  { names: ["tar", "gzip", "gunzip", "zcat", "zip", "unzip", "zstd", "xz", "bzip2"], stores: LOCAL },
];

const STORES_OF_CLIENT = new Map(CLIENTS.flatMap(({ names, stores }) => names.map((name) => [name, stores] as const)));

const ANY: Test = () => true;

function storeOf({ namespace }: Name): string {
  const [scheme = ""] = namespace.split(":");
  return scheme === "postgresql" ? "postgres" : scheme;
}

function inStores(stores: readonly string[]): Test {
  return (dataset) => stores.includes(storeOf(dataset));
}

/** A statement that was not understood ran in one of the job's databases. If none of those is known, in any. */
function inDatabasesOf({ inputs, outputs }: Job): Test {
  const isTable = inStores(SQL_STORES);
  const namespaces = new Set([...inputs, ...outputs].filter(isTable).map(({ namespace }) => namespace));
  return namespaces.size > 0 ? ({ namespace }) => namespaces.has(namespace) : isTable;
}

/** A host has many names, so only the port tells servers apart. A namespace with no port may be at any that its store can use. */
function atPort(port: string): Test {
  const isOutOfReach = inStores(DATABASE_PORTS.includes(port) ? [...LOCAL, ...WEB] : LOCAL);
  return (dataset) => !isOutOfReach(dataset) && (/:(\d+)$/.exec(dataset.namespace)?.[1] ?? port) === port;
}

function reachedBy(subject: string): Test {
  const port = /:(\d+)$/.exec(subject)?.[1];
  if (port !== undefined) return atPort(port);
  const stores = STORES_OF_CLIENT.get(subject);
  return stores ? inStores(stores) : ANY;
}

/** Gives the test of whether a job may have touched a dataset unseen, because of one of its problems. */
export function mayHide({ code, subject = UNKNOWN_SUBJECT }: Problem, job: Job): Test {
  switch (code) {
    case "unreadable-sql":
    case "unknown-schema":
      return inDatabasesOf(job);
    case "bigquery-unknown":
      return inStores(["bigquery", "gs"]);
    case "kafka-brokers-unknown":
      return inStores(["kafka"]);
    case "uncaptured-driver":
    case "uncaptured-program":
    case "unsupported-version":
    case "loaded-before-capture":
      return reachedBy(subject);
    default:
      return ANY;
  }
}
