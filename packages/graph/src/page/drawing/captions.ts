import { printable } from "../../text.js";
import type { Figure } from "./picture.js";

/** How much a card says. A long pipeline is drawn as small as it is wide, so its words go in short lines. */
export interface CaptionStyle {
  /** A compact card has no heading, and only its first note. */
  isCompact: boolean;
  /** Whether the notes follow the title on its line, where they fit. */
  isInline?: boolean;
  /** The most characters in a line of the title. */
  columns: number;
}

/** The words on a card, in lines. */
export interface Caption {
  heading: string[];
  title: string[];
  notes: string[];
  remark: string[];
  /** Whether all of it goes on one line. */
  isOneLine: boolean;
}

/** Notes have a smaller font, so more of them fits in a line. */
const NOTE_COLUMNS_PER_TITLE_COLUMN = 4 / 3;

/** About how many characters of a title are shown. */
const LONGEST_TITLE = 120;

/** Breaks a text after its separators into at most `maxLines`. A longer one loses its middle, as ends differ most. */
function wrap(text: string, columns: number, maxLines: number): string[] {
  const words = printable(text).match(new RegExp(`[^/._ -]{1,${columns - 1}}[/._ -]?|.`, "gu")) ?? [];
  const lines: string[] = [];
  for (const word of words) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + word.length <= columns) lines[lines.length - 1] = last + word;
    else lines.push(word);
  }
  if (lines.length <= maxLines) return lines;
  return [...lines.slice(0, maxLines - 1), `…${lines.at(-1) ?? ""}`];
}

/** With no heading, the note must say in words what is out of the ordinary. A completed job needs none. */
function compactNotes({ kind, sign, heading, notes, isStale }: Figure): string[] {
  if (kind === "job") return sign === "COMPLETE" ? [] : [heading];
  const words = [isStale ? "stale" : "", sign === "view" ? "view" : "", notes[0] ?? ""];
  return [words.filter((word) => word !== "").join(" · ")];
}

function captionOf(figure: Figure, { isCompact, isInline, columns }: CaptionStyle, isWhole: boolean): Caption {
  const noteColumns = Math.floor(columns * NOTE_COLUMNS_PER_TITLE_COLUMN);
  const atMost = (lines: number) => (isWhole ? Infinity : lines);
  const heading = figure.isStale ? `${figure.heading} · stale` : figure.heading;
  let { notes } = figure;
  if (isCompact) notes = isWhole ? [heading, ...notes] : compactNotes(figure);
  const lines = {
    heading: isCompact ? [] : wrap(heading, noteColumns, 1),
    title: wrap(figure.title, columns, atMost(Math.ceil(LONGEST_TITLE / columns))),
    notes: notes.flatMap((note) => wrap(note, noteColumns, atMost(2))),
    remark: [...wrap(figure.remark ?? "", noteColumns, 3), ...(figure.leftOut ? [`+ ${figure.leftOut} more`] : [])],
  };
  const length =
    figure.title.length + [...lines.notes, ...lines.remark].join("  ").length / NOTE_COLUMNS_PER_TITLE_COLUMN;
  return { ...lines, isOneLine: isInline === true && lines.title.length === 1 && length <= columns };
}

/** Gives each of these figures its caption. Two that would read the same once shortened are not shortened. */
export function captioner(figures: readonly Figure[], style: CaptionStyle): (figure: Figure) => Caption {
  // Leaves out what changes from run to run, which does not tell two jobs apart.
  function nameShown(figure: Figure): string {
    const { title, notes } = captionOf({ ...figure, isStale: false }, style, false);
    return JSON.stringify(figure.kind === "job" ? title : [title, notes]);
  }
  const counts = new Map<string, number>();
  for (const name of figures.map(nameShown)) counts.set(name, (counts.get(name) ?? 0) + 1);
  return (figure) => captionOf(figure, style, counts.get(nameShown(figure)) !== 1);
}
