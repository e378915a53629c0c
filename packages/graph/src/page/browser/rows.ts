// Jobs and datasets as the rows of a list.
import { type Route, toHash } from "../address.js";
import { icon } from "../drawing/icons.js";
import type { Figure } from "../drawing/picture.js";
import { type Markup, markup } from "../markup.js";
import { joined } from "../words.js";
import type { Item } from "./model.js";

export function iconOf({ sign }: Figure): Markup {
  return markup`<svg class="${sign}" viewBox="0 0 16 16" aria-hidden="true">${icon(sign)}</svg>`;
}

/** A word for what needs attention, so that it is not told by colour alone. */
export function tagOf({ kind, sign, heading, isStale }: Figure): Markup | false {
  if (isStale) return markup`<span class="tag stale">stale</span>`;
  return kind === "job" && sign !== "COMPLETE" && markup`<span class="tag ${sign}">${heading}</span>`;
}

/** Lets a long name break after its separators, and not in the middle of a word. */
export function breakable(name: string): Markup[] {
  return (name.match(/[^/._]+[/._]?|./gs) ?? []).map((part, at) => markup`${at > 0 && markup`<wbr>`}${part}`);
}

/** The link of a row: the figure's name, with where it is and the note below. */
export function linkTo(figure: Figure, note?: string, route: Route = {}): Markup {
  const { address, label, title, kind, sign, notes } = figure;
  const below = joined(" · ", sign === "view" && "view", kind === "dataset" && notes[0], note);
  return markup`<a href="${toHash({ selected: address, ...route })}" title="${label}">${iconOf(figure)}<span
class="name"><b>${breakable(title)}</b>${below !== "" && markup` <small>${below}</small>`}</span>${tagOf(figure)}</a>`;
}

export function row({ label, figure }: Item, note?: string): Markup {
  if (figure) return markup`<li>${linkTo(figure, note)}</li>`;
  return markup`<li class="absent"><b>${label}</b> <small>${joined(" · ", "not on this page", note)}</small></li>`;
}

/** A name within a sentence. */
export function mention({ label, figure }: Item): Markup {
  return figure ? markup`<a href="${toHash({ selected: figure.address })}">${label}</a>` : markup`<b>${label}</b>`;
}

/** A list under its heading, which the reader can fold. Nothing, if it has no rows. */
export function section(heading: string, rows: readonly Markup[], style = "rows"): Markup | false {
  if (rows.length === 0) return false;
  return markup`<details open data-list="${heading}"><summary>${heading} <span>${rows.length}</span></summary>
<ul class="${style}">${rows}</ul></details>`;
}
