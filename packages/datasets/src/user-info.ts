// Finds where `user:password@` ends. People paste passwords without escaping them, so the standard's rules would take
// a piece of one for a host or a path. Where a text can be read in two ways, it is refused.
// Every repetition here is bounded or anchored, so that the time stays linear.
import { refuse } from "./errors.js";

/** A parameter whose value may well hold an `@`, as in `?user=me@corp`. No password is expected to contain one. */
const FREE_TEXT_PARAMETER =
  /[?;&(,][\w. -]{0,40}?(?:user|uid|pass|pwd|secret|token|key|credential|name|app|options|cert|principal|email|accessid)[\w. -]{0,40}=/i;

const ANY_PARAMETER = /[?#;&(][\w. -]{0,80}=/;

/** What ends the host in a well-formed location: a path, a query, a fragment or a property. */
const END_OF_HOST = /[/?#]|[;(][\w. -]{0,80}=/;

const IPV6_ADDRESS = /^\[[\da-f:.]*\]/i;

export function refuseAmbiguous(): never {
  return refuse("it is unclear where its credentials end; percent-encode each @ / ? # ; in passwords and parameters");
}

/** The text before the first parameter in which an `@` is to be expected. */
export function beforeFreeText(text: string): string {
  const start = text.search(FREE_TEXT_PARAMETER);
  return start < 0 ? text : text.slice(0, start);
}

/** A location split at its last `@`. For `me:p/ss@db/shop`, the comments give each piece. */
interface Split {
  /** `me:p/ss` */
  beforeAt: string;
  /** `db/shop` */
  afterAt: string;
  /** `me:p`, which the standard would take for the host and port. */
  apparentHost: string;
}

/** In `h/mail/me@corp`, the start is a plain host, so the `@` belongs to the path or a parameter. Refuses the doubtful. */
function checkAtIsData({ beforeAt, apparentHost }: Split, hasFiles: boolean): void {
  // CORP/me:secret@db
  const isWindowsLogin = /^[\w-]+$/.test(apparentHost) && beforeAt.includes(":");
  if (isWindowsLogin) refuseAmbiguous();

  // to?ken@db/shop: a database has no other use for an @ than in the value of a parameter.
  const isOutOfPlace = !hasFiles && !ANY_PARAMETER.test(beforeAt);
  if (isOutOfPlace) refuseAmbiguous();
}

/** In `me:p/ss@db/shop`, the start has a `:` or an `@`, so the `@` may end a password. Refuses the doubtful. */
function checkAtEndsPassword({ beforeAt, afterAt, apparentHost }: Split, hasFiles: boolean): void {
  // db:5432/shop?proof=sec@ret/x: what follows the @ may be the rest of a secret parameter.
  const mayBeInParameter = ANY_PARAMETER.test(beforeAt);
  if (mayBeInParameter) refuseAmbiguous();

  // me:p/ss cannot start with a host, since p is no port. But me:12/ss and me:p@db/ss can.
  const mayBeHost = /@|:\d+(?:,|$)/.test(apparentHost);
  if (!mayBeHost) return;

  // h:80/mail/me@corp/inbox may be a file on h. No database has an @, so there a host and a path after it settle it.
  const hostAndPathFollow = /^[^/?#]*\/[^/?#]/.test(afterAt);
  if (hasFiles || !hostAndPathFollow) refuseAmbiguous();
}

/**
 * Leaves out the credentials: `me:secret@db/shop` gives `db/shop`.
 *
 * @param rest - What follows `scheme://`.
 * @param hasFiles - Whether the store's paths can hold an `@`.
 */
export function withoutUserInfo(rest: string, hasFiles: boolean): string {
  if (!rest.includes("@")) return rest;

  // In db/shop?user=me@corp, the @ ends no credentials.
  const head = beforeFreeText(rest);
  const at = head.lastIndexOf("@");
  if (at < 0) return rest;

  // me:a@b?key=c@db/shop: the password may run on to the second @, and db be the real host.
  const freeText = rest.slice(head.length);
  const secondHostFollows = /@[^@/?&;]*\//.test(freeText);
  if (secondHostFollows) refuseAmbiguous();

  // The usual case, me:secret@db/shop: nothing before the @ could end a host.
  const beforeAt = rest.slice(0, at);
  const afterAt = rest.slice(at + 1);
  const endOfHost = beforeAt.search(END_OF_HOST);
  if (endOfHost < 0) return afterAt;

  // The @ stands past the place where a host would end: in a path, in a parameter or after an unescaped password.
  const apparentHost = beforeAt.slice(0, endOfHost).replace(IPV6_ADDRESS, "");
  const split = { beforeAt, afterAt, apparentHost };
  const startsWithPlainHost = !/[:@]/.test(apparentHost);
  if (startsWithPlainHost) {
    checkAtIsData(split, hasFiles);
    return rest;
  }
  checkAtEndsPassword(split, hasFiles);
  return afterAt;
}
