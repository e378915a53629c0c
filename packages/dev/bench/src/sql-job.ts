// A job that the SQL sections steer: for each line of its input it sends some statements, and prints what they took.
import { createInterface } from "node:readline";
import { Metrics } from "@lineage/core";
import { heapUsed } from "./measure.js";

export interface Setup {
  readonly driver: "pg" | "postgres" | "postgres-3" | "mysql2";
  readonly url: string;
  readonly variant: "plain" | "in-step" | "opentelemetry";
}

export interface Order {
  readonly work: keyof typeof TEXTS;
  readonly calls: number;
}

export interface Effort {
  readonly microseconds: number;
  readonly cpuMicroseconds: number;
  readonly spans: number;
  readonly heap: number;
  readonly resident: number;
}

export const STATEMENTS_IN_A_TEXT = 50;

let counter = 0;
let tables = 0;
let views = 0;
const repeat = (count: number, make: () => string) => Array.from({ length: count }, make);

/** Each makes the text of one call. `mark` is how the driver writes a parameter. */
const TEXTS = {
  small: (mark: string) => `SELECT id, note FROM orders WHERE id = ${mark}`,
  wide: (mark: string) =>
    `UPDATE copies c SET note = w.c1 FROM wide_view w WHERE w.id = ${mark} AND c.id = w.id AND w IS NOT NULL`,
  view: () => "SELECT id FROM v1",
  // A setting gives each transaction a state of its own.
  local: () => "BEGIN; SET LOCAL search_path = public; SELECT id FROM v1; COMMIT",
  newView: () => `TABLE v${++views}`,
  newViews: () => repeat(STATEMENTS_IN_A_TEXT, () => `TABLE v${++views}`).join("; "),
  newTable: () => `TABLE t${++tables}`,
  newTables: () => repeat(STATEMENTS_IN_A_TEXT, () => `TABLE t${++tables}`).join("; "),
  bulk: () => `INSERT INTO loads VALUES ${repeat(10_000, () => `(${++counter}, 'note ${counter}', NULL)`).join(", ")}`,
  // One text in twenty also has a shape that was never seen, and so is parsed.
  distinct() {
    const alias = counter % (20 * STATEMENTS_IN_A_TEXT) === 0 ? `x${counter}` : "x";
    return repeat(STATEMENTS_IN_A_TEXT, () => `SELECT ${++counter} AS ${alias} FROM orders LIMIT 0`).join("; ");
  },
};

type Send = (text: string, values: number[]) => PromiseLike<unknown>;

async function connect({ driver, url }: Setup): Promise<Send> {
  if (driver === "pg") {
    const { Client } = module.require("pg") as {
      Client: new (url: string) => { connect(): Promise<void>; query: Send };
    };
    const client = new Client(url);
    await client.connect();
    return (text, values) => client.query(text, values);
  }
  if (driver === "mysql2") {
    const mysql = module.require("mysql2/promise") as { createConnection(url: string): Promise<{ execute: Send }> };
    const connection = await mysql.createConnection(url);
    return (text, values) => connection.execute(text, values);
  }
  type Sql = { unsafe(text: string, values: number[], options: object): PromiseLike<unknown> };
  const loaded = module.require(driver) as ((url: string) => Sql) & { default?: (url: string) => Sql };
  const sql = (loaded.default ?? loaded)(url);
  return (text, values) => sql.unsafe(text, values, { prepare: true });
}

let spans = 0;

/** Spans are made and then dropped, which leaves out the cost of exporting them. */
async function startOpenTelemetry(): Promise<void> {
  const { NodeTracerProvider } = await import("@opentelemetry/sdk-trace-node");
  const { PgInstrumentation } = await import("@opentelemetry/instrumentation-pg");
  const nothing = () => Promise.resolve();
  const counting = { onStart: () => undefined, onEnd: () => spans++, forceFlush: nothing, shutdown: nothing };
  new NodeTracerProvider({ spanProcessors: [counting] }).register();
  new PgInstrumentation().enable();
}

async function serve(setup: Setup): Promise<void> {
  if (setup.variant === "opentelemetry") await startOpenTelemetry();
  const send = await connect(setup);
  const mark = setup.driver === "mysql2" ? "?" : "$1";
  for await (const line of createInterface({ input: process.stdin })) {
    const { work, calls } = JSON.parse(line) as Order;
    const texts = repeat(calls, () => TEXTS[work](mark));
    const cpu = process.cpuUsage();
    const start = performance.now();
    for (const text of texts.splice(0)) await send(text, work === "small" || work === "wide" ? [1] : []);
    const microseconds = (performance.now() - start) * 1000;
    const { user, system } = process.cpuUsage(cpu);
    const heap = ["distinct", "newTables", "newViews"].includes(work) ? heapUsed() : 0;
    const effort: Effort = {
      microseconds,
      cpuMicroseconds: user + system,
      spans,
      heap,
      resident: process.memoryUsage.rss(),
    };
    console.log(JSON.stringify(effort));
  }
  process.exit();
}

if (require.main === module) {
  const setup = JSON.parse(process.argv[2] ?? "") as Setup;
  void (setup.variant === "in-step" ? Metrics.step("Job", () => serve(setup)) : serve(setup));
}
