import { holdsFiles } from "@lineage/datasets/internal-portable";

/** A dataset or a job, as OpenLineage names it. */
export interface Name {
  /** Where it lives, such as `s3://lake` for a dataset or `sales` for a job. */
  readonly namespace: string;
  /** Its name in that namespace. */
  readonly name: string;
}

/** How names are printed and read back. */
export interface NameOptions {
  /** The absolute path of the working folder. Local files in it have relative names. */
  folder?: string;
}

/** The ways in which producers spell the namespace of local files. */
const LOCAL = new Set(["file", "file://", "file://localhost"]);

/** What has a scheme, or starts at the root, is no relative path. */
const ABSOLUTE = /^(?:\/|[^/]*:)/;

/** The location of a table in a file is one of these, the path of the file, and its name: `sqlite:/srv/shop.db/orders`. */
export const FILE_DATABASES = ["sqlite:", "duckdb:"];

/** Which of them a location starts with, or else the empty string. `duckdb://…` is another producer's URL. */
export function fileDatabaseOf(location: string): string {
  return FILE_DATABASES.find((store) => location.startsWith(store) && !location.startsWith("duckdb://")) ?? "";
}

/** A loop, because `/\/+$/` takes quadratic time on a long run of slashes. */
export function withoutEndSlashes(text: string): string {
  let end = text.length;
  while (text[end - 1] === "/") end--;
  return text.slice(0, end);
}

/** The short name with no folder and no `*`. Datasets of the same location are the same. */
export function locationOf({ namespace, name }: Name): string {
  const path = withoutEndSlashes(name);
  if (LOCAL.has(namespace) && name.startsWith("/")) return path || "/";
  if (!namespace.includes(":/")) return `${namespace}:${path}`;
  const server = withoutEndSlashes(namespace);
  return path === "" || path.startsWith("/") ? server + path : `${server}/${path}`;
}

/** Whether the dataset is a file or a folder. A dot in its name then parts nothing. */
export function isPath({ namespace, name }: Name): boolean {
  return name.includes("/") || holdsFiles(namespace);
}

/** What the location of everything under the dataset starts with: `s3://lake/orders/`, or `bigquery:acme.sales.`. */
export function prefixOf(dataset: Name): string {
  const location = locationOf(dataset);
  if (location === "/" || location.endsWith(":")) return location;
  if (isPath(dataset)) return `${location}/`;
  return dataset.namespace === "pubsub" ? `${location}:` : `${location}.`;
}

/** A folder as events spell it: `C:\jobs\` is `/C:/jobs`. The root is the empty string. */
function rootOf(folder: string): string {
  const isWindows = /^[a-z]:[\\/]/i.test(folder);
  return withoutEndSlashes(isWindows ? `/${folder.replaceAll("\\", "/")}` : folder);
}

function toRelative(location: string, folder: string): string {
  const store = fileDatabaseOf(location);
  if (store && location.startsWith(`${store}/`)) {
    const path = toRelative(location.slice(store.length), folder);
    return store + (path.includes("/") ? path : `./${path}`);
  }
  const root = rootOf(folder);
  if (root === "") return location;
  if (location === root) return ".";
  if (!location.startsWith(`${root}/`)) return location;
  const path = location.slice(root.length + 1);
  const isRoundabout = path.split("/").some((part) => ["", ".", ".."].includes(part));
  if (isRoundabout) return location;
  // Alone, "a:b" would read as a dataset of the store "a", and "*" as everything.
  return ABSOLUTE.test(path) || path === "*" ? `./${path}` : path;
}

/** The inverse of printing a name relative to a folder. It also follows `..`. */
export function toAbsolute(text: string, { folder }: NameOptions): string {
  if (folder === undefined) return text;
  // Only with a slash: "sqlite:*" is all of SQLite, and "sqlite:orders" another producer's name.
  const store = text.includes("/") ? fileDatabaseOf(text) : "";
  return store + resolve(text.slice(store.length), folder);
}

function resolve(text: string, folder: string): string {
  if (ABSOLUTE.test(text)) return text;
  const parts = rootOf(folder).split("/");
  for (const part of text.split("/")) {
    if (part === ".." && parts.length > 1) parts.pop();
    else if (part !== "." && part !== "..") parts.push(part);
  }
  return parts.join("/") || "/";
}

/**
 * The one form in which a dataset is printed: `s3://lake/orders`, `postgres://db:5432/shop.public.carts`,
 * `bigquery:acme.sales.orders`, or a local path. A rolled-up dataset ends in `*`. It takes a dataset of the graph, or one
 * of an event. The text is not escaped for a terminal.
 */
export function shortName(dataset: Name & { rolledUp?: boolean; facets?: object }, options: NameOptions = {}): string {
  const rolledUp = dataset.rolledUp ?? hasRollupFacet(dataset);
  const location = rolledUp ? `${prefixOf(dataset)}*` : locationOf(dataset);
  return toRelative(location, options.folder ?? "");
}

/** Whether an event's dataset is marked as rolled up. */
export function hasRollupFacet({ facets }: { facets?: unknown }): boolean {
  return (facets as { lineage_rollup?: { rolledUp?: unknown } } | undefined)?.lineage_rollup?.rolledUp === true;
}
