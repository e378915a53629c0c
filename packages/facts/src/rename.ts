import type { Fqn } from "@lineage/fqn";
import type { Fact, FlowEnd, FlowFact } from "./fact.js";

/** What passes through a dataset that is left out still arrives, so it is taken to pass through the job's code. */
function renameFlow(fact: FlowFact, rename: (dataset: Fqn) => Fqn | undefined): FlowFact | undefined {
  function renameEnd(end: FlowEnd): FlowEnd {
    const dataset = end === "job" ? undefined : rename(end.dataset);
    return dataset ? { ...(end as object), dataset } : "job";
  }
  const [from, to] = [renameEnd(fact.from), renameEnd(fact.to)];
  return from === "job" && to === "job" ? undefined : { ...fact, from, to };
}

/** A fact with other names for its datasets, as under aliases. `rename` gives undefined for one that is left out. */
export function renameIn(fact: Fact, rename: (dataset: Fqn) => Fqn | undefined): Fact | undefined {
  switch (fact.kind) {
    case "flow":
      return renameFlow(fact, rename);
    case "view": {
      const [view, table] = [rename(fact.view), rename(fact.table)];
      return view && table && { ...fact, view, table };
    }
    case "field": {
      const dataset = rename(fact.dataset);
      return dataset && { ...fact, dataset };
    }
    case "type":
    case "made":
    case "dropped": {
      const dataset = rename(fact.dataset);
      // A root stands for many tables. It is no view because one of them is, and no scratch because one was dropped.
      const isSameTable = dataset?.segments.at(-1) === fact.dataset.segments.at(-1);
      return dataset && isSameTable ? { ...fact, dataset } : undefined;
    }
    default:
      return fact;
  }
}
