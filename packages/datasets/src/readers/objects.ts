import { looksLikeConnection, withoutSignature } from "../secrets.js";
import { refuse } from "../errors.js";
import type { Place, Reader } from "../store.js";
import { splitAuthority } from "../url.js";

const BUCKET = /^[\w.-]+$/;
const LOWER_CASE_BUCKET = /^[a-z\d_.-]+$/;

/** A path with the `name` argument under it. */
export function joinPath(path: string, name: string | undefined): string {
  if (name === undefined) return path;
  const key = withoutSignature(name);
  if (looksLikeConnection(key)) refuse("name looks like a connection string; the location comes first");
  return path === "" || path.endsWith("/") ? path + key : `${path}/${key}`;
}

/** `a/b/c` gives `a` and `b/c`. */
export function splitFirst(path: string): [first: string, rest: string] {
  const slash = path.indexOf("/");
  return slash < 0 ? [path, ""] : [path.slice(0, slash), path.slice(slash + 1)];
}

export function inBucket(system: string, bucket: string, key: string): Place {
  if (!BUCKET.test(bucket)) refuse("its bucket is missing or malformed");
  return inCheckedBucket(system, bucket.toLowerCase(), key);
}

function inCheckedBucket(system: string, bucket: string, key: string): Place {
  return { system, segments: key ? [bucket, key] : [bucket] };
}

/** The first part and the key as written, even past a `?` or `#`. */
export function splitKey(rest: string): [first: string, key: string] {
  const [first, key] = splitFirst(rest);
  if (BUCKET.test(first)) return [first, withoutSignature(key)];
  const [authority, tail] = splitAuthority(rest, true);
  return [authority, tail.startsWith("/") ? withoutSignature(tail.slice(1)) : ""];
}

/** `scheme://bucket/key` */
export function bucketReader(system: string): Reader {
  return (rest, name) => {
    // Nearly every URI has a bucket in lower case and no login, and then one look at the bucket is enough.
    const slash = rest.indexOf("/");
    const first = slash < 0 ? "" : rest.slice(0, slash);
    if (LOWER_CASE_BUCKET.test(first)) {
      return inCheckedBucket(system, first, joinPath(withoutSignature(rest.slice(slash + 1)), name));
    }
    const [bucket, key] = splitKey(rest);
    return inBucket(system, bucket, joinPath(key, name));
  };
}
