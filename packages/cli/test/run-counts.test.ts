import { join } from "node:path";
import { project, requireOf, run, runJob } from "./run-support";
import { lineage } from "./support";

/** A driver of the job's own, whose `insert(table, rows)` records a write. */
const DRIVER = `const { Metrics } = ${requireOf("@lineage/core")};
  const table = (name) => ({ system: "bigquery", segments: ["p", "d", name] });
  let tools;
  const hook = { package: "node:os", versions: "*", patch: (_exports, given) => (tools = given) };
  require(${JSON.stringify(join(__dirname, "../../capture"))}).capture({ drivers: [{ name: "mine", hooks: [hook] }] });
  const insert = (name, rows) => tools.record({ writes: [{ dataset: table(name), rows }] });`;

function countsIn(event) {
  const entries = event.outputs.map(({ name, outputFacets }) => {
    const { rowCount, size } = outputFacets?.outputStatistics ?? {};
    return [name.replace(/.*\//, ""), { rowCount, size }];
  });
  return Object.fromEntries(entries);
}

test("rows add up over calls, steps and processes, an empty load has 0, and what is not known is left out", async () => {
  const { events } = await runJob(
    `${DRIVER} insert("a", 2); Metrics.step("S", () => insert("a", 3)); insert("empty", 0); insert("unknown");
     require("child_process").execFileSync(process.execPath, ["child.js"]);
     process.on("exit", () => insert("a", 100));`,
    { "child.js": `${DRIVER} insert("a", 10);` },
  );
  expect(countsIn(events.at(-1))).toEqual({
    "p.d.a": { rowCount: 115 },
    "p.d.empty": { rowCount: 0 },
    "p.d.unknown": {},
  });
});

test.each([
  ["throws", `throw new Error()`],
  ["has a process that is killed", `require("child_process").spawnSync(process.execPath, ["child.js"])`],
])("a run that %s has its names, and no counts", async (_how, ending) => {
  const files = { "child.js": `${DRIVER} insert("a", 10); process.kill(process.pid, "SIGKILL");` };
  const { events } = await runJob(`${DRIVER} insert("a", 2); ${ending}`, files);
  expect(countsIn(events.at(-1))).toEqual({ "p.d.a": {} });
});

test("a local file has its size, whether it is new or not, and a folder of partitions has none", async () => {
  const { events } = await runJob(
    `for (const path of ["new.csv", "old.csv", "parts/dt=1/a.csv"]) fs.writeFileSync(path, "12345");`,
    { "old.csv": "", "parts/dt=1/keep": "" },
  );
  expect(countsIn(events.at(-1))).toEqual({ "new.csv": { size: 5 }, "old.csv": { size: 5 }, parts: {} });
});

test("a step's facet counts its attempts and failures, even if it never touched anything", async () => {
  const job = `${DRIVER}
    const attempt = (step, work) => { try { Metrics.step(step, work); } catch {} };
    for (const fails of [true, true, false, true]) attempt("Sync", () => { insert("a", 1); if (fails) throw 1; });
    attempt("Broken", () => { throw 1; });
    attempt("Idle", () => {});`;
  const { events } = await run(project({ "job.js": job }), ["--steps", "node", "job.js"]);
  const ends = events.filter(({ eventType, run }) => eventType !== "START" && run.facets.lineage_step);
  expect(ends.map(({ eventType, run }) => ({ eventType, ...run.facets.lineage_step }))).toMatchObject([
    {
      name: "Sync",
      eventType: "COMPLETE",
      attempts: 4,
      failures: 3,
      lastAttempt: { outcome: "FAIL", time: expect.stringMatching(/Z$/) },
    },
    { name: "Broken", eventType: "FAIL", attempts: 1, failures: 1 },
  ]);
});

test("a step with no dataset ends by its attempts, also once it has been sent as running", async () => {
  const job = `${DRIVER}
    try { Metrics.step("Broken", () => { throw 1; }); } catch {}
    const timer = setInterval(() => {
      if (require("fs").readFileSync(".lineage/events.jsonl", "utf8").includes("Broken")) clearInterval(timer);
    }, 100);`;
  const folder = project({ "job.js": job });
  const { events } = await run(folder, ["--steps", "node", "job.js"]);
  expect(events.findLast(({ job }) => job.name === "job.Broken").eventType).toBe("FAIL");
  expect(lineage(["runs", "job", "--events", `${folder}/.lineage`]).stderr).toContain("in their own runs: job.Broken");
});

test("facts survive a crash, under the config's aliases, and a scratch table is left out", async () => {
  const config = { rules: { aliases: { "bq://p.d": "bq://real.d" } } };
  const { last, events } = await runJob(
    `${DRIVER} const end = (name) => ({ dataset: table(name), column: "email" });
     const facts = [
       { kind: "flow", from: end("a"), to: end("stage"), how: "copied" },
       { kind: "flow", from: end("stage"), to: end("b"), how: "copied" },
       ...["made", "dropped"].map((kind, at) => ({ kind, at, dataset: table("stage") })),
     ];
     tools.record({ reads: [end("a"), end("stage")], writes: [end("stage"), end("b")], facts });
     process.kill(process.pid, "SIGKILL");`,
    { "lineage.config.json": JSON.stringify(config) },
  );
  expect(last).toMatchObject({ read: ["bigquery/real.d.a"], wrote: ["bigquery/real.d.b"] });
  expect(events.at(-1).outputs[0].facets.columnLineage.fields.email.inputFields).toMatchObject([
    { name: "real.d.a", field: "email" },
  ]);
});
