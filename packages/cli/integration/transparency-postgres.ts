// The rows whose job talks to PostgreSQL, through a proxy that notes what the server is sent.
import { join } from "node:path";
import { startPgBouncer, startPostgresServer, startProxy } from "@lineage/postgres-server";
import { CLIENTS, clientJob } from "../../capture/test/sql/postgres-clients";
import type { Database, Row } from "./transparency-support";

const TABLES = `
  CREATE TABLE a AS SELECT generate_series(1, 5) AS i; CREATE TABLE b (i int); CREATE TABLE twice (i int);
  CREATE SCHEMA vacant; CREATE SCHEMA shop; CREATE TABLE shop.twice (i int);
  CREATE UNLOGGED TABLE loads (i int, note text);
  CREATE ROLE pair LOGIN PASSWORD 'p' CONNECTION LIMIT 2 IN ROLE pg_read_all_data;
  CREATE ROLE lonely LOGIN PASSWORD 'p' CONNECTION LIMIT 1 IN ROLE pg_read_all_data;
  ALTER ROLE lonely SET idle_in_transaction_session_timeout = '3s'`;

/** A partitioned table has no file, so it is the quickest kind to make. Each holds a lock until a commit. */
const MANY_TABLES = `DO $$ BEGIN
  FOR i IN 1..50000 LOOP
    EXECUTE format('CREATE TABLE public.t%s (i int) PARTITION BY LIST (i)', i);
    IF i % 500 = 0 THEN COMMIT; END IF;
  END LOOP;
END $$`;

/** Starts PostgreSQL and PgBouncer. */
export async function startDatabases() {
  const server = await startPostgresServer();
  await server.sql(TABLES);
  await server.sql("CREATE DATABASE large");
  await server.sql("CREATE SCHEMA shop; ALTER DATABASE large SET search_path = shop, public", "large");
  const bouncer = await startPgBouncer(server.port, {
    session: "dbname=postgres pool_mode=session pool_size=1",
    transaction: "dbname=postgres pool_mode=transaction pool_size=2",
  });
  let manyTables: Promise<unknown> | undefined;

  /** Gives `job` a URL, and adds to its result what the server was sent. */
  async function watch<T>({ login = "postgres", database = "postgres", pooled }: Database, job: (url) => Promise<T>) {
    if (database === "large") await (manyTables ??= server.sql(MANY_TABLES, "large"));
    const proxy = await startProxy(pooled ? bouncer.port : server.port);
    const result = await job(`postgres://${login}@${server.host}:${proxy.port}/${database}`).finally(proxy.close);
    // A connection counts against its role until its process has gone.
    while (await server.sql("SELECT 1 FROM pg_stat_activity WHERE usename IN ('pair', 'lonely')"));
    return { ...result, traffic: { ...proxy.seen, statements: proxy.seen.statements.sort() } };
  }
  return { watch, stop: () => Promise.all([bouncer.stop(), server.stop()]) };
}

const installed = (name: string) => join(__dirname, "../../capture/node_modules", name);

/** A row that runs `body` with a client, in which `open` gives a pool. `start` is the command before the script. */
function rowWith(client: string, body: string, start = "$RUN node") {
  return {
    files: { "job.mjs": `${clientJob(client, body)}\nconsole.log("done");` },
    packages: { [client.startsWith("pg") ? "pg" : "postgres"]: installed(client) },
    shell: `${start} job.mjs`,
    prints: /done\n$/,
    database: {},
  };
}

const FIFTY = Array.from({ length: 50 }, (_, i) => `large.public.t${i + 1}`).sort();

const SETTINGS: (Database & { name: string; body: string; read: string[] })[] = [
  {
    name: "a pool that takes every connection of its role",
    login: "pair:p",
    database: "large",
    body: `const db = open({ max: 2 });
      const read = async (from) => { for (let i = from; i <= 50; i += 2) await db.query("TABLE t" + i); };
      await Promise.all([read(1), read(2)]);
      await db.end();`,
    read: FIFTY,
  },
  {
    name: "a transaction with an idle timeout, on a role's only connection",
    login: "lonely:p",
    database: "large",
    body: `const db = open();
      await db.transaction(async (query) => {
        await query("SET TRANSACTION ISOLATION LEVEL SERIALIZABLE");
        for (let i = 1; i <= 50; i++) await query("SELECT * FROM t" + i + " WHERE i = $1", [i]);
      });
      await db.end();`,
    read: FIFTY,
    maxLookUps: 3,
  },
  {
    name: "50 tables of 50,000, on one connection",
    database: "large",
    body: `const db = open();
      for (let i = 1; i <= 50; i++) await db.query("TABLE t" + i);
      await db.end();`,
    read: FIFTY,
  },
  {
    name: "a pool's ten connections",
    connections: 10,
    body: `const db = open({ max: 10 });
      await db.query("TABLE a");
      await Promise.all(Array.from({ length: 10 }, () => db.query("SELECT pg_sleep(0.02) FROM a")));
      await db.end();`,
    read: ["postgres.public.a"],
    maxLookUps: 3,
  },
  {
    name: "PgBouncer in session mode, with one server connection and an idle client",
    pooled: true,
    database: "session",
    body: `const [idle, db] = [open({ fetch_types: false }), open({ fetch_types: false })];
      const held = typeof pg === "object" ? await idle.reserve() : undefined;
      console.log(await db.query("SELECT * FROM a WHERE i < $1", [3]));
      held?.release();
      await Promise.all([idle.end(), db.end()]);`,
    read: ["session.public.a"],
  },
  {
    name: "PgBouncer in transaction mode",
    pooled: true,
    database: "transaction",
    body: `const db = open({ max: 4 });
      await db.query("SELECT 1");
      const inShop = () => db.transaction(async (query) => {
        await query("SET LOCAL search_path = vacant, shop, public");
        await query("TABLE twice");
      });
      await Promise.all([inShop(), db.query("TABLE a"), inShop(), db.query("TABLE b")]);
      console.log(await db.query("SHOW statement_timeout"));
      await db.end();`,
    read: ["transaction.public.a", "transaction.public.b", "transaction.shop.twice"],
  },
  {
    name: "PgBouncer's admin console",
    pooled: true,
    database: "pgbouncer",
    body: `const db = open({ fetch_types: false });
      console.log(await db.query("SHOW VERSION"), await db.query("SHOW VERSION"));
      await db.end();`,
    read: [],
    maxLookUps: 0,
  },
];

/** The older release of each client meets each setting on one Node, and the newer on all. */
const LOOK_UPS: Row[] = SETTINGS.flatMap(({ name, body, read, ...database }, index) =>
  CLIENTS.map((client) => ({
    ...rowWith(client, body),
    name: `${name}, with ${client}`,
    only: client.includes("-") ? [20, 22, 24][index % 3] : undefined,
    database,
    last: { read: read.map((table) => expect.stringContaining(`/${table}`)) },
  })),
);

const READ_A = `const db = open();
  await db.query("TABLE a");
  await db.end();`;

const READ_IN_TRANSACTION = `const db = open();
  await db.query("TABLE a");
  await db.transaction((query) => query("TABLE b"));
  await db.end();`;

const A_AND_B = { read: [expect.stringMatching(/public\.a$/), expect.stringMatching(/public\.b$/)] };

const OPENTELEMETRY = `
  const { NodeTracerProvider } = require(${JSON.stringify(require.resolve("@opentelemetry/sdk-trace-node"))});
  const { PgInstrumentation } = require(${JSON.stringify(require.resolve("@opentelemetry/instrumentation-pg"))});
  const onEnd = ({ name, attributes }) => console.log(attributes["db.query.text"] ?? attributes["db.statement"] ?? name);
  new NodeTracerProvider({ spanProcessors: [{ onStart() {}, onEnd }] }).register();
  new PgInstrumentation();
  globalThis.pg = require("pg");`;

const traced = rowWith("pg", READ_IN_TRANSACTION);

const TRACING: Row[] = [
  {
    ...traced,
    name: "OpenTelemetry's spans of pg",
    // It patches what is required, and not what is imported.
    files: {
      "tracing.cjs": OPENTELEMETRY,
      "job.mjs": traced.files["job.mjs"].replace('import pg from "pg"', 'import "./tracing.cjs"'),
    },
    prints: /connect\nTABLE a\n.*BEGIN\nTABLE b\nCOMMIT\ndone\n$/s,
    database: { minLookUps: 1 },
    last: A_AND_B,
  },
  {
    ...rowWith(
      "postgres",
      `import { subscribe } from "node:diagnostics_channel";
      subscribe("tracing:postgres:query:asyncEnd", () => console.log("query"));
      ${READ_IN_TRANSACTION}`,
    ),
    name: "the diagnostics channel of postgres.js",
    prints: "query\n".repeat(4) + "done\n",
    database: { minLookUps: 1 },
    last: A_AND_B,
  },
  {
    ...rowWith("pg", READ_A, "LINEAGE_DISABLED=true $RUN node"),
    name: "LINEAGE_DISABLED, with a database",
    database: { maxLookUps: 0 },
    last: null,
  },
  {
    ...rowWith("pg", READ_A, "OPENLINEAGE_DISABLED=true $RUN node"),
    name: "OPENLINEAGE_DISABLED, which still hooks the job",
    database: { minLookUps: 1 },
    last: null,
  },
];

/** Sends one text of `count` statements. `statement` is in a template in which `i` counts. */
const dump = (count: number, statement: string) => `const db = open();
  await db.query("TRUNCATE loads;" + Array.from({ length: ${count} }, (_, i) => \`${statement};\`).join("\\n"));
  console.log(await db.query("SELECT count(*) FROM loads"));
  await db.end();`;

const INSERT = "INSERT INTO loads (i, note) VALUES (${i}, 'a note on ${i}')";
const LOADED = { wrote: [expect.stringMatching(/public\.loads$/)] };

const LARGE_SQL: Row[] = [
  {
    ...rowWith("pg", dump(50_000, INSERT), "$RUN node --max-old-space-size=64"),
    name: "50,000 INSERTs in a heap of 64 MB",
    last: LOADED,
  },
  {
    ...rowWith("pg", dump(210_000, INSERT), "$RUN node --max-old-space-size=256"),
    name: "a dump of 13 MB in a heap of 256 MB",
    last: LOADED,
  },
  {
    ...rowWith(
      "pg",
      dump(2200, 'INSERT INTO loads SELECT 1 AS a${i}${"x".repeat(50)}${", 2 WHERE true" + " AND true".repeat(110)}'),
    ),
    name: "more different statements than are parsed",
    last: { wrote: [], problems: ["unreadable-sql"] },
  },
  {
    ...rowWith("postgres", READ_A, "$RUN node --jitless"),
    name: "--jitless, which leaves the parser without WebAssembly",
    last: { read: [], problems: ["capture-fault"] },
  },
  {
    ...rowWith("postgres", READ_A, "ulimit -v 4000000; $RUN node"),
    name: "ulimit -v, which may leave the parser without memory",
    last: { state: "COMPLETE", problems: expect.any(Array) },
  },
];

export const POSTGRES_ROWS: Row[] = [...LOOK_UPS, ...TRACING, ...LARGE_SQL];
