import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { createProject, type Program } from "../support.js";

const COMMAND = join(__dirname, "../../../cli/bin/lineage.js");

/** An event as `reads > writes ! subjects`. A write has its row count, where that is known: `orders=3`. */
function summaryOf({ inputs, outputs, run }) {
  const short = ({ name }) => name.replace(/^shop\./, "");
  const counted = (dataset) =>
    [short(dataset), dataset.outputFacets?.outputStatistics?.rowCount ?? []].flat().join("=");
  const { codes = [], subjects = [] } = run.facets?.lineage_problems ?? {};
  const problems = subjects.length > 0 ? subjects.map(({ subject }) => subject) : codes;
  const marked = problems.length > 0 ? ["!", ...problems.sort()] : [];
  return [...inputs.map(short).sort(), ">", ...outputs.map(counted).sort(), ...marked].join(" ");
}

/** Runs the body of an async function under `lineage run --steps`, and sums up each `step` in it, but for `setup`. */
export async function stepsUnderRun({ source, node = process.execPath, env, files }: Program) {
  const job = `const { Metrics: { step } } = require("@lineage/core");\n(async () => { ${source} })();`;
  const cwd = createProject({ ...files, "job.cjs": job });
  const args = [COMMAND, "run", "--steps", "--job", "job", "--", node, "job.cjs"];
  const { stdout } = await promisify(execFile)(node, args, { cwd, env: { ...process.env, ...env } });
  const lines = readFileSync(join(cwd, ".lineage/events.jsonl"), "utf8").trim().split("\n");
  const events = lines.map((line) => JSON.parse(line));
  const ofSteps = events.filter(({ job: { name } }) => name !== "job" && name !== "job.setup");
  const steps = Object.fromEntries(ofSteps.map((event) => [event.job.name.slice("job.".length), summaryOf(event)]));
  return { steps, stdout, events };
}
