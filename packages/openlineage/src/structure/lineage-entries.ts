// The entries of the `lineage` job facet. A consumer that has them no longer joins every input to every output, so each
// input must lead somewhere, and each output come from somewhere. Where no fact says more, that is the job's own code.
import type { Dataset } from "../types.js";
import { type Edge, type End, type Known, listIn, transformationsOf } from "./known.js";

interface Target {
  inputs: object[];
  fields: Map<string, object[]>;
}

const datasetAt = (end: End) => (end === "job" ? "job" : end.dataset);

function entityOf(place: Dataset | "job"): object {
  return place === "job" ? { type: "JOB" } : { namespace: place.namespace, name: place.name, type: "DATASET" };
}

function sourceOf({ from, how }: Edge): object {
  if (from === "job") return entityOf(from);
  return {
    ...entityOf(from.dataset),
    ...(from.column !== undefined && { field: from.column }),
    ...transformationsOf(how),
  };
}

/** An edge to a view from each of its tables from which no column is known to reach it. */
function edgesOfViews({ views, edges }: Known): Edge[] {
  const sourcesOf = new Map<Dataset | "job", Set<Dataset | "job">>();
  for (const { from, to } of edges)
    listIn(sourcesOf, datasetAt(to), () => new Set<Dataset | "job">()).add(datasetAt(from));
  return [...views].flatMap(([view, tables]) => {
    const unjoined = [...tables].filter((table) => !sourcesOf.get(view)?.has(table));
    return unjoined.map((table): Edge => ({ from: { dataset: table }, to: { dataset: view }, how: "may" }));
  });
}

/** An edge through the job's code for each input that is in no flow as a source, and each output that is in none as a target. */
function edgesOfJob({ edges }: Known, inputs: readonly Dataset[], outputs: readonly Dataset[]): Edge[] {
  const sources = new Set(edges.map(({ from }) => datasetAt(from)));
  const targets = new Set(edges.map(({ to }) => datasetAt(to)));
  return [
    ...inputs
      .filter((each) => !sources.has(each))
      .map((dataset): Edge => ({ from: { dataset }, to: "job", how: "may" })),
    ...outputs
      .filter((each) => !targets.has(each))
      .map((dataset): Edge => ({ from: "job", to: { dataset }, how: "may" })),
  ];
}

export function lineageEntries(known: Known, inputs: readonly Dataset[], outputs: readonly Dataset[]): object[] {
  const targets = new Map<Dataset | "job", Target>();
  for (const edge of [...known.edges, ...edgesOfViews(known), ...edgesOfJob(known, inputs, outputs)]) {
    const target = listIn(targets, datasetAt(edge.to), (): Target => ({ inputs: [], fields: new Map() }));
    const column = edge.to === "job" ? undefined : edge.to.column;
    const sources = column === undefined ? target.inputs : listIn(target.fields, column, (): object[] => []);
    sources.push(sourceOf(edge));
  }
  // A reader may take a facet that never says how for one that is certain throughout. Naming the job's code prevents that.
  const joinsColumns = ({ from, to }: Edge) => [from, to].every((end) => end !== "job" && end.column !== undefined);
  if (known.edges.some(joinsColumns) && known.edges.every(({ how }) => how === "may")) {
    listIn(targets, "job", (): Target => ({ inputs: [], fields: new Map() }));
  }
  return Array.from(targets, ([place, target]) => {
    const fields = Array.from(target.fields, ([column, sources]) => [column, { inputs: sources }] as const);
    return {
      ...entityOf(place),
      ...(target.inputs.length > 0 && { inputs: target.inputs }),
      ...(fields.length > 0 && { fields: Object.fromEntries(fields) }),
    };
  });
}
