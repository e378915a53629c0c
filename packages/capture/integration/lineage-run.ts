import { spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { createProject, type Program } from "../test/support.js";

const COMMAND = join(__dirname, "../../cli", require("../../cli/package.json").bin.lineage);

/** Runs an ES module, under `lineage run` unless `captured` is false. Datasets have their names in the last event. */
export async function runJob({ source, aliases, env, node = process.execPath }: Program, captured = true) {
  const folder = createProject({ "job.mjs": source }, aliases);
  const args = captured ? [COMMAND, "run", "--", node, "job.mjs"] : ["job.mjs"];
  const child = spawn(node, args, { cwd: folder, env: { ...process.env, ...env }, stdio: "pipe", timeout: 60_000 });
  const ended = new Promise((resolve) => child.on("close", (code, signal) => resolve(code ?? signal)));
  const [stdout, stderr, status] = await Promise.all([text(child.stdout), text(child.stderr), ended]);
  const file = join(folder, ".lineage/events.jsonl");
  const event = existsSync(file) ? JSON.parse(readFileSync(file, "utf8").trimEnd().split("\n").at(-1)!) : {};
  const { inputs = [], outputs = [], run } = event;
  const names = (datasets) => datasets.map(({ name }) => name).sort();
  const rows = outputs.map(({ name, outputFacets }) => [name, outputFacets?.outputStatistics?.rowCount]);
  const { codes: problems = [], subjects = [] } = run?.facets?.lineage_problems ?? {};
  const lineage = { read: names(inputs), wrote: names(outputs), rows: Object.fromEntries(rows), problems, subjects };
  return { status, stdout, stderr, event, ...lineage };
}
