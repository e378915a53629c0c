// Apart from the index, so that only those who draw load the layout library.
import { diagramOf, type DrawOptions } from "./diagram.js";
import { dotLines, mermaidLines } from "./diagram-text.js";
import { type LineageGraph, networkOf } from "./graph.js";

export type { DrawOptions } from "./diagram.js";
export { toHtml } from "./page/html.js";

/** The graph as a Mermaid flowchart. */
export function toMermaid(graph: LineageGraph, options: DrawOptions = {}): string {
  return `${mermaidLines(diagramOf(networkOf(graph), options)).join("\n")}\n`;
}

/** The graph in Graphviz's language. */
export function toDot(graph: LineageGraph, options: DrawOptions = {}): string {
  return `${dotLines(diagramOf(networkOf(graph), options)).join("\n")}\n`;
}
