import { hasSecretParameter, withoutPlainPartitions, withoutSignature } from "../secrets.js";
import { refuse } from "../errors.js";
import type { Reader, Store } from "../store.js";
import { BUCKET_SCHEMES, FILE_SERVER_SCHEMES } from "../stores/file-schemes.js";
import { hostAndPort, splitAuthority, upTo, withoutPort, withoutTrailingSlashes } from "../url.js";
import { beforeFreeText, refuseAmbiguous } from "../user-info.js";
import { joinPath } from "./objects.js";

/** Where parameters start. Some drivers put them after a colon or a comma. */
const PARAMETERS = /[?#;]|[:,&][a-z_][\w. -]{0,80}=/i;

/** The same among files, where a comma may join the settings that name a folder, as in `/rate=0.1,depth=3/`. */
const PARAMETERS_AFTER_FILE = /[?#;]|(?:[:&]|,(?<!\/[\w-]{1,80}=[^/]{0,255}))[a-z_][\w. -]{0,80}=/i;

/** A first `@` that lies below a folder or in a partition's value: `/mail/me@corp` or `/owner=me@corp`. */
const AT_INSIDE_PATH = /^\/(?:[^/@]+\/|\w+=[^=@])/;

/** An `@` that could stand before a host, as those in `/@scope/package` and `logo@2x.png` could not. */
const AT_BEFORE_HOST = /[^/]@(?!\dx\.)/;

/** Oracle's object storage puts the bucket where a user would stand: `oci://bucket@tenancy/key`. A registry has a dot. */
const ORACLE_BUCKET = /^[\w.-]+@(?=[a-z\d]+(?:\/|$))/;

interface UrlOptions {
  /** The default port. */
  port?: string;
  /** Whether a name spells the default port out. Otherwise it is dropped. */
  keepsPort?: boolean;
  /** Whether the paths are known to be files, in whose names an `@` is usual. */
  hasFiles?: boolean;
}

/**
 * Refuses an `@` after the host that may end credentials. `etl://sec/ret@db/shop` may be the user `etl` and the
 * password `//sec/ret`, and `https://to/ken@host` a token with a slash.
 */
function checkNoLateLogin(authority: string, tail: string, hasFiles: boolean): void {
  if (!tail.includes("@")) return;
  const text = beforeFreeText(tail);
  const hasDomain = /[.[]|^localhost$/i.test(authority);
  // The start of a token is seldom all in lower case, and seldom has two slashes after it.
  const isShortHost = /^[a-z][a-z\d-]+$/.test(authority) && AT_INSIDE_PATH.test(text);
  const mayEndLogin = hasFiles ? !hasDomain && !isShortHost && AT_BEFORE_HOST.test(text) : /@(?!\dx\.)/.test(text);
  if (mayEndLogin) refuseAmbiguous();
}

/** A reader of URLs that Google has no format for. The name is one segment of scheme, host and path. */
export function urlReader({ port, keepsPort = false, hasFiles = false }: UrlOptions): Reader {
  const spell = (host: string) => (keepsPort ? hostAndPort(host, port) : withoutPort(hostAndPort(host), port));
  return (rest, name, scheme) => {
    const [authority, tail] = splitAuthority(rest, true);
    const [oracleBucket = ""] = scheme === "oci" ? (ORACLE_BUCKET.exec(rest) ?? []) : [];
    const isBucket = BUCKET_SCHEMES.has(scheme);
    const isFile = hasFiles || isBucket || FILE_SERVER_SCHEMES.has(scheme);
    if (!isBucket) checkNoLateLogin(authority, tail, isFile);
    const [host = ""] = authority ? authority.split(",").map(spell).sort() : [];

    let path = upTo(tail, isFile ? PARAMETERS_AFTER_FILE : PARAMETERS).slice(1);
    // No JDBC driver has partitions, and some put their parameters after a slash.
    if (scheme.startsWith("jdbc:")) path = upTo(path, /(?:^|\/)[^/=]*=/);
    const holdsSecret = hasSecretParameter(withoutPlainPartitions(path).replaceAll("/", "&"));
    if (path.includes("://") || holdsSecret || (!host && path.includes("@"))) {
      refuse("its path may hold credentials");
    }
    path = withoutTrailingSlashes(joinPath(withoutSignature(path, tail), name));
    if (!host && !path) refuse("it has no host and no path");
    return {
      system: "custom",
      segments: [`${scheme.replace(/^jdbc:/, "")}://${oracleBucket}${host}${path && `/${path}`}`],
    };
  };
}

/** A store whose datasets are named by their URLs. Unless it says otherwise, the origin is the namespace. */
export function urlStore(store: Pick<Store, "title" | "schemes" | "holds"> & Partial<Store> & UrlOptions): Store {
  return { namespace: "{scheme}://{address}", name: "/{path}", read: urlReader(store), ...store };
}

/** Any scheme that no store has. */
export const custom = urlReader({});

/** OpenLineage's `inmemory://id`. */
export const inMemory: Reader = (rest, name) => {
  const id = joinPath(rest, name);
  if (!/^[\p{L}\p{N}_./-]+$/u.test(id)) refuse("expected an id of letters, digits and _ . / - after inmemory://");
  return { system: "custom", segments: ["inmemory://", id] };
};
