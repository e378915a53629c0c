// The bar above the drawing: the views to choose from, and how much of an answer is drawn.
import type { Direction } from "../../types.js";
import { type Place, type Route, toHash } from "../address.js";
import type { Picture } from "../drawing/picture.js";
import { type Markup, markup } from "../markup.js";
import type { Selection } from "./selection.js";

function tab(route: Route, isCurrent: boolean, content: Markup | string): Markup {
  return markup`<a href="${toHash(route)}" aria-current="${String(isCurrent)}">${content}</a>`;
}

export function placesBar(place: Place, note: string): Markup {
  return markup`<span class="tabs">${tab({ place: "overview" }, place === "overview", "Overview")}
${tab({ place: "whole" }, place === "whole", "Whole graph")}</span>${note !== "" && markup`<p id="notice">${note}</p>`}`;
}

export function selectionBar({ route, answer }: Selection, inDoubt: readonly Direction[], back: Place): Markup {
  function side(only: Direction): Markup {
    const doubt = inDoubt.includes(only) && markup` <span class="doubt" title="There may be more">⚠</span>`;
    const content = markup`<b class="${only}">${answer[only].members.length}</b> ${only}${doubt}`;
    return tab({ ...route, only, isUncut: false }, route.only === only, content);
  }
  const backWords = back === "whole" ? "Whole graph" : "Overview";
  return markup`<a id="back" href="${toHash({ place: back })}" aria-label="Back to the ${backWords.toLowerCase()}">←<span> ${backWords}</span></a>
<span class="tabs">${side("upstream")}${tab({ ...route, only: undefined, isUncut: false }, !route.only, "both")}${side("downstream")}</span>
<p id="notice" role="status"></p>`;
}

/** Says so where not all of an answer is drawn, or not all that is drawn is on screen. */
export function noticeOf({ route, picture }: Selection, drawn: Picture, isAllInSight: boolean): Markup {
  const [all, nearest] = [picture.figures.length - 1, drawn.figures.length - 1];
  const drawAll = markup`<a href="${toHash({ ...route, isUncut: true })}">Draw all</a>`;
  if (nearest < all)
    return markup`The nearest ${nearest} of ${all}. ${!isAllInSight && "Drag to see them. "}${drawAll}`;
  return markup`${!isAllInSight && `Drag to see all ${all}`}`;
}
