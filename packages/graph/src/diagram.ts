import { isView, SIDES } from "./datasets.js";
import type { Layer, Network } from "./network.js";
import { locationOf, type Name, type NameOptions, shortName } from "./short-name.js";
import { jobNamer } from "./text.js";
import { trace } from "./trace.js";
import type { Dataset, EarlierDataset, Job, JobDataset, RunState, Subgraph } from "./types.js";

/** Which part of a graph to draw, and how to name it. */
export interface DrawOptions extends NameOptions {
  /** Keeps only what leads to and from this dataset. */
  focus?: Name;
}

export interface DiagramNode {
  kind: "job" | "dataset" | "rolledUp" | "view";
  label: string;
  /** Follows the label in brackets, where a format has no better place for it. */
  note?: string;
}

export interface DiagramEdge {
  /** An index in the diagram's nodes. */
  from: number;
  to: number;
  /**
   * `contains` joins a dataset and one in it, or its alias. `view` leads from a table to a view on it. `unfinished` is
   * from a run that did not complete, and `earlier` from one before the latest that did.
   */
  kind: "flow" | "unfinished" | "contains" | "view" | "earlier";
  /** Of an earlier edge. */
  lastSeen?: string;
}

/** What every format draws, whether it comes from events or from one job's steps. */
export interface Diagram<Node = DiagramNode> {
  nodes: Node[];
  edges: DiagramEdge[];
}

export type GraphNode = DiagramNode & ({ job: Job; dataset?: never } | { dataset: Dataset; job?: never });

const NOTES: Record<RunState, string[]> = { COMPLETE: [], FAIL: ["failed"], ABORT: ["aborted"], RUNNING: ["running"] };

/** The whole graph, or the focus with all that leads to and from it. */
export function subgraphOf(network: Network, focus: Name | undefined, layer: Layer = network): Subgraph {
  if (!focus) return { jobs: network.jobs, datasets: layer.datasets };
  const parts = [trace(layer, focus, "upstream", Infinity), trace(layer, focus, "downstream", Infinity)];
  const kept = new Set([locationOf(focus), ...parts.flatMap(({ jobs, datasets }) => [...jobs, ...datasets])]);
  return {
    jobs: network.jobs.filter((job) => kept.has(job)),
    datasets: layer.datasets.filter((dataset) => kept.has(locationOf(dataset))),
  };
}

/** Leaves out a job that completed and only started others, as a Spark application does: it would float alone. */
function worthDrawing(jobs: readonly Job[], layer: Layer): Job[] {
  const parents = new Set(jobs.map(({ lastRun }) => lastRun.parentRunId));
  return jobs.filter((job) => {
    const hasEdges = SIDES.some((side) => layer.edgesOf(job, side).length > 0);
    const onlyStartedOthers = !hasEdges && parents.has(job.lastRun.runId);
    return !onlyStartedOthers || job.lastRun.state !== "COMPLETE";
  });
}

function datasetNode(dataset: Dataset, options: NameOptions): GraphNode {
  const label = shortName(dataset, options);
  if (isView(dataset)) return { kind: "view", label, note: dataset.type?.replace("-", " "), dataset };
  return { kind: dataset.rolledUp ? "rolledUp" : "dataset", label, dataset };
}

function kindOfEdge(edge: JobDataset | EarlierDataset): Pick<DiagramEdge, "kind" | "lastSeen"> {
  if ("lastSeen" in edge) return { kind: "earlier", lastSeen: edge.lastSeen };
  return { kind: edge.state === "COMPLETE" ? "flow" : "unfinished" };
}

export function diagramOf(network: Network, options: DrawOptions & { earlier?: boolean }): Diagram<GraphNode> {
  const layer = options.earlier ? network.withEarlier : network;
  const { jobs, datasets } = subgraphOf(network, options.focus, layer);
  const nodes = datasets.map((dataset) => datasetNode(dataset, options));
  const indexes = new Map(datasets.map((dataset, index) => [locationOf(dataset), index]));
  const edges: DiagramEdge[] = [];
  const written = new Set<number>();
  const read = new Set<number>();

  const nameOf = jobNamer(network.jobs);
  for (const job of worthDrawing(jobs, layer)) {
    const notes = [...NOTES[job.lastRun.state], ...(job.problems.length > 0 ? ["has problems"] : [])];
    const at = nodes.length;
    nodes.push({ kind: "job", label: nameOf(job), note: notes.join(", "), job });
    for (const side of SIDES) {
      for (const dataset of layer.edgesOf(job, side)) {
        const index = indexes.get(locationOf(dataset));
        if (index === undefined) continue;
        const kind = kindOfEdge(dataset);
        edges.push(side === "inputs" ? { from: index, to: at, ...kind } : { from: at, to: index, ...kind });
        (side === "inputs" ? read : written).add(index);
      }
    }
  }

  const indexesOf = (names: readonly Name[]) => names.flatMap((name) => indexes.get(locationOf(name)) ?? []);
  datasets.forEach((view, to) => {
    for (const from of indexesOf(view.tables ?? [])) edges.push({ from, to, kind: "view" });
  });

  datasets.forEach((dataset, inner) => {
    const location = locationOf(dataset);
    // Two names of the same data are joined once, as if the later lay in the earlier.
    const sameData = layer.containment.sameAs(location).flatMap((alias) => indexes.get(alias) ?? []);
    const containers = [...sameData.filter((other) => other < inner), ...indexesOf(layer.containment.around(location))];
    for (const outer of containers) {
      // The line runs as data does, from what is written to what is read. Where none flows, it only shows the nearest.
      const flowsOut = written.has(inner) && read.has(outer);
      const flowsIn = written.has(outer) && read.has(inner);
      if (flowsOut) edges.push({ from: inner, to: outer, kind: "contains" });
      if (flowsIn || (!flowsOut && outer === containers[0])) edges.push({ from: outer, to: inner, kind: "contains" });
    }
  });
  return { nodes, edges };
}
