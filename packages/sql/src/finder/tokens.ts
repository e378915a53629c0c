import { Scanner } from "../scanner.js";
import { type TableName, UnreadableSql } from "../statement.js";

export type FinderDialect = "mysql" | "sqlite";

/** A token, or all that is between a pair of parentheses. */
export interface Token {
  readonly kind: "word" | "quoted" | "string" | "number" | "variable" | "symbol" | "group";
  /** What to compare with a keyword: a word in upper case, or a symbol. It is empty for every other token. */
  readonly key: string;
  /** The text as written. */
  readonly text: string;
  readonly inside: readonly Token[];
}

const MAX_DEPTH = 200;
const NOTHING: readonly Token[] = [];

/** Words that both dialects reserve, so that one of them is never a name. */
const RESERVED = new Set(
  "AS FROM GROUP HAVING INTO JOIN LIMIT ON ORDER SELECT SET TABLE UNION USING VALUES WHERE".split(" "),
);

export function tokenize(sql: string, dialect: FinderDialect): Token[] {
  const scanner = new Scanner(sql, dialect);
  const outer: Token[][] = [];
  let tokens: Token[] = [];
  for (let kind = scanner.next(); kind !== "end"; kind = scanner.next()) {
    const { text } = scanner;
    if (text === "(") {
      if (outer.length === MAX_DEPTH) throw new UnreadableSql(`parentheses nest more than ${MAX_DEPTH} deep`);
      const inside: Token[] = [];
      tokens.push({ kind: "group", key: "", text: "", inside });
      outer.push(tokens);
      tokens = inside;
    } else if (text === ")") {
      const parent = outer.pop();
      if (!parent) throw new UnreadableSql("its parentheses do not match");
      tokens = parent;
    } else {
      // After a dot, even a reserved word is a name: `orders.from`.
      const mayBeKeyword = kind === "symbol" || (kind === "word" && tokens.at(-1)?.key !== ".");
      tokens.push({ kind, key: mayBeKeyword ? text.toUpperCase() : "", text, inside: NOTHING });
    }
  }
  if (outer.length > 0) throw new UnreadableSql("its parentheses do not match");
  return tokens;
}

export function unquote({ kind, text }: Token): string {
  if (kind !== "quoted" && kind !== "string") return text;
  const quote = text.charAt(0);
  const inner = text.slice(1, -1);
  return quote === "[" ? inner : inner.replaceAll(quote + quote, quote);
}

/** Reads through the tokens of one statement, or of one pair of parentheses. */
export class Cursor {
  #at = 0;

  constructor(
    private readonly tokens: readonly Token[],
    readonly dialect: FinderDialect,
  ) {}

  get done(): boolean {
    return this.#at >= this.tokens.length;
  }

  /** The token at a distance from the next one. -1 is the one just taken. */
  peek(distance = 0): Token | undefined {
    return this.tokens[this.#at + distance];
  }

  key(distance = 0): string {
    return this.peek(distance)?.key ?? "";
  }

  isGroup(distance = 0): boolean {
    return this.peek(distance)?.kind === "group";
  }

  take(): Token {
    const token = this.tokens[this.#at++];
    if (!token) throw new UnreadableSql("a statement ends too soon");
    return token;
  }

  /** Takes these keywords if they all come next, in this order. */
  accept(...keys: string[]): boolean {
    const matches = keys.every((key, distance) => this.key(distance) === key);
    if (matches) this.#at += keys.length;
    return matches;
  }

  expect(key: string): void {
    if (!this.accept(key)) throw new UnreadableSql(`${key} is missing`);
  }

  /** Takes any of these keywords, for as long as they come. */
  skipAny(...keys: string[]): void {
    while (keys.includes(this.key())) this.#at++;
  }

  /** Takes all up to one of these keywords, or to the end, and gives a cursor over it. */
  until(...keys: string[]): Cursor {
    const start = this.#at;
    while (!this.done && !keys.includes(this.key())) this.#at++;
    return this.over(this.tokens.slice(start, this.#at));
  }

  /** Takes all up to these keywords in a row, and them too. Where they never come, it takes all that is left. */
  seek(...keys: string[]): boolean {
    for (; !this.done; this.#at++) if (this.accept(...keys)) return true;
    return false;
  }

  takeRest(): readonly Token[] {
    return this.until().tokens;
  }

  /** Takes all that is left, and gives a cursor for each part between separators. */
  list(separator = ","): Cursor[] {
    const parts = [this.until(separator)];
    while (this.accept(separator)) parts.push(this.until(separator));
    return parts;
  }

  /** A cursor at the same place, with which to look ahead. */
  copy(): Cursor {
    const copy = this.over(this.tokens);
    copy.#at = this.#at;
    return copy;
  }

  over(tokens: readonly Token[]): Cursor {
    return new Cursor(tokens, this.dialect);
  }

  isName(distance = 0): boolean {
    const token = this.peek(distance);
    if (token?.kind === "word") return !RESERVED.has(token.key);
    return token?.kind === "quoted" || (token?.kind === "string" && this.dialect === "sqlite");
  }

  /** Takes one name. SQLite ignores the case of ASCII letters, even in quotes, so there they are folded. */
  identifier(): string {
    if (!this.isName()) throw new UnreadableSql("a name is missing");
    const name = unquote(this.take());
    return this.dialect === "sqlite" ? name.replace(/[A-Z]+/g, (letters) => letters.toLowerCase()) : name;
  }

  /** Takes a name with dots in it. The `.*` of `DELETE orders.* FROM …` is dropped. */
  name(): TableName {
    const parts = [this.identifier()];
    while (!this.accept(".", "*") && this.accept(".")) parts.push(this.identifier());
    return parts;
  }

  tableName(): TableName {
    const name = this.name();
    if (name.length > 2) throw new UnreadableSql("a table's name has more than two parts");
    return name;
  }
}
