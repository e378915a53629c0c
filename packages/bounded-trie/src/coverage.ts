import { ENDS, type Node, placeOf, runOf, sharedLength, TRUNCATED } from "./node.js";

/**
 * How a trie holds a path: `NOT_HELD`, `HELD_WHOLE`, or else under a truncated prefix of this many segments. A trie with
 * `a/*` holds `a/b/c` under a prefix of 1. What is held stays held, though later perhaps under a shorter prefix.
 *
 * It is a number because loaded copies of other releases exchange it.
 */
export type Coverage = number;

export const NOT_HELD: Coverage = -1;
export const HELD_WHOLE: Coverage = Infinity;

/** @param trimmed - Nodes to take as truncated. */
export function coverageOf(root: Node, path: readonly string[], trimmed?: ReadonlySet<Node>): Coverage {
  let node = root;
  let depth = 0;
  while (node.state !== TRUNCATED && !trimmed?.has(node)) {
    const segment = path[depth];
    if (segment === undefined) return node.state === ENDS ? HELD_WHOLE : NOT_HELD;
    const child = node.children[placeOf(node, segment)];
    if (child?.segment !== segment) return NOT_HELD;
    const run = runOf(child);
    if (sharedLength(run, path, depth + 1) < run.length) return NOT_HELD;
    node = child;
    depth += 1 + run.length;
  }
  return depth;
}

/** Whether a path at or under `prefix` is held, or a truncated prefix of it. `trimmed` is as for `coverageOf`. */
export function hasUnder(root: Node, prefix: readonly string[], trimmed: ReadonlySet<Node>): boolean {
  let node = root;
  for (let depth = 0; depth < prefix.length && node.state !== TRUNCATED && !trimmed.has(node);) {
    const segment = prefix[depth] as string;
    const child = node.children[placeOf(node, segment)];
    if (child?.segment !== segment) return false;
    const run = runOf(child);
    const shared = sharedLength(run, prefix, depth + 1);
    depth += 1 + shared;
    // The prefix may end within a run, but not leave it.
    if (shared < run.length) return depth === prefix.length;
    node = child;
  }
  return node.count > 0;
}
