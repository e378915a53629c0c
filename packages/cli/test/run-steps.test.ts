import { execFileSync } from "node:child_process";
import { digest, project, requireOf, run, runJob } from "./run-support";

const START = `const { Lineage, Metrics } = ${requireOf("@lineage/core")};
  const write = (name) => Lineage.getSinks().add("s3", ["lake", name]);
  const attempt = (name, fails) => {
    try {
      Metrics.step("S", () => { write(name); if (fails) throw new Error(); });
    } catch {}
  };`;

const stateOfStep = (events) => events.findLast(({ job }) => job.name === "job.S").eventType;

test.each([
  ["writes and throws", `attempt("a", true)`, "FAIL"],
  ["succeeds on its retry", `attempt("a", true); attempt("a")`, "COMPLETE"],
  ["succeeds in a run that fails", `attempt("a"); throw new Error()`, "COMPLETE"],
  ["fails with nothing new, in a run that fails", `attempt("a"); attempt("a", true); throw new Error()`, "COMPLETE"],
  ["fails with a new name, in a run that fails", `attempt("a"); attempt("b", true); throw new Error()`, "FAIL"],
  ["fails with a new name, in a run that completes", `attempt("a"); attempt("b", true)`, "COMPLETE"],
])("a step that %s ends as it does under trackRun", async (_what, body, state) => {
  const tracked = `const transport = { send: async (event) => console.log(JSON.stringify(event)) };
    ${requireOf("@lineage/openlineage")}.trackRun({ job: { name: "job" }, steps: true, transport }, () => { ${body} }).catch(() => {});`;
  const folder = project({ "job.js": START + body, "tracked.js": START + tracked });
  const { events } = await run(folder, ["--steps", "node", "job.js"]);
  const stdout = execFileSync(process.execPath, ["tracked.js"], { cwd: folder, encoding: "utf8" });
  const trackedEvents = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect([stateOfStep(events), stateOfStep(trackedEvents)]).toEqual([state, state]);
});

test("a step that makes a file and throws has failed", async () => {
  const job = `${START} try { Metrics.step("S", () => { require("fs").writeFileSync("out.csv", ""); throw 1; }); } catch {}`;
  const folder = project({ "job.js": job });
  const { events } = await run(folder, ["--steps", "node", "job.js"]);
  const last = events.findLast(({ job }) => job.name === "job.S");
  expect(digest(last, folder)).toEqual({ state: "FAIL", read: [], wrote: ["out.csv"], problems: [] });
});

test("past a thousand steps, names go to the job, and that is a problem", async () => {
  const { last, stderr } = await runJob(
    `${START} for (let at = 0; at <= 1000; at++) Metrics.step("S" + at, () => write("a"));`,
  );
  expect(last).toMatchObject({ wrote: ["s3://lake/a"], problems: ["too-many-steps"] });
  expect(stderr).toContain("over 1000 steps");
});
