import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { checkFunction, checkInteger, checkObject } from "../check.js";
import type { RunEvent } from "../types.js";
import { checkEndpoint, checkHeaders, checkHeaderValue, checkUrl, DEFAULT_ENDPOINT } from "./http-options.js";
import { type Answer, type Post, postByDefault, postWith, type Request } from "./post.js";
import { isDisabled, MAX_DELAY_MS, SendError, type Transport, withCode } from "./transport.js";

/** Where and how an {@link HttpTransport} sends. */
export interface HttpTransportOptions {
  /** The catalog's `http:` or `https:` address. A path in it must end in `/` to be kept. */
  url: string;
  /** The path to post to, resolved against `url` as a link is. The default is `api/v1/lineage`. */
  endpoint?: string;
  /** Sent as a bearer token. */
  apiKey?: string;
  /** Gives a fresh bearer token, in place of `apiKey`. It is called before each try. */
  token?: () => string | PromiseLike<string>;
  /** Sent with each request. An `authorization` header here wins over `apiKey` and `token`. */
  headers?: Record<string, string>;
  /** Compresses each event. */
  compression?: "gzip";
  /** Makes the requests, as through a proxy or with a client certificate. */
  fetch?: typeof fetch;
  /** How long one request may take. The default is 5,000. */
  timeoutMs?: number;
  /** How often to try again after a connection error, a timeout, a 429 or a 5xx. The default is 3. */
  retries?: number;
}

const OPTIONS: Record<keyof HttpTransportOptions, true> = {
  url: true,
  endpoint: true,
  apiKey: true,
  token: true,
  headers: true,
  compression: true,
  fetch: true,
  timeoutMs: true,
  retries: true,
};

interface Failure {
  reason: string;
  status?: number;
  /** Whether another try cannot help. */
  isFinal?: boolean;
}

const FIRST_BACKOFF_MS = 250;
const MAX_PAUSE_MS = 30_000;
/** A mistaken `Retry-After` must not silence a worker for good. */
const MAX_SILENCE_MS = 3_600_000;

function warnOfUnknown(options: object): void {
  for (const key of Object.keys(options)) {
    if (Object.hasOwn(OPTIONS, key)) continue;
    const message = `HttpTransport has no option ${JSON.stringify(key)}. It has ${Object.keys(OPTIONS).join(", ")}.`;
    process.emitWarning(message, { type: "LineageWarning", code: "openlineage-unknown-option" });
  }
}

/** `Retry-After` is a number of seconds or a date. Anything else asks for no pause. */
function toPauseMs(retryAfter: string): number {
  const pauseMs = /^\d+(?:\.\d+)?$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - Date.now();
  return Math.min(pauseMs || 0, MAX_SILENCE_MS);
}

async function pause(ms: number, signal?: AbortSignal): Promise<void> {
  await sleep(ms, undefined, { signal }).catch(() => undefined);
  signal?.throwIfAborted();
}

/** Posts each event to an OpenLineage HTTP endpoint. It sends nothing if `OPENLINEAGE_DISABLED` is `true`. */
export class HttpTransport implements Transport {
  /** Undefined when sending is switched off. */
  readonly #address: string | undefined;
  readonly #headers: Record<string, string> = {};
  readonly #token: () => string | PromiseLike<string> = () => "";
  readonly #gzip: boolean;
  readonly #post: Post;
  readonly #timeoutMs: number;
  readonly #retries: number;
  /** Until when the catalog asked to be left alone, by `performance.now`. That holds for every event. */
  #silentUntil = 0;

  /** @throws `TypeError` or `RangeError` for a bad option. An unknown one gets a warning. */
  constructor(options: HttpTransportOptions) {
    const { compression } = checkObject(options, "options");
    warnOfUnknown(options);
    const { url, endpoint = DEFAULT_ENDPOINT, apiKey = "", token, headers = {}, fetch } = options;
    const { timeoutMs = 5000, retries = 3 } = options;
    if (token !== undefined) checkFunction(token, "token");
    if (fetch !== undefined) checkFunction(fetch, "fetch");
    if (compression !== undefined && compression !== "gzip") throw new RangeError('compression must be "gzip"');
    this.#gzip = compression === "gzip";
    this.#post = fetch ? postWith(fetch) : postByDefault;
    this.#timeoutMs = checkInteger(timeoutMs, "timeoutMs", 1, MAX_DELAY_MS);
    this.#retries = checkInteger(retries, "retries", 0);
    if (isDisabled()) return;

    this.#address = checkEndpoint(endpoint, "endpoint", checkUrl(url, "url"));
    const key = checkHeaderValue(apiKey, "apiKey");
    this.#token = token ?? (() => key);
    this.#headers = {
      "content-type": "application/json",
      // Some gateways refuse a request that has none.
      "user-agent": "lineage-openlineage",
      ...(this.#gzip && { "content-encoding": "gzip" }),
      ...checkHeaders(headers, "headers"),
    };
  }

  /**
   * A transport set up by `OPENLINEAGE_URL`, `OPENLINEAGE_ENDPOINT` and `OPENLINEAGE_API_KEY` alone. `transportFromEnv`
   * reads the rest of the standard configuration too.
   *
   * @throws `RangeError` if the URL is missing or a value is bad, unless `OPENLINEAGE_DISABLED` is `true`.
   */
  static fromEnv(): HttpTransport {
    const { OPENLINEAGE_URL: url = "", OPENLINEAGE_ENDPOINT: endpoint, OPENLINEAGE_API_KEY: apiKey } = process.env;
    if (!url.trim() && !isDisabled()) {
      throw new RangeError("OPENLINEAGE_URL is not set: set it, or set OPENLINEAGE_DISABLED=true to send nothing");
    }
    return new HttpTransport({ url, endpoint, apiKey });
  }

  /** Fulfils once the catalog accepts the event. Rejects when the tries run out, or with the reason of `signal`. */
  async send(event: RunEvent, { signal }: { signal?: AbortSignal } = {}): Promise<void> {
    checkObject(event, "event");
    if (this.#address === undefined) return;
    const json = JSON.stringify(event);
    const body = this.#gzip ? gzipSync(json) : json;
    for (let tries = 1; ; tries++) {
      await this.#keepSilence(signal);
      signal?.throwIfAborted();
      const failure = await this.#try(this.#address, body, signal);
      if (!failure) return;
      signal?.throwIfAborted();
      if (failure.isFinal || tries > this.#retries) {
        throw new SendError(`${failure.reason} (try ${tries})`, failure.status);
      }
      // Jitter keeps jobs that failed together from coming back together.
      const backoffMs = Math.min(FIRST_BACKOFF_MS * 2 ** (tries - 1), MAX_PAUSE_MS) * (1 - Math.random() / 2);
      await pause(backoffMs, signal);
    }
  }

  /** A loop, because the answer to another event can lengthen the silence meanwhile. */
  async #keepSilence(signal?: AbortSignal): Promise<void> {
    for (;;) {
      const leftMs = this.#silentUntil - performance.now();
      if (leftMs <= 0) return;
      if (leftMs > MAX_PAUSE_MS)
        throw new SendError(`the catalog asked for ${Math.ceil(leftMs / 1000)} s more of rest`);
      await pause(leftMs, signal);
    }
  }

  async #try(address: string, body: Request["body"], signal?: AbortSignal): Promise<Failure | undefined> {
    const request = new AbortController();
    const abort = () => request.abort();
    const timer = setTimeout(abort, this.#timeoutMs);
    signal?.addEventListener("abort", abort);
    const timedOut = { reason: `no answer within ${this.#timeoutMs} ms` };
    try {
      // A user's token function or fetch may ignore the signal.
      const aborted = once(request.signal, "abort").then(() => timedOut);
      return await Promise.race([this.#exchange(address, body, request.signal), aborted]);
    } catch (error) {
      return request.signal.aborted ? timedOut : { reason: `the connection failed${withCode(error)}` };
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
    }
  }

  async #exchange(address: string, body: Request["body"], signal: AbortSignal): Promise<Failure | undefined> {
    let token;
    try {
      token = checkHeaderValue(await this.#token.call(undefined), "token");
    } catch {
      return { reason: "the token function threw, or gave no printable string" };
    }
    signal.throwIfAborted();
    const headers = { ...(token && { authorization: `Bearer ${token}` }), ...this.#headers };
    return this.#judge(await this.#post(address, { headers, body, signal }));
  }

  #judge({ status, retryAfter }: Answer): Failure | undefined {
    if (status >= 200 && status < 300) return undefined;
    const reason = `the catalog answered ${status}${status < 400 ? ", and redirects are not followed" : ""}`;
    if (status !== 429 && status < 500) return { reason, status, isFinal: true };
    const pauseMs = toPauseMs(retryAfter);
    this.#silentUntil = Math.max(this.#silentUntil, performance.now() + pauseMs);
    return { reason, status, isFinal: pauseMs > MAX_PAUSE_MS };
  }
}
