import { type Markup, markup } from "../markup.js";
import { joined } from "../words.js";
import { type Caption, captioner, type CaptionStyle } from "./captions.js";
import type { Block } from "./geometry.js";
import { icon } from "./icons.js";
import type { Figure } from "./picture.js";

/** Words in one font. */
interface Span {
  text: string;
  style: "heading" | "title" | "note" | "remark";
}

/** A line of text on a card, placed from the card's corner. */
interface Line extends Span {
  x: number;
  y: number;
  /** What follows it on the same line. */
  tail: Span[];
}

/** A figure as it is drawn. */
export interface Card extends Block {
  figure: Figure;
  lines: Line[];
  isCompact: boolean;
  /** The height of its words, with their padding. A layout may make the box higher. */
  ownHeight: number;
}

const ICON_WIDTH = 21;

/** For each font, the width of an em (a little more for bold) and the height of a line. They follow the style sheet. */
const FULL = {
  padding: 12,
  iconTop: 11,
  heading: { em: 11.5, height: 23 },
  title: { em: 15.8, height: 19 },
  note: { em: 11.8, height: 15 },
  remark: { em: 13, height: 15 },
};
const COMPACT = { ...FULL, padding: 9, iconTop: 7, title: { em: 15.2, height: 16 }, note: { em: 11.8, height: 14 } };

/** There is no font to measure here, so this is a guess in ems. The page narrows a text that turns out wider. */
function widthOf(text: string): number {
  let ems = 0;
  for (const character of text) {
    if (/[iljtfr.,:;/ |'()*-]/.test(character)) ems += 0.36;
    else if (/[mwMW@%]/.test(character)) ems += 0.88;
    else if (/[A-Z\d]/.test(character)) ems += 0.66;
    else ems += character < "\u1100" ? 0.58 : 1;
  }
  return ems;
}

function toCard(figure: Figure, { heading, title, notes, remark, isOneLine }: Caption, isCompact: boolean): Card {
  const sizes = isCompact ? COMPACT : FULL;
  const spans = (texts: readonly string[], style: Span["style"]) => texts.map((text): Span => ({ text, style }));
  const small = [...spans(notes, "note"), ...spans(remark, "remark")];
  const lines: Line[] = [];
  let y = 0;
  function addLines(starts: readonly Span[], tail: Span[] = []): void {
    for (const span of starts) {
      const isBesideIcon = isCompact || span.style === "heading";
      y += sizes[span.style].height;
      lines.push({ ...span, x: sizes.padding + (isBesideIcon ? ICON_WIDTH : 0), y, tail });
    }
  }
  addLines(spans(heading, "heading"));
  y += 4;
  addLines(spans(title, "title"), isOneLine ? small.map((span) => ({ ...span, text: `  ${span.text}` })) : []);
  y += 1;
  if (!isOneLine) addLines(small);

  const lengthOf = ({ text, style }: Span) => widthOf(text) * sizes[style].em;
  const endOf = (line: Line) => line.tail.reduce((end, span) => end + lengthOf(span), line.x + lengthOf(line));
  // Even, so that the middle of a column or a row is a whole number.
  const padded = (length: number) => 2 * Math.ceil((length + sizes.padding) / 2);
  const [width, height] = [padded(Math.max(ICON_WIDTH, ...lines.map(endOf))), padded(Math.max(y, 21))];
  return { figure, lines, isCompact, ownHeight: height, box: { x: 0, y: 0, width, height } };
}

export function toCards(figures: readonly Figure[], style: CaptionStyle): Card[] {
  const captionOf = captioner(figures, style);
  return figures.map((figure) => toCard(figure, captionOf(figure), style.isCompact));
}

/** What a screen reader says for a figure. */
function describe({ label, kind, sign, heading, isRolledUp, isStale, hasProblems, remark }: Figure): string {
  const what = kind === "job" ? `job, ${heading}` : sign;
  return joined(
    ", ",
    label,
    what,
    isRolledUp && "rolled up",
    isStale && "stale",
    hasProblems && "has problems",
    remark,
  );
}

/** From afar no card can be read, so a job that needs attention has its name above it, in a size that never changes. */
function drawFlag({ figure, box }: Card): Markup | false {
  if (figure.kind !== "job" || figure.sign === "COMPLETE") return false;
  return markup`<g transform="translate(${box.x + box.width / 2} ${box.y})"><text class="flag ${figure.sign}"
y="-5" data-address="${figure.address}">${figure.label}</text></g>`;
}

function drawCard({ figure, lines, isCompact, ownHeight, box: { x, y, width, height } }: Card): Markup {
  const { kind, sign, role, isStale, isUncertain } = figure;
  const { padding, iconTop } = isCompact ? COMPACT : FULL;
  const radius = kind === "job" ? 14 : 5;
  const sheets = (figure.isRolledUp ? [6, 3, 0] : [0]).map(
    (offset) => markup`<rect x="${offset}" y="${-offset}" width="${width}" height="${height}" rx="${radius}"/>`,
  );
  const top = (height - ownHeight) / 2;
  const texts = lines.map((line) => {
    const tail = line.tail.map(({ text, style }) => markup`<tspan class="${style}">${text}</tspan>`);
    return markup`<text class="${line.style}" x="${line.x}" y="${top + line.y}">${line.text}${tail}</text>`;
  });
  const badge = markup`<g class="badge" transform="translate(${width - 3} 2)"><circle r="10"/>${icon("problem", -8, -9)}</g>`;
  const classes = joined(" ", kind, sign, role, isCompact && "compact", isStale && "stale", isUncertain && "may");
  return markup`<g class="node ${classes}" transform="translate(${x} ${y})" data-address="${figure.address}"
role="button" tabindex="-1" aria-label="${describe(figure)}"><title>${figure.label}</title>
${sheets}${icon(sign, padding - 1, top + iconTop)}${texts}${figure.hasProblems && badge}</g>`;
}

export function drawCards(cards: readonly Card[]): Markup {
  return markup`${cards.map(drawCard)}${cards.flatMap((card) => drawFlag(card) || [])}`;
}
