import { type Markup, markup } from "../markup.js";
import { dayOf } from "../words.js";
import type { Box, Point, Size, Wire } from "./geometry.js";
import type { Link } from "./picture.js";

/** A link as it is drawn. */
export interface Line extends Wire {
  link: Link;
}

/** The length of an arrowhead. */
export const HEAD = 7;

/** The room for "last seen" over a date. */
export const LABEL_SIZE: Size = { width: 68, height: 28 };

/** How far from the middle a line that runs backward meets a box, so that it does not lie on one that runs forward. */
const BACKWARD_OFFSET = 9;

/** The path of a line that leaves and arrives level, in S-curves, and of its head. */
export function curvesOf({ from, to, bends }: Wire): Markup {
  const isBackward = to.box.x < from.box.x;
  const levelOf = ({ y, height }: Box) => y + height / 2 + (isBackward ? BACKWARD_OFFSET : 0);
  const head = isBackward ? -HEAD : HEAD;
  const start = { x: from.box.x + (isBackward ? 0 : from.box.width), y: levelOf(from.box) };
  const end = { x: to.box.x + (isBackward ? to.box.width : 0) - head, y: levelOf(to.box) };
  const curves = [...bends, end].map(({ x, y }, at) => {
    const before = bends[at - 1] ?? start;
    const middle = (before.x + x) / 2;
    return markup`C${middle} ${before.y} ${middle} ${y} ${x} ${y}`;
  });
  return markup`<path d="M${start.x} ${start.y}${curves}"/>${arrowhead(end, head)}`;
}

/** An arrowhead whose base is at this point. It points left if its length is negative. */
export function arrowhead({ x, y }: Point, length: number): Markup {
  return markup`<path class="head" d="M${x} ${y - 3.5}l${length} 3.5l${-length} 3.5z"/>`;
}

export function drawLine({ kind, from, to, lastSeen }: Link, paths: Markup): Markup {
  const side = from.role === "upstream" ? from.role : to.role === "downstream" && to.role;
  const tip = lastSeen !== undefined && markup`<title>last seen ${dayOf(lastSeen)}</title>`;
  return markup`<g class="edge is-${kind} ${side}">${tip}${paths}</g>`;
}

/** Says on the edge of an earlier run when that was. */
export function drawLabel({ lastSeen = "" }: Link, { x, y, width, height }: Box): Markup {
  return markup`<g class="seen" transform="translate(${x} ${y})"><rect width="${width}" height="${height}" rx="5"/>
<text x="${width / 2}" y="12">last seen </text><text x="${width / 2}" y="24">${dayOf(lastSeen)}</text></g>`;
}
