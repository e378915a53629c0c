import { type PostgresServer, startPostgresServer } from "@lineage/postgres-server";
import {
  POSTGRES_EVERYDAY,
  POSTGRES_EVERYDAY_STEPS,
  POSTGRES_SESSIONS,
  postgresJob,
} from "../test/sql/postgres-js-jobs.js";
import { EXPECTED } from "../test/sql/sessions.js";
import { postgresPrefix, RESET, stepsOf } from "../test/sql/support.js";
import { runBothWays, runProgram } from "../test/support.js";

let server: PostgresServer;
const steps = (run) => stepsOf(run, postgresPrefix(server.url));
const reset = () => server.sql(`${RESET} GRANT USAGE ON SCHEMA shop TO clerk; GRANT ALL ON shop.twice TO clerk`);

beforeAll(async () => {
  server = await startPostgresServer();
  await server.sql("CREATE ROLE clerk LOGIN PASSWORD 'hunter2'; ALTER ROLE clerk SET search_path = vacant, shop");
});
beforeEach(reset);
afterAll(() => server?.stop());

describe.each([
  [3, "postgres-3"],
  [4, "postgres"],
])("postgres.js %d", (major, installed) => {
  const program = (source: string, env = {}) => ({
    source,
    format: "esm" as const,
    aliases: { postgres: installed },
    files: { "node_modules/query.sql": "TABLE shop.orders" },
    env: { DATABASE_URL: server.url, ...env },
  });

  test("everyday uses go as without capture, and steps that share a connection have their own tables", async () => {
    const run = await runBothWays(program(postgresJob(POSTGRES_EVERYDAY)), reset);
    expect(steps(run)).toEqual({ ...POSTGRES_EVERYDAY_STEPS, ...(major === 4 && { batch: "> shop.twice" }) });
    expect(run).toMatchObject({ status: 0, problems: [] });
  });

  test("follows search paths, transactions and temporary tables", async () => {
    const run = await runBothWays(program(POSTGRES_SESSIONS), reset);
    expect(steps(run)).toEqual(EXPECTED);
    expect(run).toMatchObject({ status: 0, problems: [] });
  });

  test.each(["cjs", "esm", "tsx", "tsx-esm"] as const)(
    "%s: a role's default path, and an exit at once",
    async (format) => {
      const source = postgresJob("await connect()`DELETE FROM twice`; process.exit(3);", format);
      const DATABASE_URL = server.url.replace("postgres@", "clerk:hunter2@");
      const run = await runProgram({ ...program(source, { DATABASE_URL }), format });
      expect(run).toMatchObject({ status: 3, problems: [] });
      expect(steps(run)).toEqual({ "": "> shop.twice" });
    },
  );

  test("a first statement that moves a table is asked about before it is sent", async () => {
    const source = postgresJob(`
      const first = (text) => connect({ connection: { search_path: "shop, public" } }).unsafe(text);
      await step("drop", () => first("DROP TABLE twice"));
      await step("copy", () => first("CREATE TABLE a AS TABLE a"));
      process.exit();`);
    const run = await runProgram(program(source));
    expect(steps(run)).toEqual({ copy: "public.a > shop.a", drop: "> shop.twice" });
    expect(run.problems).toEqual([]);
  });

  test("with no look-up, only a path in the settings places a table", async () => {
    const source = postgresJob(`
      await step("given", () => connect({ connection: { search_path: "shop" } })\`TABLE twice\`);
      await step("not given", () => connect()\`TABLE twice\`);
      process.exit();`);
    const run = await runProgram(program(source, { LINEAGE_SCHEMA_LOOKUP: "off" }));
    expect(steps(run)).toEqual({ given: "shop.twice >" });
    expect(run.problems).toEqual(["unknown-schema"]);
  });
});
