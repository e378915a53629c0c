import { checkObject, checkString } from "../check.js";

// No message in this file quotes a value: each may hold a secret.

export const DEFAULT_ENDPOINT = "api/v1/lineage";

/** Those that describe the body as it is sent, which only the transport knows. */
const RESERVED_HEADERS = ["content-length", "content-encoding", "transfer-encoding"];

export function checkUrl(url: unknown, argument: string): URL {
  const text = checkString(url, argument);
  const parsed = URL.canParse(text) ? new URL(text) : undefined;
  if (!parsed || !/^https?:$/.test(parsed.protocol)) {
    throw new RangeError(`${argument} must be an http: or https: address`);
  }
  return parsed;
}

/** The address to post to. */
export function checkEndpoint(endpoint: unknown, argument: string, url: URL): string {
  const text = checkString(endpoint, argument);
  const address = URL.canParse(text, url.href) ? new URL(text, url) : undefined;
  if (address?.origin !== url.origin) throw new RangeError(`${argument} must be a path on the server of url`);
  if (address.username || address.password) throw new RangeError("url must hold no user name or password: use apiKey");
  return address.href;
}

export function checkHeaderValue(value: unknown, argument: string): string {
  const text = checkString(value, argument).trim();
  if (/[^ -~]/.test(text)) throw new RangeError(`${argument} must be printable ASCII`);
  return text;
}

/** Returns a copy with names in lower case. */
export function checkHeaders(headers: unknown, argument: string): Record<string, string> {
  const given = checkObject(headers, argument);
  // A Map or a Headers has no keys of its own, and would pass for empty.
  if (Symbol.iterator in given) throw new TypeError(`${argument} must be a plain object`);
  const entries = Object.entries(given).map(([key, value]): [string, string] => {
    if (!/^[\w!#$%&'*+.^`|~-]+$/.test(key)) throw new RangeError(`${argument} has a key that is no header name`);
    const name = key.toLowerCase();
    if (RESERVED_HEADERS.includes(name)) throw new RangeError(`${argument} must not set ${name}`);
    return [name, checkHeaderValue(value, `${argument}: ${name}`)];
  });
  return Object.fromEntries(entries);
}
