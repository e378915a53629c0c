// What `lineage run` adds to the calls of the SQL drivers, against servers on this machine.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { hasMariadbServer, MARIADB_MISSING, startMariadbServer } from "@lineage/mariadb-server";
import {
  hasPostgresServer,
  POSTGRES_MISSING,
  type PostgresServer,
  startPostgresServer,
} from "@lineage/postgres-server";
import { BIN } from "./command.js";
import { median, print, whole } from "./measure.js";
import { type Effort, type Order, type Setup, STATEMENTS_IN_A_TEXT } from "./sql-job.js";

const TABLES = `
  CREATE TABLE orders (id int PRIMARY KEY, note text); INSERT INTO orders VALUES (1, 'first');
  CREATE TABLE loads (id int, note text, more text)`;
/** A view of 40 columns, and a table with a trigger. */
const WIDE = `
  CREATE TABLE wide (id int PRIMARY KEY, ${Array.from({ length: 39 }, (_, at) => `c${at} text DEFAULT ''`).join(", ")});
  INSERT INTO wide VALUES (1); CREATE VIEW wide_view AS TABLE wide; CREATE TABLE copies AS TABLE orders;
  CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN UPDATE orders SET note = NEW.note; RETURN NULL; END';
  CREATE TRIGGER note AFTER UPDATE ON copies FOR EACH ROW EXECUTE FUNCTION note()`;
const TURN = 200;

const megabytes = (bytes: number) => `${(bytes / 2 ** 20).toFixed(1)} MB`;

interface Job {
  run(order: Order): Promise<Effort>;
  /** Ends it, and throws unless it was measured doing what its label says. */
  stop(): Promise<void>;
}

function startJob(setup: Setup, captured: boolean, config?: object): Job {
  const cwd = mkdtempSync(join(tmpdir(), "lineage-bench-"));
  if (config) writeFileSync(join(cwd, "lineage.config.json"), JSON.stringify(config));
  const job = [process.execPath, "--expose-gc", join(__dirname, "sql-job.js"), JSON.stringify(setup)];
  const args = captured ? [BIN, "run", "--quiet", "--", ...job] : job.slice(1);
  // An empty environment names no catalog.
  const child = spawn(process.execPath, args, { cwd, env: {}, stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  let last: Effort | undefined;
  return {
    async run(order) {
      child.stdin.write(`${JSON.stringify(order)}\n`);
      last = JSON.parse(String((await lines.next()).value)) as Effort;
      return last;
    },
    async stop() {
      child.stdin.end();
      await once(child, "close");
      const events = captured ? readFileSync(join(cwd, ".lineage/events.jsonl"), "utf8") : "";
      rmSync(cwd, { recursive: true });
      if (captured && !/\.(?:orders|loads)"/.test(events)) throw new Error(`${setup.driver} was not captured`);
      if (setup.variant === "opentelemetry" && !last?.spans) throw new Error("OpenTelemetry made no span");
    },
  };
}

/**
 * Prints the cost of a call for each job, beside the first. They take many short turns, so that a slow moment of the
 * machine falls on all alike.
 */
async function compare(jobs: [label: string, job: Job, target?: string][], order: Order, turns: number): Promise<void> {
  const efforts = jobs.map((): Effort[] => []);
  // The compiler's threads count as the job's CPU, and are at work for the first few thousand calls.
  const warmUp = order.calls === TURN ? 30 : Math.ceil(turns / 10);
  for (let turn = -warmUp; turn < turns; turn++) {
    for (const [at, [, job]] of jobs.entries()) {
      const effort = await job.run(order);
      if (turn >= 0) efforts[at]?.push(effort);
    }
  }
  const costs = efforts.map((each) => ({
    time: median(each.map(({ microseconds }) => microseconds)) / order.calls,
    cpu: median(each.map(({ cpuMicroseconds }) => cpuMicroseconds)) / order.calls,
  }));
  for (const [at, [label, job, target]] of jobs.entries()) {
    await job.stop();
    const { time = NaN, cpu = NaN } = costs[at] ?? {};
    const added = at > 0 ? `, ${(100 * (time / (costs[0]?.time ?? NaN) - 1)).toFixed(1)}% more` : "";
    print(label, `${whole(time)} µs a call${added}; ${whole(cpu)} µs of the job's CPU`, target);
  }
}

function pair(driver: Setup["driver"], url: string, target: string): [string, Job, string?][] {
  const setup: Setup = { driver, url, variant: "plain" };
  return [
    [driver, startJob(setup, false)],
    ["  under lineage run", startJob(setup, true), target],
  ];
}

async function withPostgres(
  work: (url: string, server: PostgresServer) => Promise<void>,
  tables = TABLES,
): Promise<void> {
  if (!hasPostgresServer()) {
    console.log(POSTGRES_MISSING);
    return;
  }
  const server = await startPostgresServer();
  try {
    await server.sql(tables);
    await work(server.url, server);
  } finally {
    await server.stop();
  }
}

export function pg(): Promise<void> {
  return withPostgres(async (url) => {
    console.log(`${whole(100 * TURN)} small pg queries, one at a time; medians of turns of ${TURN}`);
    const jobs = pair("pg", url, "under 5% more, and less than OpenTelemetry");
    jobs.push(["  under lineage run, in a step", startJob({ driver: "pg", url, variant: "in-step" }, true)]);
    jobs.push(["  with OpenTelemetry, no exporter", startJob({ driver: "pg", url, variant: "opentelemetry" }, false)]);
    await compare(jobs, { work: "small", calls: TURN }, 100);

    console.log("An INSERT of 10,000 rows, with other values each time");
    await compare(pair("pg", url, "far less than a parse of 400 ms more"), { work: "bulk", calls: 1 }, 20);
  });
}

export function columns(): Promise<void> {
  return withPostgres(async (url) => {
    console.log(`An UPDATE from a view of 40 columns, which fires a trigger; medians of turns of ${TURN}`);
    for (const driver of ["pg", "postgres"] as const) {
      const jobs = pair(driver, url, "at most 15 µs more of the job's CPU");
      jobs.push(["  with columns switched off", startJob({ driver, url, variant: "plain" }, true, { columns: false })]);
      await compare(jobs, { work: "wide", calls: TURN }, 40);
    }
  }, `${TABLES}; ${WIDE}`);
}

export function statements(): Promise<void> {
  return withPostgres(async (url) => {
    console.log(`Memory of a job under lineage run, over distinct pg statements in texts of ${STATEMENTS_IN_A_TEXT}`);
    const job = startJob({ driver: "pg", url, variant: "plain" }, true);
    for (let sent = 100_000; sent <= 1_000_000; sent += 100_000) {
      const { heap, resident } = await job.run({ work: "distinct", calls: 100_000 / STATEMENTS_IN_A_TEXT });
      const figure = `heap ${megabytes(heap)}, resident ${megabytes(resident)}`;
      if (sent % 300_000 === 100_000) print(`after ${whole(sent)}`, figure, sent === 1_000_000 ? "flat" : undefined);
    }
    await job.stop();
  });
}

/** It commits as it goes, since a transaction has room for only some thousands of locks. */
function repeated(count: number, sql: string): string {
  const step = `EXECUTE format('${sql}', i); IF i % 500 = 0 THEN COMMIT; END IF;`;
  return `DO $$ BEGIN FOR i IN 1..${count} LOOP ${step} END LOOP; END $$`;
}

export function through(): Promise<void> {
  const [tables, views, measured] = [50_000, 5000, 100];
  return withPostgres(async (url, server) => {
    await server.sql(repeated(tables, "CREATE TABLE t%s (id int)"));
    await server.sql(repeated(views, "CREATE VIEW v%1$s AS SELECT id FROM t%1$s JOIN orders USING (id)"));
    console.log(`Seeing through a catalog of ${whole(tables)} tables and ${whole(views)} views, with pg`);
    console.log("A query of a view that was seen before");
    await compare(pair("pg", url, "at most 15 µs more CPU"), { work: "view", calls: TURN }, 40);
    console.log("The same in a transaction with SET LOCAL");
    await compare(pair("pg", url, "none"), { work: "local", calls: TURN }, 10);

    const job = startJob({ driver: "pg", url, variant: "plain" }, true);
    for (const [work, label] of [
      ["newTable", "a new table"],
      ["newView", "a new view"],
    ] as const) {
      const { microseconds } = await job.run({ work, calls: measured });
      print(`a query of ${label}, with its look-ups`, `${(microseconds / measured / 1000).toFixed(1)} ms`);
    }
    for (const [work, count, label] of [
      ["newViews", views, "views"],
      ["newTables", tables, "tables"],
    ] as const) {
      for (const share of ["half of", "all"]) {
        const { heap } = await job.run({ work, calls: (count - measured) / 2 / STATEMENTS_IN_A_TEXT });
        print(`the job's heap after ${share} the ${label}`, megabytes(heap), "bounded");
      }
    }
    await job.stop();
  });
}

export async function databases(): Promise<void> {
  const order: Order = { work: "small", calls: TURN };
  console.log(`${whole(50 * TURN)} small prepared queries, one at a time; medians of turns of ${TURN}`);
  await withPostgres(async (url) => {
    await compare(pair("postgres", url, "under 5% more"), order, 50);
    await compare(pair("postgres-3", url, "under 5% more"), order, 50);
  });
  if (!hasMariadbServer()) {
    console.log(MARIADB_MISSING);
    return;
  }
  const server = await startMariadbServer();
  try {
    const address = ["--no-defaults", `--host=${server.host}`, `--port=${server.port}`, "--user=root"];
    execFileSync("mariadb", [...address, `--execute=CREATE DATABASE shop; USE shop; ${TABLES}`]);
    await compare(pair("mysql2", `${server.url}shop`, "under 5% more"), order, 50);
  } finally {
    await server.stop();
  }
}
