import type { TrieEntry } from "@lineage/bounded-trie";
import { type Cut, formatFqn, type Fqn, FqnSyntaxError, parseFqn, parseFqnPrefix, wrapSegment } from "@lineage/fqn";

/** A dataset, or a rolled-up group of them. */
export interface LineageEntry {
  /** A valid fully qualified name or, where `fqn` is absent, the text as recorded. */
  name: string;
  /** Whether the entry stands for everything under `name`. */
  truncated: boolean;
  /** For a truncated entry: whether more segments followed the last one, or more text in it. */
  cut?: Cut;
  /** The name, unescaped. Absent where no valid name exists. */
  fqn?: Fqn;
}

/** For each file store, the number of segments before the path. */
const SEGMENTS_BEFORE_PATH = new Map([
  ["gcs:", 1],
  ["s3:", 1],
  ["abs:", 2],
  ["filesystem:", 1],
]);

/** A bucket, account or container, as a part: `lake.`, or `lake` where the name ends with it. */
function isContainer(part: string, next: string | undefined): boolean {
  const isPlain = /^[\w$.-]+$/.test(part);
  return isPlain && (part.endsWith(".") || !next);
}

function escapeContainer(part: string): string {
  return part.endsWith(".") ? `${wrapSegment(part.slice(0, -1))}.` : wrapSegment(part);
}

/** Whether an escaper could have written this path. A backtick at the start is not enough: a key may have one too. */
function isEscaped(path: string, truncated: boolean): boolean {
  const inBackticks = truncated ? /^`(.*)$/s : /^`(.+)`$/s;
  const inner = inBackticks.exec(path)?.[1];
  if (inner === undefined) return false;
  const hasLoneBacktick = inner.replaceAll("``", "").includes("`");
  return !hasLoneBacktick;
}

/**
 * Escapes a file's name as Beam's Python SDK records it, or gives undefined for any other name. That SDK escapes nothing,
 * so its text is ambiguous: in `gcs:my.lake.in/a.csv`, any dot could end the bucket. Its parts tell: they are `gcs:`,
 * `my.lake.`, `in/` and `a.csv`. So the bucket is `my.lake`, the path is `in/a.csv`, and each gets its own backticks.
 */
function escapeFileName({ path: [system = "", ...parts], truncated }: TrieEntry): string | undefined {
  const containerCount = SEGMENTS_BEFORE_PATH.get(system);
  if (containerCount === undefined) return undefined;

  const containers = parts.slice(0, containerCount);
  if (!containers.every((part, index) => isContainer(part, parts[index + 1]))) return undefined;

  const pathParts = parts.slice(containerCount);
  const folders = truncated ? pathParts : pathParts.slice(0, -1);
  if (!folders.every((folder) => folder.endsWith("/"))) return undefined;

  const path = pathParts.join("");
  const escapedPath = isEscaped(path, truncated) ? path : wrapSegment(path);
  return system + containers.map(escapeContainer).join("") + escapedPath;
}

/** `postgresql://app:pw@db/shop` parses, but is a location and no name. It may well hold a password. */
const URI = /^(?:[^:`.]+:){1,2}\/(?:\/|.*@)/s;

/** A URL with a password, in place of one segment: `add("postgresql", ["postgresql://app:pw@db/shop"])`. */
const LOGIN = /:\/\/[^/:@`]*:(?!\d+[/`])[^`@]*@/;

export function toEntry({ path, truncated }: TrieEntry): LineageEntry {
  const recorded = path.join("");
  const text = escapeFileName({ path, truncated }) ?? recorded;
  if (URI.test(text) || LOGIN.test(text)) return { name: recorded, truncated };
  try {
    if (!truncated) {
      const fqn = parseFqn(text);
      return { name: formatFqn(fqn), truncated, fqn };
    }
    const { cut, ...fqn } = parseFqnPrefix(text);
    return fqn.segments.length ? { name: formatFqn(fqn), truncated, cut, fqn } : { name: recorded, truncated, cut };
  } catch (error) {
    if (error instanceof FqnSyntaxError) return { name: recorded, truncated };
    throw error;
  }
}

/** Whether the entry stands for all of a system, or for everything, and so names nothing. */
export function isWholeSystem({ name, truncated, cut, fqn }: LineageEntry): boolean {
  return truncated && !fqn && (cut !== undefined || name === "");
}

/** A spelling in which a truncated entry covers exactly the entries that start with it. Quotes would spoil that. */
export function coverKey({ name, cut, fqn }: LineageEntry): string {
  if (!fqn) return name;
  const segments = fqn.segments.map((segment) => segment.replace(/[\\.:]/g, "\\$&")).join(".");
  return `${fqn.system}:${fqn.subtype ? `${fqn.subtype}:` : ""}${segments}${cut === "after-segment" ? "." : ""}`;
}

function compare(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

export function withoutCovered(entries: readonly LineageEntry[]): LineageEntry[] {
  const keyed = entries.map((entry) => ({ entry, key: coverKey(entry) }));
  keyed.sort((a, b) => compare(a.key, b.key) || Number(b.entry.truncated) - Number(a.entry.truncated));
  let cover: string | undefined;
  return keyed.flatMap(({ entry, key }) => {
    if (cover !== undefined && key.startsWith(cover)) return [];
    if (entry.truncated) cover = key;
    return [entry];
  });
}

/** Sorted by name, an exact entry before a truncated one of the same name, without repeats. */
export function sortEntries(entries: readonly LineageEntry[]): LineageEntry[] {
  const order = (a: LineageEntry, b: LineageEntry) =>
    compare(a.name, b.name) || Number(a.truncated) - Number(b.truncated) || compare(a.cut ?? "", b.cut ?? "");
  return entries.toSorted(order).filter((entry, index, sorted) => {
    const previous = sorted[index - 1];
    return !previous || order(previous, entry) !== 0;
  });
}
