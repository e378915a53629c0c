import { refuse } from "../errors.js";
import { firstHost, parametersOf, upTo } from "../url.js";
import { refuseAmbiguous } from "../user-info.js";
import { type Connection, parseConnection } from "./connection.js";

export const ORACLE_PORT = "1521";

function connectionTo(hosts: string[], path: Connection["path"]): Connection {
  if (path[0] !== undefined && !/^[\w.$#-]+$/.test(path[0])) refuse("its service is malformed");
  // In a list such as a,b:1522, a port also holds for the hosts before it.
  const ports = hosts.map((host) => /:(\d+)\s*$/.exec(host)?.[1]);
  for (let at = ports.length - 2; at >= 0; at--) ports[at] ??= ports[at + 1];
  return { authority: firstHost(hosts, (at) => ports[at] ?? ORACLE_PORT), path, parameter: parametersOf([]) };
}

/** `(DESCRIPTION=(ADDRESS=(HOST=…)(PORT=…))(CONNECT_DATA=(SERVICE_NAME=…)))` */
function fromDescriptor(descriptor: string): Connection {
  const text = descriptor.replace(/"[^"]*"|\s+/g, "");
  const hosts = Array.from(text.matchAll(/\(ADDRESS=((?:\([^()]*\))+)\)/gi), ([, address = ""]) => {
    const host = /\(HOST=([^()]*)\)/i.exec(address)?.[1] ?? "";
    const port = /\(PORT=([^()]*)\)/i.exec(address)?.[1] ?? ORACLE_PORT;
    return `${/^[^[].*:/.test(host) ? `[${host}]` : host}:${port}`;
  });
  const [service] = Array.from(text.matchAll(/\((?:SERVICE_NAME|SID)=([^()]*)\)/gi), ([, value = ""]) => value).sort();
  if (!hosts.length || !service) refuse("its descriptor needs an ADDRESS, and a SERVICE_NAME or SID");
  return connectionTo(hosts, [service]);
}

function withoutCredentials(text: string): string {
  const [credentials] = /^\/?@|^[^/@"]*\/"[^"]*"@|^(?=\/\/[^@]*$)/.exec(text) ?? [];
  if (credentials !== undefined) return text.slice(credentials.length);
  const at = text.lastIndexOf("@");
  if (at < 0) refuse("expected an @ before the host");
  // The last @ may stand in a parameter or a descriptor.
  if (/[?(][\w. ]{0,80}=/.test(text.slice(0, at))) refuseAmbiguous();
  return text.slice(at + 1);
}

/** What follows `jdbc:oracle:thin:`: credentials, an `@`, then Easy Connect, `host:port:SID` or a descriptor. */
export function oracleJdbc(text: string): Connection {
  const target = withoutCredentials(text).trim();
  if (target.startsWith("(")) return fromDescriptor(target);
  const address = upTo(target, /\?/).replace(/^(?:tcps?:)?\/\//i, "");
  if (address.includes("@")) refuseAmbiguous();
  const [, hosts, service] =
    /^([^/]+)\/([^/:]+)(?::\w+)?(?:\/[\w.-]*)?$/.exec(address) ??
    /^((?:\[[^\]]*\]|[^/:]+)(?::\d+)?):([a-z_][\w.$#]*)$/i.exec(address) ??
    [];
  if (!hosts || !service) refuse("expected host:port/service, host:port:SID or a descriptor; a TNS alias has no host");
  return connectionTo(hosts.split(/[,;]/), [service]);
}

/** `oracle://user:password@host:port/service` */
export function oracleUrl(rest: string): Connection {
  const { authority, path, parameter } = parseConnection(rest);
  if (authority.startsWith("(")) return fromDescriptor(authority);
  const service = parameter("service_name", "sid");
  return connectionTo(authority.split(","), service ? [service, ...path.slice(1)] : path);
}
