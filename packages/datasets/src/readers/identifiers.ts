import { refuse } from "../errors.js";

/** One identifier, in any dialect's quotes or in none, and the dot after it. */
const IDENTIFIER =
  /\s{0,8}(?:"((?:[^"]|"")+)"|`((?:[^`]|``)+)`|\[((?:[^\]]|\]\])+)\]|([\p{L}\p{M}\p{N}_$#-]+)|(?=\.))\s{0,8}(\.|$)/uy;

/**
 * Splits `schema."my.table"`. A part left out, as in SQL Server's `database..table`, is undefined.
 *
 * @param unquoted - What the database makes of an identifier without quotes.
 */
export function splitIdentifiers(name: string, unquoted = (text: string) => text): (string | undefined)[] {
  const parts = [];
  IDENTIFIER.lastIndex = 0;
  for (;;) {
    const match = IDENTIFIER.exec(name.trim()) ?? refuse("name is not a table's name, such as schema.table");
    const [, quotes, backticks, brackets, bare, dot] = match;
    parts.push(
      quotes?.replaceAll('""', '"') ??
        backticks?.replaceAll("``", "`") ??
        brackets?.replaceAll("]]", "]") ??
        (bare === undefined ? undefined : unquoted(bare)),
    );
    if (!dot) return parts;
  }
}

export function asciiLowerCase(text: string): string {
  return text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
}

/** Splits `database/table`, as Azure's stores write it. */
export function splitAtSlashes(name: string): string[] {
  const parts = name.split("/");
  if (parts.some((part) => !/^[\p{L}\p{N}_. -]+$/u.test(part)))
    refuse("name is not a table's name, such as database/table");
  return parts;
}
