import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { digest, eventsIn, project, run, start, until } from "./run-support";

const JOB = `const fs = require("node:fs"); fs.writeFileSync("out.csv", fs.readFileSync("in.csv"));
  setInterval(() => fs.existsSync("stop") && process.exit(), 20);`;

async function startWaiting() {
  const folder = project({ "in.csv": "", "job.js": JOB });
  const temporary = project();
  const { child, ended } = start(folder, ["node", "job.js"], { TMPDIR: temporary });
  await until(() => existsSync(join(folder, "out.csv")) && eventsIn(folder).length);
  const [note] = readdirSync(join(folder, ".lineage")).filter((name) => name.endsWith(".running"));
  return { folder, temporary, child, ended, note: join(folder, ".lineage", note) };
}

/** Runs another job, and gives the aborted runs. */
async function abortedAfterNext(folder: string) {
  const { events } = await run(folder, ["--job", "next", "node", "-e", "0"]);
  return events.filter(({ eventType }) => eventType === "ABORT");
}

test("a killed run is ended by the next, once, and only when its job is gone too", async () => {
  const { folder, temporary, child, ended } = await startWaiting();
  expect(await abortedAfterNext(folder)).toEqual([]);
  child.kill("SIGKILL");
  await once(child, "exit");
  expect(await abortedAfterNext(folder)).toEqual([]);
  writeFileSync(join(folder, "stop"), "");
  await ended;

  await Promise.all([abortedAfterNext(folder), abortedAfterNext(folder)]);
  const [first, ...later] = eventsIn(folder);
  const aborted = later.filter(({ eventType }) => eventType === "ABORT");
  expect(aborted).toMatchObject([{ job: { name: "job" }, run: { runId: first.run.runId } }]);
  expect(digest(aborted[0], folder)).toEqual({ state: "ABORT", read: ["in.csv"], wrote: ["out.csv"], problems: [] });
  expect([readdirSync(temporary), readdirSync(join(folder, ".lineage"))]).toEqual([[], ["events.jsonl"]]);
});

test("a run of another machine is left alone, and one whose spool is gone says so", async () => {
  const { folder, temporary, child, ended, note } = await startWaiting();
  process.kill(-child.pid, "SIGKILL");
  await ended;
  const text = readFileSync(note, "utf8");
  writeFileSync(note, text.replace('"host":"', '"host":"other-'));
  expect(await abortedAfterNext(folder)).toEqual([]);

  writeFileSync(note, text);
  rmSync(temporary, { recursive: true });
  const [aborted] = await abortedAfterNext(folder);
  expect(digest(aborted, folder).problems).toContain("spool-failed");
});
