import { BoundedTrie, type BoundedTrieOptions } from "@lineage/bounded-trie";
import {
  addPath,
  type Coverage,
  findPath,
  HELD_WHOLE,
  MAX_CHARACTERS,
  MAX_SEGMENTS,
  NOT_HELD,
} from "@lineage/bounded-trie/internal";
import { isTablePath } from "@lineage/datasets/internal";
import type { Metric, Path } from "./spool-format.js";

export { type Coverage, HELD_WHOLE, NOT_HELD };

/** Whether a path is within the limits of a trie. */
export function fitsTrie(path: Path): boolean {
  return path.length <= MAX_SEGMENTS && path.reduce((sum, part) => sum + part.length, 0) <= MAX_CHARACTERS;
}

/** Room for 500 tables of 40 columns in one step. */
const FACT_LIMITS = { bound: 40_000, capacity: 40_000 };

interface StepTrie {
  step: string;
  metric: Metric;
  trie: BoundedTrie;
}

/**
 * A trie for each step, metric and system. A thread spools only what is new to its tries. The parent adds that to tries of
 * the same limits, which therefore roll up at least as far, and cover whatever the thread left out.
 */
export class StepTries {
  readonly #tableLimits: BoundedTrieOptions;
  readonly #steps = new Map<string, Map<string, StepTrie>>();

  constructor(tableLimits: BoundedTrieOptions) {
    this.#tableLimits = tableLimits;
  }

  /** Adds a path, and says how it was held before. */
  add(step: string, metric: Metric, path: Path): Coverage {
    return addPath(this.trieFor(step, metric, path), path);
  }

  has(step: string, metric: Metric, path: Path): boolean {
    return findPath(this.trieFor(step, metric, path), path) !== NOT_HELD;
  }

  trieFor(step: string, metric: Metric, path: Path): BoundedTrie {
    let tries = this.#steps.get(step);
    if (!tries) {
      tries = new Map();
      this.#steps.set(step, tries);
    }
    // A name that was recorded as one part, by hand, has no system of its own. All such share a trie.
    const first = path[0] ?? "";
    const isName = metric === "sources" || metric === "sinks";
    const system = isName && first.endsWith(":") ? first : "";
    const isFile = isName && !isTablePath(path);
    const nameLimits = isFile ? {} : this.#tableLimits;
    const key = `${isFile ? "files" : "others"} ${metric} ${system}`;
    let found = tries.get(key);
    if (!found) {
      found = { step, metric, trie: new BoundedTrie(isName ? nameLimits : FACT_LIMITS) };
      tries.set(key, found);
    }
    return found.trie;
  }

  *[Symbol.iterator](): Iterator<StepTrie> {
    for (const tries of this.#steps.values()) yield* tries.values();
  }

  clone(): StepTries {
    const copy = new StepTries(this.#tableLimits);
    for (const [step, tries] of this.#steps) {
      copy.#steps.set(step, new Map(Array.from(tries, ([key, each]) => [key, { ...each, trie: each.trie.clone() }])));
    }
    return copy;
  }
}
