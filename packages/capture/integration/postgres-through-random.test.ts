// Random schemas, in which each statement's writes are checked against the server's own counters.
import { type PostgresServer, startPostgresServer } from "@lineage/postgres-server";
import fc from "fast-check";
import { runTracked } from "./through-support.js";

const SEED = Number(process.env.SEED ?? 7);
const SCHEMAS = Number(process.env.SCHEMAS ?? 8);
const STATEMENTS = 25;
const LEVELS = 7;

let server: PostgresServer;
beforeAll(async () => {
  server = await startPostgresServer();
});
afterAll(() => server?.stop());

type Pick = <T>(...choices: T[]) => T;

function picker(seed: number): Pick {
  const numbers = fc.sample(fc.noBias(fc.nat(5039)), { seed, numRuns: 5000 });
  return (...choices) => choices[numbers.pop()! % choices.length];
}

const levelsFrom = (first: number) => Array.from({ length: LEVELS - first }, (_, at) => first + at);

/** Each level has a table, a view and a function. Their code uses only later levels, so that it ends. */
function statementFrom(first: number, pick: Pick, mayCall = true): string {
  const level = pick(...levelsFrom(first));
  const target = pick(`t${level}`, `t${level}`, `v${level}`);
  const where = pick("", "", "WHERE id = 1", "WHERE false");
  return pick(
    `INSERT INTO ${target} (id) SELECT nextval('ids') ${pick("", "", "WHERE false")}`,
    `INSERT INTO t${level} (id) VALUES (2) ON CONFLICT (id) DO ${pick("NOTHING", "UPDATE SET n = 1")}`,
    `UPDATE ${target} SET ${pick("n = n + 1", "id = id + 1000", "up = NULL")} ${where}`,
    `DELETE FROM ${target} ${where}`,
    ...(mayCall ? [`SELECT f${level}()`, `WITH gone AS (DELETE FROM t${level} RETURNING 1) SELECT 1`] : []),
  );
}

function blockFrom(first: number, pick: Pick, last = ""): string {
  const statement = () => {
    const sql = statementFrom(first, pick);
    const plain = `${sql}${sql.includes("SELECT 1") || sql.startsWith("SELECT") ? " INTO r" : ""};`;
    const dynamic = pick(1, 2, 3) === 1 ? `EXECUTE $d$${sql}$d$;` : plain;
    return pick(
      plain,
      plain,
      plain,
      `IF random() < 2 THEN ${plain} END IF;`,
      `FOR i IN 1..2 LOOP ${plain} END LOOP;`,
      dynamic,
    );
  };
  return `$$ DECLARE r record; BEGIN ${first < LEVELS ? statement() : ""} ${last} END $$`;
}

function tableAt(level: number, pick: Pick): string {
  const action = () => pick("CASCADE", "CASCADE", "SET NULL", "SET DEFAULT");
  const parent = level > 0 ? pick(...levelsFrom(0).slice(0, level)) : undefined;
  const key = parent === undefined ? "" : pick("", `REFERENCES t${parent} ON DELETE ${action()} ON UPDATE ${action()}`);
  const partitions = `PARTITION BY RANGE (id);
    CREATE TABLE t${level}_low PARTITION OF t${level} FOR VALUES FROM (0) TO (500);
    CREATE TABLE t${level}_high PARTITION OF t${level} DEFAULT`;
  const isPartitioned = level % 3 === 1;
  return `CREATE TABLE t${level} (id int PRIMARY KEY, up int ${key}, n int) ${isPartitioned ? partitions : ""};
    INSERT INTO t${level} VALUES (1, 1, 0), (2, 2, 0);`;
}

function codeAt(level: number, pick: Pick): string {
  const next = level + 1;
  const triggerOn = (on: string, name: string, when: string, event: string, each: string) => `
    CREATE FUNCTION ${name}() RETURNS trigger LANGUAGE plpgsql AS ${blockFrom(next, pick, `RETURN ${pick("NEW", "OLD", "NULL", "coalesce(NEW, OLD)")};`)};
    CREATE TRIGGER ${name} ${when} ${event} ON ${on} FOR EACH ${each} EXECUTE FUNCTION ${name}();`;
  const onTable = (name: string) => {
    const on = `t${level}${level % 3 === 1 ? pick("", "_low", "_high") : ""}`;
    const event = pick("INSERT", "UPDATE", "DELETE", "UPDATE OF n", "UPDATE OF up", "INSERT OR DELETE", "TRUNCATE");
    const each = event === "TRUNCATE" ? "STATEMENT" : pick("ROW", "ROW", "STATEMENT");
    const off = pick("", "", "", "", `ALTER TABLE ${on} DISABLE TRIGGER ${name};`);
    return triggerOn(on, name, pick("BEFORE", "AFTER"), event, each) + off;
  };
  const event = pick("INSERT", "UPDATE", "DELETE");
  const isLast = next === LEVELS;
  const rule = isLast
    ? ""
    : `CREATE RULE r AS ON ${event} TO ${pick("t", "v")}${level} DO ${pick("ALSO", "INSTEAD")} ${statementFrom(next, pick, false)};`;
  const inSql = isLast ? "" : statementFrom(next, pick);
  return `CREATE VIEW v${level} AS SELECT * FROM ${isLast ? `t${level}` : pick(`t${level}`, `t${level}`, `v${next}`)} WHERE id > 0;
    CREATE FUNCTION f${level}() RETURNS int ${pick(`LANGUAGE sql AS $$ ${inSql}; SELECT 1 $$`, `LANGUAGE plpgsql AS ${blockFrom(next, pick, "RETURN 1;")}`)};
    ${pick("", onTable(`g${level}`))} ${pick("", onTable(`h${level}`))}
    ${pick("", "", rule, triggerOn(`v${level}`, `i${level}`, "INSTEAD OF", event, "ROW"))}`;
}

function randomJob(seed: number) {
  const pick = picker(seed);
  const schema = `s${seed}`;
  const levels = levelsFrom(0);
  const tables = levels.map((level) => tableAt(level, pick));
  const code = levels.reverse().map((level) => codeAt(level, pick));
  const setup = `CREATE SCHEMA ${schema}; SET search_path = ${schema}; SET check_function_bodies = off;
    CREATE SEQUENCE ids START 10; ${[...tables, ...code].join("\n")}`;
  const statements = Array.from({ length: STATEMENTS }, () => {
    const plain = statementFrom(0, pick);
    return pick(plain, plain, plain, plain, plain, `DO ${blockFrom(0, pick)}`, `TRUNCATE t${pick(...levels)} CASCADE`);
  });
  return { schema, setup, statements };
}

/** TRUNCATE counts no row, and gives the table a new file. */
const COUNTERS = `
  SELECT schemaname || '.' || relname AS name,
    concat(n_tup_ins + n_tup_upd + n_tup_del, ' ', pg_relation_filenode(relid)) AS state
  FROM pg_stat_xact_user_tables WHERE schemaname = current_schema()`;

test.each(["pg", "postgres"])(
  "%s: each table that the server changed is a write, or there is a problem",
  async (client) => {
    const firstSeed = 1000 * SEED + (client === "pg" ? 0 : 500);
    const jobs = Array.from({ length: SCHEMAS }, (_, at) => randomJob(firstSeed + at));
    for (const { setup } of jobs) await server.sql(setup);
    const body = `
    outcomes.all = [];
    const db = open();
    const { query, release } = await db.reserve();
    for (const { schema, statements } of ${JSON.stringify(jobs.map(({ schema, statements }) => ({ schema, statements })))}) {
      await query("SET search_path = " + schema);
      for (const sql of statements) {
        let changed;
        const { outputs, run } = await tracked(async () => {
          await query("BEGIN");
          const before = new Map((await query(${JSON.stringify(COUNTERS)})).map(({ name, state }) => [name, state]));
          const after = await query(sql).then(() => query(${JSON.stringify(COUNTERS)}), () => undefined);
          changed = after?.filter(({ name, state }) => before.get(name) !== state).map(({ name }) => name);
          await query("ROLLBACK");
        });
        const subjects = run.facets?.lineage_problems?.subjects ?? [];
        if (changed) outcomes.all.push({ sql, changed, wrote: outputs.map(({ name }) => name), subjects });
      }
    }
    release();
    await db.end();`;
    const { all } = await runTracked(client, { DATABASE_URL: server.url }, body);

    const clear = all.filter(({ subjects }) => subjects.length === 0);
    const nameOf = (table: string) => `postgres.${table.replace(/_(?:low|high)$/, "")}`;
    expect(clear.filter(({ changed, wrote }) => changed.some((table) => !wrote.includes(nameOf(table))))).toEqual([]);

    // A problem for every statement would pass that, and so would schemas in which nothing sets anything off.
    const indirect = clear.filter(({ sql, changed }) =>
      changed.some((table) => !sql.includes(nameOf(table).split(".")[2])),
    );
    expect(clear.length).toBeGreaterThan(0.7 * all.length);
    expect(indirect.length).toBeGreaterThan(2 * SCHEMAS);
    const subjects = all.flatMap((each) => each.subjects).map(({ code, subject }) => `${code} ${subject}`);
    expect(subjects.filter((each) => !/^unreadable-sql (?:DO|s\d+\.[fghi]\d)$/.test(each))).toEqual([]);
  },
);
