// Where the paths of one metric go: first to the running attempt's cell and, when that attempt ends, to its step's.
import { BoundedTrie, type BoundedTrieOptions } from "@lineage/bounded-trie";
import { addPath, type Coverage, findPath, NOT_HELD } from "@lineage/bounded-trie/internal";
import type { KeyedName } from "./names.js";
import type { Destination } from "./scope.js";

type Path = readonly string[];

/** The most paths that an attempt keeps in a list. */
const FEW = 8;

/** A step's paths, either the committed ones or the others. It lasts until the collector is drained. */
export class StepCell implements Destination {
  notes: unknown;
  /** Absent until the first path comes. Most steps never fail, and so need no trie for uncommitted paths. */
  #trie: BoundedTrie | undefined;
  /** Whether a snapshot has `#trie` too, so that it must be copied before it is changed. */
  #isShared = false;

  constructor(private readonly limits: BoundedTrieOptions) {}

  add(path: Path): Coverage {
    return addPath(this.#ownTrie(), path);
  }

  defer(build: () => Path): void {
    this.add(build());
  }

  find(path: Path): Coverage {
    return this.#trie ? findPath(this.#trie, path) : NOT_HELD;
  }

  /** Takes all that `trie` holds. The caller must not use it again. */
  take(trie: BoundedTrie): void {
    if (this.#trie) this.#ownTrie().merge(trie);
    else this.#trie = trie;
  }

  /** The paths so far, in a trie that will never change. The cell copies it only if more paths come. */
  share(): BoundedTrie | undefined {
    this.#isShared = this.#trie !== undefined;
    return this.#trie;
  }

  #ownTrie(): BoundedTrie {
    if (this.#isShared) this.#trie = this.#trie?.clone();
    this.#isShared = false;
    this.#trie ??= new BoundedTrie(this.limits);
    return this.#trie;
  }
}

/**
 * A running attempt's paths. Most attempts record a few, and a list costs far less than a trie to make and to merge. So
 * the cell starts with lists, and turns them into a trie when one gets long, or when someone asks for the results.
 */
export class AttemptCell implements Destination {
  notes: unknown;
  #paths: Path[] = [];
  /** Builders of paths that `earlier` holds already. An attempt that commits to `earlier` never has to call them. */
  #deferred: (() => Path)[] = [];
  #trie: BoundedTrie | undefined;

  /** @param earlier - What the step has committed so far. It is dropped when the lists become a trie. */
  constructor(
    readonly name: KeyedName,
    private readonly limits: BoundedTrieOptions,
    public earlier: StepCell | undefined,
  ) {}

  add(path: Path): Coverage {
    const fitsList = !this.#trie && this.#paths.length < FEW;
    if (!fitsList) return addPath(this.toTrie(), path);
    this.#paths.push(path);
    return this.earlier ? this.earlier.find(path) : NOT_HELD;
  }

  defer(build: () => Path): void {
    this.#deferred.push(build);
    if (this.#deferred.length > FEW) this.toTrie();
  }

  /** Moves the paths to a cell of the step. This cell must not be used again. */
  moveTo(target: StepCell): void {
    if (this.#trie) {
      target.take(this.#trie);
      return;
    }
    for (const path of this.#paths) target.add(path);
    // The target is another cell if the attempt failed, or if the collector was drained while it ran.
    if (target !== this.earlier) for (const build of this.#deferred) target.add(build());
  }

  /** All the paths so far, in the trie that takes later ones too. */
  toTrie(): BoundedTrie {
    if (this.#trie) return this.#trie;
    const trie = new BoundedTrie(this.limits);
    for (const path of this.#paths) addPath(trie, path);
    for (const build of this.#deferred) addPath(trie, build());
    this.#trie = trie;
    this.#paths = [];
    this.#deferred = [];
    this.earlier = undefined;
    return trie;
  }
}
