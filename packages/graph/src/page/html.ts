import { type Diagram, diagramOf, type DrawOptions } from "../diagram.js";
import { type LineageGraph, networkOf } from "../graph.js";
import { shortName } from "../short-name.js";
import { printable } from "../text.js";
import { walk } from "../walk.js";
import { type Card, drawCard, toCard } from "./cards.js";
import { startControls } from "./controls.js";
import { detailsOf } from "./details.js";
import { layOut } from "./layout.js";
import { legendOf } from "./legend.js";
import { drawLine } from "./lines.js";
import { Markup, markup } from "./markup.js";
import { createModel, type PageData } from "./model.js";
import { createSelection } from "./selection.js";
import { STYLE } from "./style.js";
import { createViewport } from "./viewport.js";

const MAX_NODES = 1000;
const MAX_EDGES = 10_000;

/** With this, the browser itself sees to it that the page loads nothing. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

function checkSize({ nodes, edges }: Diagram): void {
  if (nodes.length <= MAX_NODES && edges.length <= MAX_EDGES) return;
  const size = `${counted(nodes.length, "node")} and ${counted(edges.length, "edge")}`;
  const limit = `${counted(MAX_NODES, "node")} and ${counted(MAX_EDGES, "edge")}`;
  throw new RangeError(`the graph has ${size}, and a page holds ${limit}`);
}

function scriptOf(graph: LineageGraph, cards: readonly Card[], edges: Diagram["edges"]): Markup {
  const indexes = new Map(cards.map(({ node }, index) => [node.dataset, index]));
  const data: PageData = {
    nodes: cards.map(({ node: { label, job, dataset }, box }) => ({
      label: printable(label),
      isJob: job !== undefined,
      box,
      containers: dataset ? graph.containers(dataset).flatMap((container) => indexes.get(container) ?? []) : [],
    })),
    edges,
  };
  // With no "<" in it, no name can end the script or open a comment.
  const json = JSON.stringify(data).replaceAll("<", "\\u003c");
  const model = `(${String(createModel)})(${json}, ${String(walk)})`;
  return new Markup(`(${String(startControls)})(${model}, ${String(createViewport)}, ${String(createSelection)});`);
}

/**
 * The graph as one HTML page, which works offline and loads nothing.
 *
 * @throws `RangeError` past 1,000 jobs and datasets, or 10,000 edges. Give a `focus` then.
 */
export function toHtml(graph: LineageGraph, options: DrawOptions = {}): string {
  const diagram = diagramOf(networkOf(graph), options);
  checkSize(diagram);
  const { nodes, edges } = diagram;
  const cards = nodes.map(toCard);
  const wires = edges.map(({ from, to, kind }) => ({
    from: cards[from] as Card,
    to: cards[to] as Card,
    bends: [],
    kind,
  }));
  const { width, height } = layOut({ blocks: cards, wires });

  const title = options.focus ? `Lineage of ${shortName(options.focus, options)}` : "Lineage";
  const jobCount = nodes.filter(({ job }) => job).length;
  return markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${new Markup(STYLE)}</style>
<header>
<h1>${title}</h1>
<p>${counted(jobCount, "job")} · ${counted(nodes.length - jobCount, "dataset")}</p>
<span id="found" role="status"></span>
<input id="search" type="search" placeholder="Search" aria-label="Search jobs and datasets" autocomplete="off">
<button id="zoom-out" aria-label="Zoom out" title="Zoom out (-)">−</button>
<button id="zoom-in" aria-label="Zoom in" title="Zoom in (+)">+</button>
<button id="fit" title="Show all (0)">Fit</button>
<button id="theme" aria-label="Switch between light and dark" title="Light or dark">◐</button>
</header>
<main>
<svg id="canvas" viewBox="-30 -30 ${width + 60} ${height + 60}" role="application" aria-label="Jobs and datasets">
<g id="scene">
${wires.map(drawLine)}
${cards.map(drawCard)}
</g>
</svg>
<aside id="panel" aria-label="Details" hidden>
<button id="close" aria-label="Close" title="Close (Esc)">×</button>
<div id="details" aria-live="polite"></div>
<div id="neighbours"></div>
</aside>
</main>
<footer><ul>${legendOf(diagram)}</ul><span>Click to trace · times in UTC</span></footer>
${nodes.map((node) => markup`<template>${detailsOf(node, graph)}</template>`)}
<script>${scriptOf(graph, cards, edges)}</script>
</html>
`.text;
}
