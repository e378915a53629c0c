import type { Dataset, Direction, Job, LineageGraph } from "@lineage/graph";
import { drawTree } from "../branches.js";
import {
  CAVEAT_TEXT,
  columnCaveatsOf,
  columnTreeOf,
  doubtsOf,
  jobNamer,
  networkOf,
  problemText,
  treeOf,
} from "../graph-internals.js";
import { printJson } from "../output.js";
import { print, warn, warnOf } from "../terminal.js";
import { chooseStart } from "./choose.js";
import { toColumnBranches } from "./column-tree.js";
import { type EventOptions, loadGraph } from "./load.js";
import { toBranches } from "./trace-tree.js";
import type { JobNamer, TreeText } from "./tree-text.js";

export interface TraceOptions extends EventOptions {
  depth?: number;
  column?: string;
}

interface Question extends TraceOptions {
  graph: LineageGraph;
  dataset: Dataset;
  direction: Direction;
  nameOfJob: JobNamer;
}

/** Each level indents all below it, so the text of a chain grows with the square of its length. */
const TREE_DEPTH = 500;

function warnOfProblems(message: string, jobs: readonly Job[], nameOfJob: JobNamer): void {
  const withProblems = (job: Job) => `${nameOfJob(job)}: ${doubtsOf(job).map(problemText).join(", ")}`;
  warnOf(message, jobs.map(withProblems));
}

function printTree({ depth = Infinity }: Question, toText: (depth: number) => TreeText, ifEmpty: string): void {
  const { root, isCut } = toText(Math.min(depth, TREE_DEPTH));
  print(drawTree(root));
  if (!root.branches?.length) warn(ifEmpty);
  if (isCut && depth > TREE_DEPTH) warn(`a tree ends at ${TREE_DEPTH} jobs deep; --format json has all`);
}

function traceDataset(question: Question): void {
  const { graph, dataset, direction, depth, nameOfJob } = question;
  const { earlier, mayBelong } = graph.caveats(dataset, direction);
  if (question.format === "json") {
    printJson(graph[direction](dataset, { depth }));
    warnOf(CAVEAT_TEXT.earlier(direction), earlier.map(nameOfJob));
  } else {
    const treeTo = (levels: number) => treeOf(networkOf(graph), dataset, direction, levels);
    printTree(question, (levels) => toBranches(treeTo(levels), direction, nameOfJob), CAVEAT_TEXT.noJob(direction));
  }
  warnOfProblems(CAVEAT_TEXT.mayBelong, mayBelong, nameOfJob);
}

function traceColumn(question: Question, column: string): void {
  const { graph, dataset, direction, depth, nameOfJob } = question;
  const network = networkOf(graph);
  if (question.format === "json") {
    printJson(graph.traceColumn(dataset, column, direction, { depth }));
  } else {
    const treeTo = (levels: number) => columnTreeOf(network, dataset, column, direction, levels);
    const ifEmpty = direction === "upstream" ? CAVEAT_TEXT.noJob(direction) : "no job's recent runs used it";
    printTree(question, (levels) => toColumnBranches(treeTo(levels), direction, nameOfJob), ifEmpty);
  }
  if (graph.columns(dataset).length === 0)
    warn("no column of that dataset is known, so the answer is that for all of it");
  warnOfProblems(CAVEAT_TEXT.mayBelong, columnCaveatsOf(network, dataset, column, direction).mayBelong, nameOfJob);
}

export async function trace(direction: Direction, name: string, options: TraceOptions): Promise<void> {
  const graph = await loadGraph(options);
  const { dataset, column } = await chooseStart(graph, name, options.column);
  const question = { ...options, graph, dataset, direction, nameOfJob: jobNamer(graph.jobs()) };
  if (column === undefined) traceDataset(question);
  else traceColumn(question, column);
}
