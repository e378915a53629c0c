import { execFile } from "node:child_process";
import { appendFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { Metrics, MetricsCollector } from "@lineage/core";
import { createRecorder } from "@lineage/datasets";
import { FileTransport, sendStoredRun, trackRun } from "@lineage/openlineage";
import { type PostgresServer, startPostgresServer } from "@lineage/postgres-server";
import { runJob } from "../../capture/integration/lineage-run";
import { clientJob } from "../../capture/test/sql/postgres-clients";
import { sumRevenue } from "../test/structure-support";

const { read, write } = createRecorder();
const folder = mkdtempSync(join(tmpdir(), "lineage-rentgen-"));
const path = join(folder, "events.jsonl");
const transport = new FileTransport({ path });
let server: PostgresServer;

const optionsOf = (namespace: string, name: string, parent = null) => ({ job: { namespace, name }, parent, transport });

async function chain() {
  await trackRun(optionsOf("chain", "extract"), () => {
    for (let i = 0; i < 500; i++) read(`s3://drop/orders/${i}.csv`);
    write("jdbc:postgresql://PG.test/shop", "orders");
  });
  await trackRun({ ...optionsOf("chain", "clean"), limits: { links: 1 } }, () => {
    read("postgres://pg.test:5432/shop", "public.orders");
    write("kafka://broker.test/paid");
    write("kafka://broker.test/unpaid");
  });
  const worker = new MetricsCollector();
  worker.step("publish", () => (read("kafka://broker.test:9092", "paid"), write("gs://lake/report.csv")));
  await sendStoredRun(worker.results(), "no UUID at all", optionsOf("chain", "publish"));
}

function family(namespace: string, [top, child, grandchild]: string[]) {
  return trackRun(optionsOf(namespace, top), (_, run) =>
    trackRun(optionsOf(namespace, child, run), (_, run) => trackRun(optionsOf(namespace, grandchild, run), () => {})),
  );
}

async function steps() {
  const copy = (name: string) => Metrics.step(name, () => (read("s3://from", name), write("s3://to", name)));
  await trackRun({ ...optionsOf("steps", "copy"), steps: true }, () => {
    ["a", "b"].forEach(copy);
    AbortSignal.abort().throwIfAborted();
  }).catch(() => {});
}

/** A real job under `lineage run`, which reads a view and fires a trigger. */
async function captured() {
  await server.sql("CREATE DATABASE crm");
  await server.sql(
    `CREATE TABLE people (email text, age int); CREATE TABLE mailing (address text); CREATE TABLE audit (what text);
    INSERT INTO people VALUES ('a@b.test', 30); CREATE VIEW adults AS SELECT email FROM people WHERE age > 17;
    CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN INSERT INTO audit VALUES (NEW.address); RETURN NEW; END';
    CREATE TRIGGER note AFTER INSERT ON mailing FOR EACH ROW EXECUTE FUNCTION note()`,
    "crm",
  );
  const body = `const db = open(); await db.query("INSERT INTO mailing SELECT lower(email) FROM adults"); await db.end();`;
  const env = { DATABASE_URL: server.url.replace(/postgres$/, "crm") };
  const { event } = await runJob({ source: clientJob("pg", body), env });
  appendFileSync(path, `${JSON.stringify(event)}\n`);
}

beforeAll(async () => {
  server = await startPostgresServer();
  await chain();
  await family("dotted", ["a", "a.b", "a.b.c"]);
  await family("plain", ["a", "b", "c"]);
  await steps();
  await trackRun(optionsOf("columns", "sum"), sumRevenue);
  await captured();
  const DATA_RENTGEN__DATABASE__URL = `postgresql+asyncpg://postgres:unused@${server.host}:${server.port}/postgres`;
  const options = { cwd: folder, env: { PATH: process.env.PATH, DATA_RENTGEN__DATABASE__URL } };
  await promisify(execFile)("rentgen-python", [join(__dirname, "feed.py"), path], options);
});

afterAll(async () => {
  await server?.stop();
  rmSync(folder, { recursive: true });
});

const rowsOf = async (query: string) => (await server.sql(query)).trim().split("\n").sort();
const jobsIn = (namespace: string) =>
  `(select job.* from job join location on location.id = location_id where location.name = '${namespace}')`;

const edgesIn = (namespace: string) =>
  rowsOf(`
    select distinct source.name, job.name, sink.name
    from ${jobsIn(namespace)} job
    join input on input.job_id = job.id join dataset source on source.id = input.dataset_id
    join output on output.job_id = job.id join dataset sink on sink.id = output.dataset_id`);

const runsIn = (namespace: string) =>
  rowsOf(`
    select job.name, parent_job.name
    from ${jobsIn(namespace)} job
    left join run on run.job_id = job.id
    left join run parent on parent.id = run.parent_run_id left join job parent_job on parent_job.id = parent.job_id`);

test("a chain of three jobs joins at its datasets", async () => {
  expect(await edgesIn("chain")).toEqual([
    "orders|extract|shop.public.orders",
    "paid|publish|report.csv",
    "shop.public.orders|clean|paid",
    "shop.public.orders|clean|unpaid",
  ]);
  const joined = await rowsOf(`
    select distinct writer.name, reader.name
    from output join input using (dataset_id)
    join job writer on writer.id = output.job_id join job reader on reader.id = input.job_id`);
  expect(joined).toEqual(["clean|publish", "extract|clean"]);
});

test("a child and a grandchild nest, with no other job", async () => {
  expect(await runsIn("dotted")).toEqual(["a.b.c|a.b", "a.b|a", "a|"]);
});

test("with short names the runs nest too, and the middle job is also listed under its full name", async () => {
  expect(await runsIn("plain")).toEqual(["a.b|", "a|", "b|a", "c|b"]);
});

test("steps are children with edges of their own", async () => {
  expect(await runsIn("steps")).toEqual(["copy.a|copy", "copy.b|copy", "copy|"]);
  expect(await edgesIn("steps")).toEqual(["a|copy.a|a", "b|copy.b|b"]);
});

test("each run has ended, and only the aborted one as killed", async () => {
  // In Data.Rentgen's numbers, 1 is SUCCEEDED and 3 is KILLED.
  expect(await rowsOf("select status, count(*) from run group by status")).toEqual(["1|13", "3|1"]);
});

test("a column's edges show, through a view to its table, and a filter belongs to no one column", async () => {
  const edges = await rowsOf(`
    select source.name, relation.source_column, target.name, relation.target_column
    from column_lineage
    join dataset source on source.id = source_dataset_id join dataset target on target.id = target_dataset_id
    join dataset_column_relation relation using (fingerprint)`);
  expect(edges).toEqual([
    "crm.public.adults|email|crm.public.mailing|address",
    "crm.public.mailing|address|crm.public.audit|what",
    "crm.public.people|email|crm.public.mailing|address",
    "shop.public.orders|amount|shop.public.revenue|total",
    "shop.public.paid|amount|shop.public.revenue|total",
    "shop.public.paid|day|shop.public.revenue|",
  ]);
});
