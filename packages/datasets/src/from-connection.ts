import { checkItems, checkObject, checkString } from "./check.js";
import type { Fqn } from "@lineage/fqn";
import { checkName } from "./from-uri.js";
import { checkIdentifier } from "./secrets.js";
import { refuse } from "./errors.js";
import { checkLength, datasetAt, type Settings, type TableName } from "./store.js";
import { storeOfScheme } from "./stores/index.js";
import { hostAndPort } from "./url.js";

/** What is read of a driver's settings. Every other key, such as `user` or `password`, is left alone. */
export interface ConnectionSettings {
  /** A host, several joined by commas, or the folder of a socket. */
  host?: string | undefined;
  /** By default, the usual port of the store. */
  port?: number | string | undefined;
  /** Also a catalog, a keyspace, an Oracle service or a SQLite file. */
  database?: string | undefined;
  /** The schema of a table that is named without one. */
  schema?: string | undefined;
}

function checkSettings(settings: unknown): Settings {
  const { host, port, database, schema } = checkObject(settings, "settings");
  const optional = (value: unknown, key: string) => {
    return value === undefined || value === null || value === "" ? undefined : checkString(value, `settings.${key}`);
  };
  return {
    host: optional(host, "host"),
    port: optional(typeof port === "number" ? String(port) : port, "port"),
    database: optional(database, "database"),
    schema: optional(schema, "schema"),
  };
}

/** What would follow `scheme://` in a URI with these settings. */
function asUri({ host, port, database, schema }: Settings): string {
  const hosts = host?.split(",").map((each) => hostAndPort(each, port));
  const path = [database, schema].filter((part) => part !== undefined);
  path.forEach(checkIdentifier);
  if (path.some((part) => /[?#;@]/.test(part))) refuse("its database or schema is malformed");
  return (hosts ? [hosts.join(","), ...path] : path).join("/");
}

function connect(storeName: string, given: ConnectionSettings, name: TableName | undefined): Fqn {
  const scheme = checkString(storeName, "store").toLowerCase();
  const settings = checkSettings(given);
  checkLength([scheme, ...Object.values(settings), name].join("").length);

  const store = storeOfScheme(scheme);
  if (store?.connect) return datasetAt(store.connect(settings, name));
  if (!store?.read) refuse("store is not the scheme of a known server, such as postgres, mysql or kafka");
  // Without its host, MongoDB's database would be taken for one. BigQuery has no host, and no port.
  if (settings.host === undefined && store.port !== undefined) refuse("its settings have no host");
  return datasetAt(store.read(asUri(settings), typeof name === "object" ? name.join(".") : name, scheme));
}

/**
 * Names a table or a topic from the settings object that a driver takes, as {@link fromUri} does from a URL.
 *
 * @param store - Any scheme of the store, such as `postgres` or `mssql`.
 * @param name - The table or topic. A table may be qualified and quoted.
 * @throws An error named `LocationError` for what it cannot name, and `TypeError` for an argument of another type.
 */
export function fromConnection(store: string, settings: ConnectionSettings, name: string): Fqn {
  return connect(store, settings, checkName(name));
}

/** As {@link fromConnection}, for a table whose parts are already unquoted and folded: `["sales", "Odd.Name"]`. */
export function nameOfTable(store: string, settings: ConnectionSettings, parts: readonly string[]): Fqn {
  if (checkItems(parts, "parts", checkString).includes("")) refuse("a part of its table's name is empty");
  return connect(store, settings, parts.length ? parts : undefined);
}
