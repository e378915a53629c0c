import type { Diagram, DrawOptions, GraphNode } from "../diagram.js";
import { type LineageGraph, networkOf } from "../graph.js";
import type { NetworkData } from "../network.js";
import { locationOf, shortName } from "../short-name.js";
import { jobNamer } from "../text.js";
import type { Job, Run } from "../types.js";
import { datasetAddress, jobAddress } from "./address.js";
import type { Picture } from "./drawing/picture.js";
import { pictureOf } from "./figures.js";

const RUNS_SHOWN = 10;

/** All that the page's script is told. Jobs and datasets are given by their addresses. */
export interface PageData {
  picture: Picture;
  /** For the library's own queries, which the script runs. */
  network: NetworkData;
  folder?: string;
  focus?: { address: string; label: string };
  /** The newest runs of each job. */
  runs: Record<string, Run[]>;
  /** What the header counts. */
  lists: Record<"failed" | "running" | "stale" | "attempts", string[]>;
  /** For each stale dataset, the jobs at the root of that. With a focus, they need not be on the page. */
  causes: Record<string, { address: string; label: string }[]>;
}

/** A page with a focus holds the jobs that it draws, those that the focus's caveats name, and no others. */
function networkFor(graph: LineageGraph, drawn: readonly Job[], { focus }: DrawOptions): NetworkData {
  const { data } = networkOf(graph);
  if (!focus) return data;
  const inCaveats = (["upstream", "downstream"] as const).flatMap((side) => graph.caveats(focus, side).mayBelong);
  const kept = new Set([...drawn, ...inCaveats]);
  return { jobs: data.jobs.filter(({ job }) => kept.has(job)) };
}

export function pageDataOf(graph: LineageGraph, diagram: Diagram<GraphNode>, options: DrawOptions): PageData {
  const { failed, running, stale, failedAttempts = [] } = graph.status();
  const picture = pictureOf(diagram, new Set(stale.map(locationOf)));
  const drawn = new Set(picture.figures.map(({ address }) => address));
  const onPage = (jobs: readonly Job[]) => jobs.map(jobAddress).filter((address) => drawn.has(address));
  const staleOnPage = stale.filter((dataset) => drawn.has(datasetAddress(dataset)));
  const jobs = diagram.nodes.flatMap(({ job }) => job ?? []);
  const nameOf = jobNamer(graph.jobs());
  return {
    picture,
    network: networkFor(graph, jobs, options),
    folder: options.folder,
    focus: options.focus && { address: datasetAddress(options.focus), label: shortName(options.focus, options) },
    runs: Object.fromEntries(jobs.map((job) => [jobAddress(job), graph.runs(job).slice(0, RUNS_SHOWN)])),
    lists: {
      failed: onPage(failed),
      running: onPage(running),
      stale: staleOnPage.map(datasetAddress),
      attempts: onPage(failedAttempts),
    },
    causes: Object.fromEntries(
      staleOnPage.map(({ because, ...dataset }) => [
        datasetAddress(dataset),
        because.map((job) => ({ address: jobAddress(job), label: nameOf(job) })),
      ]),
    ),
  };
}
