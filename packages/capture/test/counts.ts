import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { createProject } from "./support.js";

/** Runs the body of an async function under `lineage run`, and gives each output's row count by its name. */
export async function countsUnderRun(body: string) {
  const cwd = createProject({ "job.cjs": `(async () => { ${body} })();` });
  await promisify(execFile)(process.execPath, [join(__dirname, "../../cli/bin/lineage.js"), "run", "node", "job.cjs"], {
    cwd,
  });
  const last = readFileSync(join(cwd, ".lineage/events.jsonl"), "utf8").trim().split("\n").at(-1);
  const { outputs } = JSON.parse(last);
  return Object.fromEntries(outputs.map(({ name, outputFacets }) => [name, outputFacets?.outputStatistics.rowCount]));
}
