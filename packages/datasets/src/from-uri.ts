import { checkString } from "./check.js";
import type { Fqn } from "@lineage/fqn";
import { custom } from "./readers/custom.js";
import { googleName } from "./readers/google.js";
import { localPath } from "./readers/local.js";
import { brokerList, brokersAsUri, keywordString } from "./schemeless.js";
import { refuse } from "./errors.js";
import { checkLength, datasetAt, type Place } from "./store.js";
import { BY_SCHEME, isSystem, storeOfScheme, STORES } from "./stores/index.js";
import { decode } from "./url.js";

/** A URI, a connection string or a file path; a `URL`; or the `host:port` of each of a Kafka cluster's brokers. */
export type DatasetLocation = string | { readonly href: string } | readonly string[];

/** A scheme has two letters or more, which tells it from a Windows drive. JDBC chains several. */
const SCHEME = /^\s*([a-z][\w+.-]+(?::[a-z][\w+.-]*){0,3}):\/\//i;

const OTHER_FORMS = STORES.flatMap((store) => store.readOther ?? []);

function textOf(location: unknown): string {
  if (typeof location === "string") return location;
  if (Array.isArray(location)) return brokersAsUri(location);
  const { href } = Object(location) as { href?: unknown };
  if (typeof href !== "string") throw new TypeError("location must be a string, a URL or a list of brokers");
  // new URL("s3://lake/a b") has encoded a key that would otherwise be taken as written.
  const [origin = "", scheme = ""] = /^([^:]*):\/\/[^/]*/.exec(href) ?? [];
  return BY_SCHEME.get(scheme)?.plainPaths ? origin + decode(href.slice(origin.length)) : href;
}

/** The `name` argument. An empty one counts as left out. */
export function checkName(name: unknown): string | undefined {
  return name === undefined || name === null || name === "" ? undefined : checkString(name, "name");
}

function withoutScheme(location: string, name: string | undefined): Place {
  return keywordString(location, name) ?? googleName(location, name) ?? localPath(location, name);
}

/** Text with a colon but no `scheme://`. */
function withoutHost(location: string, name: string | undefined, head: string): Place {
  const topic = brokerList(location, name);
  if (topic) return topic;
  const store = BY_SCHEME.get(head);
  const needsHost = store?.dataplex !== undefined || head === "http" || head === "https" || isSystem(head);
  const isPathAfterScheme = /^[a-z][a-z\d+-]+:\/[^@]*$/i.test(location);
  if (isPathAfterScheme && !needsHost) return custom(location.slice(head.length + 1), name, head);
  // gcs:lake.orders would pass for a legacy BigQuery id.
  if (store || needsHost) refuse("expected // after its scheme; a fully qualified name is read by parseFqn");
  return withoutScheme(location, name);
}

/** Names a dataset, or something that holds datasets. */
export function locate(given: DatasetLocation, givenName?: string | null): Place {
  const location = textOf(given);
  const name = checkName(givenName);
  checkLength(location.length + (name?.length ?? 0));

  // An absolute path. With two slashes, it could be a Google resource.
  if (location.startsWith("/") && location[1] !== "/") return localPath(location, name);
  const colon = location.indexOf(":");
  if (colon < 0) return withoutScheme(location, name);

  // Most locations are spelled as the table has them, and need no regular expression.
  const written = location.slice(0, colon);
  const read = location.startsWith("//", colon + 1) && BY_SCHEME.get(written)?.read;
  if (read) return read(location.slice(colon + 3), name, written);

  const text = location.trimStart();
  for (const readOther of OTHER_FORMS) {
    const place = readOther(text, name);
    if (place) return place;
  }

  const [prefix, chain] = SCHEME.exec(text) ?? [];
  if (!prefix || !chain) return withoutHost(location, name, written.toLowerCase());
  const scheme = chain.toLowerCase();
  const rest = text.slice(prefix.length);
  const store = storeOfScheme(scheme);
  return store?.read ? store.read(rest, name, scheme.replace(/^jdbc:/, "")) : custom(rest, name, scheme);
}

/**
 * Names the dataset at a URI, a connection string or a file path. User names and passwords reach neither the name nor
 * an error.
 *
 * @param name - The table, topic or key, where the location lacks it.
 * @throws An error named `LocationError` for what it cannot name, and `TypeError` for an argument of another type.
 */
export function fromUri(location: DatasetLocation, name?: string): Fqn {
  return datasetAt(locate(location, name));
}
