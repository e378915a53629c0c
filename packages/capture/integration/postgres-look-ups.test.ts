// Jobs that a look-up could break, each run with and without `lineage run` through a proxy that notes what is sent.
import {
  type PgBouncer,
  type PostgresServer,
  startPgBouncer,
  startPostgresServer,
  startProxy,
} from "@lineage/postgres-server";
import { aliasesOf, CLIENTS, clientJob } from "../test/sql/postgres-clients.js";
import { RESET } from "../test/sql/support.js";
import { runJob } from "./lineage-run.js";

const NODES = [process.execPath, process.env.NODE_22, process.env.NODE_24];
let server: PostgresServer;
let bouncer: PgBouncer;

beforeAll(async () => {
  if (NODES.includes(undefined)) throw new Error("NODE_22 and NODE_24 are missing: run `. .ci/install node`.");
  server = await startPostgresServer({ ssl: "on" });
  await server.sql("CREATE DATABASE large");
  await server.sql(RESET);
  // Too many to list. Views are the quickest kind to make.
  const make = (kind: string, count: number, rest: string) =>
    `FOR i IN 1..${count} LOOP EXECUTE format('CREATE ${kind}%s ${rest}', i); END LOOP;`;
  const tables = `DO $$ BEGIN ${make("TABLE t", 50, "(i int)")} ${make("VIEW v", 1200, "AS SELECT")} END $$`;
  await server.sql(`CREATE SCHEMA shop; ${tables}; ALTER DATABASE large SET search_path = shop, public`, "large");
  await server.sql(`
    CREATE ROLE pair LOGIN PASSWORD 'p' CONNECTION LIMIT 2 IN ROLE pg_read_all_data;
    CREATE ROLE lonely LOGIN PASSWORD 'p' CONNECTION LIMIT 1 IN ROLE pg_read_all_data;
    ALTER ROLE lonely SET idle_in_transaction_session_timeout = '3s'`);
  bouncer = await startPgBouncer(server.port, {
    session: "dbname=postgres pool_mode=session pool_size=1",
    transaction: "dbname=postgres pool_mode=transaction pool_size=2",
  });
}, 120_000);
afterAll(() => Promise.all([bouncer?.stop(), server?.stop()]));

const FIFTY = Array.from({ length: 50 }, (_, i) => `large.public.t${i + 1}`).sort();

const SETTINGS = [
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
    name: "a pool's ten connections",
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
      const held = process.env.CLIENT.startsWith("pg") ? await idle.reserve() : undefined;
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

describe.each(SETTINGS.map((setting, index) => ({ ...setting, index })))("$name", (setting) => {
  const { body, read, index, login = "postgres", database = "postgres", pooled, maxLookUps = Infinity } = setting;

  // Each setting meets each client and each Node, though not each pair of them.
  test.each(CLIENTS)("%s", async (client) => {
    async function run(captured: boolean) {
      const proxy = await startProxy(pooled ? bouncer.port : server.port);
      const env = { CLIENT: client, DATABASE_URL: `postgres://${login}@${server.host}:${proxy.port}/${database}` };
      const node = NODES[(index + CLIENTS.indexOf(client)) % NODES.length];
      const job = { source: clientJob(client, body), aliases: aliasesOf(client), env, node };
      const result = await runJob(job, captured).finally(proxy.close);
      // A connection counts against its role until its process has gone.
      while (await server.sql("SELECT 1 FROM pg_stat_activity WHERE usename IN ('pair', 'lonely')"));
      return { ...result, ...proxy.seen, statements: proxy.seen.statements.sort() };
    }
    const { status, stdout, stderr, connections, statements } = await run(false);
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    const captured = await run(true);
    expect(captured).toMatchObject({
      status,
      stdout,
      connections,
      statements,
      lookUpsOutOfTurn: 0,
      read,
      problems: [],
    });
    expect(captured.lookUps).toBeLessThanOrEqual(maxLookUps);
  });
});

describe.each(CLIENTS)("%s", (client) => {
  const run = (body: string, url = server.url) =>
    runJob({ source: clientJob(client, body), aliases: aliasesOf(client), env: { DATABASE_URL: url } });

  test("over TLS, the job's own tracing sees only the job's queries", async () => {
    const tracing = client.startsWith("pg")
      ? `const { query } = pg.Client.prototype;
         pg.Client.prototype.query = function (...args) { return trace(args[0]), query.apply(this, args); };`
      : "";
    const captured = await run(`
      const trace = (text) => /pg_type/.test(text) || console.log(text);
      ${tracing}
      const db = open({ ssl: true, debug: (_id, text) => trace(text) });
      await db.query("CREATE TEMP TABLE t AS TABLE a");
      console.log((await db.query("SELECT ssl FROM pg_stat_ssl LEFT JOIN b ON false WHERE pid = pg_backend_pid()"))[0]);
      await db.end();`);
    expect(captured).toMatchObject({ status: 0, read: ["postgres.public.a", "postgres.public.b"], problems: [] });
    expect(captured.stdout).toMatch(/^CREATE TEMP.*\nSELECT ssl.*\n\{ ssl: true \}\n$/);
  });

  test("a job that is killed while an answer is owed has a problem", async () => {
    const body = `await open().transaction(async (query) => {
      await query("TABLE t1");
      process.kill(process.pid, "SIGKILL");
    });`;
    expect(await run(body, server.url.replace(/postgres$/, "large"))).toMatchObject({ problems: ["unknown-schema"] });
  });

  test("counts the rows that were committed, and no others", async () => {
    await server.sql(RESET);
    const captured = await run(`
      const { query, release } = await (globalThis.db = open()).reserve();
      await query("INSERT INTO b SELECT * FROM a WHERE i > $1", [2]);
      await query("WITH gone AS (DELETE FROM twice RETURNING *) INSERT INTO b VALUES (1)");
      await query("CREATE TABLE copied AS TABLE a");
      await query("UPDATE shop.orders SET i = 1");
      for (const text of ["BEGIN", "DELETE FROM b WHERE i = 1", "SAVEPOINT s", "DELETE FROM b", "ROLLBACK TO s", "COMMIT",
        "BEGIN", "INSERT INTO strict TABLE a", "ROLLBACK"]) await query(text);
      release();
      await db.end();`);
    expect(captured.rows).toEqual({
      "postgres.public.b": 5,
      "postgres.public.twice": undefined,
      "postgres.public.copied": 5,
      "postgres.public.strict": 0,
      "postgres.shop.orders": 0,
    });
  });
});
