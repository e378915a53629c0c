import { posix, resolve, sep } from "node:path";
import { hasSecretParameter, refuseSecret, withoutSignature } from "../secrets.js";
import { refuse } from "../errors.js";
import type { Place } from "../store.js";
import { decode, hostAndPort, splitAuthority, upTo, withoutTrailingSlashes } from "../url.js";
import { withoutSecretsInPath } from "../url-in-path.js";
import { joinPath } from "./objects.js";

/** An empty, `.` or `..` part. */
const UNTIDY = /(?:^|\/)\.{0,2}(?:\/|$)/;

const DRIVE = /^\/?([a-z]):(?:[\\/]|$)/i;

function tidy(path: string): string {
  const inside = path.startsWith("/") ? path.slice(1) : path;
  return UNTIDY.test(inside) ? withoutTrailingSlashes(posix.normalize(`/${inside}`).slice(1)) : inside;
}

/** A file under the root of a host. Catalogs drop the leading slash. */
export function onHost(system: string, host: string, path: string): Place {
  const inside = tidy(path);
  return { system, segments: inside ? [host, inside] : [host] };
}

function absolute(path: string): Place {
  const drive = DRIVE.exec(path);
  if (drive) {
    const inside = tidy(path.slice(drive[0].length).replaceAll("\\", "/"));
    return onHost("filesystem", "localhost", `${(drive[1] ?? "").toUpperCase()}:/${inside}`);
  }
  if (!/^(?:\\\\|\/\/[^/])/.test(path)) return onHost("filesystem", "localhost", path);

  const share = path.replaceAll("\\", "/").slice(2);
  // Windows' spellings for long paths: \\?\C:\data and \\?\UNC\host\share.
  const long = /^[?.]\/(UNC\/)?/i.exec(share);
  if (long && !long[1]) return absolute(share.slice(long[0].length));
  const [host, tail] = splitAuthority(share.slice(long?.[0].length), true);
  return onHost("filesystem", hostAndPort(host), tail.startsWith("/") ? tail : "");
}

/** Anything that is no URI is taken for a path, so this is where a mistyped connection string would leak. */
function isConnectionString(text: string, relative: boolean): boolean {
  if (!/[:=@%]/.test(text)) return false;
  const at = text.lastIndexOf("@");
  // A URI that was quoted, or joined to a folder.
  if (text.includes("://") || /[a-z]{2}:\/[^/:]*:/i.test(text.slice(0, at + 1))) return true;
  if (hasSecretParameter(text)) return true;
  if (!relative) return text.startsWith("/cloudsql/");
  // scheme:…, host:port, user:password@host and key=value;key=value
  if (/^[^/\\=:]*:|^[\w ]+=[^/]*[;\s]\w[\w ]{0,40}=/.test(text)) return true;
  if (at < 0) return false;
  // Oracle's user/password@host, which images such as logo@2x.png only resemble.
  return /^[^/.][^/]*\/[^/@]+@(?!\dx\.)|@[/(]/.test(text) || text.includes(":");
}

/** A POSIX, Windows or relative path. */
export function localPath(location: string, name: string | undefined): Place {
  const relative = !location.startsWith("/") && !location.startsWith("\\\\") && !DRIVE.test(location);
  if (relative && !location.trim()) refuse("it is empty");
  const isBare = relative && !/^\.\.?[\\/]/.test(location);
  if (isConnectionString(location, isBare)) {
    if (!isBare && hasSecretParameter(location)) refuseSecret();
    refuse("it is neither a URI with scheme:// nor a plain path; if it is a file, start it with ./ or file:");
  }
  return file(withoutSecretsInPath(joinPath(location, name)), relative);
}

/** A path as the file system takes it: nothing in it is read as a URI, a pattern or a connection string. */
export function literalPath(given: string): Place {
  if (given === "") refuse("it is empty");
  const path = withoutSecretsInPath(given);
  if (sep === "\\") return absolute(resolve(path));
  return onHost("filesystem", "localhost", path.startsWith("/") ? path : inWorkingDirectory(path));
}

function inWorkingDirectory(path: string): string {
  // find starts each path with ./, which would send it the slow way through normalize.
  return `${process.cwd()}/${path.startsWith("./") ? path.slice(2) : path}`;
}

function file(path: string, relative: boolean): Place {
  // On Windows, a path with no drive is relative to the current one.
  if (sep === "\\" && !DRIVE.test(path)) return absolute(resolve(path));
  if (!relative) return absolute(path);
  return onHost("filesystem", "localhost", inWorkingDirectory(path));
}

/** What follows `file:`. */
export function fileUrl(rest: string, name: string | undefined): Place {
  let path = rest;
  let host = "localhost";
  // file://C:/data is a common slip for file:///C:/data.
  if (/^\/\/(?:\/|[a-z]:[\\/])/i.test(rest)) path = rest.slice(2);
  else if (rest.startsWith("//")) {
    const [authority, tail] = splitAuthority(rest.slice(2), true);
    [host, path] = [hostAndPort(authority), tail.startsWith("/") ? tail : "/"];
  }
  if (!path) refuse("it has no path");
  path = joinPath(withoutSignature(decode(upTo(path, /[?#]/)), path), name);
  if (host !== "localhost") return onHost("filesystem", host, path);
  return file(path, !path.startsWith("/") && !DRIVE.test(path));
}
