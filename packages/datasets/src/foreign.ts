// Takes credentials out of names that other producers made. Our own readers refuse a doubtful location, but such a name
// is in an event already, so here the doubtful part is dropped.
import { SECRET_ANYWHERE } from "./secret-names.js";
import { withoutUserInfo } from "./user-info.js";

/** Stands for a host that cannot be told from a password. */
const UNKNOWN_HOST = "…";

/** Where a user's place holds a container, as in `abfss://container@account`. */
const CONTAINER = /^(?:abfss?|wasbs?|oci):\/\/[\w$.-]+@[^@]*$/i;

/** Oracle's `thin:user/password@`. */
const ORACLE_LOGIN = /^((?:jdbc:)?oracle:\w+:)[^/@]+\/.*@/s;

/** Outside a path, any setting whose name ends in `key` is taken for a secret. */
const KEY_SETTING = /[?;&][\w.-]{0,40}key=/i;

/** Where settings start: `?a=1`, `;a=1`, Db2's `:a=1`, or `a=1` with no URL before it. */
const SETTINGS = /[?#;&]|(?:^|[:,/\s])[\w.-]{1,80}\s{0,8}=/;

/** A user and the start of a password, where a host and a port should be. */
const LOGIN_FOR_HOST = /^[^/:[]*:(?!\d+(?:[/,]|$))/;

function hasSecretSetting(text: string): boolean {
  return text.includes("=") && (SECRET_ANYWHERE.test(text) || KEY_SETTING.test(text));
}

/** Drops all settings if one is secret: where a password with a `;` in it ends cannot be told. */
function withoutSettings(text: string): string {
  return hasSecretSetting(text) ? text.slice(0, Math.max(0, text.search(SETTINGS))) : text;
}

/** @param rest - What follows `scheme://`. */
function withoutLogin(rest: string, hasFiles: boolean): string {
  try {
    return withoutUserInfo(rest, hasFiles);
  } catch {
    const at = rest.lastIndexOf("@");
    // In db?password=a@b, what follows the @ is more of the password.
    return hasSecretSetting(rest.slice(0, at)) ? UNKNOWN_HOST : rest.slice(at + 1);
  }
}

function strip(text: string, hasFiles: boolean): string {
  const [start] = /^[^/@=]*\/\//.exec(text) ?? [];
  if (start === undefined || CONTAINER.test(text)) return withoutSettings(text.replace(ORACLE_LOGIN, "$1@"));
  const location = withoutLogin(text.slice(start.length), hasFiles);
  const kept = withoutSettings(location);
  // In me:pa?token=ss@db, what looked like a setting was a part of the password.
  const cutIntoLogin = location.includes("@", kept.length) && LOGIN_FOR_HOST.test(kept);
  return start + (cutIntoLogin ? UNKNOWN_HOST : kept);
}

/** An OpenLineage name without its logins and secret settings. Some producers put a whole connection string there. */
export function withoutCredentials({ namespace, name }: { namespace: string; name: string }) {
  // Any other name is a path or a table, in which these characters mean nothing.
  const isUrl = /^[a-z][\w+.:-]*:\/\//i.test(name);
  const isLocalFile = /^(?:sqlite:\/|duckdb:\/(?!\/))/.test(namespace) && !/[?;]/.test(namespace);
  return { namespace: isLocalFile ? namespace : strip(namespace, false), name: isUrl ? strip(name, true) : name };
}
