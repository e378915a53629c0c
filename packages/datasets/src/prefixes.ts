import type { Fqn } from "@lineage/fqn";
import { partsOf } from "./path.js";
import { compilePart, namePatterns, type PartTest } from "./patterns.js";

interface Match<T> {
  value: T;
  /** How many parts the prefix has, other than `**`. */
  length: number;
}

interface Node<T> {
  /** By the part as it is written. So a folder that is really called `[id]` matches, though that is also a pattern. */
  children: Map<string, Node<T>>;
  /** The children whose part has a wildcard, with a lone `*` last. */
  patterns: { matches: PartTest; node: Node<T> }[];
  /** The child whose part is `**`. */
  anyDepth?: Node<T>;
  match?: Match<T>;
}

/** Which parts of a prefix are patterns: all that have a wildcard, or only a server whose port is `*`. */
type Wildcards = "all" | "port";

function newNode<T>(): Node<T> {
  return { children: new Map(), patterns: [] };
}

/** `db:*` matches `db:5432`, and `db`, which is how some names spell the default port. */
function compileAnyPort(part: string): PartTest | undefined {
  if (!part.endsWith(":*")) return undefined;
  const host = part.slice(0, -":*".length);
  const pattern = host.includes("*") ? compilePart(host) : undefined;
  return (candidate) => {
    const candidateHost = candidate.replace(/:\d+$/, "");
    return pattern ? pattern(candidateHost) : candidateHost === host;
  };
}

/** The longer match, or of two as long, the first. */
function longer<T>(first: Match<T> | undefined, second: Match<T> | undefined): Match<T> | undefined {
  return second && second.length > (first?.length ?? -1) ? second : first;
}

function longestUnder<T>(node: Node<T>, parts: readonly string[], depth: number): Match<T> | undefined {
  const part = parts[depth];
  if (part === undefined) return node.match;

  const exact = node.children.get(part);
  let best = exact && longestUnder(exact, parts, depth + 1);
  for (const pattern of node.patterns) {
    if (pattern.node === exact || !pattern.matches(part)) continue;
    best = longer(best, longestUnder(pattern.node, parts, depth + 1));
  }
  for (let start = depth; node.anyDepth && start < parts.length; start++) {
    best = longer(best, longestUnder(node.anyDepth, parts, start));
  }
  return best ?? node.match;
}

/** Values by the start of a name. It is a tree of parts, so that a look-up costs the same for any number of plain ones. */
export class Prefixes<T> {
  readonly #top = newNode<T>();

  constructor(private readonly wildcards: Wildcards) {}

  set(prefix: Fqn, value: T): void {
    const parts = partsOf(prefix);
    let node = this.#top;
    for (const [index, part] of parts.entries()) {
      node = node.children.get(part) ?? this.#addChild(node, part, index === 1);
    }
    const length = this.wildcards === "all" ? parts.filter((part) => part !== "**").length : parts.length;
    node.match = { value, length };
  }

  /** The longest prefix of these parts. Of two as long, the one whose first wildcard comes later. */
  longest(parts: readonly string[]): Match<T> | undefined {
    return longestUnder(this.#top, parts, 0);
  }

  #addChild(parent: Node<T>, part: string, isServer: boolean): Node<T> {
    const node = newNode<T>();
    parent.children.set(part, node);
    const anyPort = isServer ? compileAnyPort(part) : undefined;
    if (anyPort) parent.patterns.unshift({ matches: anyPort, node });
    if (anyPort || this.wildcards === "port") return node;

    if (part === "**") {
      parent.anyDepth = node;
      return node;
    }
    const matches = compilePart(part);
    if (matches) parent.patterns[part === "*" ? "push" : "unshift"]({ matches, node });
    return node;
  }
}

/** A test of whether a name is at or under one of these locations. `argument` is how errors refer to the list. */
export function compileLocations(locations: readonly string[], argument: string): (fqn: Fqn) => boolean {
  const prefixes = new Prefixes<true>("all");
  const patterns = namePatterns(locations, argument);
  for (const pattern of patterns) prefixes.set(pattern, true);
  return patterns.length ? (fqn) => prefixes.longest(partsOf(fqn)) !== undefined : () => false;
}
