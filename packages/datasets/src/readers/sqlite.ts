import { withoutSignature } from "../secrets.js";
import { refuse } from "../errors.js";
import type { Place, TableName } from "../store.js";
import { decode, upTo } from "../url.js";
import { asciiLowerCase, splitIdentifiers } from "./identifiers.js";
import { literalPath, localPath } from "./local.js";

function tableIn({ segments: [host = "", path = ""] }: Place, name: TableName | undefined): Place {
  const namespace = host === "localhost" ? `sqlite:/${path}` : `sqlite:/UNC/${host}/${path}`;
  if (name === undefined) return { system: "custom", segments: [namespace], lacks: "table" };
  // To SQLite, the case of an ASCII letter never matters, even in quotes.
  const parts = (typeof name === "string" ? splitIdentifiers(name) : name).map((part) => asciiLowerCase(part ?? ""));
  const table = parts.pop() ?? "";
  const isInMainFile = parts.length === 0 || (parts.length === 1 && parts[0] === "main");
  if (!isInMainFile) refuse("its table is temporary or in an attached file; give that file as the database");
  return { system: "custom", segments: [namespace, table] };
}

function checkIsFile(path: string | undefined): asserts path is string {
  if (!path || path === "/" || /^\/?:memory:$/.test(path)) refuse("its SQLite database is in no file");
}

/** SQLCipher's URLs are `sqlite://:passphrase@/shop.db`. The colon of a Windows drive starts none. */
function checkNoPassphrase(path: string): void {
  const beforeAt = path.slice(0, path.lastIndexOf("@") + 1);
  if (beforeAt.replace(/^\/?[a-z]:[\\/]/i, "").includes(":")) refuse("its SQLite file may hold credentials");
}

/** A table in the file that a driver opened. */
export function sqliteTable(file: string | undefined, name: TableName | undefined): Place {
  if (file?.startsWith("file:")) return sqliteUrl(`sqlite:${file}`, name) ?? refuse("its SQLite file is malformed");
  checkIsFile(file);
  checkNoPassphrase(file);
  return tableIn(literalPath(withoutSignature(file)), name);
}

/** `sqlite:shop.db`, `sqlite:///data/shop.db` or `jdbc:sqlite:file:/data/shop.db?mode=ro`, if the text is that. */
export function sqliteUrl(text: string, name: TableName | undefined): Place | undefined {
  const [prefix, isUri] = /^(?:jdbc:)?sqlite3?(?:\+\w+)?:(file:(?:\/\/)?|\/\/)?/i.exec(text) ?? [];
  if (!prefix) return undefined;
  const rest = text.slice(prefix.length);
  if (/[?&]mode=memory\b/.test(rest)) refuse("its SQLite database is in no file");
  checkNoPassphrase(rest);
  // SQLAlchemy writes an absolute path after four slashes.
  const written = upTo(rest, /[?;]/).replace(/^\/\/(?=[^/])/, "/");
  const path = withoutSignature(isUri ? decode(written) : written, rest);
  checkIsFile(path);
  const isAbsolute = /^(?:[\\/]|[a-z]:[\\/])/i.test(path);
  return tableIn(localPath(isAbsolute ? path : `./${path}`, undefined), name);
}
