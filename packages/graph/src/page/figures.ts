// From the graph's diagram to the words of its cards.
import { isView } from "../datasets.js";
import type { Diagram, GraphNode } from "../diagram.js";
import { locationOf } from "../short-name.js";
import { startText, STATES } from "../text.js";
import type { Dataset, Job } from "../types.js";
import { datasetAddress, jobAddress } from "./address.js";
import { storeKindOf } from "./drawing/icons.js";
import type { Figure, Picture } from "./drawing/picture.js";

/** Cuts after the last separator, but keeps a `*` with its part: `raw/orders/*` gives `raw/` and `orders/*`. */
function cutLast(text: string, separator: string): [before: string, last: string] {
  const at = text.replace(/.\*$/, "").lastIndexOf(separator) + 1;
  return [text.slice(0, at), text.slice(at)];
}

/** `postgres://db:5432/shop.public.carts` is the table `carts`, in `shop.public`, on `db:5432`, a `postgres`. */
function datasetFigure(dataset: Dataset, label: string, isStale: boolean): Figure {
  const [scheme = "", store = "file"] = /^(?:([^/:]*):(?:\/\/)?)?/.exec(label) ?? [];
  const [folder, last] = cutLast(label.slice(scheme.length), "/");
  const isTable = storeKindOf(dataset) === "table" && !dataset.namespace.startsWith("sqlite:");
  const [schema, title] = isTable ? cutLast(last, ".") : ["", last];
  const place = store === "file" ? folder : folder.slice(0, -1);
  return {
    address: datasetAddress(dataset),
    label,
    kind: "dataset",
    sign: isView(dataset) ? "view" : storeKindOf(dataset),
    heading: isView(dataset) ? `${store} view` : store,
    title: title || label,
    notes: [schema.slice(0, -1), place, dataset.rolledUp ? "rolled up" : ""].filter((note) => note !== ""),
    place: title ? label.slice(0, -title.length) : "",
    isRolledUp: dataset.rolledUp,
    isStale,
    hasProblems: false,
  };
}

function jobFigure(job: Job, label: string): Figure {
  const { state } = job.lastRun;
  return {
    address: jobAddress(job),
    label,
    kind: "job",
    sign: state,
    heading: STATES[state].word,
    title: label,
    notes: [startText(job.lastRun).slice(0, -":00Z".length)],
    place: job.namespace,
    isRolledUp: false,
    isStale: false,
    hasProblems: job.problems.length > 0,
  };
}

export function pictureOf({ nodes, edges }: Diagram<GraphNode>, staleLocations: ReadonlySet<string>): Picture {
  const figures = nodes.map(({ job, dataset, label }) => {
    return job ? jobFigure(job, label) : datasetFigure(dataset, label, staleLocations.has(locationOf(dataset)));
  });
  const links = edges.map((edge) => ({ ...edge, from: figures[edge.from] as Figure, to: figures[edge.to] as Figure }));
  return { figures, links };
}
