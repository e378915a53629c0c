// What a graph that is too large to read opens on: what needs attention, and then every name.
import { append, compareText } from "../../datasets.js";
import { attemptsText } from "../../text.js";
import { type Place, toHash } from "../address.js";
import type { PageData } from "../data.js";
import type { Figure } from "../drawing/picture.js";
import { type Markup, markup } from "../markup.js";
import { joined, minuteOf } from "../words.js";
import type { Model } from "./model.js";
import { iconOf, linkTo } from "./rows.js";

type List = keyof PageData["lists"];

const LISTS: Record<List, { heading: string; none: string }> = {
  failed: { heading: "Failed", none: "No job's last run failed." },
  running: { heading: "Running", none: "No job is running." },
  stale: { heading: "Stale", none: "No dataset is stale." },
  attempts: { heading: "With failed attempts", none: "No attempt failed." },
};

/** Beside the others, a list shows this many, and links to the rest. */
const ROWS_SHOWN = 8;

function reasonOf(model: Model, address: string): string {
  const run = model.jobs.get(address)?.lastRun;
  if (run) return joined(" · ", `started ${minuteOf(run.start)}`, attemptsText(run));
  return `because of ${(model.data.causes[address] ?? []).map(({ label }) => label).join(", ")}`;
}

function statusList(model: Model, list: List, limit: number): Markup {
  const addresses = model.data.lists[list];
  const rows = addresses.slice(0, limit).map((address) => {
    return markup`<li>${linkTo(model.figures.get(address) as Figure, reasonOf(model, address))}</li>`;
  });
  return markup`<section class="${list}"><h2>${LISTS[list].heading} <span>${addresses.length}</span></h2>
${rows.length > 0 ? markup`<ul class="rows">${rows}</ul>` : markup`<p class="quiet">${LISTS[list].none}</p>`}
${addresses.length > limit && markup`<a class="more" href="#${list}">All ${addresses.length}</a>`}</section>`;
}

function chip(figure: Figure): Markup {
  const { address, label, title, sign, isStale } = figure;
  const state = isStale ? "stale" : sign;
  return markup`<li><a class="${state}" href="${toHash({ selected: address })}" title="${joined(", ", label, isStale && "stale")}">${iconOf(figure)}${title}</a></li>`;
}

/** Every figure of a kind, under its schema, folder or namespace. */
function directory(model: Model, kind: Figure["kind"], heading: string): Markup | false {
  const byPlace = new Map<string, Figure[]>();
  const figures = model.data.picture.figures.filter((figure) => figure.kind === kind);
  for (const figure of figures) append(byPlace, figure.place, figure);
  const groups = [...byPlace]
    .sort(([a], [b]) => compareText(a, b))
    .map(
      ([place, members]) =>
        markup`<h3>${place.replace(/\.$/, "") || "./"}</h3><ul class="chips">${members.map(chip)}</ul>`,
    );
  return (
    groups.length > 0 &&
    markup`<section class="directory"><h2>${heading} <span>${figures.length}</span></h2>${groups}</section>`
  );
}

export function overviewOf(model: Model, place: Exclude<Place, "whole">): Markup {
  if (model.figures.size === 0) {
    return markup`<section class="empty"><h2>Nothing to draw</h2>
<p>The events have no runs. Run a job with <code>lineage run</code>, and draw the page again.</p></section>`;
  }
  if (place !== "overview") return markup`<div class="alone">${statusList(model, place, Infinity)}</div>`;
  const lists: List[] = ["failed", "running", "stale"];
  if (model.data.lists.attempts.length > 0) lists.push("attempts");
  return markup`<div class="status">${lists.map((list) => statusList(model, list, ROWS_SHOWN))}</div>
${directory(model, "dataset", "Datasets")}${directory(model, "job", "Jobs")}`;
}
