import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import { type PostgresServer, startPostgresServer } from "@lineage/postgres-server";
import { EVERYDAY, EVERYDAY_STEPS, PG_SESSIONS, pgJob } from "../test/sql/pg-jobs.js";
import { EXPECTED } from "../test/sql/sessions.js";
import { postgresPrefix, RESET, stepsOf } from "../test/sql/support.js";
import { runBothWays, runProgram } from "../test/support.js";

let server: PostgresServer;
let env: { DATABASE_URL: string };
const steps = (run) => stepsOf(run, postgresPrefix(server.url));

async function reset() {
  await server.sql(`${RESET}
    GRANT USAGE ON SCHEMA public TO PUBLIC; GRANT USAGE ON SCHEMA shop TO clerk, lonely;
    GRANT ALL ON ALL TABLES IN SCHEMA public, shop TO PUBLIC`);
}

beforeAll(async () => {
  server = await startPostgresServer();
  env = { DATABASE_URL: server.url };
  await server.sql(`
    CREATE ROLE clerk LOGIN PASSWORD 'hunter2'; ALTER ROLE clerk SET search_path = shop, public;
    CREATE ROLE lonely LOGIN PASSWORD 'hunter2' CONNECTION LIMIT 1; ALTER ROLE lonely SET search_path = shop, public;
    CREATE ROLE visitor`);
});
beforeEach(reset);
afterAll(() => server?.stop());

const AS = `const as = (user) => connect({ connectionString: url.replace("postgres@", user + ":hunter2@") });`;
/** Runs SQL as another program would, unseen by capture. */
const BEHIND = `const behind = (sql) => require("node:child_process").execFileSync("psql", ["-Xqc", sql, url]);`;

/** Passes connections on to the server, and keeps what each client sent. `onData` may hold that up or cut it off. */
async function withProxy(
  work: (url: string, sent: string[]) => Promise<void>,
  onData?: (text: string, client) => unknown,
) {
  const sent: string[] = [];
  const proxy = createServer(async (client) => {
    const at = sent.push("") - 1;
    const upstream = connect(server.port, server.host).on("error", () => {});
    upstream.pipe(client.on("error", () => {}));
    client.on("data", async (data) => {
      sent[at] += data.toString("latin1");
      client.pause();
      await onData?.(data.toString("latin1"), client);
      upstream.write(data);
      client.resume();
    });
    client.on("close", () => upstream.end());
  });
  await once(proxy.listen(0, server.host), "listening");
  try {
    await work(server.url.replace(String(server.port), String((proxy.address() as AddressInfo).port)), sent);
  } finally {
    proxy.close();
  }
}

describe.each(["pg", "pg-oldest"])("%s", (version) => {
  const aliases = { pg: version };

  test("everyday uses go as without capture", async () => {
    const run = await runBothWays({ source: EVERYDAY, env, aliases }, reset);
    expect(run).toMatchObject({ status: 0, problems: [] });
    expect(steps(run)).toEqual(EVERYDAY_STEPS);
  });

  test("follows search paths, transactions and temporary tables", async () => {
    const run = await runBothWays({ source: PG_SESSIONS, env, aliases }, reset);
    expect(steps(run)).toEqual(EXPECTED);
    expect(run).toMatchObject({ status: 0, problems: [] });
  });
});

test("COPY streams, pipelines, timeouts and failures go as without capture", async () => {
  const source = pgJob(`
    const copy = require("pg-copy-streams");
    const Cursor = require("pg-cursor");
    const { pipeline } = require("node:stream/promises");
    const client = await connect();
    await step("in", () => pipeline(["1\\n", "2\\n"], client.query(copy.from("COPY b FROM STDIN"))));
    await step("bad in", () => pipeline(["x\\n"], client.query(copy.from("COPY twice FROM STDIN"))));
    await step("out", async () => {
      const stream = client.query(copy.to("COPY b TO STDOUT"));
      return (await stream.toArray()).join("");
    });
    await step("empty out", () => client.query(copy.to("COPY (TABLE shop.orders) TO STDOUT")).toArray());
    await step("bad out", () => client.query(copy.to("COPY (SELECT 1/0 FROM a) TO STDOUT")).toArray());
    await step("bad cursor", () => client.query(new Cursor("SELECT 1/(i - i) FROM a")).read(2));
    await step("committed part", () => client.query("BEGIN; DELETE FROM b; COMMIT; DELETE FROM twice; SELECT 1/0"));
    await step("timeout", () => client.query({ text: "SELECT pg_sleep(60) FROM a", query_timeout: 50 }));
    await client.end();

    const piped = await connect({ pipeline: true });
    const send = (text) => piped.query(text).then(({ rowCount }) => rowCount);
    await Promise.all([
      step("piped 1", () => send("TABLE twice")),
      step("piped 2", () => send("SET search_path = shop")),
      step("piped 3", () => send("TABLE missing")),
      step("piped 4", () => send("TABLE twice")),
    ]);
    await piped.end();
    await step("refused", () => connect({ connectionString: url + "_none" }));`);
  const endSleep = () =>
    server.sql("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE wait_event = 'PgSleep'");
  const run = await runBothWays({ source, env }, () => endSleep().then(reset));
  await endSleep();
  expect(run).toMatchObject({ status: 0, problems: [] });
  expect(steps(run)).toEqual({
    in: "> public.b",
    out: "public.b >",
    "empty out": "shop.orders >",
    "committed part": "> public.b",
    "piped 1": "public.twice >",
    "piped 4": "shop.twice >",
  });
});

test("finds the schema under a role's default, options, and a role that may not use a schema", async () => {
  const source = pgJob(`${AS}
    async function use(opening, ...texts) {
      const client = await opening;
      for (const text of texts) await client.query(text);
      await client.end();
    }
    await step("default", () => use(as("clerk"), "INSERT INTO twice TABLE a"));
    await step("options", () => use(connect({ options: "-c search_path=vacant,shop" }), "TABLE twice"));
    await step("role", () => use(connect(), "SET search_path = shop, public", "SET ROLE visitor", "TABLE twice"));`);
  const run = await runProgram({ source, env });
  expect(steps(run)).toEqual({ default: "public.a > shop.twice", options: "shop.twice >", role: "public.twice >" });
  expect(run).toMatchObject({ status: 0, problems: [] });
});

describe("a table that another program has made since a transaction began", () => {
  const job = (user: string, end: string) =>
    pgJob(`${AS} ${BEHIND}
      const client = await as("${user}");
      await client.query("BEGIN");
      behind("CREATE TABLE public.late (i int); GRANT ALL ON public.late TO PUBLIC");
      ${end}`);
  const commit = `await client.query("TABLE late"); console.log((await client.query("COMMIT")).command); await client.end();`;

  test("is asked about once the transaction has ended, on the job's only connection", async () => {
    await withProxy(async (url, sent) => {
      const run = await runProgram({ source: job("lonely", commit), env: { DATABASE_URL: url } });
      expect(run).toMatchObject({ stdout: "COMMIT\n", problems: [], sources: [`${postgresPrefix(url)}public.late`] });
      const words = sent[0].slice(sent[0].indexOf("BEGIN")).match(/[A-Za-z ]{2,}/g);
      expect(words?.slice(0, 3)).toEqual(["BEGIN", "TABLE late", "COMMIT"]);
      expect(sent.filter((text) => !text.includes("psql"))).toHaveLength(1);
    });
  });

  test.each([
    ["a query", `client.query("TABLE late", () => process.exit());`],
    ["a COPY", `client.query(require("pg-copy-streams").to("COPY late TO STDOUT")).on("end", process.exit).resume();`],
  ])("is a problem if the job exits as %s ends", async (_, end) => {
    const run = await runProgram({ source: job("clerk", end), env });
    expect(run).toMatchObject({ status: 0, sources: [], problems: ["unknown-schema"] });
  });

  test.each([
    ["on-connect", true],
    ["off", false],
  ])("with LINEAGE_SCHEMA_LOOKUP=%s, is asked about: %s", async (setting, asks) => {
    await withProxy(async (url, sent) => {
      const run = await runProgram({
        source: job("clerk", commit),
        env: { DATABASE_URL: url, LINEAGE_SCHEMA_LOOKUP: setting },
      });
      expect(run).toMatchObject({ status: 0, problems: asks ? [] : ["unknown-schema"] });
      expect(sent[0].includes("pg_catalog")).toBe(asks);
    });
  });
});

test("a schema that another program has made is not taken for missing, nor a function's temporary table for data", async () => {
  const source = pgJob(`${BEHIND}
    const client = await connect();
    behind("CREATE SCHEMA fresh; CREATE TABLE fresh.a (i int)");
    await client.query("SET search_path = fresh, public; TABLE a; RESET search_path");
    await client.query("CREATE FUNCTION make() RETURNS void LANGUAGE sql AS 'CREATE TEMP TABLE hidden (i int)'");
    await client.query("SELECT make()");
    await client.query("TABLE hidden");
    await client.end();`);
  const run = await runProgram({ source, env });
  expect(steps(run)).toEqual({ "": "fresh.a >" });
  expect(run.problems).toEqual(["unknown-schema"]);
});

test("a new connection has the default path that the job has just given its role", async () => {
  const source = pgJob(`${AS}
    async function use(...texts) {
      const client = await as("clerk");
      for (const text of texts) await client.query(text);
      await client.end();
    }
    await step("before", () => use("TABLE twice", "ALTER ROLE clerk SET search_path = public"));
    await step("after", () => use("TABLE twice", "ALTER ROLE clerk SET search_path = shop, public"));`);
  expect(steps(await runProgram({ source, env }))).toEqual({ before: "shop.twice >", after: "public.twice >" });
});

test("a connection that was open before capture started has no known path", async () => {
  const source = pgJob(`
    const client = await connect();
    await client.query("SET search_path = shop");
    require("@lineage/capture").capture();
    await client.query("INSERT INTO public.b TABLE twice");
    await client.end();`);
  const run = await runProgram({ source, env, options: { drivers: [] } });
  expect(steps(run)).toEqual({ "": "> public.b" });
  expect(run.problems).toEqual(["unknown-schema"]);
});

test("a look-up that is slow does not mix with a COPY", async () => {
  const source = pgJob(`
    const client = await connect();
    console.log((await client.query(require("pg-copy-streams").to("COPY a TO STDOUT")).toArray()).join("").length);
    await client.end();`);
  const slow = (text: string) => text.includes("pg_catalog") && new Promise((resolve) => setTimeout(resolve, 300));
  await withProxy(async (url) => {
    const run = await runProgram({ source, env: { DATABASE_URL: url } });
    expect(run).toMatchObject({ stdout: "10\n", problems: [], sources: [`${postgresPrefix(url)}public.a`] });
  }, slow);
});

test("a result does not wait for a look-up that gets no answer", async () => {
  const source = pgJob(`
    const client = await connect();
    await client.query("TABLE a");
    console.log((await client.query("TABLE twice")).command);
    process.exit();`);
  await withProxy(
    async (url) => {
      const run = await runProgram({ source, env: { DATABASE_URL: url } });
      expect(run).toMatchObject({ status: 0, stdout: "SELECT\n" });
      expect(stepsOf(run, postgresPrefix(url))).toEqual({ "": "public.a public.twice >" });
    },
    (text) => text.includes("E'twice'") && new Promise(() => {}),
  );
});

test("a connection that breaks during a look-up fails the job's query, as any break does", async () => {
  const source = pgJob(`
    const client = (await connect()).on("error", () => {});
    await step("query", () => client.query("TABLE a"));`);
  await withProxy(
    async (url) => {
      const run = await runProgram({ source, env: { DATABASE_URL: url } });
      expect(run).toMatchObject({ status: 0, stdout: 'query "failed: Connection terminated unexpectedly"\n' });
    },
    (text, client) => text.includes("pg_catalog") && client.end() && new Promise(() => {}),
  );
});
