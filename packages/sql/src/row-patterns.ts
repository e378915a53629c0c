import type { Dialect } from "./statement.js";

/** Where a constant stands in a text. */
export type Span = readonly [start: number, end: number];

/** The bound on escapes keeps the engine's stack small. A string with more is left to the scanner. */
const STRING = String.raw`'[^']*(?:''[^']*){0,500}'`;
const MYSQL_STRING = String.raw`'[^'\\]*(?:(?:\\[^]|'')[^'\\]*){0,500}'`;
const OTHER_CONSTANTS = String.raw`-?\d+(?:\.\d+)?|NULL|null|TRUE|true|FALSE|false|DEFAULT`;

/** A pattern pays only in a long text, and only if rows are alike. */
const ROWS_BEFORE_FIRST = 100;
const MAX_MADE = 200;
const MAX_KEPT = 8;
const MAX_CONSTANTS = 200;

const escape = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/**
 * Recognises rows that differ from an earlier one only in their constants, many times as fast as they can be scanned.
 * From `(1, lower('a'))` it learns `(CONSTANT, lower(CONSTANT))`.
 */
export class RowPatterns {
  readonly #known: { pattern: RegExp; shape: string }[] = [];
  readonly #constant: string;
  #rowsScanned = 0;
  #made = 0;
  /** Where the row that was matched last ends. */
  end = 0;

  constructor(
    private readonly sql: string,
    dialect: Dialect,
  ) {
    const parameter = dialect === "postgres" ? String.raw`\$\d+` : String.raw`\?`;
    this.#constant = `(?:${dialect === "mysql" ? MYSQL_STRING : STRING}|${OTHER_CONSTANTS}|${parameter})`;
  }

  /** The shape of the row that starts at `start`, if it is like one that was learnt. */
  match(start: number): string | undefined {
    for (const { pattern, shape } of this.#known) {
      pattern.lastIndex = start;
      if (!pattern.test(this.sql)) continue;
      this.end = pattern.lastIndex;
      return shape;
    }
    return undefined;
  }

  /** Takes each row that had to be scanned. `constants` is asked for only if the row is to be learnt. */
  learn([start, end]: Span, shape: string, constants: () => readonly Span[]): void {
    if (++this.#rowsScanned < ROWS_BEFORE_FIRST || ++this.#made > MAX_MADE) return;
    const spans = constants();
    const between = [start, ...spans.map(([, to]) => to)].map((from, at) =>
      this.sql.slice(from, spans[at]?.[0] ?? end),
    );
    const fixed = between.join("");
    if (spans.length > MAX_CONSTANTS || fixed.length > 20 * MAX_CONSTANTS || fixed.includes("/*")) return;
    this.#known.unshift({ pattern: new RegExp(between.map(escape).join(this.#constant), "y"), shape });
    this.#known.splice(MAX_KEPT);
  }
}
