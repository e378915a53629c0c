import { type Markup, markup } from "../markup.js";
import { type Card, drawCards, toCards } from "./cards.js";
import type { Box, Size } from "./geometry.js";
import { layOut } from "./layout.js";
import { curvesOf, drawLabel, drawLine, LABEL_SIZE, type Line } from "./lines.js";
import type { Link, Picture } from "./picture.js";
import { layOutInRows, RAILS_WIDTH } from "./rails.js";

/** A picture, laid out and drawn as the content of an SVG element. */
export interface Scene extends Size {
  content: Markup;
}

/** The width of a character of a compact title, and all else that a row needs beside its title. */
const CHARACTER_WIDTH = 8;
const ROW_PADDING = RAILS_WIDTH + 40;

function linesOf(links: readonly Link[], cards: readonly Card[]): Line[] {
  const byFigure = new Map(cards.map((card) => [card.figure, card]));
  return links.map((link) => ({
    link,
    from: byFigure.get(link.from) as Card,
    to: byFigure.get(link.to) as Card,
    bends: [],
    label: link.lastSeen === undefined ? undefined : { x: 0, y: 0, ...LABEL_SIZE },
  }));
}

function drawCurves(lines: readonly Line[]): Markup[] {
  return lines.map((line) => drawLine(line.link, curvesOf(line)));
}

function drawLabels(lines: readonly Line[]): Markup[] {
  return lines.flatMap(({ link, label }) => (label ? drawLabel(link, label) : []));
}

/** From left to right. */
export function drawAcross({ figures, links }: Picture, isCompact: boolean): Scene {
  const cards = toCards(figures, { isCompact, columns: isCompact ? 16 : 18 });
  const lines = linesOf(links, cards);
  const size = layOut({ blocks: cards, wires: lines }, isCompact ? { column: 34, row: 10 } : { column: 44, row: 26 });
  return { ...size, content: markup`${drawCurves(lines)}${drawLabels(lines)}${drawCards(cards)}` };
}

function transposed({ x, y, width, height }: Box): Box {
  return { x: y, y: x, width: height, height: width };
}

/** From top to bottom, which holds a longer pipeline. It is a layout from left to right, mirrored in its diagonal. */
export function drawDown({ figures, links }: Picture, isInline: boolean): Scene {
  const cards = toCards(figures, { isCompact: true, isInline, columns: isInline ? 44 : 22 });
  const lines = linesOf(links, cards);
  function transposeBoxes(): void {
    for (const card of cards) card.box = transposed(card.box);
    for (const line of lines) line.label &&= transposed(line.label);
  }
  transposeBoxes();
  const size = layOut({ blocks: cards, wires: lines }, { column: isInline ? 20 : 26, row: 14 });
  const curves = markup`<g transform="matrix(0 1 1 0 0 0)">${drawCurves(lines)}</g>`;
  transposeBoxes();
  return { width: size.height, height: size.width, content: markup`${curves}${drawLabels(lines)}${drawCards(cards)}` };
}

/** One card in each row, in exactly this width. Past the height, the rows go on in another column. */
export function drawInRows({ figures, links }: Picture, width: number, height = Number.MAX_SAFE_INTEGER): Scene {
  const columns = Math.max(12, Math.floor((width - ROW_PADDING) / CHARACTER_WIDTH));
  const cards = toCards(figures, { isCompact: true, isInline: true, columns });
  const { edges, ...size } = layOutInRows(cards, linesOf(links, cards), { width, height });
  return { ...size, content: markup`${edges}${drawCards(cards)}` };
}

const SIDE_GAP = 48;
const SIDE_HEADING = 30;

/** The two sides of an answer, next to each other. The selection is in both: at the end of one, and the start of the other. */
export function drawSideBySide(upstream: Scene, downstream: Scene): Scene {
  const height = SIDE_HEADING + Math.max(upstream.height, downstream.height);
  const right = upstream.width + SIDE_GAP;
  const side = (name: string, { content, width }: Scene, x: number) =>
    markup`<text class="side ${name}" x="${x + width / 2}" y="14">${name}</text>
<g transform="translate(${x} ${SIDE_HEADING})">${content}</g>`;
  const divider = markup`<path class="divider" d="M${right - SIDE_GAP / 2} 0V${height}"/>`;
  const content = markup`${side("downstream", downstream, right)}${side("upstream", upstream, 0)}${divider}`;
  return { width: right + downstream.width, height, content };
}
