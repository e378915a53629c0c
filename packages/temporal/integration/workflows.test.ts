import { type ChildProcess, execFile, fork } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { Lineage, MetricsCollector } from "@lineage/core";
import { RedisLineageStore } from "@lineage/redis";
import { startRedisServer } from "@lineage/redis-server";
import { Client } from "@temporalio/client";
import { defaultPayloadConverter } from "@temporalio/common";
import { historyToJSON } from "@temporalio/common/proto-utils";
import { Redis } from "ioredis";
import { PATIENT, until } from "../../redis/integration/support";
import { tablesIn } from "../../runner/test/support";
import { startTemporalServer } from "./server";

const folder = mkdtempSync(join(tmpdir(), "lineage-temporal-"));
const bundle = join(folder, "bundle.js");
const closers: (() => unknown)[] = [() => rmSync(folder, { recursive: true })];
const workers: ChildProcess[] = [];
const problems: unknown[] = [];
let client: Client;
let store: RedisLineageStore;

const script = (name: string, ...args: string[]) =>
  promisify(execFile)(process.execPath, [join(__dirname, "app", name), ...args]);

async function startWorker(env: object) {
  const worker = fork(join(__dirname, "app/worker.cjs"), { env: { ...process.env, ...env } });
  const exited = once(worker, "exit");
  workers.push(worker);
  closers.push(() => (worker.kill("SIGKILL"), exited));
  expect((await Promise.race([once(worker, "message"), exited]))[0]).toBe("ready");
  worker.on("message", (code) => problems.push(code));
}

beforeAll(async () => {
  const redisServer = await startRedisServer();
  closers.push(redisServer.stop);
  const temporal = await startTemporalServer();
  closers.push(temporal.stop, () => temporal.connection.close());
  client = new Client({ connection: temporal.connection });
  const redis = new Redis(redisServer.url);
  closers.push(() => redis.disconnect());
  store = new RedisLineageStore(redis, PATIENT);

  await script("bundle.cjs", bundle);
  const env = { REDIS_URL: redisServer.url, TEMPORAL_ADDRESS: temporal.address, BUNDLE: bundle, EVENTS_FOLDER: folder };
  await Promise.all([startWorker(env), startWorker(env)]);
});

afterAll(async () => {
  for (const close of closers.reverse()) await close();
});

beforeEach(() => void problems.splice(0));

const start = (workflow: string, options = {}, from = client) =>
  from.workflow.start(workflow, { taskQueue: "proof", workflowId: randomUUID(), ...options });

test("two runs under one workflow id are kept apart, and a run is whole when its workflow ends", async () => {
  for (const table of ["first", "second"]) {
    const handle = await start("single", { workflowId: "reused", args: [table] });
    expect(await handle.result()).toBe(handle.firstExecutionRunId);
    expect(tablesIn(await store.read(handle.firstExecutionRunId), true)).toEqual([table]);
  }
});

test("a client may choose the run's id, by the header", async () => {
  const headers = { "lineage-run-id": defaultPayloadConverter.toPayload("chosen {é}") };
  const workflow = [{ startWithDetails: (input, next) => next({ ...input, headers }) }];
  const handle = await start("mixed", {}, new Client({ connection: client.connection, interceptors: { workflow } }));
  await handle.result();
  expect(tablesIn(await store.read("chosen {é}"), true)).toEqual(["child", "local", "remote"]);
});

test("with capture on the workers, activities need no lineage calls, and runs at once are kept apart", async () => {
  const data = mkdtempSync(join(tmpdir(), "lineage-data-"));
  closers.push(() => rmSync(data, { recursive: true }));
  const copyOne = async (name: string) => {
    writeFileSync(join(data, `${name}-in`), name);
    const handle = await start("copyFile", { args: [join(data, `${name}-in`), join(data, `${name}-out`)] });
    await handle.result();
    const file = (end: string) => ({ name: expect.stringContaining(`/${name}-${end}`) });
    expect(Lineage.report(await store.read(handle.firstExecutionRunId), { committedOnly: true })).toMatchObject({
      steps: [
        { step: "read", sources: [file("in")], sinks: [] },
        { step: "save", sources: [], sinks: [file("out")] },
      ],
      problems: [],
    });
  };
  await Promise.all(["a", "b", "c", "d"].map(copyOne));
});

test("a cancelled activity is cancelled, and commits what came before its last heartbeat", async () => {
  const handle = await start("cancellable");
  await until("the activity runs", () => existsSync(join(folder, "cancellable")));
  await handle.cancel();
  await expect(handle.result()).rejects.toMatchObject({ cause: { name: "CancelledFailure" } });
  const results = await store.read(handle.firstExecutionRunId);
  expect([tablesIn(results, true), tablesIn(results)]).toEqual([["before"], ["before", "cleanup"]]);
});

test("an attempt that timed out stores its names after its workflow has ended", async () => {
  const handle = await start("impatient");
  await expect(handle.result()).rejects.toMatchObject({ cause: { cause: { name: "TimeoutFailure" } } });
  const committed = async () => tablesIn(await store.read(handle.firstExecutionRunId), true);
  expect(await committed()).toEqual([]);
  writeFileSync(join(folder, "workflow-ended"), "");
  await until("the attempt has ended", async () => (await committed()).length);
  expect(await committed()).toEqual(["too_late"]);
});

test("a workflow gives the same commands with Lineage and without, and either history replays on the other", async () => {
  const historyOf = async (workflowId: string) => {
    const handle = await start("mixed", { workflowId });
    await handle.result();
    const history = await client.workflow.getHandle(workflowId, handle.firstExecutionRunId).fetchHistory();
    return JSON.parse(historyToJSON(history));
  };
  const recorded = await historyOf("recorded");
  expect(problems).toEqual([]);
  const bare = await historyOf("bare");
  await until("its two activities have been reported", () => problems.length === 2);
  expect(problems).toEqual(["no-run", "no-run"]);

  // An event that a command made names the workflow task that gave the command.
  const commandsIn = ({ events }) =>
    events.filter((event) => /workflowTaskCompletedEventId/.test(JSON.stringify(event))).map((each) => each.eventType);
  expect(commandsIn(bare)).toHaveLength(5);
  expect(commandsIn(recorded)).toEqual(commandsIn(bare));

  // The last is damaged, to show that a replay can fail.
  const damaged = JSON.parse(JSON.stringify(bare).replace('"name":"write"', '"name":"other"'));
  const replays = [
    { workflowId: "bare-replay", history: recorded },
    { workflowId: "recorded-replay", history: bare },
    { workflowId: "damaged-replay", history: damaged },
  ];
  writeFileSync(join(folder, "histories.json"), JSON.stringify(replays));
  const { stdout } = await script("replay.cjs", bundle, join(folder, "histories.json"));
  expect(JSON.parse(stdout)).toEqual([null, null, "DeterminismViolationError"]);
});

/** What `nightly` does, with no Temporal and no store. */
async function inOneProcess() {
  const { copy, extract, write } = require("./app/work.cjs")(Lineage);
  const metrics = new MetricsCollector();
  async function withRetry(step: string, activity) {
    let heartbeatDetails;
    const run = async (attempt: number) =>
      metrics.step(step, (running) => {
        const heartbeat = (details) => ((heartbeatDetails = details), running.checkpoint());
        return activity({ attempt, heartbeatDetails, heartbeat });
      });
    await run(1).catch(() => run(2));
  }
  const fail = () => Promise.reject(new Error("failed"));
  for (const table of ["before_the_retry", "before_the_childs_retry", "grandchild"]) {
    await withRetry("write", () => write(table));
  }
  for (let day = 0; day < 14; day++) await withRetry("extract", (info) => extract(info, day));
  await withRetry("copyAndFail", (info) => copy(info, "failed", () => (write("after_the_heartbeat"), fail())));
  await withRetry("copyAndDie", (info) => copy(info, "killed", fail));
  return metrics.results();
}

// Last, because it leaves one worker.
test("two workers, through retries, children, continue-as-new, heartbeats and a kill, give the bytes of one", async () => {
  const handle = await start("nightly", { retry: { initialInterval: 10, maximumAttempts: 2 } });
  expect(await handle.result()).toBe(handle.firstExecutionRunId);
  expect(workers.map(({ pid }) => existsSync(join(folder, `worked-${pid}`)))).toEqual([true, true]);
  expect(workers.map(({ signalCode }) => signalCode).filter(Boolean)).toEqual(["SIGKILL"]);

  // No worker has flushed: an activity that is complete has stored its names.
  const results = await store.read(handle.firstExecutionRunId);
  const committed = tablesIn(results, true);
  const parts = ["failed", "killed"].flatMap((name) => [0, 1, 2, 3].map((part) => `${name}_${part}`));
  expect(committed).toEqual(expect.arrayContaining([...parts, "before_the_retry", "day_13", "grandchild"]));
  const onlyAttempted = tablesIn(results).filter((table) => !committed.includes(table));
  expect(onlyAttempted).toEqual(["after_the_heartbeat", "reject_1", "reject_13", "reject_5", "reject_9"]);
  expect(Lineage.report(results).sources).toMatchObject([{ truncated: true }]);
  const namesIn = (snapshot) => JSON.stringify(snapshot.toJSON().boundedTries);
  expect(namesIn(results)).toBe(namesIn(await inOneProcess()));
  // Of all the retries, only that after the kill follows an attempt that stored nothing at its end.
  expect(Lineage.report(results).problems).toEqual([{ step: "copyAndDie", code: "attempt-lost" }]);
  expect(problems).toEqual(["attempt-lost"]);
});
