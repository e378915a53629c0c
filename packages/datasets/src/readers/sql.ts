import { checkIdentifier } from "../secrets.js";
import { refuse } from "../errors.js";
import { either, type Folding, type Place, type Store, type TableName } from "../store.js";
import { type Fields, fieldsOf, kindOf } from "../template.js";
import { decode, type Parameters, parametersOf, withoutPort } from "../url.js";
import { addressOf, type Connection, parseConnection } from "./connection.js";
import { cloudSqlInstance } from "./google.js";
import { asciiLowerCase, splitIdentifiers } from "./identifiers.js";

/** A store of tables on a server. Only the title, the schemes, the port, the levels and the namespace are needed. */
export interface Dialect extends Pick<Store, "title" | "schemes" | "folding" | "dataplex" | "namespace" | "hosts"> {
  port: string;
  /** What follows the server in a name. */
  levels: readonly [string, "table"] | readonly [string, string, "table"];
  /** OpenLineage's name, if it is not the levels joined by dots. */
  name?: string;
  /** What stands for a level that is left out. */
  defaults?: Fields;
  /** By level, the parameters that give it, if they are not the usual ones. */
  parameters?: Record<string, string[]>;
  /** Whether a connection's database and schema are folded like identifiers in a query. */
  foldsConnection?: boolean;
  /** What drivers connect to when they are given no host, or a socket. */
  defaultHost?: string;
  /** Whether names leave out the default port. */
  omitsPort?: boolean;
  /** The system of its Cloud SQL instances. */
  cloudSql?: string;
  /** Stores that are reached with this one's drivers, and told by their `hosts`. */
  relatives?: readonly Database[];
  /** Matches the `Driver` or `Provider` of its ODBC and ADO.NET strings. */
  driver?: RegExp;
  /** Reads what follows `scheme://`, if that is not `host:port/database?parameters`. */
  parse?: (rest: string, scheme: string) => Connection;
  /** The server's address, if that is not the first `host:port`. */
  address?: (connection: Connection) => string;
  /** The fields that the templates have in place of `{address}`. Where it gives none, the name is `custom:`. */
  server?: (address: string) => Fields | undefined;
  /** Splits the `name` argument, if that is not written as in SQL. */
  split?: (name: string) => string[];
}

/** A dialect that has become a store. */
export interface Database extends Dialect, Store {
  port: string;
  name: string;
  /** The system and the fields of `dataplex`. */
  format: { system: string; fields: string[] } | undefined;
}

const UNQUOTED: Partial<Record<Folding, (identifier: string) => string>> = {
  lower: asciiLowerCase,
  upper: (identifier) => identifier.toUpperCase(),
};

const DATABASE_PARAMETERS = ["dbname", "databasename", "database"];

function split({ folding }: Dialect, name: string): (string | undefined)[] {
  return splitIdentifiers(name, folding && UNQUOTED[folding]);
}

/** The schema, or whatever lies between a catalog and a table, of a table that is named without one. */
function currentSchema(dialect: Dialect, level: string, parameter: Parameters): string | undefined {
  const inOptions = /search_path=(\S+)/.exec(parameter("options") ?? "")?.[1];
  const searchPath = parameter("currentschema", "search_path", "searchpath") ?? inOptions;
  if (searchPath === undefined) {
    const schema = parameter(...(dialect.parameters?.[level] ?? ["schema"]));
    return fromConnectionText(dialect, schema) ?? dialect.defaults?.[level];
  }
  // With a list of schemas, only the server knows which has the table.
  return /^(?:\w+|"\w+")$/.test(searchPath) ? split(dialect, searchPath)[0] : undefined;
}

/** A database, schema or table that the connection gives, as the server would have it. */
function fromConnectionText(dialect: Dialect, text: string | undefined): string | undefined {
  if (text === undefined) return undefined;
  checkIdentifier(text);
  if (!dialect.foldsConnection) return text;
  const parts = split(dialect, text);
  return parts.length === 1 ? parts[0] : refuse("its database or schema has a dot outside quotes");
}

/** The value of each level. A qualified `name` overrides the connection's database and schema, as in a query. */
function levelsOf(dialect: Dialect, { path, parameter }: Connection, name: TableName = []): (string | undefined)[] {
  const { levels, defaults } = dialect;
  const given = typeof name === "string" ? (dialect.split?.(name) ?? split(dialect, name)) : name;
  if (Math.max(path.length, given.length) > levels.length) refuse(`a table has at most the parts ${levels.join(".")}`);

  const table = either(fromConnectionText(dialect, path[levels.length - 1]), given.at(-1));
  return levels.map((level, index) => {
    if (level === "table") return table;
    const inName = given[index + given.length - levels.length];
    if (inName !== undefined) return inName;
    const inParameter = index === 0 ? parameter(...(dialect.parameters?.[level] ?? DATABASE_PARAMETERS)) : undefined;
    const inConnection = fromConnectionText(dialect, inParameter ?? path[index]);
    // A root or an alias stands for all that is under it, so nothing is filled in for one.
    if (inConnection !== undefined || table === undefined) return inConnection;
    return index === 0 ? defaults?.[level] : currentSchema(dialect, level, parameter);
  });
}

/** Folds what the server folds whether it is quoted or not. A default keeps its spelling, as `AwsDataCatalog` does. */
function asStored({ folding, defaults }: Dialect, level: string, part: string): string {
  if (folding !== "always lower") return part;
  const folded = part.toLowerCase();
  const usual = defaults?.[level];
  return usual?.toLowerCase() === folded ? usual : folded;
}

/** The levels as far as they are known: all of them, or those of a database or a schema. */
function partsOf(dialect: Dialect, connection: Connection, name: TableName | undefined): string[] {
  const { levels } = dialect;
  const values = levelsOf(dialect, connection, name);
  const parts = [];
  for (const [index, level] of levels.entries()) {
    const value = values[index];
    if (value !== undefined) parts.push(asStored(dialect, level, value));
    else if (values.slice(index).every((later) => later === undefined)) break;
    else refuse(`it has no ${level}; give name as ${levels.slice(index).join(".")}`);
  }
  return parts;
}

/** The project, region and instance, if the connection is to Cloud SQL. */
function cloudSqlOf({ authority, parameter }: Connection): string[] | undefined {
  const named = parameter("cloudsqlinstance");
  const socket = named ?? parameter("socket", "socketpath", "unix_socket", "unix_sock");
  const target = socket ?? (parameter("host") ?? decode(authority)).replace(/:\d+$/, "");
  const instance = cloudSqlInstance(target);
  if (!instance && (named !== undefined || target.startsWith("/cloudsql/"))) {
    refuse("expected a Cloud SQL instance as project:region:instance");
  }
  return instance;
}

function nameOn(store: Database, fullAddress: string, parts: string[]): Place {
  const { format, levels, namespace } = store;
  const address = store.omitsPort ? withoutPort(fullAddress, store.port) : fullAddress;
  const server = store.server ? store.server(address) : { address };
  if (!server || !format) {
    const scheme = namespace.slice(0, namespace.indexOf(":"));
    return { system: "custom", segments: [`${scheme}://${server?.address ?? address}`, ...parts] };
  }
  const segments = format.fields.map((field) => parts[levels.indexOf(field)] ?? server[field]);
  return { system: format.system, segments: segments.filter((segment) => segment !== undefined) };
}

/** A table on a server, or without one, the server or its database. */
export function tableOn(store: Database, connection: Connection, name: TableName | undefined): Place {
  const finish = (place: Place, parts: string[]): Place => {
    return parts.length < store.levels.length ? { ...place, lacks: "table" } : place;
  };
  const instance = store.cloudSql === undefined ? undefined : cloudSqlOf(connection);
  if (store.cloudSql && instance) {
    const parts = partsOf(store, connection, name);
    return finish({ system: store.cloudSql, segments: [...instance, ...parts] }, parts);
  }
  const address = store.address?.(connection) ?? addressOf(connection, store.port, store.defaultHost);
  const owner = store.relatives?.find((relative) => relative.hosts?.test(address)) ?? store;
  const parts = partsOf(owner, connection, name);
  return finish(nameOn(owner, address, parts), parts);
}

/** Makes a store from the description of a database. */
export function database(dialect: Dialect): Database {
  const { levels, dataplex, parse = parseConnection } = dialect;
  // A driver's `database` is the first level, unless another has that name, as in Athena.
  const databaseLevel = levels.includes("database") ? "database" : levels[0];
  const store: Database = {
    ...dialect,
    holds: "tables",
    name: dialect.name ?? levels.map((level) => `{${level}}`).join("."),
    format: dataplex === undefined ? undefined : { system: kindOf(dataplex), fields: fieldsOf(dataplex) },
    read: (rest, name, scheme) => tableOn(store, parse(rest, scheme), name),
    connect: ({ host = store.defaultHost, port, database, schema }, name) => {
      if (host === undefined) refuse("its settings have no host");
      const inLevel: Fields = { schema, [databaseLevel]: database };
      const path = levels.map((level) => inLevel[level]);
      return tableOn(store, { authority: host, path, parameter: parametersOf([["port", port]]) }, name);
    },
  };
  return store;
}
