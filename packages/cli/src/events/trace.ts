import { mayHideName } from "@lineage/facts";
import type { Caveats, Direction, Job } from "@lineage/graph";
import { jobNamer, traceTree } from "@lineage/graph/internal";
import { drawTree } from "../branches.js";
import { printJson } from "../output.js";
import { print, warn } from "../terminal.js";
import { chooseDataset } from "./choose.js";
import { type EventOptions, loadGraph } from "./load.js";
import { toBranches } from "./trace-tree.js";

export interface TraceOptions extends EventOptions {
  depth?: number;
}

/** Each level indents all below it, so the text of a chain grows with the square of its length. */
const TREE_DEPTH = 500;

const MAX_LISTED = 5;

function warnOf(message: string, items: readonly string[]): void {
  if (items.length === 0) return;
  const more = items.length > MAX_LISTED ? [`and ${items.length - MAX_LISTED} more`] : [];
  warn(message, [...items.slice(0, MAX_LISTED), ...more]);
}

/** Names the jobs that are not in an answer but may belong there, so that it does not pass for complete. */
function warnOfJobsLeftOut({ earlier, mayBelong }: Caveats, verb: string, nameOfJob: (job: Job) => string): void {
  warnOf(`left out, since only an earlier run ${verb} a dataset on the way:`, earlier.map(nameOfJob));
  const withCodes = (job: Job) => `${nameOfJob(job)}: ${job.problems.filter(mayHideName).join(", ")}`;
  warnOf("these jobs may belong here too, since a problem may hide a name:", mayBelong.map(withCodes));
}

export async function trace(direction: Direction, name: string, options: TraceOptions): Promise<void> {
  const { depth, format } = options;
  const graph = await loadGraph(options);
  const dataset = await chooseDataset(graph, name);
  const caveats = graph.caveats(dataset, direction);
  const nameOfJob = jobNamer(graph.jobs());
  const verb = direction === "upstream" ? "wrote" : "read";
  if (format === "json") {
    printJson(graph[direction](dataset, { depth }));
    warnOfJobsLeftOut(caveats, verb, nameOfJob);
    return;
  }
  const tree = traceTree(graph, dataset, direction, Math.min(depth ?? Infinity, TREE_DEPTH));
  const { root, isCut } = toBranches(tree, nameOfJob);
  print(drawTree(root));
  if (tree.jobs.length === 0) warn(`no job's latest run ${verb} it`);
  warnOfJobsLeftOut(caveats, verb, nameOfJob);
  if (isCut && (depth ?? Infinity) > TREE_DEPTH) warn(`a tree ends at ${TREE_DEPTH} jobs deep; --format json has all`);
}
