import { refuse } from "../errors.js";
import { checkIdentifier, withoutSignature } from "../secrets.js";
import type { Place, TableName } from "../store.js";
import { upTo } from "../url.js";
import { splitIdentifiers } from "./identifiers.js";
import { literalPath } from "./local.js";

/** A table in the file that a driver opened. The file's name as a catalog is left out, since ATTACH may give it any. */
export function duckdbTable(file: string | undefined, schema: string | undefined, name: TableName | undefined): Place {
  if (!file || file.startsWith(":memory:")) refuse("its DuckDB database is in no file");
  if (/^[a-z_]{2,}:|:.*@/i.test(file.replace(/^[a-z]:[\\/]/i, ""))) refuse("its DuckDB database is no local file");
  const [host = "", path = ""] = literalPath(withoutSignature(file)).segments;
  const namespace = host === "localhost" ? `duckdb:/${path}` : `duckdb:/UNC/${host}/${path}`;
  if (name === undefined) return { system: "custom", segments: [namespace], lacks: "table" };

  const parts = typeof name === "string" ? splitIdentifiers(name) : name;
  if (parts.length > 2) refuse("a table has at most the parts schema.table");
  if (schema !== undefined) checkIdentifier(schema);
  const levels = [parts.at(-2) ?? schema ?? "main", parts.at(-1) ?? ""];
  return { system: "custom", segments: [namespace, ...levels.map((level) => level.toLowerCase())] };
}

/** `duckdb:shop.duckdb` or `jdbc:duckdb:/data/shop.duckdb`, if the text is that. With `//`, it is a URL like any other. */
export function duckdbUrl(text: string, name: TableName | undefined): Place | undefined {
  const [prefix] = /^(?:jdbc:)?duckdb:(?!\/\/)/i.exec(text) ?? [];
  return prefix ? duckdbTable(upTo(text.slice(prefix.length), /[?;]/), undefined, name) : undefined;
}
