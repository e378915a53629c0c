import { extname } from "node:path";
import type { LineageGraph, Name } from "@lineage/graph";
import { type DrawOptions, toDot, toHtml, toMermaid } from "@lineage/graph/draw";
import { CAVEAT_TEXT, jobNamer, networkOf, printable, subgraphOf } from "../graph-internals.js";
import { jsonLines, save } from "../output.js";
import { warn, warnOf } from "../terminal.js";
import { chooseDataset } from "./choose.js";
import { type EventOptions, loadGraph } from "./load.js";

function toPage(graph: LineageGraph, options: DrawOptions): string {
  try {
    return toHtml(graph, options);
  } catch (cause) {
    if (!(cause instanceof RangeError)) throw cause;
    const remedy = options.focus ? "--focus on another dataset, or use --format dot" : "give --focus NAME";
    throw new Error(`${cause.message}; ${remedy}`, { cause });
  }
}

function toJson(graph: LineageGraph, { focus }: DrawOptions): string {
  return `${jsonLines(subgraphOf(networkOf(graph), focus))
    .map(printable)
    .join("\n")}\n`;
}

const FORMATS = { html: toPage, mermaid: toMermaid, dot: toDot, json: toJson };
type Format = keyof typeof FORMATS;

const BY_EXTENSION: Record<string, Format> = {
  ".html": "html",
  ".htm": "html",
  ".dot": "dot",
  ".gv": "dot",
  ".json": "json",
};

/** Mermaid's text in a file with such an ending would look like a broken picture. */
const PICTURE = /\.(?:svg|png|jpe?g|pdf)$/i;

export interface DrawCommandOptions extends EventOptions {
  format?: Format;
  focus?: string;
  output?: string;
}

/** Only the page draws the edges of earlier runs. */
function warnOfEarlierEdges(graph: LineageGraph, focus: Name): void {
  const nameOfJob = jobNamer(graph.jobs());
  for (const direction of ["upstream", "downstream"] as const) {
    warnOf(CAVEAT_TEXT.earlier(direction), graph.caveats(focus, direction).earlier.map(nameOfJob));
  }
}

export async function draw(options: DrawCommandOptions): Promise<void> {
  const { output = "-" } = options;
  if (options.format === undefined && PICTURE.test(output)) {
    throw new Error("graph draws no pictures; write a page with -o FILE.html, or give --format dot to Graphviz");
  }
  const format = options.format ?? BY_EXTENSION[extname(output).toLowerCase()] ?? "mermaid";
  const graph = await loadGraph(options);
  const focus = options.focus === undefined ? undefined : await chooseDataset(graph, options.focus);
  if (graph.jobs().length === 0) warn("the events have no runs");
  if (focus && format !== "html") warnOfEarlierEdges(graph, focus);
  const text = FORMATS[format](graph, { focus, folder: process.cwd() });
  if (output === "-") process.stdout.write(text);
  else await save(output, text);
}
