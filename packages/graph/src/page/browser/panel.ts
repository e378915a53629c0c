import type { Direction } from "../../types.js";
import type { Figure } from "../drawing/picture.js";
import { type Markup, markup } from "../markup.js";
import { joined, minuteOf } from "../words.js";
import { DIRECTIONS, type Member } from "./answer.js";
import { warningsOf } from "./caveats.js";
import { datasetDetails, datasetWhereabouts } from "./dataset-details.js";
import { byId, fill } from "./dom.js";
import { jobDetails } from "./job-details.js";
import type { Model } from "./model.js";
import { breakable, iconOf, linkTo, tagOf } from "./rows.js";
import type { Selection } from "./selection.js";

const KINDS: Partial<Record<string, string>> = {
  table: "Table",
  file: "File or folder",
  bucket: "In object storage",
  topic: "Topic",
  view: "View",
  "materialized-view": "Materialized view",
  "foreign-table": "Foreign table",
};

const HEADINGS = { upstream: "Upstream", downstream: "Downstream" };
const VERBS = { upstream: "writes it", downstream: "reads it" };
const VIEW_WORDS = { upstream: "the view stands on it", downstream: "stands on it" };

function kindOf(model: Model, { address, sign, place }: Figure): string {
  return KINDS[model.datasets.get(address)?.type ?? sign] ?? `Job in ${place}`;
}

/** Says what a member of the answer is to a dataset that it is next to. */
function relationOf(
  { figure: selected, answer }: Selection,
  direction: Direction,
  { figure }: Member,
): string | undefined {
  const [from, to] = direction === "upstream" ? [figure, selected] : [selected, figure];
  const link = answer[direction].links.find((one) => one.from === from && one.to === to);
  if (!link || link.kind === "contains" || selected.kind === "job") return undefined;
  if (link.kind === "view") return VIEW_WORDS[direction];
  if (link.lastSeen !== undefined) return `${VERBS[direction]}, last seen ${minuteOf(link.lastSeen)}`;
  return joined(", ", VERBS[direction], link.kind === "unfinished" && "only in a run that did not complete");
}

function sideOf(selection: Selection, direction: Direction, warnings: readonly Markup[]): Markup {
  const { members } = selection.answer[direction];
  const rows = members.map((member) => {
    const relation = selection.column === undefined ? relationOf(selection, direction, member) : undefined;
    return markup`<li class="${member.isUncertain === true && "may"}">${linkTo(member.figure, relation ?? member.note)}</li>`;
  });
  const none = markup`<p class="quiet">${warnings.length > 0 ? "None is known." : "None."}</p>`;
  return markup`<details open data-list="${HEADINGS[direction]}" class="${direction}">
<summary>${HEADINGS[direction]} <span>${members.length}</span></summary>
${warnings}${rows.length > 0 ? markup`<ul class="rows">${rows}</ul>` : none}</details>`;
}

/** Fills the panel for a selection. Gives the directions in which its answer has a caveat. */
export function showPanel(model: Model, selection: Selection, closeHash: string): Direction[] {
  const { figure, column, route } = selection;
  const job = model.jobs.get(figure.address);
  const dataset = model.datasets.get(figure.address);
  const sides = DIRECTIONS.map((direction) => ({ direction, warnings: warningsOf(model, figure, direction) }));
  const lists = sides
    .filter(({ direction }) => (route.only ?? direction) === direction)
    .map(({ direction, warnings }) => sideOf(selection, direction, warnings));

  const panel = byId("panel");
  // The part that scrolls is made anew, so it starts at its top.
  fill(
    panel,
    markup`<div id="heading"><p class="kind">${iconOf(figure)}${kindOf(model, figure)}${tagOf(figure)}</p>
<h2>${breakable(figure.title)}${column !== undefined && markup`<span class="column">.${column}</span>`}</h2>
<button id="expand" aria-expanded="false" aria-controls="details">Details</button>
<a id="close" href="${closeHash}" aria-label="Close" title="Close (Esc)">×</a></div>
<div id="details">${dataset !== undefined && markup`<p class="label">${breakable(figure.label)}</p>${datasetDetails(model, dataset, route)}`}
${job !== undefined && jobDetails(model, job)}${lists}${dataset !== undefined && datasetWhereabouts(model, dataset)}</div>`,
  );
  panel.classList.remove("expanded");
  panel.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  byId("expand").addEventListener("click", () => {
    const isExpanded = panel.classList.toggle("expanded");
    byId("expand").setAttribute("aria-expanded", String(isExpanded));
    byId("expand").textContent = isExpanded ? "Graph" : "Details";
  });
  return sides.filter(({ warnings }) => warnings.length > 0).map(({ direction }) => direction);
}
