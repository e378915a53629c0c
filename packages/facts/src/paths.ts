// The layout of facts in tries. Snapshots keep these paths, so it is a stored format: a kind's layout never changes.
//
//   metric     path
//   subjects   code, subject
//   types      DATASET, type
//   views      VIEW, TABLE
//   lives      DATASET, a time and what happened, such as "1930000000000000 made" or, if unsure, "… dropped?"
//   fields     DATASET, column, position, type
//   flows      TO, FROM, to's column, from's column, how
//
// A dataset is two parts: one of 16 buckets, and its whole name. A trie rolls up a node that has too many children, and
// with the buckets 200 tables are 16 nodes of 13. The job's own code is the name "job", and any column is "".
// What matters least comes last, since that is what a trie gives up first: the columns go, and the tables' edge stays.
import { formatFqn, type Fqn, parseFqn } from "@lineage/fqn";
import type { Fact, FlowEnd, FlowFact, LifeFact, TypeFact } from "./fact.js";

/** The namespace of the metrics that hold facts. */
export const FACTS_NAMESPACE = "lineage.facts";

/** Stands for the parts of a subject's path that its trie has rolled up. */
const MANY = "*";
const JOB = "job";
const BUCKETS = 16;

/** Where a fact is kept: `Metrics.boundedTrie(FACTS_NAMESPACE, metric).add(path)` records it. */
export interface FactPath {
  /** The name of the trie in {@link FACTS_NAMESPACE}. */
  metric: string;
  /** The path in that trie. */
  path: string[];
}

function partsOf(dataset: Fqn | "job"): [bucket: string, name: string] {
  const name = dataset === JOB ? JOB : formatFqn(dataset);
  let hash = 0;
  for (let at = 0; at < name.length; at++) hash = (hash * 31 + name.charCodeAt(at)) % 65_521;
  return [(hash % BUCKETS).toString(BUCKETS), name];
}

function pathOfFlow({ from, to, how }: FlowFact): string[] {
  const datasets = [to, from].flatMap((end) => partsOf(end === JOB ? JOB : end.dataset));
  const columns = [to, from].map((end) => (end === JOB ? "" : (end.column ?? "")));
  return [...datasets, ...columns, how];
}

/**
 * Where a fact is kept.
 *
 * @throws `RangeError` for a dataset whose name is not valid.
 */
export function pathOfFact(fact: Fact): FactPath {
  switch (fact.kind) {
    case "subject":
      return { metric: "subjects", path: [fact.code, fact.subject] };
    case "type":
      return { metric: "types", path: [...partsOf(fact.dataset), fact.type] };
    case "view":
      return { metric: "views", path: [...partsOf(fact.view), ...partsOf(fact.table)] };
    case "made":
    case "dropped":
      return {
        metric: "lives",
        path: [...partsOf(fact.dataset), `${fact.at} ${fact.kind}${fact.isUnsure ? "?" : ""}`],
      };
    case "field":
      return {
        metric: "fields",
        path: [...partsOf(fact.dataset), fact.column, String(fact.position), fact.type ?? ""],
      };
    case "flow":
      return { metric: "flows", path: pathOfFlow(fact) };
    case "overflow":
      // A path that ends too soon reads as one that was rolled up.
      return { metric: `${fact.of}s`, path: [MANY] };
  }
}

function endAt(name: string, column: string | undefined): FlowEnd {
  if (name === JOB) return JOB;
  return column ? { dataset: parseFqn(name), column } : { dataset: parseFqn(name) };
}

/** A table whose history was rolled up may be there in the end. */
function lifeAt(name: string, event = `${Number.MAX_SAFE_INTEGER} made?`): LifeFact {
  const kind = event.includes("dropped") ? "dropped" : "made";
  return { kind, dataset: parseFqn(name), at: parseInt(event, 10), ...(event.endsWith("?") && { isUnsure: true }) };
}

/** What is left of a fact in a path that may be rolled up. A metric that a later release has added gives none. */
export function factAt(metric: string, path: readonly string[]): Fact | undefined {
  const [, name = "", ...rest] = path;
  switch (metric) {
    case "subjects": {
      const [code = MANY, subject = MANY] = path;
      return { kind: "subject", code, subject };
    }
    case "types": {
      const type = rest[0] as TypeFact["type"] | undefined;
      return type && { kind: "type", dataset: parseFqn(name), type };
    }
    case "views": {
      const [, table] = rest;
      return table ? { kind: "view", view: parseFqn(name), table: parseFqn(table) } : { kind: "overflow", of: "view" };
    }
    case "lives":
      return name ? lifeAt(name, rest[0]) : undefined;
    case "fields": {
      const [column, position, type] = rest;
      if (column === undefined) return undefined;
      return { kind: "field", dataset: parseFqn(name), column, position: Number(position ?? 0), ...(type && { type }) };
    }
    case "flows": {
      const [, from, toColumn, fromColumn, how = "may"] = rest;
      if (from === undefined) return { kind: "overflow", of: "flow" };
      return { kind: "flow", from: endAt(from, fromColumn), to: endAt(name, toColumn), how: how as FlowFact["how"] };
    }
    default:
      return undefined;
  }
}
