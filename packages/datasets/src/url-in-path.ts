// A cache names each file after the URL that it came from, and so after that URL's password or token. Such a file has been
// opened, so it cannot be refused as a doubtful location is: the secret is dropped, and the rest is its name.
import { SECRET_IN_QUERY } from "./secret-names.js";

/** A character, or its escape, which may have been escaped again: `:`, `%3A` or `%253A`. */
function written(character: string): string {
  return `(?:[${character}]|${escaped(character)})`;
}

function escaped(character: string): string {
  return `%(?:25){0,3}${character.charCodeAt(0).toString(16)}`;
}

/** `https%3A%2F%2F`, or `https:/`, which is what `path.join` leaves of a URL. */
const START_OF_URL = new RegExp(`[a-z\\d]${written(":")}(?:(?:${escaped("/")}){2}|//?)(?=[^/])`, "i");
const ENDS_OF_LOGIN = new RegExp(written("@"), "gi");
const START_OF_QUERY = new RegExp(written("?"), "i");
const ESCAPED_SEPARATORS = /%(?:25){0,3}(3f|26|3b|3d|23)/gi;

function endOfPart(path: string, offset: number): number {
  const slash = path.indexOf("/", offset);
  return slash < 0 ? path.length : slash;
}

/** `cache/https%3A%2F%2Fme%3Apw%40host%2Fa` gives `cache/https%3A%2F%2Fhost%2Fa`. */
export function withoutLoginInPath(path: string): string {
  let kept = "";
  let rest = path;
  for (let url = START_OF_URL.exec(rest); url; url = START_OF_URL.exec(rest)) {
    const start = url.index + url[0].length;
    const end = endOfPart(rest, start);
    kept += rest.slice(0, start) + afterLogin(rest.slice(start, end));
    rest = rest.slice(end);
  }
  return kept + rest;
}

const END_OF_HOST = new RegExp(`${written("/")}|${written("?")}|$`, "i");
const STARTS_WITH_PASSWORD = new RegExp(`^[^%:]*${written(":")}(?!\\d+$)`, "i");
const HOLDS_URL = new RegExp(`${written(":")}(?:${escaped("/")}){2}`, "i");

/** @param location - What follows a URL's `//`. */
function afterLogin(location: string): string {
  const authority = location.slice(0, location.search(END_OF_HOST));
  // An `@` after the host belongs to the path, unless a password has a slash in it or the path holds another URL.
  const mayEndLater = STARTS_WITH_PASSWORD.test(authority) || HOLDS_URL.test(location);
  const at = [...(mayEndLater ? location : authority).matchAll(ENDS_OF_LOGIN)].at(-1);
  return at ? location.slice(at.index + at[0].length) : location;
}

/** `export%3Fpage%3D2%26token%3Dx` and `export?page=2&token=x` give `export`. Any other query is part of the name. */
function withoutSecretQuery(path: string): string {
  const start = path.search(START_OF_QUERY);
  if (start < 0) return path;
  const query = path.slice(start).replace(ESCAPED_SEPARATORS, (_escape, code: string) => {
    return String.fromCharCode(parseInt(code, 16));
  });
  return SECRET_IN_QUERY.test(query) ? path.slice(0, start) : path;
}

/** A path without the login and the secret parameters of a URL that it was named after. */
export function withoutSecretsInPath(path: string): string {
  return /[%@?]/.test(path) ? withoutSecretQuery(withoutLoginInPath(path)) : path;
}
