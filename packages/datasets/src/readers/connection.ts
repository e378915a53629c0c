import { refuse } from "../errors.js";
import { decode, firstHost, type Parameters, parseParameters, splitAuthority, upTo } from "../url.js";
import { refuseAmbiguous } from "../user-info.js";

/** What a connection string or a driver's settings say, without the credentials. */
export interface Connection {
  /** The hosts, with their ports. */
  authority: string;
  /** The database and what follows it. A level that is not given is undefined. */
  path: readonly (string | undefined)[];
  parameter: Parameters;
  /** The default port, where the scheme has another than the store. */
  defaultPort?: string | undefined;
}

/** More than any store takes, so a longer path is still refused, without thousands of parts being decoded first. */
const PARTS_READ = 8;

/** `user:password@host:port,host:port/database?parameters` */
export function parseConnection(rest: string): Connection {
  const [authority, tail] = splitAuthority(rest.trimEnd(), false);
  const path = upTo(tail, /[?#;]/);
  if (path.includes("@")) refuseAmbiguous();
  // What follows a & or = is a parameter that lost its question mark.
  if (/[&=:]/.test(path)) refuse("its database is malformed; parameters start with ?");
  return {
    authority,
    path: path.split("/").filter(Boolean).slice(0, PARTS_READ).map(decode),
    parameter: parseParameters(tail.slice(path.length)),
  };
}

/** The `host:port` that names the server. As in libpq, a parameter overrides the authority. */
export function addressOf(connection: Connection, storePort: string, defaultHost = ""): string {
  const { authority, parameter, defaultPort = storePort } = connection;
  const hosts = (parameter("host") ?? decode(authority)).split(",").map((host) => {
    const isBareIpv6 = /^[\da-f]*:[\da-f]*:[\da-f:.]*$/i.test(host);
    if (isBareIpv6) return `[${host}]`;
    // A host that starts with a slash is a socket.
    return host.replace(/^(?:\/[^:]*)?(?=:\d+$|$)/, defaultHost);
  });
  const ports = (parameter("port") ?? /^(?:[^,:]*|\[[^,]*\]):(\d+)$/.exec(authority)?.[1] ?? defaultPort).split(",");
  return firstHost(hosts, (index) => {
    const written = ports[ports.length > 1 ? index : 0];
    return written === "" ? defaultPort : (written ?? defaultPort);
  });
}
