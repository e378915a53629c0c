// Splits DuckDB's SQL into statements of tokens. A file's name is a string constant there, so constants are kept.

/** A token, or all that is between a pair of brackets. */
export interface Token {
  readonly kind: "word" | "quoted" | "string" | "parameter" | "symbol" | "group" | "list";
  /** What to compare with a keyword: a word in upper case, or a symbol. It is empty for every other token. */
  readonly key: string;
  /** Its text without quotes. For a parameter, its name or number. */
  readonly text: string;
  readonly inside: readonly Token[];
}

export type Tokens = readonly Token[];

const NOTHING: Tokens = [];
const MAX_DEPTH = 200;

/** Each alternative is a kind of token, or the start of one whose end is looked for. */
const NEXT =
  /(?<blank>\s+|--[^\n\r]*)|(?<comment>\/\*)|(?<quote>[eE]?'|")|(?<dollars>\$(?:[a-zA-Z_]\w*)?\$)|(?<parameter>\$\w+|\?\d*)|(?<word>[\w\P{ASCII}][\w$\P{ASCII}]*)|\|\||::|:=|=>|[^]/uy;

const CLOSERS = new Set([")", "]", "}"]);
const OPENERS = new Map<string, Token["kind"]>([
  ["(", "group"],
  ["[", "list"],
  ["{", "group"],
]);

/** Comments nest. */
function endOfComment(sql: string, start: number): number {
  const marks = /\/\*|\*\//g;
  marks.lastIndex = start;
  for (let depth = 1; depth > 0;) {
    const mark = marks.exec(sql);
    if (!mark) return sql.length;
    depth += mark[0] === "/*" ? 1 : -1;
  }
  return marks.lastIndex;
}

/** The offset of the quote that closes a text. A doubled one closes nothing, nor in `E'…'` one after a backslash. */
function closingQuote(sql: string, start: number, opening: string): number {
  const quote = opening.slice(-1);
  const hasEscapes = opening.length > 1;
  for (let at = start; at < sql.length; at++) {
    const isEscape = (hasEscapes && sql[at] === "\\") || (sql[at] === quote && sql[at + 1] === quote);
    if (isEscape) at++;
    else if (sql[at] === quote) return at;
  }
  return sql.length;
}

function unquote(inner: string, opening: string): string {
  const quote = opening.slice(-1);
  const text = inner.replaceAll(quote + quote, quote);
  return opening.length > 1 ? text.replace(/\\(['\\])/g, "$1") : text;
}

/** The statements of a text, or undefined if its brackets nest too deeply. */
export function statementsOf(sql: string): Tokens[] | undefined {
  const statements: Tokens[] = [];
  const outer: Token[][] = [];
  let tokens: Token[] = [];
  let lastPosition = 0;
  const add = (kind: Token["kind"], text: string, key = "") => tokens.push({ kind, key, text, inside: NOTHING });

  for (let at = 0; at < sql.length;) {
    NEXT.lastIndex = at;
    const { 0: text = "", groups = {} } = NEXT.exec(sql) ?? {};
    at += text.length;
    const opens = OPENERS.get(text);
    if (groups.blank) continue;

    if (groups.comment) {
      at = endOfComment(sql, at);
    } else if (groups.quote) {
      const end = closingQuote(sql, at, text);
      add(text === '"' ? "quoted" : "string", unquote(sql.slice(at, end), text));
      at = end + 1;
    } else if (groups.dollars) {
      const end = sql.includes(text, at) ? sql.indexOf(text, at) : sql.length;
      add("string", sql.slice(at, end));
      at = end + text.length;
    } else if (groups.parameter) {
      const name = text === "?" ? String(lastPosition + 1) : text.slice(1).toLowerCase();
      lastPosition = Math.max(lastPosition, Number(name) || 0);
      add("parameter", name);
    } else if (groups.word) {
      // After a dot, even a reserved word is a name: `orders.from`, but not `1. FROM`.
      const isQualified = tokens.at(-1)?.key === "." && !/^\d+$/.test(tokens.at(-2)?.text ?? "");
      add("word", text, isQualified ? "" : text.toUpperCase());
    } else if (opens) {
      if (outer.length === MAX_DEPTH) return undefined;
      const inside: Token[] = [];
      tokens.push({ kind: opens, key: "", text: "", inside });
      outer.push(tokens);
      tokens = inside;
    } else if (CLOSERS.has(text)) {
      tokens = outer.pop() ?? tokens;
    } else if (text === ";" && outer.length === 0) {
      if (tokens.length) statements.push(tokens);
      tokens = [];
      lastPosition = 0;
    } else {
      add("symbol", text, text);
    }
  }
  const last = outer[0] ?? tokens;
  return last.length ? [...statements, last] : statements;
}

/** The parts between one kind of symbol. */
export function splitAt(tokens: Tokens, key: string): Tokens[] {
  const parts: Token[][] = [[]];
  for (const token of tokens) {
    if (token.key === key) parts.push([]);
    else parts.at(-1)?.push(token);
  }
  return parts.filter(({ length }) => length > 0);
}

/** A table's name as it is written, or a file's: `sales.orders`, `'in/a.csv'` or `a.csv`. */
export type Name = readonly string[];

function isNamePart(token: Token | undefined): token is Token {
  return token?.kind === "word" || token?.kind === "quoted" || token?.kind === "string";
}

/** Reads through the tokens of one statement, or of one pair of brackets. */
export class Cursor {
  #at = 0;

  constructor(private readonly tokens: Tokens) {}

  /** The token at a distance from the next one. -1 is the one just taken. */
  peek(distance = 0): Token | undefined {
    return this.tokens[this.#at + distance];
  }

  key(distance = 0): string {
    return this.peek(distance)?.key ?? "";
  }

  take(): Token | undefined {
    return this.tokens[this.#at++];
  }

  /** Takes these keywords if they all come next, in this order. */
  accept(...keys: string[]): boolean {
    const matches = keys.every((key, distance) => this.key(distance) === key);
    if (matches) this.#at += keys.length;
    return matches;
  }

  /** Takes the parentheses that come next, if any do, and gives what is in them. */
  group(): Tokens | undefined {
    return this.peek()?.kind === "group" ? this.take()?.inside : undefined;
  }

  /** Takes a name with its dots. It is empty if none comes next. */
  name(): Name {
    const parts = [];
    for (let part = this.peek(); isNamePart(part); part = this.accept(".") ? this.peek() : undefined) {
      parts.push(part.text);
      this.#at++;
    }
    return parts;
  }

  /** Takes all up to one of these keywords, or to the end. */
  until(...keys: string[]): Tokens {
    const start = this.#at;
    while (this.peek() && !keys.includes(this.key())) this.#at++;
    return this.tokens.slice(start, this.#at);
  }
}
