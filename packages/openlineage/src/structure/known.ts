import type { Fact, FieldFact, FlowEnd, FlowFact, TypeFact } from "@lineage/facts";
import type { Fqn } from "@lineage/fqn";
import type { Dataset } from "../types.js";

/** One end of an edge: a column of one of the event's datasets, any column of it, or the job's own code. */
export type End = { dataset: Dataset; column?: string | undefined } | "job";

export interface Edge {
  from: End;
  to: End;
  how: FlowFact["how"];
}

/** What a run's facts say of the datasets in one of its events. Each dataset is one object, on whichever side it is. */
export interface Known {
  types: Map<Dataset, TypeFact["type"]>;
  /** For each view, what it stands on. */
  views: Map<Dataset, Set<Dataset>>;
  fields: Map<Dataset, Map<string, Pick<FieldFact, "position" | "type">>>;
  edges: Edge[];
}

export function listIn<K, V>(lists: Map<K, V>, key: K, make: () => V): V {
  const list = lists.get(key) ?? make();
  lists.set(key, list);
  return list;
}

/**
 * A fact never adds a dataset. So what is said of one that the event lacks is passed over, and what flows through such a
 * one is taken to flow through the job's code.
 */
export function knownOf(facts: readonly Fact[], datasetOf: (fqn: Fqn) => Dataset | undefined): Known {
  const known: Known = { types: new Map(), views: new Map(), fields: new Map(), edges: [] };
  const edgeKeys = new Set<string>();

  function endOf(end: FlowEnd): End {
    const dataset = end === "job" ? undefined : datasetOf(end.dataset);
    return dataset && end !== "job" ? { dataset, column: end.column } : "job";
  }

  function addEdge({ from, to, how }: FlowFact): void {
    const edge = { from: endOf(from), to: endOf(to), how };
    const key = JSON.stringify(edge);
    const staysInJob = edge.from === "job" && edge.to === "job";
    if (!staysInJob && !edgeKeys.has(key)) known.edges.push(edge);
    edgeKeys.add(key);
  }

  for (const fact of facts) {
    if (fact.kind === "flow") {
      addEdge(fact);
    } else if (fact.kind === "view") {
      const [view, table] = [datasetOf(fact.view), datasetOf(fact.table)];
      if (view && table) listIn(known.views, view, () => new Set<Dataset>()).add(table);
    } else if (fact.kind === "type") {
      const dataset = datasetOf(fact.dataset);
      if (dataset) known.types.set(dataset, fact.type);
    } else if (fact.kind === "field") {
      const dataset = datasetOf(fact.dataset);
      const fields = dataset && listIn(known.fields, dataset, () => new Map<string, FieldFact>());
      // A table that is made in a transaction has columns before it has types.
      if (fact.type !== undefined || !fields?.has(fact.column)) fields?.set(fact.column, fact);
    }
  }
  return known;
}

const TRANSFORMATIONS = {
  copied: { type: "DIRECT", subtype: "IDENTITY" },
  computed: { type: "DIRECT", subtype: "TRANSFORMATION" },
  aggregated: { type: "DIRECT", subtype: "AGGREGATION" },
  steers: { type: "INDIRECT", subtype: "CONDITIONAL" },
  filters: { type: "INDIRECT", subtype: "FILTER" },
};

/** How a facet says what an edge does. Of one that only may hold, it says nothing. */
export function transformationsOf(how: Edge["how"]): { transformations?: object[] } {
  return how === "may" ? {} : { transformations: [TRANSFORMATIONS[how]] };
}
