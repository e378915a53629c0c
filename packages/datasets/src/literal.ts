// Names for what a program really opened or listed. These paths are never read as URIs or patterns.
import type { Fqn } from "@lineage/fqn";
import { fromUri } from "./from-uri.js";
import { withFolders } from "./path.js";
import { namePrefix } from "./patterns.js";
import { literalPath, onHost } from "./readers/local.js";
import { inBucket } from "./readers/objects.js";
import { withoutSignature } from "./secrets.js";
import { checkLength } from "./store.js";
import { isTable } from "./stores/index.js";
import { withoutSecretsInPath } from "./url-in-path.js";

/**
 * Names a local file by the path that a program opened, which is never read as a URI. A relative path starts at the
 * working directory. If the file is named after a URL, that URL's login and secret parameters are dropped.
 *
 * @throws An error named `LocationError` for a path that is too long.
 */
export function nameOfFile(path: string): Fqn {
  checkLength(path.length);
  return literalPath(path);
}

/**
 * Names an object by the key that a program sent, less the secrets of any URL in it. With an empty key, it names the bucket.
 *
 * @throws An error named `LocationError` for a malformed bucket, or a key that is too long.
 */
export function nameOfObject(store: "s3" | "gs", bucket: string, key: string): Fqn {
  checkLength(bucket.length + key.length);
  return inBucket(store === "gs" ? "gcs" : store, bucket, withoutSecretsInPath(key));
}

/** The systems in which `.`, `..` and a doubled slash are not part of a file's name. */
const FILE_SYSTEMS = ["filesystem", "hdfs", "dbfs"];

/** A function that names the keys of a listing, which lie under `location`. `argument` is how errors refer to that. */
export function compileBase(location: string, argument: string): (key: string) => Fqn {
  const base = namePrefix(location, argument);
  if (isTable(base)) return (name) => fromUri(location, name);
  const [host = "", folder = ""] = base.segments;
  const isFileSystem = FILE_SYSTEMS.includes(base.system);
  return (key) => {
    checkLength(key.length);
    const path = withoutSignature(key);
    return isFileSystem ? onHost(base.system, host, `${folder}/${path}`) : withFolders(base, [path]);
  };
}
