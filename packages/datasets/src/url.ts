import { unescape } from "node:querystring";
import { domainToASCII } from "node:url";
import { refuse } from "./errors.js";
import { withoutUserInfo } from "./user-info.js";

/** Splits what follows `scheme://` into the hosts and all that follows them, leaving out the credentials. */
export function splitAuthority(rest: string, hasFiles: boolean): [authority: string, tail: string] {
  const text = withoutUserInfo(rest, hasFiles);
  const end = text.search(/[/?#;]|$/);
  return [text.slice(0, end), text.slice(end)];
}

/** The text before the first match. */
export function upTo(text: string, end: RegExp): string {
  const at = text.search(end);
  return at < 0 ? text : text.slice(0, at);
}

/** Undoes percent-encoding. A `%` that starts no escape stays. */
export function decode(text: string): string {
  return text.includes("%") ? unescape(text) : text;
}

export function withoutTrailingSlashes(path: string): string {
  let end = path.length;
  while (path[end - 1] === "/") end--;
  return path.slice(0, end);
}

const PLAIN_HOST = /^[a-z\d.-]{0,254}[a-z\d]$/;
const PLAIN_PORT = /^[1-9]\d{0,3}$/;

/** The one spelling of `host` or `host:port`. */
export function hostAndPort(text: string, defaultPort?: string): string {
  // Most hosts are spelled so already.
  const isPlain = PLAIN_HOST.test(text);
  if (isPlain && defaultPort === undefined) return text;
  if (isPlain && defaultPort !== undefined && PLAIN_PORT.test(defaultPort)) return `${text}:${defaultPort}`;
  const [, written = "", port = defaultPort] =
    /^([\p{L}\p{N}_.-]{1,255}|\[[\da-f:.]{2,45}\])(?::(\d{1,5}))?$/iu.exec(text.trim()) ?? [];
  const host = (/^[\w.-]*$/.test(written) ? written.toLowerCase() : domainToASCII(written)).replace(/\.$/, "");
  if (!host) refuse("its host or port is missing or malformed");
  if (port === undefined) return host;
  if (!/^\d+$/.test(port) || Number(port) > 65_535) refuse("its port is not a number up to 65535");
  return `${host}:${Number(port)}`;
}

/** `host:port` without the port, if that is the default. */
export function withoutPort(address: string, defaultPort: string | undefined): string {
  const isDefault = defaultPort !== undefined && address.endsWith(`:${defaultPort}`);
  return isDefault ? address.slice(0, address.lastIndexOf(":")) : address;
}

/** Of several hosts, the first in sort order, so that the order of a list does not change a name. */
export function firstHost(hosts: readonly string[], defaultPort: (index: number) => string | undefined): string {
  return hosts.map((host, index) => hostAndPort(host, defaultPort(index))).reduce((a, b) => (b < a ? b : a));
}

/** The value of the parameter that has one of these lower-case names. */
export type Parameters = (...names: string[]) => string | undefined;

/** Reads `?a=1&b=2`, or `;a=1;b={x;y}` as SQL Server writes them. */
export function parseParameters(text: string): Parameters {
  if (text.startsWith(";")) return parametersOf(properties(text));
  return parametersOf(text.startsWith("?") ? [...new URLSearchParams(text)] : []);
}

/** Keys are case-blind, and a parameter with no value counts as left out. */
export function parametersOf(pairs: readonly (readonly [key: string, value: string | undefined])[]): Parameters {
  if (!pairs.length) return () => undefined;
  return (...names) => {
    const values = new Set(pairs.flatMap(([key, value]) => (value && names.includes(key.toLowerCase()) ? value : [])));
    // One of the two may be the tail of an unescaped password.
    if (values.size > 1) refuse(`it gives ${names.join(" or ")} twice, with different values`);
    return [...values][0];
  };
}

function properties(text: string): [string, string][] {
  return Array.from(text.matchAll(/;([^;=]*)=\s*(?:\{((?:[^}]|\}\})*)\}\s*(?=;|$)|([^;]*))/g), (match) => {
    const [, key = "", braced, plain = ""] = match;
    if (plain.startsWith("{")) refuse("a value in braces is not closed; inside braces, write } as }}");
    return [key.trim(), braced?.replaceAll("}}", "}") ?? plain.trim()];
  });
}
