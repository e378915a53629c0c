// What follows the # in the page's address: `dataset=s3://lake/orders&only=downstream`, `job=shop/load` or `failed`.
import { locationOf, type Name } from "../short-name.js";
import { printable } from "../text.js";
import type { Direction } from "../types.js";

const PLACES = ["overview", "whole", "failed", "running", "stale", "attempts"] as const;

/** A view of the page with no selection. All but `whole` are lists. */
export type Place = (typeof PLACES)[number];

/** What the page shows. With nothing set, it is the page as it opens. */
export interface Route {
  place?: Place;
  /** The address of the selected job or dataset. */
  selected?: string;
  /** The traced column, as `encoded` spells it. */
  column?: string;
  only?: Direction;
  /** Whether to draw all of an answer that is too large to read at once. */
  isUncut?: boolean;
}

/** `printable` takes out half a surrogate pair, on which `encodeURIComponent` throws. */
export function encoded(text: string): string {
  return encodeURIComponent(printable(text));
}

export function datasetAddress(dataset: Name): string {
  return `dataset=${encoded(locationOf(dataset)).replaceAll("%2F", "/").replaceAll("%3A", ":")}`;
}

export function jobAddress({ namespace, name }: Name): string {
  return `job=${encoded(namespace)}/${encoded(name)}`;
}

export function toHash({ place, selected, column, only, isUncut }: Route): string {
  const parts = [place, selected, column !== undefined && `column=${column}`, only && `only=${only}`, isUncut && "all"];
  return `#${parts.filter(Boolean).join("&")}`;
}

export function toRoute(hash: string): Route {
  const parts = hash.slice(1).split("&");
  return {
    place: PLACES.find((place) => parts.includes(place)),
    selected: parts.find((part) => /^(?:job|dataset)=/.test(part)),
    column: parts.find((part) => part.startsWith("column="))?.slice("column=".length),
    only: (["upstream", "downstream"] as const).find((direction) => parts.includes(`only=${direction}`)),
    isUncut: parts.includes("all"),
  };
}
