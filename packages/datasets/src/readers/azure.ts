import { withoutSignature } from "../secrets.js";
import { refuse } from "../errors.js";
import type { Place, Reader } from "../store.js";
import { refuseAmbiguous } from "../user-info.js";
import { joinPath, splitFirst, splitKey } from "./objects.js";

/** A read-only replica, `account-secondary`, holds the same blobs. OneLake's hosts may start with a region. */
const HOST = /^((?:[a-z\d]+-)?onelake(?=\.)|[a-z\d]+)(?:-secondary)?(\.[\w.-]+(?::\d+)?)?$/;

const PUBLIC_CLOUD = /\.(?:windows|storage\.azure)\.net\.?(?::\d+)?$/;

/** Google's format has only the account, which is unique in one cloud alone. So other clouds keep their host. */
function inOtherCloud(account: string, domain: string, container: string, key: string): Place {
  // The blob, Data Lake and private endpoints serve the same files.
  const host = account + domain.replace(/^(?:\.privatelink)?\.(?:blob|dfs)\./, ".dfs.").replace(/:443$/, "");
  const origin = container ? `abfss://${container}@${host}` : `abfss://${host}`;
  return { system: "custom", segments: [key ? `${origin}/${key}` : origin] };
}

/** `path` starts with the container. */
export function inAccount(host: string, path: string): Place {
  const [container, key] = splitFirst(path);
  return inContainer(host, container, key);
}

function inContainer(host: string, written: string, key: string): Place {
  const [, account, domain] = HOST.exec(host.toLowerCase()) ?? [];
  if (!account) refuse("its storage account is missing or malformed");
  if ((written || key) && !/^\$?[\w-]+$/.test(written)) refuse("its container is missing or malformed");
  const container = written.toLowerCase();
  if (domain && !PUBLIC_CLOUD.test(domain)) return inOtherCloud(account, domain, container, key);
  if (!container) return { system: "abs", segments: [account] };
  return { system: "abs", segments: key ? [account, container, key] : [account, container] };
}

/** Beam's `azfs://account/container/key`, and Hadoop's `abfss://container@account.dfs.core.windows.net/key`. */
export const azure: Reader = (rest, name, scheme) => {
  if (scheme === "azfs") {
    const [account, path] = splitKey(rest);
    return inAccount(account, joinPath(path, name));
  }
  const [prefix, container, password, host] = /^([\w$-]+)(:[^/@]*)?@([^/?#]*)/.exec(rest) ?? [];
  if (!prefix || !container || !host) return refuse("expected container@account before the path");
  const tail = rest.slice(prefix.length);
  // With a password, what looks like the container may be a user's name.
  if (password !== undefined) refuseAmbiguous();
  const key = tail.startsWith("/") ? withoutSignature(tail.slice(1)) : "";
  return inContainer(host, container, joinPath(key, name));
};
