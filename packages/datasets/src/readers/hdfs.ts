import { checkNoLogin, withoutSignature } from "../secrets.js";
import { refuse } from "../errors.js";
import type { Reader } from "../store.js";
import { firstHost, hostAndPort, splitAuthority, upTo } from "../url.js";
import { custom } from "./custom.js";
import { onHost } from "./local.js";
import { joinPath } from "./objects.js";

export const HDFS_PORT = "8020";

/** `hdfs://namenode:8020/path`. Like Hadoop, it undoes no percent-encoding. */
export const hdfs: Reader = (rest, name) => {
  if (rest.startsWith("/")) refuse("it has no name node; put the host of fs.defaultFS after hdfs://");
  // HDFS has no passwords, so after a plain host and port an @ belongs to the path.
  const [plain] = /^[\w.-]+(?::\d{4,5})?(?=\/)/.exec(rest) ?? [];
  const [authority, tail] = plain ? [plain, rest.slice(plain.length)] : splitAuthority(rest, true);
  checkNoLogin(tail);
  const path = tail.startsWith("/") ? withoutSignature(upTo(tail, /\?[\w.-]+=/), tail) : "";
  const host = firstHost(authority.split(","), () => HDFS_PORT);
  return onHost("hdfs", host, joinPath(path, name));
};

/** `dbfs://workspace/path`. Google's format needs the workspace, so `dbfs:/path` is a `custom:` name. */
export const dbfs: Reader = (rest, name, scheme) => {
  if (rest.startsWith("/")) return custom(rest, name, scheme);
  const [workspace, tail] = splitAuthority(rest, true);
  const path = tail.startsWith("/") ? withoutSignature(tail) : "";
  return onHost("dbfs", hostAndPort(workspace), joinPath(path, name));
};
