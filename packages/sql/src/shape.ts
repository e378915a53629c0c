import { Rows, shapeOfList } from "./rows.js";
import { Scanner, type TokenKind } from "./scanner.js";
import { type Dialect, UnreadableSql } from "./statement.js";

/** In characters. Parsing a longer statement would hold up the job for seconds. */
export const MAX_SHAPE_LENGTH = 512 * 1024;

/** Statements whose constants decide nothing. In others they may: `SET search_path = 'a'`, `ATTACH 'b.db' AS b`. */
const DATA_VERBS = new Set(["select", "insert", "replace", "update", "delete", "merge", "with"]);
/** In a MySQL routine, these close with END too, and have no BEGIN. */
const OTHER_ENDS = new Set(["if", "case", "loop", "while", "repeat", "for"]);
const SET_CONFIG = /set_config/i;
const MAX_INSERTS = 8;

/** One statement of a text. Where it is in doubt whether a semicolon ends a statement, it holds those that follow too. */
export interface Piece {
  /**
   * SQL that touches the same tables and columns, without the values and comments that differ from one call to the
   * next. `INSERT INTO t VALUES (1, 'a'), (2, NULL) -- trace 7` and `INSERT INTO t VALUES (3, 'b')` are both
   * `INSERT INTO t VALUES (0,0)`. That is quick to parse, and one entry in a cache.
   */
  readonly shape: string;
  readonly start: number;
  readonly end: number;
}

function checkLength(shape: string): void {
  if (shape.length > MAX_SHAPE_LENGTH) throw new UnreadableSql("it is longer than 512 KB without its values");
}

/** Follows what a semicolon does not end: brackets, as in `CREATE RULE … DO (a; b)`, and a routine's BEGIN … END. */
class Nesting {
  brackets = 0;
  #blocks = 0;
  #mayEndBlock = false;

  constructor(private readonly isDefinition: boolean) {}

  get isOpen(): boolean {
    return this.brackets > 0 || this.#blocks > 0;
  }

  note(key: string, previous: string): void {
    if (key === "(") this.brackets++;
    else if (key === ")") this.brackets--;
    if (!this.isDefinition) return;
    if (this.#mayEndBlock && !OTHER_ENDS.has(key)) this.#blocks--;
    if (key === "begin") this.#blocks++;
    // The END of a block follows a statement. That of `CASE … END` follows a value.
    this.#mayEndBlock = key === "end" && (previous === ";" || previous === "begin" || previous === "atomic");
  }
}

/** Cuts a text into statements, one at a time, so that a dump is never in memory as anything but its text. */
export class Pieces {
  readonly #scanner: Scanner;
  readonly #rows: Rows;
  /** The last few INSERTs up to their rows. In a dump the next one starts alike, and need not be scanned again. */
  readonly #inserts: { text: string; shape: string; rows: string; whole: string }[] = [];

  constructor(
    private readonly sql: string,
    private readonly dialect: Dialect,
  ) {
    this.#scanner = new Scanner(sql, dialect);
    this.#rows = new Rows(this.#scanner, dialect);
  }

  next(): Piece | undefined {
    const scanner = this.#scanner;
    const start = scanner.end;
    let kind = scanner.next();
    while (scanner.isSymbol(kind, ";")) kind = scanner.next();
    if (kind === "end") return undefined;
    const shape = this.#repeatedInsert() ?? this.#statement(kind);
    checkLength(shape);
    return { shape, start, end: scanner.end };
  }

  #repeatedInsert(): string | undefined {
    const scanner = this.#scanner;
    const insert = this.#inserts.find(
      ({ text }) => this.sql.slice(scanner.start, scanner.start + text.length) === text,
    );
    if (!insert) return undefined;
    const before = scanner.mark();
    scanner.end = scanner.start + insert.text.length;
    const rows = this.#rows.shape();
    const following = scanner.next();
    const endsHere = following === "end" || scanner.isSymbol(following, ";");
    if (rows === "" || !endsHere || (rows !== insert.rows && SET_CONFIG.test(rows))) {
      scanner.rewind(before);
      return undefined;
    }
    if (rows !== insert.rows) Object.assign(insert, { rows, whole: insert.shape + rows });
    return insert.whole;
  }

  #statement(first: TokenKind): string {
    const { sql, dialect } = this;
    const scanner = this.#scanner;
    const { start } = scanner;
    const verb = scanner.text.toLowerCase();
    const isData = DATA_VERBS.has(verb);
    const nesting = new Nesting(verb === "create" || verb === "alter");
    let shape = "";
    let previous = "";
    let lastEnd = start;
    /** The depth of brackets at which a number is a column's position, as in `ORDER BY 1, 2`. */
    let positionsAt: number | undefined;
    for (let kind = first; kind !== "end"; kind = scanner.next()) {
      const { text } = scanner;
      const key = kind === "word" || kind === "symbol" ? text.toLowerCase() : "";
      nesting.note(key, previous);
      if (key === ";" && !nesting.isOpen) break;
      // Two strings are one only across a line break, so a break must stay one.
      if (scanner.start > lastEnd) shape += kind === "string" ? "\n" : " ";

      if (key === "by") positionsAt = nesting.brackets;
      else if (key === "on" && previous === "distinct") positionsAt = nesting.brackets + 1;
      else if (key === ")" && nesting.brackets + 1 === positionsAt) positionsAt = undefined;
      const startsItem = previous === "by" || previous === "," || previous === "(";
      const isPosition = dialect === "postgres" && startsItem && nesting.brackets === positionsAt;

      if (isData && kind === "number" && !isPosition) shape += "0 ";
      // SQLite takes a string where a name belongs.
      else if (isData && kind === "string" && dialect !== "sqlite") shape += "'' ";
      else shape += text;

      if (isData && key === "in") shape += shapeOfList(scanner, dialect);
      if (isData && (key === "values" || (key === "value" && dialect === "mysql"))) {
        if (!nesting.isOpen) this.#noteInsert(sql.slice(start, scanner.end), shape);
        shape += this.#rows.shape();
      }
      checkLength(shape);
      previous = key;
      lastEnd = scanner.end;
    }
    // PostgreSQL's set_config takes a search path.
    return dialect === "postgres" && SET_CONFIG.test(shape) ? sql.slice(start, lastEnd) : shape;
  }

  #noteInsert(text: string, shape: string): void {
    // A comment of MySQL's that holds code would leave the scanner in another state.
    if (text.includes("/*") || SET_CONFIG.test(text)) return;
    this.#inserts.unshift({ text, shape, rows: "", whole: shape });
    this.#inserts.splice(MAX_INSERTS);
  }
}
