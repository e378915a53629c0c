import { type Dialect, UnreadableSql } from "./statement.js";

/** `quoted` is a name in quotes, `variable` a parameter or a variable, and `symbol` any one other character. */
export type TokenKind = "word" | "quoted" | "string" | "number" | "variable" | "symbol" | "end";

interface Mark {
  readonly start: number;
  readonly end: number;
  readonly inCodeComment: boolean;
}

const DOLLAR_QUOTE = /\$(?:[A-Za-z_\u0080-\uffff][\w\u0080-\uffff]*)?\$/y;
const NUMBER = /\d+(?:\.\d*)?(?:e[+-]?\d+)?/iy;
const LINE_END = /[\n\r]/g;
const COMMENT_EDGE = /\/\*|\*\//g;
/** MySQL runs what is in a comment that opens with `!` and, if it likes, a version. MariaDB also takes `M!`. */
const CODE_COMMENT = /\/\*M?!\d*/y;
/** In PostgreSQL, a string goes on in a second pair of quotes on a later line. */
const STRING_GOES_ON = /[ \t\f]*(?:--[^\n\r]*)?[\n\r](?:\s|--[^\n\r]*[\n\r])*'/y;

// Characters are compared by their codes, which is quicker. Past the end of a text, a code is NaN.
const SPACE = 0x20;
const isDigit = (code: number) => code >= 0x30 && code <= 0x39;
const isLetter = (code: number) => (code >= 0x61 && code <= 0x7a) || (code >= 0x41 && code <= 0x5a) || code >= 0x80;
/** A letter, a digit, `_` or `$`. */
const isWordPart = (code: number) => isLetter(code) || isDigit(code) || code === 0x5f || code === 0x24;

/** Steps through the tokens of SQL, past blanks and comments. It makes no object for a token, since there may be millions. */
export class Scanner {
  /** Where the current token starts and ends. */
  start = 0;
  end = 0;
  #inCodeComment = false;

  constructor(
    readonly sql: string,
    private readonly dialect: Dialect,
  ) {}

  get text(): string {
    return this.sql.slice(this.start, this.end);
  }

  get firstCharacter(): string {
    return this.sql.charAt(this.start);
  }

  /** Whether the current token, which is of this kind, is that symbol. */
  isSymbol(kind: TokenKind, symbol: string): boolean {
    return kind === "symbol" && this.firstCharacter === symbol;
  }

  /** The place to `rewind` to, after a look ahead. */
  mark(): Mark {
    return { start: this.start, end: this.end, inCodeComment: this.#inCodeComment };
  }

  rewind(mark: Mark): void {
    this.start = mark.start;
    this.end = mark.end;
    this.#inCodeComment = mark.inCodeComment;
  }

  next(): TokenKind {
    const { sql, dialect } = this;
    const start = this.#skipBlanks(this.end);
    const followsDot = start === this.end && start - this.start === 1 && sql.charAt(this.start) === ".";
    this.start = start;
    if (start >= sql.length) return this.#token("end", start);
    const char = sql.charAt(start);
    const code = sql.charCodeAt(start);
    if (char === "'") return this.#token("string", this.#quoteEnd(start, dialect === "mysql"));
    if (char === '"') return this.#token("quoted", this.#quoteEnd(start, dialect === "mysql"));
    if (isDigit(code)) return this.#number(followsDot);
    const special = dialect === "postgres" ? this.#postgresToken(char) : this.#otherToken(char);
    if (special) return special;
    return isWordPart(code) ? this.#token("word", this.#wordEnd(start)) : this.#token("symbol", start + 1);
  }

  #token(kind: TokenKind, end: number): TokenKind {
    this.end = end;
    return kind;
  }

  #number(followsDot: boolean): TokenKind {
    const { sql, start } = this;
    // A MySQL name may start with digits: `2024_orders`, and after a dot even `archive.2024`.
    if (this.dialect === "mysql" && followsDot) return this.#token("word", this.#wordEnd(start));
    const end = this.#matchEnd(NUMBER, start) ?? start + 1;
    if (!isWordPart(sql.charCodeAt(end))) return this.#token("number", end);
    const isName = this.dialect === "mysql" && this.#wordEnd(start) > end;
    if (isName) return this.#token("word", this.#wordEnd(start));
    return this.#token("number", this.dialect === "mysql" ? end : this.#wordEnd(end));
  }

  #postgresToken(char: string): TokenKind | undefined {
    const { sql, start } = this;
    if ((char === "E" || char === "e") && sql.charAt(start + 1) === "'") {
      let end = this.#quoteEnd(start + 1, true);
      for (let more = this.#matchEnd(STRING_GOES_ON, end); more; more = this.#matchEnd(STRING_GOES_ON, end)) {
        end = this.#quoteEnd(more - 1, true);
      }
      return this.#token("string", end);
    }
    if (char !== "$") return undefined;
    const opened = this.#matchEnd(DOLLAR_QUOTE, start);
    if (opened === undefined) return this.#token("variable", this.#wordEnd(start));
    return this.#token("string", this.#after(sql.slice(start, opened), opened));
  }

  #otherToken(char: string): TokenKind | undefined {
    const { start } = this;
    if (char === "`") return this.#token("quoted", this.#quoteEnd(start, false));
    if (char === "@" || char === "?") return this.#token("variable", this.#wordEnd(start + 1));
    if (char === ":" && isWordPart(this.sql.charCodeAt(start + 1)))
      return this.#token("variable", this.#wordEnd(start + 1));
    if (this.dialect === "mysql") return undefined;
    if (char === "$") return this.#token("variable", this.#wordEnd(start));
    return char === "[" ? this.#token("quoted", this.#after("]", start)) : undefined;
  }

  #wordEnd(from: number): number {
    let at = from;
    while (isWordPart(this.sql.charCodeAt(at))) at++;
    return at;
  }

  #matchEnd(pattern: RegExp, from: number): number | undefined {
    pattern.lastIndex = from;
    return pattern.test(this.sql) ? pattern.lastIndex : undefined;
  }

  #after(closer: string, from: number): number {
    const at = this.sql.indexOf(closer, from);
    if (at < 0) throw new UnreadableSql("a quote or a comment is not closed");
    return at + closer.length;
  }

  #quoteEnd(start: number, backslashEscapes: boolean): number {
    const { sql } = this;
    const quote = sql.charAt(start);
    for (let from = start + 1; ;) {
      const end = this.#after(quote, from);
      let backslashes = 0;
      while (backslashEscapes && sql.charAt(end - 2 - backslashes) === "\\") backslashes++;
      if (backslashes % 2 === 1) from = end;
      else if (sql.charAt(end) === quote) from = end + 1;
      else return end;
    }
  }

  #skipBlanks(from: number): number {
    const { sql } = this;
    let at = from === 0 && sql.startsWith("\ufeff") ? 1 : from;
    while (at < sql.length) {
      const next = sql.charCodeAt(at) <= SPACE ? at + 1 : this.#commentEnd(sql.charAt(at), at);
      if (next === undefined) break;
      at = next;
    }
    return at;
  }

  #commentEnd(char: string, at: number): number | undefined {
    const { sql, dialect } = this;
    if (char === "-" && sql.charAt(at + 1) === "-") {
      // In MySQL, `1--2` is a subtraction.
      return dialect === "mysql" && sql.charAt(at + 2) > " " ? undefined : this.#lineEnd(at);
    }
    if (char === "#" && dialect === "mysql") return this.#lineEnd(at);
    if (char === "/" && sql.charAt(at + 1) === "*") return this.#blockCommentEnd(at);
    if (char !== "*" || !this.#inCodeComment || sql.charAt(at + 1) !== "/") return undefined;
    this.#inCodeComment = false;
    return at + 2;
  }

  #lineEnd(at: number): number {
    const end = this.dialect === "postgres" ? this.#matchEnd(LINE_END, at) : this.sql.indexOf("\n", at) + 1;
    return end || this.sql.length;
  }

  #blockCommentEnd(at: number): number {
    const { sql } = this;
    if (this.dialect === "sqlite") return sql.includes("*/", at + 2) ? this.#after("*/", at + 2) : sql.length;
    if (this.dialect === "mysql") {
      const code = this.#matchEnd(CODE_COMMENT, at);
      if (code === undefined) return this.#after("*/", at + 2);
      this.#inCodeComment = true;
      return code;
    }
    // PostgreSQL's comments nest.
    let end = at + 2;
    for (let depth = 1; depth > 0;) {
      end = this.#matchEnd(COMMENT_EDGE, end) ?? this.#after("*/", end);
      depth += sql.charAt(end - 1) === "*" ? 1 : -1;
    }
    return end;
  }
}
