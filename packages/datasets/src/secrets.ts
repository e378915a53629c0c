// Keeps secrets that are written as `key=value` out of names. user-info.ts does the same for `user:password@`.
// Every repetition here is bounded or anchored, so that the time stays linear.
import { unescape } from "node:querystring";
import { refuse } from "./errors.js";
import {
  QUERY_NAMES,
  SECRET_AFTER_SEPARATOR,
  SECRET_ANYWHERE,
  SECRET_BEFORE_COLON,
  SECRET_IN_QUERY,
  SECRET_NAMES,
  SURELY_SECRET,
  USER_PARAMETER,
} from "./secret-names.js";
import { withoutLoginInPath } from "./url-in-path.js";

const FLAG = "(?:true|false|yes|no|null|__HIVE_DEFAULT_PARTITION__)";
/** No key or token is so short a number. But a password may be, and the key in Azure's settings may start `1/`. */
const SHORT_NUMBER = String.raw`(?<!(?:password|passwd|passphrase|pwd|,accountkey)=)-?\d{1,9}(?:\.\d{1,9})?`;
/** The start of a folder, and the settings that come first in it, as in `/model=bert,`. */
const START_OF_FOLDER = String.raw`[/\\](?:[\w-]{1,80}=[\w.-]{1,80},){0,16}`;
const PLAIN_PARTITION = new RegExp(
  String.raw`=(?:${FLAG}|${SHORT_NUMBER})(?=[,/\\]|$)(?<=${START_OF_FOLDER}[\w-]{1,80}=[\w.-]{1,30})`,
  "gi",
);

/** Drops the values that can be no secret, whatever their key: `has_password=true/a` gives `has_password/a`. */
export function withoutPlainPartitions(path: string): string {
  return `/${path}`.replace(PLAIN_PARTITION, "").slice(1);
}

/** Every path is tested, so this is one quick pass: for an `@`, an escape, or an `=` after the end of a secret's name. */
const WORTH_A_LOOK = new RegExp(
  String.raw`[@%]|=(?<=(?:${[...SECRET_NAMES, ...QUERY_NAMES].map((name) => name.slice(-2)).join("|")}|\s)=)`,
  "i",
);

/** Whether a path holds a secret parameter, other than as a folder that could be a partition, such as `token=abc/`. */
function pathHoldsSecret(path: string): boolean {
  const text = withoutPlainPartitions(unescape(path));
  return SURELY_SECRET.test(text) || SECRET_AFTER_SEPARATOR.test(text);
}

/** Whether the text starts with or holds a parameter such as `password=` or `sig=`. */
export function hasSecretParameter(text: string): boolean {
  return WORTH_A_LOOK.test(text) && pathHoldsSecret(`&${withoutPlainPartitions(text)}`);
}

export function refuseSecret(): never {
  return refuse("its path holds what looks like a secret, such as password= or sig=; parameters start with ?");
}

/** Cuts off the parameters that a secret is among: `d/f.csv?sv=1&sig=x` and `d/f.csv&sv=1&sig=x` give `d/f.csv`. */
function beforeSecretQuery(key: string): string {
  const secret = key.search(SECRET_IN_QUERY);
  if (secret < 0) return key;
  const questionMark = key.indexOf("?");
  if (questionMark >= 0 && questionMark <= secret) return key.slice(0, questionMark);

  const path = key.slice(0, key.search(/[&;#]\s{0,8}[\w.-]{1,80}\s{0,8}=/));
  // In d/f.csvsv=1&sig=x, nothing shows where the file's name ends.
  if (path.includes("=", path.lastIndexOf("/") + 1)) refuseSecret();
  return path;
}

/**
 * A key without its parameters, if those hold a credential. Any other `?` or `&` is part of the key.
 *
 * @param whole - The key with its query, if the caller has cut one off.
 */
export function withoutSignature(given: string, whole = given): string {
  if (!WORTH_A_LOOK.test(whole)) return given;
  checkNoLogin(given);
  const key = withoutLoginInPath(given);
  // The caller may have decoded the key already, and then this finds a query that was encoded twice.
  const mayHoldSecret = (text: string) => SECRET_ANYWHERE.test(withoutPlainPartitions(unescape(text)));
  if (!mayHoldSecret(key) && (whole === given || !mayHoldSecret(whole))) return key;
  const path = beforeSecretQuery(key);
  // Of db&user=me?password=x, the user is left.
  if (pathHoldsSecret(path) || USER_PARAMETER.test(unescape(path))) refuseSecret();
  return path;
}

/** Refuses a path with `scheme://user:password@` in it. Cutting off a query first might take only the `@`. */
export function checkNoLogin(path: string): void {
  if (path.includes("@") && /:\/\/[^/:]{0,255}:/.test(path.slice(0, path.lastIndexOf("@")))) {
    refuse("it holds another URI with credentials");
  }
}

/** Whether a key is more likely a connection string that was passed in the wrong place. */
export function looksLikeConnection(key: string): boolean {
  return /^\s*(?:jdbc:|[\w+.-]+:(?:\/\/)?[^/]*@)/i.test(key) || hasSecretParameter(key);
}

/** Refuses a database or a schema that has swallowed more: after a wrong separator, it is `shop&password=x`. */
export function checkIdentifier(identifier: string): void {
  const holdsLogin = identifier.includes("@") && /[:/]/.test(identifier);
  if (holdsLogin || /=|%3d/i.test(identifier) || SECRET_BEFORE_COLON.test(identifier)) {
    refuse("its database or schema holds another parameter or a login; check the separators between parameters");
  }
}
