import type { LineageEntry, LineageReport } from "@lineage/core";
import { type Branch, drawTree } from "./branches.js";
import { labelOf, stepLabel } from "./entries.js";
import { append } from "./graph-internals.js";

function leaf(entry: LineageEntry): Branch {
  return { text: labelOf(entry) + (entry.truncated ? "  (rolled up)" : "") };
}

/** A report for people: each step, with what it read, what it wrote and its problems. */
export function toTree({ steps, problems }: LineageReport, uncommitted: ReadonlySet<string>): string[] {
  const branches = new Map<string, Branch[]>();
  for (const { step, sources, sinks } of steps) {
    if (sources.length > 0) append(branches, step, { text: "read", branches: sources.map(leaf) });
    if (sinks.length > 0) append(branches, step, { text: "wrote", branches: sinks.map(leaf) });
  }
  for (const { step, code } of problems) append(branches, step, { text: `problem: ${code}` });
  return [...branches.keys()].sort().flatMap((step) => {
    const text = stepLabel(step) + (uncommitted.has(step) ? "  (never committed)" : "");
    return drawTree({ text, branches: branches.get(step) });
  });
}
