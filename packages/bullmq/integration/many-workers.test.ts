import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { RedisLineageStore } from "@lineage/bullmq";
import { Lineage, MetricsCollector } from "@lineage/core";
import { FlowProducer, Queue } from "bullmq";
import { PATIENT, until, useRedis } from "../../redis/integration/support";

const { limits, work } = require("./work.cjs");

const redis = useRedis({ appendonly: "yes", appendfsync: "always" });
const runId = "nightly {eu}: 1";
const jobs = Array.from({ length: 10_000 }, (_, index) => ({
  name: index === 9999 ? "Publish" : ["Extract", "Clean", "Load"][index % 3],
  data: { runId, index },
  opts: { attempts: 2, removeOnComplete: true },
}));

async function inOneProcess(): Promise<string> {
  const metrics = new MetricsCollector(limits);
  for (const { name, data } of jobs) {
    const attempt = async (attemptsMade: number) => metrics.step(name, () => work(Lineage, data, attemptsMade));
    await attempt(0).catch(() => attempt(1));
  }
  return JSON.stringify(metrics.results().toJSON().boundedTries);
}

test("four processes, through retries, a stall, a flow, a kill and a restart, give the bytes of one", async () => {
  const folder = mkdtempSync(join(tmpdir(), "lineage-proof-"));
  redis.afterwards(() => rmSync(folder, { recursive: true }));
  const connection = redis.connect();
  const queue = new Queue("proof", { connection }).on("error", () => {});
  const flows = new FlowProducer({ connection }).on("error", () => {});
  redis.afterwards(() => Promise.all([queue.close(), flows.close()]));
  for (let from = 0; from < 9900; from += 990) await queue.addBulk(jobs.slice(from, from + 990));
  const [parent, ...children] = jobs
    .slice(9900)
    .reverse()
    .map((job) => ({ ...job, queueName: "proof" }));
  await flows.add({ ...parent, children });

  const workers = Array.from({ length: 4 }, () =>
    fork(join(__dirname, "worker.cjs"), [redis.server.url, folder], { env: process.env }),
  );
  const exits = workers.map((worker) => once(worker, "exit"));
  const killAll = () => {
    for (const worker of workers) worker.kill("SIGKILL");
    return Promise.all(exits);
  };
  redis.afterwards(killAll);
  await Promise.race([Promise.all(workers.map((worker) => once(worker, "message"))), ...exits]);
  for (const worker of workers) worker.send("go");

  const events = () => readdirSync(folder);
  await until("most jobs have run", () => events().includes("crash-wanted"));
  await redis.server.crash();
  writeFileSync(join(folder, "crashed"), "");
  await redis.server.recover();
  const unfinished = () => queue.getJobCountByTypes("waiting", "active", "delayed", "waiting-children");
  await until("the queue is empty", async () => (await unfinished()) === 0);

  expect(await queue.getFailedCount()).toBe(0);
  expect(events()).toEqual(expect.arrayContaining(["stalled", "killed", ...workers.map(({ pid }) => `worked-${pid}`)]));
  expect(workers.map(({ signalCode, exitCode }) => signalCode ?? exitCode).filter((end) => end !== null)).toEqual([
    "SIGKILL",
  ]);
  // No worker gets to flush: a job that is complete has stored its names.
  await killAll();

  const expected = await inOneProcess();
  const results = await new RedisLineageStore(connection, PATIENT).read(runId);
  const committed = JSON.stringify(results.toJSON().boundedTries.map((result) => result.committed));
  expect(committed.match(/table_\d+/g)).toHaveLength(10_000);
  expect(committed).not.toContain("reject_");
  expect(committed).toContain('["`day-0/",2]');
  // As a boolean, because a diff of megabytes would take Jest minutes.
  expect(JSON.stringify(results.toJSON().boundedTries) === expected).toBe(true);
  expect(new Set(Lineage.report(results).problems.map(({ code }) => code))).toEqual(new Set(["attempt-lost"]));
});
