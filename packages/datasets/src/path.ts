import type { Fqn } from "@lineage/fqn";
import { STORES } from "./stores/index.js";
import { fieldsOf, kindOf } from "./template.js";

/** For each system of files, the index of the segment that is the path. */
const PATH_INDEX = new Map(
  STORES.flatMap(({ dataplex }) => {
    return dataplex?.endsWith("{path}") ? [[kindOf(dataplex), fieldsOf(dataplex).length - 1] as const] : [];
  }),
);

/** A `custom:` name keeps scheme, host and path in one segment. */
const ORIGIN = /^[^/]+:\/\/[^/]*(?=\/)/;

/** In Azure's other clouds, the container stands before the account's host, though it lies under it. */
const AZURE_ORIGIN = /^abfss:\/\/(?:([^/@]+)@)?([^/]+)$/;

/** Whether the first segment of a `custom:` name is a local file that holds tables, as `sqlite:/data/shop.db` is. */
export function isDatabaseFile(segment: string): boolean {
  return /^\w+:\/[^/]/.test(segment);
}

/** The path in a name, if it has one. */
export function pathOf({ system, segments }: Fqn): string | undefined {
  const last = segments[segments.length - 1] ?? "";
  if (system === "custom") {
    const origin = ORIGIN.exec(last);
    return origin ? last.slice(origin[0].length + 1) : undefined;
  }
  if (PATH_INDEX.get(system) !== segments.length - 1) return undefined;
  // Beam keeps the leading slash that catalogs drop. In an object's key, a slash is a character like any other.
  return last.startsWith("/") && (system === "filesystem" || system === "hdfs") ? last.replace(/^\/+/, "") : last;
}

/** A name that has a path, with another in its place. */
export function withPath(fqn: Fqn, path: string): Fqn {
  const segments = fqn.segments;
  const old = segments[segments.length - 1] ?? "";
  const last = fqn.system === "custom" ? (ORIGIN.exec(old)?.[0] ?? "") + (path && `/${path}`) : path;
  if (last === old) return fqn;
  const changed = segments.slice();
  if (last) changed[changed.length - 1] = last;
  else changed.pop();
  return { ...fqn, segments: changed };
}

/** The parts of a name from the top down: `gcs:lake.a/b` gives `gcs`, `lake`, `a` and `b`. */
export function partsOf(fqn: Fqn): string[] {
  const kind = fqn.subtype ? `${fqn.system}:${fqn.subtype}` : fqn.system;
  const path = pathOf(fqn);
  const { segments } = path === undefined ? fqn : withPath(fqn, "");
  const parts = [kind, ...segments];
  const azure = kind === "custom" ? AZURE_ORIGIN.exec(segments[0] ?? "") : null;
  if (azure?.[1]) parts.splice(1, 1, `abfss://${azure[2]}`, azure[1]);
  if (path === undefined) return parts;

  // By hand, because split and a second array make a look-up much slower.
  let start = 0;
  for (let slash = path.indexOf("/"); slash >= 0; slash = path.indexOf("/", start)) {
    parts.push(path.slice(start, slash));
    start = slash + 1;
  }
  parts.push(path.slice(start));
  return parts;
}

/** The name that lies some folders under a folder, a bucket or a host. */
export function withFolders(fqn: Fqn, folders: readonly string[]): Fqn {
  const { system, segments } = fqn;
  if (system !== "custom") {
    const index = PATH_INDEX.get(system) ?? segments.length;
    const parts = [...segments, ...folders];
    const path = parts.slice(index).join("/");
    return { system, segments: path ? [...parts.slice(0, index), path] : parts.slice(0, index) };
  }
  const [url = ""] = segments;
  const [, container, host] = AZURE_ORIGIN.exec(url) ?? [];
  const [first, ...rest] = folders;
  const parts = host && !container && first ? [`abfss://${first}@${host}`, ...rest] : [url, ...folders];
  return { system, segments: [parts.join("/")] };
}
