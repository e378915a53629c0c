// The shape of the rows after VALUES, and of the list after IN, where nearly all of a large statement is.
import { RowPatterns, type Span } from "./row-patterns.js";
import type { Scanner } from "./scanner.js";
import type { Dialect } from "./statement.js";

const CONSTANT_WORD = /^(?:null|true|false|default|0x\w+)$/i;
/** Words that let a value name a table, or change the session. SQLite has `1 IN some_table`. */
const NAMES_TABLE = /^"?(?:select|table|in|set_config)"?$/i;

/** What a row holds: only constants and parameters, also names of columns, functions or types, or also a query. */
type Holds = "constants" | "names" | "query";

/** Reads to the end of a row, after its opening bracket. */
function skipRow(scanner: Scanner): { holds: Holds; width: number } {
  let holds: Holds = "constants";
  let width = 1;
  for (let depth = 1; depth > 0;) {
    const kind = scanner.next();
    if (kind === "end") return { holds: "query", width };
    if (kind === "symbol") {
      const symbol = scanner.firstCharacter;
      if (symbol === "(" || symbol === "[") depth++;
      else if (symbol === ")" || symbol === "]") depth--;
      else if (symbol === "," && depth === 1) width++;
      else if (symbol === ";") holds = "query";
    } else if ((kind === "word" || kind === "quoted") && holds !== "query") {
      const { text } = scanner;
      if (!CONSTANT_WORD.test(text)) holds = NAMES_TABLE.test(text) ? "query" : "names";
    }
  }
  return { holds, width };
}

/** Reads a row again, up to `end`, to give it with each constant and parameter blanked: `(0, lower(''))`. */
function blankedRow(scanner: Scanner, dialect: Dialect, end: number): string {
  let shape = "(";
  let previous = "(";
  while (scanner.end < end) {
    const lastEnd = scanner.end;
    const kind = scanner.next();
    const { text } = scanner;
    const isString = kind === "string" || (kind === "quoted" && dialect === "mysql" && text.startsWith('"'));
    const isWholeValue = previous === "(" || previous === ",";
    const isConstant = isString || kind === "number" || kind === "variable" || CONSTANT_WORD.test(text);
    if (scanner.start > lastEnd) shape += isString ? "\n" : " ";
    // Whichever kind of constant starts a value, the row has one shape.
    if (isString || (isConstant && isWholeValue)) shape += "'' ";
    else if (kind === "number") shape += "0 ";
    else shape += kind === "variable" && dialect === "postgres" ? "$1 " : text;
    previous = text;
  }
  return shape;
}

/** Reads a row again, up to `end`, for the constants that are a whole value, or are cast: `-1` and `'a'::date`. */
function constantsOfRow(scanner: Scanner, end: number): Span[] {
  const spans: Span[] = [];
  let valueStart: number | undefined;
  let startsValue = true;
  while (scanner.end < end) {
    const kind = scanner.next();
    if (startsValue) valueStart = scanner.start;
    const isConstant =
      kind === "string" || kind === "number" || kind === "variable" || CONSTANT_WORD.test(scanner.text);
    const endsValue = /[,):]/.test(scanner.sql.charAt(scanner.end));
    if (valueStart !== undefined && isConstant && endsValue) spans.push([valueStart, scanner.end]);
    if (!scanner.isSymbol(kind, "-")) valueStart = undefined;
    startsValue = scanner.isSymbol(kind, ",") || scanner.isSymbol(kind, "(");
  }
  return spans;
}

/** Reads the rows of one text. */
export class Rows {
  readonly #patterns: RowPatterns;

  constructor(
    private readonly scanner: Scanner,
    private readonly dialect: Dialect,
  ) {
    this.#patterns = new RowPatterns(scanner.sql, dialect);
  }

  /** Reads the rows after VALUES, and leaves the scanner after the last. Rows of one shape are given once. */
  shape(): string {
    const { scanner } = this;
    let first: string | undefined;
    let others: Set<string> | undefined;
    for (;;) {
      const before = scanner.mark();
      const isSeparated = first === undefined || scanner.isSymbol(scanner.next(), ",");
      if (!isSeparated || !scanner.isSymbol(scanner.next(), "(")) {
        scanner.rewind(before);
        return others ? [first, ...others].join(",") : (first ?? "");
      }
      const known = this.#patterns.match(scanner.start);
      if (known !== undefined) scanner.end = this.#patterns.end;
      const row = known ?? this.#scanRow();
      first ??= row;
      if (row !== first) (others ??= new Set()).add(row);
    }
  }

  #scanRow(): string {
    const { scanner, dialect } = this;
    const opening = scanner.mark();
    const { holds, width } = skipRow(scanner);
    const { end } = scanner;
    if (holds === "query") return scanner.sql.slice(opening.start, end);
    const again = () => {
      scanner.rewind(opening);
      return scanner;
    };
    // No function of SQLite's touches a table, and its columns are not followed.
    const isPlain = holds === "constants" || dialect === "sqlite";
    const shape = isPlain ? `(0${",0".repeat(width - 1)})` : blankedRow(again(), dialect, end);
    this.#patterns.learn([opening.start, end], shape, () => constantsOfRow(again(), end));
    return shape;
  }
}

/** Reads the list after IN if it has only constants and parameters. Otherwise it reads nothing. */
export function shapeOfList(scanner: Scanner, dialect: Dialect): string {
  const before = scanner.mark();
  if (scanner.isSymbol(scanner.next(), "(")) {
    for (let kind = scanner.next(); kind !== "end"; kind = scanner.next()) {
      if (scanner.isSymbol(kind, ")")) return dialect === "postgres" ? " ($1)" : " (0)";
      const isConstant = kind === "number" || kind === "string" || kind === "variable";
      if (!isConstant && !scanner.isSymbol(kind, ",") && !scanner.isSymbol(kind, "-")) break;
    }
  }
  scanner.rewind(before);
  return "";
}
