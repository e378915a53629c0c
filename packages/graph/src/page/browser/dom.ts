import { type Route, toHash } from "../address.js";
import type { Markup } from "../markup.js";

export function byId(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no element "${id}"`);
  return element;
}

/** The one way in which the script adds to the page. It takes no string, so that names stay text. */
export function fill(element: Element, content: Markup): void {
  element.innerHTML = content.text;
}

/** Every change of view goes through the address, so that a link, a reload and Back all work. */
export function go(route: Route): void {
  location.hash = toHash(route);
}
