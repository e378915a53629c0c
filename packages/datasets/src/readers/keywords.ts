// Connection strings that are lists of `key=value`.
import { refuse } from "../errors.js";
import { parametersOf } from "../url.js";
import type { Connection } from "./connection.js";

type Pair = [key: string, value: string];

/** `key = 'a value'` or `key=value`, in which a backslash escapes. */
const LIBPQ_PAIR = /\s*([a-z_]+)\s*=\s*(?:'((?:[^'\\]|\\.)*)'|((?:[^\s'\\]|\\.)(?:[^\s\\]|\\.)*|$))(?:\s+|$)/gsy;

/** `Some Key=value;`. ODBC puts a value with a semicolon in braces, and ADO.NET in either kind of quotes. */
const KEYWORD_PAIR =
  /[\s;]*(\w[\w -]{0,80})=\s*(?:\{((?:[^}]|\}\})*)\}\s*|"((?:[^"]|"")*)"\s*|'((?:[^']|'')*)'\s*|([^\s;{"'][^;]*)?)(?:;[\s;]*|$)/gy;

/** The matches of a sticky pattern, if together they are the whole text. */
function tokenize(text: string, pattern: RegExp): RegExpExecArray[] | undefined {
  const matches = [...text.matchAll(pattern)];
  const length = matches.reduce((sum, [match]) => sum + match.length, 0);
  return length === text.length ? matches : undefined;
}

/** libpq's `host=db port=5432 dbname=shop`, if the text is that. */
export function parseLibpq(text: string): Connection | undefined {
  const pairs = tokenize(text, LIBPQ_PAIR)?.map(([, key = "", quoted, plain = ""]): Pair => {
    return [key, (quoted ?? plain).replace(/\\(.)/gs, "$1")];
  });
  // Alone, host=web1/part-0 is a relative path.
  if (!pairs || (pairs.length === 1 && !/^\s*dbname\s*=[^/\\]*$/.test(text))) return undefined;
  const parameter = parametersOf(pairs);
  const host = parameter("host") ?? parameter("hostaddr");
  const place = (host ?? "") + (parameter("dbname") ?? "");
  if (place === "" || place.includes(";")) return undefined;
  if (host === undefined && parameter("service")) refuse("its host is in a service file, which is not read");
  return { authority: host ?? "", path: [], parameter };
}

/** ADO.NET's and ODBC's `Server=db,1433;Database=shop`, if the text is that. */
export function parseKeywords(text: string): Connection | undefined {
  const pairs = tokenize(text, KEYWORD_PAIR)?.map(([, key = "", braced, double, single, plain = ""]): Pair => {
    const value = braced?.replaceAll("}}", "}") ?? double?.replaceAll('""', '"') ?? single?.replaceAll("''", "'");
    return [key.replaceAll(" ", ""), value ?? plain.trim()];
  });
  if (!pairs || pairs.length < 2) return undefined;
  const parameter = parametersOf(pairs);
  const server = parameter("server", "datasource", "address", "addr", "networkaddress", "host", "hostname", "dbcname");
  if (server === undefined) return undefined;
  return { authority: server.replace(/^tcp:/i, ""), path: [parameter("initialcatalog")], parameter };
}
