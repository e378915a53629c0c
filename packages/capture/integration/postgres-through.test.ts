// What views, functions, triggers and keys touch, as the events of `trackRun` and of `lineage run` say it.
import { type PostgresServer, startPostgresServer, startProxy } from "@lineage/postgres-server";
import { aliasesOf, CLIENTS, clientJob } from "../test/sql/postgres-clients.js";
import { runJob } from "./lineage-run.js";
import { CASES, NOW, TABLES } from "./through-cases.js";
import { runTracked, summaryOf } from "./through-support.js";

const DEPTH = 40;
const SHOP = `${TABLES}
  CREATE VIEW v0 AS SELECT i FROM a;
  CREATE VIEW v1 AS TABLE v0;
  CREATE MATERIALIZED VIEW m AS TABLE a;
  CREATE TRIGGER t AFTER INSERT ON b FOR EACH ROW EXECUTE FUNCTION note();
  CREATE TABLE p (i int) PARTITION BY LIST (i); CREATE TABLE p1 PARTITION OF p DEFAULT;
  CREATE EXTENSION file_fdw; CREATE SERVER files FOREIGN DATA WRAPPER file_fdw;
  CREATE FOREIGN TABLE far (i int) SERVER files OPTIONS (filename '/dev/null');
  CREATE PROCEDURE tidy() LANGUAGE sql AS 'DELETE FROM log';
  CREATE VIEW deep0 AS TABLE v0;
  ${Array.from({ length: DEPTH }, (_, i) => `CREATE FUNCTION f${i}() RETURNS int LANGUAGE sql AS 'TABLE deep${i}'; CREATE VIEW deep${i + 1} AS SELECT f${i}();`).join("")}
  CREATE ROLE reader LOGIN PASSWORD 'p'; GRANT SELECT ON v1 TO reader`;

const cases = Object.entries(CASES).map(([name, [setup, calls, expected]], at) => {
  const schema = `case${at}`;
  const placed = (text: string) => text.replaceAll("@", schema);
  return { name, schema, expected, setup: placed(setup), calls: [calls].flat().map(placed) };
});

let server: PostgresServer;
beforeAll(async () => {
  server = await startPostgresServer();
  await server.sql(SHOP);
  await server.sql("CREATE DATABASE cases");
  const setups = cases.map(
    ({ schema, setup }) => `CREATE SCHEMA ${schema}; SET search_path = ${schema}; ${TABLES} ${setup}`,
  );
  await server.sql(setups.join("\n"), "cases");
}, 120_000);
afterAll(() => server?.stop());

describe.each(CLIENTS)("%s under trackRun", (client) => {
  let events;
  beforeAll(async () => {
    const database = client.replace("-", "_") + "_cases";
    await server.sql(`CREATE DATABASE ${database} TEMPLATE cases`);
    const body = `
      for (const { name, schema, calls } of ${JSON.stringify(cases)}) {
        const db = open();
        const { query, release } = await db.reserve();
        const send = async (texts) => { for (const text of texts) await query(text); };
        const now = calls.indexOf("${NOW}");
        await send(["SET search_path = " + schema, ...calls.slice(0, Math.max(0, now))]);
        outcomes[name] = await tracked(() => send(calls.slice(now + 1)));
        release();
        await db.end();
      }`;
    events = await runTracked(client, { DATABASE_URL: server.url.replace(/postgres$/, database) }, body);
  }, 120_000);

  test.each(cases)("$name", ({ name, schema, expected }) => {
    expect(summaryOf(events[name], schema)).toBe(expected);
  });
});

describe.each(["pg", "postgres"])("%s", (client) => {
  const run = (body: string, env = {}) =>
    runJob({ source: clientJob(client, body), aliases: aliasesOf(client), env: { DATABASE_URL: server.url, ...env } });

  test("lineage run has views, their kinds and their tables, and no scratch or partition", async () => {
    const { event } = await run(`const db = open();
      await db.query("CREATE TABLE stage_1712 AS TABLE v1 UNION SELECT i FROM m UNION TABLE far");
      await db.query("INSERT INTO p1 TABLE stage_1712");
      await db.query("DROP TABLE stage_1712");
      await db.end();`);
    expect(summaryOf(event, "public")).toBe("a far m v0 v1 > p");
    const types = event.inputs.map(
      ({ facets: { datasetType: type } = {} as never }) => type?.subType ?? type?.datasetType,
    );
    expect(types).toEqual([undefined, "EXTERNAL", "MATERIALIZED", "VIEW", "VIEW"]);
    const entry = event.job.facets.lineage.entries.find(({ name }) => name === "postgres.public.v1");
    expect(entry.fields.i.inputs.map(({ name }) => name)).toEqual(["postgres.public.v0"]);
  });

  test("a new statement takes two round trips however deep it goes, and one seen before none", async () => {
    const proxy = await startProxy(server.port);
    const { read, problems } = await run(
      `const db = open({ fetch_types: false });
      for (let i = 0; i < 3; i++) await db.query("SELECT lower('A'), f${DEPTH - 1}() FROM public.deep${DEPTH}, v1");
      await db.end();`,
      { DATABASE_URL: server.url.replace(String(server.port), String(proxy.port)) },
    ).finally(proxy.close);
    expect({ problems, read: read.length, ...proxy.seen }).toMatchObject({
      problems: [],
      read: DEPTH + 4,
      lookUps: 2,
      lookUpsOutOfTurn: 0,
    });
  });

  test("a job that dies in a transaction has a problem only for what is no plain table", async () => {
    const { event } = await run(`await open().transaction(async (query) => {
      await query("INSERT INTO log SELECT count(*) FROM a, v1");
      process.exit(1);
    });`);
    expect(summaryOf(event, "public")).toBe("a v1 > log ! v1");
  });
});

const summaryOfJob = async (body: string, env = {}, partitions = true) => {
  const job = `const db = open(); outcomes.event = await tracked(async () => { ${body} }); await db.end();`;
  return summaryOf((await runTracked("pg", { DATABASE_URL: server.url, ...env }, job, partitions)).event, "public");
};

test("a role with no grant on the tables learns them", async () => {
  const env = { DATABASE_URL: server.url.replace("postgres@", "reader:p@") };
  expect(await summaryOfJob(`await db.query("TABLE v1")`, env)).toBe("a v0 v1 >");
});

test("without the rule, a partition has its own name", async () => {
  expect(await summaryOfJob(`await db.query("TABLE p1")`, {}, false)).toBe("p1 >");
});

test("without look-ups, a name is taken for a table, and a CALL is a problem", async () => {
  const body = `await db.query("SELECT count(*) FROM public.v1"); await db.query("CALL tidy()")`;
  expect(await summaryOfJob(body, { LINEAGE_SCHEMA_LOOKUP: "off" })).toBe("v1 > ! tidy");
});

test("what another program changes counts within a minute", async () => {
  await server.sql("CREATE VIEW fickle AS SELECT i FROM a");
  const psql = JSON.stringify([server.url, "--command=CREATE OR REPLACE VIEW fickle AS TABLE b"]);
  const body = `await db.query("TABLE fickle");
    (await import("node:child_process")).execFileSync("psql", ${psql});
    const now = performance.now.bind(performance);
    performance.now = () => now() + 59_000;
    await db.query("TABLE fickle");`;
  expect(await summaryOfJob(body)).toBe("a b fickle >");
});

test("a lock on a view's table does not hide it, nor hold the job", async () => {
  const body = `const other = open();
    await db.transaction(async (query) => {
      await query("TABLE v1");
      // It waits for the transaction, and has its lock before the look-up starts.
      globalThis.locker = await other.reserve();
      await locker.query("BEGIN");
      globalThis.locked = locker.query("LOCK a");
      while ((await query("SELECT FROM pg_locks WHERE NOT granted")).length === 0);
    });
    await locked;
    locker.release();
    await other.end();`;
  expect(await summaryOfJob(body)).toBe("a v0 v1 >");
});

test.each(CLIENTS)(
  "%s: code finds its tables on the path, also as a connection's first statement on any",
  async (client) => {
    const outcomes: string[] = [];
    for (const calls of [
      ["SELECT 1", "DO $$ BEGIN DELETE FROM log; END $$"],
      ["SELECT 1", "SET search_path = nowhere, public", "DO $$ BEGIN DELETE FROM log; END $$"],
      ["SELECT 1", "CALL public.tidy()", "SET search_path = nowhere, public", "CALL public.tidy()"],
    ]) {
      const body = `const db = open(); for (const text of ${JSON.stringify(calls)}) await db.query(text); await db.end();`;
      const env = { DATABASE_URL: server.url };
      const { wrote, problems } = await runJob({ source: clientJob(client, body), aliases: aliasesOf(client), env });
      outcomes.push([...wrote, ...problems].join());
    }
    expect(outcomes).toEqual(Array(3).fill("postgres.public.log"));
  },
);
