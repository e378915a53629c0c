// What two worker processes learn of columns and views meets in one event, through each engine and Redis.
import { type PostgresServer, startPostgresServer } from "@lineage/postgres-server";
import { type RedisServer, startRedisServer } from "../../dev/redis-server/src/index.js";
import { startTemporalServer } from "../../temporal/integration/server.js";
import { clientJob } from "../test/sql/postgres-clients.js";
import { runProgram } from "../test/support.js";
import { edgesIn, problemsIn, siblings } from "./tracked-jobs.js";

let postgres: PostgresServer;
let redis: RedisServer;
beforeAll(async () => {
  [postgres, redis] = await Promise.all([startPostgresServer(), startRedisServer()]);
  await postgres.sql(`
    CREATE TABLE people (email text, age int); CREATE TABLE mailing (address text);
    CREATE VIEW adults AS SELECT email FROM people WHERE age > 17`);
});
afterAll(() => Promise.all([postgres?.stop(), redis?.stop()]));

/** Each is for a queue of its own, and so for a process of its own. */
const WORK = {
  fill: "CREATE TEMP TABLE t AS TABLE adults; CREATE TABLE stage AS SELECT lower(email) AS v FROM t; DROP TABLE t",
  empty: "INSERT INTO mailing TABLE stage; DROP TABLE stage",
};

const STORE = `
  import { RedisLineageStore } from "@lineage/redis";
  import { Redis } from "ioredis";
  const connection = new Redis(process.env.REDIS_URL, { maxRetriesPerRequest: null });
  const store = new RedisLineageStore(connection, { timeoutMs: 60_000 });`;

const workerOf = (code: string) =>
  clientJob(
    "pg",
    `${STORE}
    const [db, queue] = [open(), process.argv[2]];
    const work = async () => void (await db.query(${JSON.stringify(WORK)}[queue]));
    process.once("disconnect", () => process.exit());
    ${code}`,
  );

const mainOf = (code: string) => `${STORE}
  import { fork } from "node:child_process";
  import { sendStoredRun } from "@lineage/openlineage";
  const queues = ${JSON.stringify(Object.keys(WORK))};
  for (const queue of queues) fork("worker.mjs", [queue], { execArgv: ["--import", "@lineage/capture/register"] });
  ${code}
  const events = [];
  const transport = { send: async (event) => void events.push(event) };
  await sendStoredRun(await store.read(runId), runId, { job: { namespace: "test", name: "nightly" }, transport });
  process.stdout.write(JSON.stringify(events.at(-1)), () => process.exit());`;

async function expectOneEvent(
  engine: string,
  packages: string[],
  main: string,
  files: Record<string, string>,
  env = {},
) {
  const installed = [...packages, "ioredis"].map((name) => [name, `../../${engine}/node_modules/${name}`]);
  const program = {
    source: mainOf(main),
    format: "esm" as const,
    files,
    aliases: { ...siblings(engine, "redis", "openlineage"), ...Object.fromEntries(installed) },
    env: { DATABASE_URL: postgres.url, REDIS_URL: redis.url, ...env },
  };
  const { status, stdout, stderr } = await runProgram(program, false);
  expect(status === 0 ? "" : stderr).toBe("");
  const event = JSON.parse(stdout);
  expect([edgesIn(event), problemsIn(event)]).toEqual([
    ["adults.email computed mailing.address", "people.age filters adults", "people.email copied adults.email"],
    [],
  ]);
  expect(event.inputs.map(({ name, facets }) => [name, facets.datasetType?.datasetType])).toEqual([
    ["postgres.public.adults", "VIEW"],
    ["postgres.public.people", undefined],
  ]);
  expect(event.outputs.map(({ facets }) => facets.schema.fields)).toEqual([[{ name: "address", type: "text" }]]);
}

test("through BullMQ", async () => {
  const main = `
    import { Queue } from "bullmq";
    const runId = crypto.randomUUID();
    for (const name of queues) {
      const job = await new Queue(name, { connection }).add(name, { runId });
      while (!(await job.isCompleted())) await new Promise((resolve) => setTimeout(resolve, 50));
    }`;
  const worker = workerOf(`
    import { withLineage } from "@lineage/bullmq";
    import { Worker } from "bullmq";
    new Worker(queue, withLineage(work, { store, run: (job) => job.data.runId }), { connection });`);
  await expectOneEvent("bullmq", ["bullmq"], main, { "worker.mjs": worker });
});

test("through Temporal", async () => {
  const main = `
    import { Client, Connection } from "@temporalio/client";
    const client = new Client({ connection: await Connection.connect({ address: process.env.TEMPORAL_ADDRESS }) });
    const handle = await client.workflow.start("nightly", { taskQueue: "fill", workflowId: "nightly", args: [queues] });
    await handle.result();
    const runId = handle.firstExecutionRunId;`;
  const worker = workerOf(`
    import { LineagePlugin } from "@lineage/temporal";
    import { NativeConnection, Worker } from "@temporalio/worker";
    const worker = await Worker.create({
      connection: await NativeConnection.connect({ address: process.env.TEMPORAL_ADDRESS }),
      taskQueue: queue,
      workflowsPath: queue === "fill" ? process.cwd() + "/workflows.mjs" : undefined,
      activities: { work },
      plugins: [new LineagePlugin({ store })],
    });
    await worker.run();`);
  const workflows = `
    import { proxyActivities } from "@temporalio/workflow";
    export async function nightly(queues) {
      for (const taskQueue of queues) await proxyActivities({ taskQueue, startToCloseTimeout: "1 minute" }).work();
    }`;
  const temporal = await startTemporalServer();
  try {
    const packages = ["client", "worker", "workflow"].map((name) => `@temporalio/${name}`);
    const files = { "worker.mjs": worker, "workflows.mjs": workflows };
    await expectOneEvent("temporal", packages, main, files, { TEMPORAL_ADDRESS: temporal.address });
  } finally {
    await temporal.connection.close();
    await temporal.stop();
  }
});
