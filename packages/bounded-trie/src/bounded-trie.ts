import { type Coverage, coverageOf, hasUnder, HELD_WHOLE, NOT_HELD } from "./coverage.js";
import { applyRoom, applyShares, fitsRoom, insert } from "./held.js";
import { type BoundedTrieJson, damaged, isNodeJson, readNode, writeNode } from "./json.js";
import { collapse, copy, Node } from "./node.js";
import { type Segments, toPath } from "./path.js";
import { list, show, type TrieEntry, type View } from "./shown.js";

/** The limits of a trie. Each is a whole number from 1, or `Infinity`. */
export interface BoundedTrieOptions {
  /** The most entries shown. The default is 100. */
  bound?: number;
  /** The most entries held: at least `bound`. The default is 10,000, or ten times the bound if that is more. */
  capacity?: number;
}

type Inspect = (value: unknown, options: object) => string;

/** How far past its capacity a trie grows between settlings, so that many additions share the cost of one. */
const SLACK = 1.25;

function checkLimit(name: string, value: number, least: number, reason = ""): number {
  if (value >= least && Math.floor(value) === value) return value;
  throw new RangeError(`${name} must be a whole number of at least ${least}${reason}`);
}

// For the `/internal` entry. Only the class can reach its private fields, so it sets these. A path is one from `toPath`.

/** Adds a path, and says how it was held before. */
export let addPath: (trie: BoundedTrie, path: readonly string[]) => Coverage;
/** Says how a path is held. Unlike `find`, it need not work out what is shown. */
export let findPath: (trie: BoundedTrie, path: readonly string[]) => Coverage;
/** Cheaper than `size`, which works out what is shown. */
export let isEmpty: (trie: BoundedTrie) => boolean;

/**
 * A set of paths that stays small by rolling crowded branches up into their prefix. Its content depends only on the
 * set of paths that went in, never on their order or on how they were split over tries that were later merged.
 */
export class BoundedTrie implements Iterable<TrieEntry> {
  #bound: number;
  #capacity: number;
  #root = new Node();
  /** What is shown, until the next change. */
  #view: View | undefined;
  /** Whether it was stored without the rule of room, as release 0.1.0 did. The rule then waits for the first change. */
  #asStored = false;

  static {
    addPath = (trie, path) => trie.#add(path);
    findPath = (trie, path) => coverageOf(trie.#root, path);
    isEmpty = (trie) => trie.#root.count === 0;
  }

  /** @throws `RangeError` for a limit that is out of range, `TypeError` for options that are no object. */
  constructor(options: BoundedTrieOptions = {}) {
    if (Object(options) !== options || Symbol.iterator in options) throw new TypeError("options must be an object");
    const { bound = 100, capacity } = options;
    this.#bound = checkLimit("bound", bound, 1);
    this.#capacity = checkLimit("capacity", capacity ?? Math.max(10_000, 10 * bound), bound, ", the bound");
  }

  /** The most entries shown. */
  get bound(): number {
    return this.#bound;
  }

  /** The most entries held. */
  get capacity(): number {
    return this.#capacity;
  }

  /** The number of entries shown: never over the bound, and it may be well under. */
  get size(): number {
    return this.#show().size;
  }

  /**
   * Adds a path. The empty path is ignored.
   *
   * @throws `TypeError` for a segment that is no string, `RangeError` for a path of over 512 segments or 16,384
   * characters. Either leaves the trie as it was.
   */
  add(path: Segments): this {
    this.#add(toPath(path));
    return this;
  }

  /** Adds "this prefix and everything under it". The empty prefix covers all. Throws as `add` does. */
  truncate(prefix: Segments): this {
    const everything = new Node();
    collapse(everything);
    insert(this.#root, toPath(prefix), 0, this.#bound, this.#capacity, everything);
    return this.#changed();
  }

  /** Adds all that `other` holds, and takes the smaller bound and capacity. Shares nothing with `other`. */
  merge(other: BoundedTrie): this {
    // A trie from another loaded copy of this package has other private fields.
    if (!(#root in Object(other))) {
      const json = (other as Partial<BoundedTrie> | undefined)?.toJSON?.();
      if (!json) throw new TypeError("other must be a BoundedTrie");
      return this.merge(BoundedTrie.fromJSON(json));
    }
    const addsNothing = other === this || isEmpty(other) || (this.#asStored && other.#asStored && this.equals(other));
    if (addsNothing && this.#hasLimitsWithin(other)) return this;

    const becomesCopy = isEmpty(this) && other.#hasLimitsWithin(this);
    this.#bound = Math.min(this.#bound, other.#bound);
    this.#capacity = Math.min(this.#capacity, other.#capacity);
    if (becomesCopy) this.#root = copy(other.#root);
    else insert(this.#root, [], 0, this.#bound, this.#capacity, other.#root);
    this.#changed();
    this.#asStored = becomesCopy && other.#asStored;
    return this;
  }

  /** Merges tries into a new one, which has the smallest of their limits, or the defaults if there is no trie. */
  static merge(tries: Iterable<BoundedTrie>): BoundedTrie {
    let merged: BoundedTrie | undefined;
    for (const trie of tries) (merged ??= new BoundedTrie({ bound: Infinity })).merge(trie);
    return merged ?? new BoundedTrie();
  }

  /**
   * Whether an entry is this path, or a truncated prefix of it. Throws as `add` does.
   *
   * Do not skip `add` where this is true. A prefix that is shown truncated now may be shown whole later, without the path.
   */
  covers(path: Segments): boolean {
    return this.find(path) !== undefined;
  }

  /** Whether anything may lie at or under a prefix: an entry that starts with it, or one that covers it. Throws as `add` does. */
  hasUnder(prefix: Segments): boolean {
    return hasUnder(this.#root, toPath(prefix), this.#show().trimmed);
  }

  /** The entry that is this path, or a truncated prefix of it, if there is one. Throws as `add` does. */
  find(path: Segments): TrieEntry | undefined {
    const segments = toPath(path);
    const coverage = coverageOf(this.#root, segments, this.#show().trimmed);
    if (coverage === NOT_HELD) return undefined;
    if (coverage === HELD_WHOLE) return { path: segments, truncated: false };
    return { path: segments.slice(0, coverage), truncated: true };
  }

  /** The entries shown, sorted by path: segment by segment, in UTF-16 order, a prefix first. */
  entries(): TrieEntry[] {
    return list(this.#root, [], this.#show(), []);
  }

  /** Iterates over `entries()`. */
  [Symbol.iterator](): Iterator<TrieEntry> {
    return this.entries().values();
  }

  /** An equal trie that shares nothing with this one. */
  clone(): BoundedTrie {
    return BoundedTrie.merge([this]);
  }

  /** Whether both tries have the same limits and hold the same. */
  equals(other: BoundedTrie): boolean {
    return JSON.stringify(this) === JSON.stringify(BoundedTrie.merge([other]));
  }

  /** All that the trie holds, in a versioned and canonical form. */
  toJSON(): BoundedTrieJson {
    this.#settle();
    const write = (limit: number) => (limit < Infinity ? limit : null);
    return { version: 1, bound: write(this.#bound), capacity: write(this.#capacity), root: writeNode(this.#root) };
  }

  /**
   * The inverse of `toJSON`. The trie shows and saves what was stored until something is added or merged into it.
   *
   * @throws `TypeError` or `RangeError` for JSON that is damaged, past a limit or of another version.
   */
  static fromJSON(json: unknown): BoundedTrie {
    const { version, bound, capacity, root } = Object(json) as Record<string, unknown>;
    if (version !== 1) damaged(typeof version === "number" ? `is of version ${version}, not 1` : "has no version");
    if (!isNodeJson(root) || root[0]) damaged("has no root");
    const read = (limit: unknown) => (limit === null ? Infinity : typeof limit === "number" ? limit : 0);
    const trie = new BoundedTrie({ bound: read(bound), capacity: read(capacity) });
    trie.#root = readNode(root, 0, 0);
    if (trie.#root.count > trie.#capacity) damaged("holds more than its capacity");
    trie.#asStored = !fitsRoom(trie.#root, trie.#bound);
    return trie;
  }

  /** How Node's `console.log` asks an object to describe itself. It passes its own `inspect`, so none is imported. */
  private [Symbol.for("nodejs.util.inspect.custom")](_: number, options: object, inspect: Inspect): string {
    const content = { bound: this.bound, capacity: this.capacity, entries: this.entries() };
    return `BoundedTrie ${inspect(content, { ...options, depth: null })}`;
  }

  #add(path: readonly string[]): Coverage {
    if (path.length === 0) return NOT_HELD;
    const coverage = insert(this.#root, path, 0, this.#bound, this.#capacity);
    if (coverage === NOT_HELD || this.#asStored) this.#changed();
    return coverage;
  }

  #hasLimitsWithin(other: BoundedTrie): boolean {
    return this.#bound <= other.#bound && this.#capacity <= other.#capacity;
  }

  #changed(): this {
    this.#view = undefined;
    this.#asStored = false;
    if (this.#root.count > SLACK * this.#capacity) this.#settle();
    return this;
  }

  /** Applies the rules exactly. */
  #settle(): void {
    if (!this.#asStored) applyRoom(this.#root, this.#bound);
    applyShares(this.#root, this.#capacity);
  }

  #show(): View {
    if (!this.#view) {
      this.#settle();
      this.#view = show(this.#root, this.#bound);
    }
    return this.#view;
  }
}
