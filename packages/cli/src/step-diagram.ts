import type { LineageEntry, LineageReport } from "@lineage/core";
import { identityOf, labelOf, overlaps, stepLabel } from "./entries.js";
import type { Diagram, DiagramNode } from "./graph-internals.js";

/** One job as a diagram, in which its steps take the place of jobs. */
export function toStepDiagram({ sources, sinks, steps }: LineageReport, uncommitted: ReadonlySet<string>): Diagram {
  const { nodes, edges }: Diagram = { nodes: [], edges: [] };
  const addNode = (node: DiagramNode) => nodes.push(node) - 1;

  const indexes = new Map<string, number>();
  function indexOf(entry: LineageEntry): number {
    const identity = identityOf(entry);
    const kind = entry.truncated ? "rolledUp" : "dataset";
    const index = indexes.get(identity) ?? addNode({ kind, label: labelOf(entry) });
    indexes.set(identity, index);
    return index;
  }

  for (const step of steps) {
    const note = uncommitted.has(step.step) ? "never committed" : "";
    const index = addNode({ kind: "job", label: stepLabel(step.step), note });
    for (const source of step.sources) edges.push({ from: indexOf(source), to: index, kind: "flow" });
    for (const sink of step.sinks) edges.push({ from: index, to: indexOf(sink), kind: "flow" });
  }
  for (const [sink, source] of overlaps(sinks, sources)) {
    if (indexOf(sink) !== indexOf(source)) edges.push({ from: indexOf(sink), to: indexOf(source), kind: "contains" });
  }
  return { nodes, edges };
}
