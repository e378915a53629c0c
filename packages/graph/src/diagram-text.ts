import type { Diagram, DiagramNode } from "./diagram.js";
import { printable } from "./text.js";

function captionOf({ label, note }: DiagramNode): string {
  return printable(note ? `${label} (${note})` : label);
}

const MERMAID_SHAPES = { job: ["([", "])"], dataset: ["[", "]"], rolledUp: ["[[", "]]"], view: ["[/", "/]"] } as const;
const MERMAID_LINES = {
  flow: "-->",
  unfinished: "-->|unfinished|",
  contains: "-.->",
  view: "==>",
  earlier: "-.->|earlier|",
};

/**
 * Even in quotes, Mermaid looks for Markdown, HTML, formulas, icons (`fa:fa-x`) and keywords (`direction TB`). So all
 * but the plainest characters go in as entity codes.
 */
function mermaidText(text: string): string {
  // These two pairs are Mermaid's own stand-ins for an entity's ends. An invisible joiner keeps them apart.
  const parted = text.replace(/ﬂ(?=°)|¶(?=ß)/g, "$&\u2060");
  const coded = parted.replace(/[^\p{L}\p{M}\p{N}/.=-]|^[-=]|(?<=www)\./giu, (sign) => `#${sign.codePointAt(0)};`);
  // An empty label is a syntax error.
  return coded || "#32;";
}

export function mermaidLines({ nodes, edges }: Diagram): string[] {
  return [
    "flowchart LR",
    ...nodes.map((node, index) => `  n${index}${MERMAID_SHAPES[node.kind].join(`"${mermaidText(captionOf(node))}"`)}`),
    ...edges.map(({ from, to, kind }) => `  n${from} ${MERMAID_LINES[kind]} n${to}`),
  ];
}

const DOT_SHAPES = {
  job: "shape=box, style=rounded",
  dataset: "shape=note",
  rolledUp: "shape=folder",
  view: "shape=parallelogram",
};
const DOT_LINES = {
  flow: "",
  unfinished: ' [style=dashed, label="unfinished"]',
  contains: " [style=dotted]",
  view: " [style=bold]",
  earlier: ' [style=dashed, label="earlier"]',
};

/** Graphviz reads backslash escapes and HTML entities in a quoted label. */
function dotText(text: string): string {
  return text.replace(/["\\]/g, "\\$&").replaceAll("&", "&amp;");
}

export function dotLines({ nodes, edges }: Diagram): string[] {
  return [
    "digraph lineage {",
    "  rankdir=LR",
    '  node [fontname="Helvetica"]',
    ...nodes.map((node, index) => `  n${index} [label="${dotText(captionOf(node))}", ${DOT_SHAPES[node.kind]}]`),
    ...edges.map(({ from, to, kind }) => `  n${from} -> n${to}${DOT_LINES[kind]}`),
    "}",
  ];
}
