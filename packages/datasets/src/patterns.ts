// Locations with wildcards, as `roots` and `ignore` take them: `./out/*.xlsx`, `s3://lake/**/tmp`, `tcp://cache:*`.
import type { Fqn } from "@lineage/fqn";
import type picomatch from "picomatch";
import { checkItems, checkString } from "./check.js";
import { LocationError, refuse } from "./errors.js";
import { locate } from "./from-uri.js";
import { isDatabaseFile, partsOf, pathOf, withPath } from "./path.js";
import { withoutTrailingSlashes } from "./url.js";

/** Whether a part of a name matches a part of a pattern. */
export type PartTest = (part: string) => boolean;

/** `*`, `?`, `[0-9]`, `{csv,tsv}` or `{1..9}`. */
const WILDCARD = /[*?]|\[[^\]]+\]|\{[^{}]*(?:,|\.\.)[^{}]*\}/;

/** Stands in for `*` while a location is read, since no bucket, dataset or topic may have one. */
const STAND_IN = "anypart0of0a0root";
const STAND_INS = new RegExp(STAND_IN, "gi");

/** The `*` of `postgres://db:*`, and the port that stands in for it, which is no store's default. */
const ANY_PORT = /(?<=^[\w+.:-]+:\/\/[^/]+):\*(?=$|[/?;])/;
const STAND_IN_PORT = ":65535";

/**
 * The test for one part of a pattern. Undefined if it has no wildcard, or is a plain name that only resembles a pattern,
 * as `[2031-03]` does.
 */
export function compilePart(part: string): PartTest | undefined {
  if (!WILDCARD.test(part)) return undefined;
  if (part === "*" || part === "**") return (candidate) => candidate !== "";
  // It is loaded here, so that a job whose config has no pattern does not pay for it.
  const { makeRe } = require("picomatch/posix") as typeof picomatch;
  try {
    // The library would take `report (1)*` for a group.
    const glob = part.replace(/[()|+"]/g, "\\$&");
    const pattern = makeRe(glob, { dot: true, nonegate: true, strictBrackets: true, fastpaths: false, debug: true });
    return (candidate) => pattern.test(candidate);
  } catch {
    if (!part.includes("*")) return undefined;
    return refuse("its pattern can match nothing: a bracket or a brace is not closed, or a range runs backwards");
  }
}

function read(location: string): Fqn {
  const { system, subtype, segments } = locate(location);
  const fqn = subtype ? { system, subtype, segments } : { system, segments };
  const path = pathOf(fqn);
  return path === undefined ? fqn : withPath(fqn, withoutTrailingSlashes(path));
}

/** Reads a location whose port may be `*`. */
function readWithAnyPort(location: string): Fqn {
  if (!ANY_PORT.test(location)) return read(location);
  const fqn = read(location.replace(ANY_PORT, STAND_IN_PORT));
  const [server = "", ...rest] = fqn.segments;
  if (!server.includes(STAND_IN_PORT)) refuse("its names have no host and port, so leave the port out");
  return { ...fqn, segments: [server.replace(STAND_IN_PORT, ":*"), ...rest] };
}

/** Refuses what other tools' patterns mean something by, and what would match nothing here. */
function checkCanMatch(location: string): void {
  if (location.startsWith("!")) refuse("a ! cannot make an exception; if a file's name starts with one, write ./!");
  if (/\{[^{}/]*(?:,[^{}/]*\/|\/[^{},]*,)[^{}]*\}/.test(location)) {
    refuse("its pattern can match nothing: braces cannot hold a /, so list each location");
  }
}

function readPattern(location: string): Fqn {
  checkCanMatch(location);
  // All that is under a location belongs to it anyway.
  const text = location.replace(/(?<=[^/])(?:\/\*\*)+\/?$/, "");
  const port = ANY_PORT.exec(text);
  const hidden = text.replace(/\*/g, (star, offset: number) => (port?.index === offset - 1 ? star : STAND_IN));
  const fqn = readWithAnyPort(hidden);
  const pattern = { ...fqn, segments: fqn.segments.map((segment) => segment.replace(STAND_INS, "*")) };
  for (const part of partsOf(pattern)) {
    if (part.includes("*") && part.includes("\\")) refuse("its pattern can match nothing: write / between folders");
    compilePart(part);
  }
  return pattern;
}

/** @param argument - How errors refer to the location. */
function named(location: string, argument: string, reader: (location: string) => Fqn): Fqn {
  try {
    const fqn = reader(location);
    // Frozen, because every name under a root gets this same object.
    return Object.freeze({ ...fqn, segments: Object.freeze(fqn.segments) });
  } catch (error) {
    if (error instanceof LocationError) error.message = `${argument}: ${error.message}`;
    throw error;
  }
}

/** Names a location that holds datasets. */
export function namePrefix(location: string, argument: string): Fqn {
  return named(location, argument, read);
}

/** As {@link namePrefix}, and its port may be `*`. */
export function nameWithAnyPort(location: string, argument: string): Fqn {
  return named(location, argument, readWithAnyPort);
}

function nameEach(locations: unknown, argument: string, reader: (location: string) => Fqn): Fqn[] {
  return checkItems(locations, argument, (item, each) => named(checkString(item, each), each, reader));
}

/** Names each of a list of roots. A root is the name of all that it matches, so it must say which server that is on. */
export function nameRoots(locations: unknown, argument: string): Fqn[] {
  return nameEach(locations, argument, (location) => {
    const root = readPattern(location);
    const [, server = ""] = partsOf(root);
    if (server !== "*" && server.includes("*") && !isDatabaseFile(server))
      refuse("a * cannot stand for a host or a piece of one");
    return root;
  });
}

/** As in `.gitignore`, a pattern with no folder, such as `*.xlsx`, matches at any depth. */
export function atAnyDepth(location: string): string {
  const isBarePattern = /^[^/\\:!]*\*[^/\\:]*\/?$/.test(location);
  return isBarePattern ? `./**/${location}` : location;
}

/** Names each of a list of locations that only select names. */
export function namePatterns(locations: unknown, argument: string): Fqn[] {
  return nameEach(locations, argument, (location) => readPattern(atAnyDepth(location)));
}
