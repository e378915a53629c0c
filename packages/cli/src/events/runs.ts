import type { Name, Run, RunChange } from "@lineage/graph";
import {
  attemptsText,
  durationText,
  isStepOf,
  jobNamer,
  printable,
  problemsText,
  startText,
  stateText,
} from "../graph-internals.js";
import { printJson } from "../output.js";
import { firstOf, print, warn } from "../terminal.js";
import { chooseJob, nameOf } from "./choose.js";
import { type EventOptions, loadGraph } from "./load.js";

export interface RunsOptions extends EventOptions {
  limit?: number;
}

const DEFAULT_LIMIT = 50;
const MAX_CHANGES = 10;
const MAX_STEPS = 5;

/** One very long name must not widen every line. */
const MAX_WIDTH = 80;

interface TableColumn {
  heading: string;
  cells: string[];
  isNumber?: boolean;
}

/** The line of headings, and then one for each run. */
function toLines(columns: readonly TableColumn[]): string[] {
  const padded = columns.map(({ heading, cells, isNumber }) => {
    const widest = cells.reduce((width, cell) => Math.max(width, cell.length), heading.length);
    const width = Math.min(widest, MAX_WIDTH);
    return [heading, ...cells].map((text) => (isNumber ? text.padStart(width) : text.padEnd(width)));
  });
  const [first = []] = padded;
  return first.map((_, line) =>
    padded
      .map((cells) => cells[line])
      .join("  ")
      .trimEnd(),
  );
}

/** The sum over each run's outputs that have the count. With no count in any run, there is no column. */
function countColumn(heading: string, key: "rowCount" | "size", found: readonly Run[]): TableColumn[] {
  const counts = found.map(({ outputs }) => outputs.flatMap((output) => output[key] ?? []));
  if (counts.every(({ length }) => length === 0)) return [];
  const total = (known: number[]) => known.reduce((sum, count) => sum + count, 0).toLocaleString("en");
  return [{ heading, isNumber: true, cells: counts.map((known) => (known.length > 0 ? total(known) : "-")) }];
}

function toTable(found: readonly Run[], nameOfJob: (job: Name) => string): string[] {
  const troubles = (run: Run) => [attemptsText(run) ?? [], problemsText(run)].flat().join(", ");
  return toLines([
    { heading: "JOB", cells: found.map(({ job }) => printable(nameOfJob(job))) },
    { heading: "START", cells: found.map(startText) },
    { heading: "DURATION", isNumber: true, cells: found.map(durationText) },
    { heading: "STATE", cells: found.map(({ state }) => stateText(state)) },
    { heading: "IN", isNumber: true, cells: found.map(({ inputs }) => String(inputs.length)) },
    { heading: "OUT", isNumber: true, cells: found.map(({ outputs }) => String(outputs.length)) },
    ...countColumn("ROWS", "rowCount", found),
    ...countColumn("BYTES", "size", found),
    { heading: "PROBLEMS", cells: found.map(troubles) },
  ]);
}

function changeLines({ changes = [] }: Run): string[] {
  const toLine = ({ change, side, dataset }: RunChange) =>
    `${change === "added" ? "+" : "-"} ${side === "inputs" ? "reads " : "writes"} ${nameOf(dataset)}`;
  return firstOf(changes.map(toLine), MAX_CHANGES).map((line) => `  ${line}`);
}

export async function runs(job: string | undefined, options: RunsOptions): Promise<void> {
  const isJson = options.format === "json";
  const { limit = isJson ? Infinity : DEFAULT_LIMIT } = options;
  // One more tells whether the limit hides any.
  const graph = await loadGraph(options, { runsPerJob: limit + 1 });
  const chosen = job === undefined ? undefined : chooseJob(graph, job);
  const all = graph.runs(chosen);
  const found = all.slice(0, limit);
  if (isJson) {
    printJson(found);
    return;
  }
  if (found.length === 0) {
    warn("the events have no runs");
    return;
  }
  const nameOfJob = jobNamer(graph.jobs());
  const [headings = "", ...rows] = toTable(found, nameOfJob);
  const changes = job === undefined ? [] : found.map(changeLines);
  print([headings, ...rows.flatMap((row, index) => [row, ...(changes[index] ?? [])])]);
  const steps = chosen ? graph.jobs().filter(({ lastRun }) => isStepOf(lastRun, chosen)) : [];
  if (steps.length > 0) {
    const names = firstOf(steps.map(nameOfJob), MAX_STEPS).join(", ");
    warn(`what its steps touched is in their own runs: ${printable(names)}`);
  }
  if (all.length > limit) warn(`older runs are left out; give a --limit above ${limit} to see them`);
}
