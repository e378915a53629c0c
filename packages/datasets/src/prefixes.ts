import { checkItems, checkString } from "./check.js";
import type { Fqn } from "@lineage/fqn";
import { locate } from "./from-uri.js";
import { partsOf, pathOf, withPath } from "./path.js";
import { LocationError, refuse } from "./errors.js";
import { withoutTrailingSlashes } from "./url.js";

interface Node<T> {
  children: Map<string, Node<T>>;
  value?: T;
}

interface Match<T> {
  value: T;
  /** How many parts the prefix has. */
  length: number;
}

/** Values by the start of a name. It is a tree of parts, so that a look-up costs the same for any number of them. */
export class Prefixes<T> {
  readonly #top: Node<T> = { children: new Map() };

  /** @param wildcard - The part that matches any one part, if there is such a part. */
  constructor(private readonly wildcard?: "*") {}

  set(prefix: Fqn, value: T): void {
    let node = this.#top;
    for (const part of partsOf(prefix)) {
      const child: Node<T> = node.children.get(part) ?? { children: new Map() };
      node.children.set(part, child);
      node = child;
    }
    node.value = value;
  }

  /** The longest prefix of these parts. Of two as long, the one whose first wildcard comes later. */
  longest(parts: readonly string[]): Match<T> | undefined {
    return this.#longestUnder(this.#top, parts, 0);
  }

  #longestUnder(start: Node<T>, parts: readonly string[], depth: number): Match<T> | undefined {
    let best: Match<T> | undefined;
    let node: Node<T> | undefined = start;
    for (let length = depth; node; length++) {
      if (node.value !== undefined && length >= (best?.length ?? 0)) best = { value: node.value, length };
      const part = parts[length];
      if (part === undefined) break;
      const exact: Node<T> | undefined = node.children.get(part);
      const any: Node<T> | undefined = this.wildcard && part !== "" ? node.children.get(this.wildcard) : undefined;
      // Where both match, either may lead further.
      if (exact && any && exact !== any) {
        const other = this.#longestUnder(any, parts, length + 1);
        if (other && other.length >= (best?.length ?? 0)) best = other;
      }
      node = exact ?? any;
    }
    return best;
  }
}

/** Stands in for `*` while a location is read, since no bucket, dataset or topic may be called `*`. */
const STAND_IN = "anypart0of0a0root";
const STAND_INS = new RegExp(STAND_IN, "gi");

function read(location: string): Fqn {
  const { system, subtype, segments } = locate(location);
  const fqn = subtype ? { system, subtype, segments } : { system, segments };
  const path = pathOf(fqn);
  return path === undefined ? fqn : withPath(fqn, withoutTrailingSlashes(path));
}

function readPattern(location: string): Fqn {
  const fqn = read(location.replace(/(?<=^|[/\\.:])\*(?=$|[/\\.?])/g, STAND_IN));
  const pattern = { ...fqn, segments: fqn.segments.map((segment) => segment.replace(STAND_INS, "*")) };
  const server = partsOf(pattern)[1] ?? "";
  if (server !== "*" && server.includes("*")) refuse("a * cannot stand for a host or a piece of one");
  return pattern;
}

/**
 * Names a location that holds datasets, such as a root.
 *
 * @param argument - How errors refer to it.
 */
export function namePrefix(location: string, argument: string, wildcard?: "*"): Fqn {
  try {
    const fqn = wildcard && location.includes(wildcard) ? readPattern(location) : read(location);
    // Frozen, because every name under a root gets this same object.
    return Object.freeze({ ...fqn, segments: Object.freeze(fqn.segments) });
  } catch (error) {
    if (error instanceof LocationError) error.message = `${argument}: ${error.message}`;
    throw error;
  }
}

/** Names each of a list of locations, in which `*` may stand for one part. */
export function namePatterns(locations: unknown, argument: string): Fqn[] {
  return checkItems(locations, argument, (item, each) => namePrefix(checkString(item, each), each, "*"));
}

/** A test of whether a name is at or under one of these locations. `argument` is how errors refer to the list. */
export function compileLocations(locations: readonly string[], argument: string): (fqn: Fqn) => boolean {
  const prefixes = new Prefixes<true>("*");
  const patterns = namePatterns(locations, argument);
  for (const pattern of patterns) prefixes.set(pattern, true);
  return patterns.length ? (fqn) => prefixes.longest(partsOf(fqn)) !== undefined : () => false;
}
