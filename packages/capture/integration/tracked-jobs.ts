// Runs many jobs in one captured process, each a run with events of its own, since a process costs far more than a job.
import { aliasesOf, clientJob } from "../test/sql/postgres-clients.js";
import { type Program, runProgram } from "../test/support.js";

/** Installs other packages of the workspace in a job's folder. */
export const siblings = (...names: string[]) =>
  Object.fromEntries(names.map((name) => [`@lineage/${name}`, `../../${name}`]));

const TRACKING = `
  import { readFileSync, writeFileSync } from "node:fs";
  import { LineageGraph } from "@lineage/graph";
  import { GOOGLE_LIMITS, trackRun } from "@lineage/openlineage";
  async function track(name, work, options) {
    const events = [];
    const transport = { async send(event) { events.push(JSON.parse(JSON.stringify(event))); } };
    const db = open();
    const { query, release } = await db.reserve();
    await trackRun({ job: { namespace: "test", name }, transport, onProblem() {}, ...options }, () => work(query));
    release();
    await db.end();
    return events;
  }`;

/** Runs code in which `track(name, (query) => …)` gives a job's events. It gives the JSON that the code prints. */
export async function runTracked(client: string, url: string, body: string, more: Partial<Program> = {}) {
  const { status, stdout, stderr } = await runProgram({
    source: clientJob(client, `${TRACKING}\n${body}`),
    format: "esm",
    aliases: { ...aliasesOf(client), ...siblings("graph", "openlineage") },
    env: { DATABASE_URL: url },
    ...more,
  });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return JSON.parse(stdout);
}

const WORDS = {
  IDENTITY: "copied",
  TRANSFORMATION: "computed",
  AGGREGATION: "aggregated",
  CONDITIONAL: "steers",
  FILTER: "filters",
};

const short = ({ type, name }, field?: string) =>
  (type === "JOB" ? "job" : name.split(".").at(-1)) + (field ? `.${field}` : "");

/** An event's `lineage` facet, as lines such as `orders.amount aggregated revenue.total`. */
export function edgesIn(event): string[] {
  const lines = (event.job.facets?.lineage?.entries ?? []).flatMap((entry) => {
    const targets = [[undefined, entry], ...Object.entries(entry.fields ?? {})];
    return targets.flatMap(([field, { inputs = [] }]) =>
      inputs.map((input) => {
        const how = WORDS[input.transformations?.[0].subtype] ?? "may";
        return `${short(input, input.field)} ${how} ${short(entry, field)}`;
      }),
    );
  });
  return lines.sort();
}

export const problemsIn = (event): string[] => event.run.facets?.lineage_problems?.codes ?? [];
