import { join } from "node:path";
import { aliasesOf, clientJob } from "../test/sql/postgres-clients.js";
import { runProgram } from "../test/support.js";

/** `tracked(work)` runs under `trackRun`, and gives the last event. `outcomes` is printed at the end. */
const TRACKED = `
  import { createRequire } from "node:module";
  const { trackRun } = createRequire(import.meta.url)(${JSON.stringify(join(__dirname, "../../openlineage"))});
  const outcomes = {};
  async function tracked(work) {
    let last;
    const transport = { send: async (event) => void (last = event) };
    await trackRun({ job: { name: "job" }, transport, onProblem() {} }, work);
    return last;
  }`;

/** Runs a job under `capture()` and the rule `partitions`, and gives its `outcomes`. */
export async function runTracked(client: string, env: Record<string, string>, body: string, partitions = true) {
  const source = clientJob(client, `${TRACKED}\n${body}\nconsole.log(JSON.stringify(outcomes));`);
  const options = { rules: { partitions } };
  const { status, stdout, stderr } = await runProgram({
    source,
    format: "esm",
    aliases: aliasesOf(client),
    env,
    options,
  });
  expect({ status, stderr: status === 0 ? "" : stderr }).toEqual({ status: 0, stderr: "" });
  return JSON.parse(stdout);
}

/** An event as `reads > writes ! subjects`, without the database and the given schema in any name. */
export function summaryOf({ inputs, outputs, run }, schema: string): string {
  const short = (name: string) => name.replace(`${schema}.`, "").replace(schema, "");
  const names = (datasets) => datasets.map(({ name }) => short(name.replace(/^\w+\./, ""))).sort();
  const { subjects = [] } = run.facets?.lineage_problems ?? {};
  const problems = subjects.map(({ code, subject }) => (code === "unreadable-sql" ? short(subject) : code)).sort();
  return [...names(inputs), ">", ...names(outputs), ...(problems.length > 0 ? ["!", ...problems] : [])].join(" ");
}
