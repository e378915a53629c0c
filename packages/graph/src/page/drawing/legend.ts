import { STATES } from "../../text.js";
import { type Markup, markup } from "../markup.js";
import { icon } from "./icons.js";
import type { Picture } from "./picture.js";

const STORES = ["table", "view", "file", "bucket", "topic", "API"] as const;

const LINES = [
  ["view", "the view stands on it"],
  ["unfinished", "unfinished run"],
  ["earlier", "earlier run"],
  ["contains", "one holds the other"],
  ["may", "may hold the column"],
] as const;

function entry(style: string, sample: Markup, text: string): Markup {
  return markup`<li><svg class="${style}" viewBox="0 0 16 16" aria-hidden="true">${sample}</svg>${text}</li>`;
}

/** Explains the signs that the picture has, and no others. */
export function legendOf({ figures, links }: Picture): Markup {
  const signs = new Set(figures.map(({ sign }) => sign));
  const kinds = new Set(links.map(({ kind }) => kind));
  const states = (["COMPLETE", "FAIL", "ABORT", "RUNNING"] as const).filter((state) => signs.has(state));
  const line = markup`<path d="M0 8H16"/>`;
  return markup`${states.map((state) => entry(state, icon(state), `job ${STATES[state].word}`))}
${figures.some(({ hasProblems }) => hasProblems) && entry("badge", icon("problem"), "may be incomplete")}
${figures.some(({ isStale }) => isStale) && entry("", markup`<rect y="3" width="16" height="10" rx="2"/>`, "stale")}
${STORES.filter((store) => signs.has(store)).map((store) => entry(store, icon(store), store))}
${LINES.filter(([kind]) => kinds.has(kind)).map(([kind, text]) => entry(`edge is-${kind}`, line, text))}`;
}
