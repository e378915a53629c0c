import { type Diagram, diagramOf, type DrawOptions } from "../diagram.js";
import { type LineageGraph, networkOf } from "../graph.js";
import { SCRIPT } from "./built-script.js";
import { type PageData, pageDataOf } from "./data.js";
import { legendOf } from "./drawing/legend.js";
import { drawAcross } from "./drawing/scene.js";
import { Markup, markup } from "./markup.js";
import { pack } from "./packing.js";
import { STYLE } from "./style/index.js";
import { counted, minuteOf } from "./words.js";

const MAX_NODES = 1000;
const MAX_EDGES = 10_000;

/** With this, the browser itself sees to it that the page loads nothing. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

function checkSize({ nodes, edges }: Diagram): void {
  if (nodes.length <= MAX_NODES && edges.length <= MAX_EDGES) return;
  const size = `${counted(nodes.length, "node")} and ${counted(edges.length, "edge")}`;
  const limit = `${counted(MAX_NODES, "node")} and ${counted(MAX_EDGES, "edge")}`;
  throw new RangeError(`the graph has ${size}, and a page holds ${limit}`);
}

function countsOf({ lists }: PageData): Markup {
  const count = (list: keyof typeof lists, words: string = list) =>
    markup`<a href="#${list}" class="${lists[list].length > 0 ? list : "none"}"><b>${lists[list].length}</b> ${words}</a>`;
  return markup`${count("failed")}${count("running")}${count("stale")}
${lists.attempts.length > 0 && count("attempts", "with failed attempts")}`;
}

/** With no "<" in it, no name can end the element or open a comment. */
function jsonOf(data: PageData): Markup {
  return new Markup(JSON.stringify(pack(data)).replaceAll("<", "\\u003c"));
}

/**
 * The graph as one HTML page, which works offline and loads nothing.
 *
 * @throws `RangeError` past 1,000 jobs and datasets, or 10,000 edges. Give a `focus` then.
 */
export function toHtml(graph: LineageGraph, options: DrawOptions = {}): string {
  const diagram = diagramOf(networkOf(graph), { ...options, earlier: true });
  checkSize(diagram);
  const data = pageDataOf(graph, diagram, options);
  // Laid out here, since that takes seconds for a large graph, and so that it shows where scripts do not run.
  const whole = drawAcross(data.picture, false);

  const title = data.focus ? `Lineage of ${data.focus.label}` : "Lineage";
  const jobCount = diagram.nodes.filter(({ job }) => job).length;
  const made = new Date().toISOString();
  return markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${new Markup(STYLE)}</style>
<header>
<h1><a href="#">${title}</a></h1>
<p id="size">${counted(jobCount, "job")} · ${counted(diagram.nodes.length - jobCount, "dataset")}</p>
<nav id="counts" aria-label="Status">${countsOf(data)}</nav>
<div id="finder">
<input id="search" type="search" placeholder="Search" aria-label="Search jobs, datasets and columns" autocomplete="off"
autocapitalize="off" spellcheck="false" role="combobox" aria-controls="matches" aria-expanded="false">
<div id="results" hidden><ul id="matches" class="rows" role="listbox"></ul><p id="found" role="status"></p></div>
</div>
<button id="theme" aria-label="Switch between light and dark" title="Light or dark">◐</button>
</header>
<main>
<div id="stage">
<nav id="bar" aria-label="Views"></nav>
<div id="overview" hidden></div>
<div id="drawing">
<svg id="canvas" viewBox="-30 -30 ${whole.width + 60} ${whole.height + 60}" role="application" aria-label="Jobs and datasets">
<g id="scene" data-width="${whole.width}" data-height="${whole.height}">${whole.content}</g>
</svg>
<div id="zoom">
<button id="zoom-out" aria-label="Zoom out" title="Zoom out (-)">−</button>
<button id="zoom-in" aria-label="Zoom in" title="Zoom in (+)">+</button>
<button id="fit" title="Show all (0)">Fit</button>
</div>
</div>
</div>
<aside id="panel" aria-label="Details" hidden></aside>
</main>
<footer><ul id="legend">${legendOf(data.picture)}</ul>
<span>Made <time datetime="${made}">${minuteOf(made)}</time> · times in UTC</span></footer>
<script id="data" type="application/json">${jsonOf(data)}</script>
<script>${new Markup(SCRIPT)}</script>
</html>
`.text;
}
