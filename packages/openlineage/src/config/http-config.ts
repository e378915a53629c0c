import { unescape } from "node:querystring";
import { checkInteger } from "../check.js";
import {
  checkEndpoint,
  checkHeaders,
  checkHeaderValue,
  checkUrl,
  DEFAULT_ENDPOINT,
} from "../transports/http-options.js";
import { HttpTransport } from "../transports/http.js";
import { MAX_DELAY_MS } from "../transports/transport.js";
import type { Section } from "./section.js";
import type { Complain } from "./sources.js";

function apiKeyOf(auth: Section, complain: Complain): string | undefined {
  const type = auth.text("type");
  if (type === undefined) {
    if (auth.keys().length) complain(`${auth.name("type")} is missing`);
    return undefined;
  }
  if (type !== "api_key") auth.refuse("type", "must be api_key");
  const key = ["apiKey", "apikey", "api_key"].find((spelling) => auth.text(spelling)) ?? "api_key";
  return checkHeaderValue(auth.requiredText(key), auth.name(key));
}

function headersOf(http: Section): Record<string, string> {
  const section = http.section("custom_headers");
  const entries = section.keys().map((key) => [key, section.text(key)] as const);
  const given = entries.filter(([, value]) => value !== undefined);
  return checkHeaders(Object.fromEntries(given), http.name("custom_headers"));
}

/** Takes a user name and password out of the address, and gives them as a header. */
function takeCredentials(url: URL): { authorization?: string } {
  if (!url.username && !url.password) return {};
  const text = `${unescape(url.username)}:${unescape(url.password)}`;
  url.username = "";
  url.password = "";
  return { authorization: `Basic ${Buffer.from(text).toString("base64")}` };
}

function timeoutOf(http: Section): number | undefined {
  const seconds = http.number("timeout");
  if (seconds === undefined) return undefined;
  if (seconds <= 0) http.refuse("timeout", "must be a number of seconds over 0");
  return Math.min(Math.ceil(seconds * 1000), MAX_DELAY_MS);
}

/** Only `total` is read: which failures are tried again, and after what pause, is the transport's own rule. */
function retriesOf(retry: Section): number | undefined {
  const total = retry.number("total");
  return total === undefined ? undefined : checkInteger(total, retry.name("total"), 0);
}

/** @throws `RangeError` that names the key, if no request can be made. */
export function toHttpTransport(http: Section, complain: Complain): HttpTransport {
  // The catalog can do without some settings, so a bad one of those does not keep the events from it.
  function optional<T>(read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      complain((error as Error).message);
      return undefined;
    }
  }

  const url = checkUrl(http.requiredText("url"), http.name("url"));
  const credentials = takeCredentials(url);
  const endpoint = http.text("endpoint") ?? DEFAULT_ENDPOINT;
  checkEndpoint(endpoint, http.name("endpoint"), url);
  const apiKey = apiKeyOf(http.section("auth"), complain);
  const headers = { ...headersOf(http), ...credentials };

  optional(() => {
    if (http.flag("verify") === false) http.refuse("verify", "cannot be false: trust a CA with NODE_EXTRA_CA_CERTS");
  });
  const compression = optional(() => {
    const name = http.text("compression");
    if (!name) return undefined;
    return name === "gzip" ? name : http.refuse("compression", "must be gzip");
  });
  const timeoutMs = optional(() => timeoutOf(http));
  const retries = optional(() => retriesOf(http.section("retry")));
  return new HttpTransport({ url: url.href, endpoint, apiKey, headers, compression, timeoutMs, retries });
}
