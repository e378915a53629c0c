// The densest layout, and that of a narrow screen: one card in each row, with the lines beside them, as in a log of commits.
import { append } from "../../datasets.js";
import { type Markup, markup } from "../markup.js";
import { dayOf } from "../words.js";
import type { Card } from "./cards.js";
import type { Block, Point, Size } from "./geometry.js";
import { arrowhead, drawLine, HEAD, type Line } from "./lines.js";

const ROW_GAP = 7;
const NOTE_HEIGHT = 14;
const LANE_GAP = 11;
const COLUMN_GAP = 24;
const CORNER = 5;

/** The most room that the lines may take. More lanes lie closer together. */
export const RAILS_WIDTH = 84;

/** A line leaves a card this far below its middle, and enters one this far above. */
const OFFSET = 6;

/** Each card comes soon after all that leads to it, and each branch from the selection keeps together. */
function inOrder(cards: readonly Card[], lines: readonly Line[]): Block[] {
  const sources = new Map<Block, Block[]>();
  const targets = new Map<Block, Block[]>();
  for (const { from, to } of lines) {
    append(sources, to, from);
    append(targets, from, to);
  }
  const seen = new Set<Block>();
  const order: Block[] = [];
  function visit(block: Block): void {
    if (seen.has(block)) return;
    seen.add(block);
    sources.get(block)?.forEach(visit);
    order.push(block);
  }
  const followed = new Set<Block>();
  function follow(block: Block): void {
    if (followed.has(block)) return;
    followed.add(block);
    visit(block);
    targets.get(block)?.forEach(follow);
  }
  cards.filter(({ figure }) => figure.role === "selected").forEach(follow);
  cards.filter((card) => !targets.has(card)).forEach(visit);
  cards.forEach(visit);
  return order;
}

const leavesAt = ({ box }: Block) => box.y + box.height / 2 + OFFSET;
const entersAt = ({ box }: Block) => box.y + box.height / 2 - OFFSET;

/** All lines from one card share a lane. Lane 0 is next to the cards, and goes to the shortest. */
function lanesOf(lines: readonly Line[]): Map<Block, number> {
  const levels = new Map<Block, number[]>();
  for (const { from, to } of lines) append(levels, from, entersAt(to));
  const spans = [...levels].map(([from, ends]) => {
    return { from, top: Math.min(leavesAt(from), ...ends), bottom: Math.max(leavesAt(from), ...ends) };
  });
  spans.sort((a, b) => a.bottom - a.top - (b.bottom - b.top));

  const taken = new Map<number, typeof spans>();
  const lanes = new Map<Block, number>();
  for (const span of spans) {
    let lane = 0;
    while (taken.get(lane)?.some(({ top, bottom }) => top <= span.bottom && span.top <= bottom)) lane++;
    append(taken, lane, span);
    lanes.set(span.from, lane);
  }
  return lanes;
}

/** The rows are laid out in one long strip. Where that is higher than a column, it goes on in the next. */
class Columns {
  constructor(private readonly size: Size) {}

  indexAt(y: number): number {
    return Math.floor(y / this.size.height);
  }

  /** Where a point of the strip is drawn. At the foot of a column, `index` tells which of two columns is meant. */
  fold(x: number, y: number, index = this.indexAt(y)): Point {
    return { x: x + index * (this.size.width + COLUMN_GAP), y: y - index * this.size.height };
  }

  /** The parts of a path that take a vertical line from one column into the next. */
  crossings(x: number, fromY: number, toY: number): Markup[] {
    const [first, last] = [this.indexAt(fromY), this.indexAt(toY)];
    const step = Math.sign(last - first);
    const parts: Markup[] = [];
    for (let index = first; index !== last; index += step) {
      const border = Math.max(index, index + step) * this.size.height;
      const entry = this.fold(x, border, index + step);
      parts.push(markup`V${this.fold(x, border, index).y}M${entry.x} ${entry.y}`);
    }
    return parts;
  }
}

function drawRail({ from, to, link }: Line, laneX: number, columns: Columns): Markup {
  const [fromY, toY] = [leavesAt(from), entersAt(to)];
  const [start, end] = [columns.fold(laneX, fromY), columns.fold(laneX, toY)];
  const turn = Math.sign(toY - fromY) * CORNER;
  const tip = columns.fold(to.box.x - HEAD, toY);
  const out = markup`M${columns.fold(from.box.x, fromY).x} ${start.y}H${start.x + CORNER}q${-CORNER} 0 ${-CORNER} ${turn}`;
  const into = markup`V${end.y - turn}q0 ${turn} ${CORNER} ${turn}H${tip.x}`;
  return drawLine(
    link,
    markup`<path d="${out}${columns.crossings(laneX, fromY, toY)}${into}"/>${arrowhead(tip, HEAD)}`,
  );
}

/** Places the cards in columns of this size, and draws the lines. */
export function layOutInRows(cards: readonly Card[], lines: readonly Line[], column: Size): Size & { edges: Markup } {
  const columns = new Columns(column);
  const earlierDays = new Map<Block, Set<string>>();
  for (const { to, link } of lines) {
    if (link.lastSeen !== undefined) earlierDays.set(to, new Set(earlierDays.get(to)).add(dayOf(link.lastSeen)));
  }

  let bottom = -ROW_GAP;
  for (const block of inOrder(cards, lines)) {
    const above = earlierDays.has(block) ? NOTE_HEIGHT : 0;
    const lastColumn = columns.indexAt(bottom + ROW_GAP + above + block.box.height);
    block.box.y = Math.max(bottom + ROW_GAP, lastColumn * column.height) + above;
    bottom = block.box.y + block.box.height;
  }

  const lanes = lanesOf(lines);
  const laneCount = Math.max(0, ...lanes.values()) + 1;
  const laneGap = Math.min(LANE_GAP, (RAILS_WIDTH - HEAD - CORNER) / laneCount);
  const laneXOf = ({ from }: Line) => (laneCount - 1 - (lanes.get(from) ?? 0)) * laneGap + 2;
  const left = lines.length > 0 ? laneCount * laneGap + HEAD + CORNER : 0;
  for (const { box } of cards) Object.assign(box, { x: left, width: column.width - left });
  const rails = lines.map((line) => drawRail(line, laneXOf(line), columns));

  for (const { box } of cards) Object.assign(box, columns.fold(box.x, box.y));
  const notes = [...earlierDays].map(([{ box }, days]) => {
    return markup`<text class="seen" x="${box.x + 4}" y="${box.y - 5}">last seen ${[...days].sort().join(", ")}</text>`;
  });
  const width = columns.fold(column.width, Math.max(0, bottom)).x;
  return { width, height: Math.min(bottom, column.height), edges: markup`${rails}${notes}` };
}
