import { refuse } from "../errors.js";
import { decode, hostAndPort } from "../url.js";
import { type Connection, parseConnection } from "./connection.js";
import { parseKeywords } from "./keywords.js";

export const SQL_SERVER_PORT = "1433";

/** `host:port`, or `host\instance`. */
export function sqlServerAddress({ authority, parameter }: Connection): string {
  const written = (parameter("servername") ?? decode(authority)).trim().replace(/^(?:\.|\(local\))(?=[\\,]|$)/i, "");
  const [, host = "", instanceInHost, portInHost] =
    /^(\[[^\]]*\]|[^\\:,]*)(?:\\([^:,]+))?(?:[:,] ?(\d+))?$/.exec(written) ?? refuse("its host or port is malformed");
  const port = portInHost ?? parameter("portnumber", "port");
  const instance = (instanceInHost ?? parameter("instancename", "instance"))?.toLowerCase();
  // A named instance has no default port. Where a port is given, drivers ignore the instance.
  if (port !== undefined || instance === undefined || instance === "mssqlserver") {
    return hostAndPort(host || "localhost", port ?? SQL_SERVER_PORT);
  }
  if (!/^[\w$#-]+$/.test(instance)) refuse("its instance is malformed");
  return `${hostAndPort(host || "localhost")}\\${instance}`;
}

/** `host\instance:port;databaseName=shop`, or a URL like those of other databases. */
export function sqlServerUrl(rest: string): Connection {
  const connection = parseConnection(rest);
  const { path, parameter } = connection;
  // SQLAlchemy can wrap a whole ODBC string.
  const odbc = parameter("odbc_connect");
  if (odbc !== undefined) return parseKeywords(odbc) ?? refuse("its odbc_connect names no server");

  // Go's driver puts the instance in the path, and the database in a parameter.
  const database = parameter("database");
  if (database === undefined || path[0] === undefined || path[0] === database) return connection;
  return {
    ...connection,
    parameter: (...names) => parameter(...names) ?? (names.includes("instance") ? path[0] : undefined),
  };
}
