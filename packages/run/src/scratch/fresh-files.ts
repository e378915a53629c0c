import { existsSync } from "node:fs";
import { dirname, extname, sep } from "node:path";
import { BoundedTrie, type TrieEntry } from "@lineage/bounded-trie";
import type { FreshEntry, Path } from "../spool-format.js";
import type { MadeFiles } from "./made-files.js";
import type { SpoolWriter } from "../job/writer.js";

/** The list is shortened when it has this many lines. */
const LINES = 2048;

/** Names are grouped as a trie of these limits rolls them up. A report shows fewer, so it loses nothing by that. */
const GROUPING = { bound: 128, capacity: LINES / 2 };

/** Fewer files than this are not worth the doubt that a group brings. */
const SMALLEST_GROUP = 8;

/** Files with other endings than the first few that a job uses are not told apart by them. */
const MAX_ENDINGS = 16;

/** The deepest folder that holds both a folder and a path. */
function commonFolder(folder: string, path: string): string {
  let common = folder;
  while (!path.startsWith(common + sep) && path !== common && dirname(common) !== common) common = dirname(common);
  return common;
}

/** A key for the entry by which a trie holds a name. */
function keyOf(cover: TrieEntry | undefined): string {
  return cover ? `${cover.truncated ? "*" : "="}${cover.path.join("")}` : "";
}

function addTo(trie: BoundedTrie, { name, group }: FreshEntry): void {
  if (group?.truncated) trie.truncate(name);
  else trie.add(name);
}

/** The entries of one step, side and ending. Keeping endings apart keeps `out/a.csv` clear of a million `out/*.tmp`. */
class EntriesOfKind {
  #singles = new Map<string, FreshEntry>();
  #groups = new Map<string, FreshEntry>();
  #grouped = new BoundedTrie({ bound: Infinity, capacity: Infinity });

  /** The group that the last entry was in, and its folder with a slash. The next is most often in it too. */
  #lastGroup: { name: Path; truncated: boolean; inFolder: string } | undefined;

  constructor(private readonly ending: string) {}

  /** Gives what must be written down for the entry, which is nothing if another stands for it already. */
  add(entry: FreshEntry): FreshEntry | undefined {
    if (this.#isInLastGroup(entry)) return undefined;
    const held = this.#groups.size ? this.#groups.get(keyOf(this.#grouped.find(entry.name))) : undefined;
    if (held?.group) {
      const folder = commonFolder(held.group.folder, entry.file);
      this.#lastGroup = { name: held.name, truncated: held.group.truncated, inFolder: folder + sep };
      if (folder === held.group.folder) return undefined;
      held.group.folder = folder;
      return held;
    }
    // One file may hold many tables.
    const key = `${entry.file}\0${entry.name.join("")}`;
    if (this.#singles.has(key)) return undefined;
    this.#singles.set(key, entry);
    return entry;
  }

  #isInLastGroup({ name, file }: FreshEntry): boolean {
    const last = this.#lastGroup;
    if (!last || !file.startsWith(last.inFolder)) return false;
    return (last.truncated || name.length === last.name.length) && last.name.every((part, at) => part === name[at]);
  }

  entries(): FreshEntry[] {
    return [...this.#groups.values(), ...this.#singles.values()];
  }

  forget(isScratch: (file: string) => boolean): void {
    for (const [key, { file }] of this.#singles) if (isScratch(file)) this.#singles.delete(key);
  }

  /** Puts one entry in the place of many that have one name, or names that would be rolled up together. */
  group(): void {
    const entries = this.entries();
    const trie = new BoundedTrie(GROUPING);
    for (const entry of entries) addTo(trie, entry);
    const byCover = new Map<string, FreshEntry[]>();
    for (const entry of entries) {
      const cover = keyOf(trie.find(entry.name));
      const members = byCover.get(cover) ?? [];
      members.push(entry);
      byCover.set(cover, members);
    }

    this.#lastGroup = undefined;
    this.#singles = new Map();
    this.#groups = new Map();
    this.#grouped = new BoundedTrie({ bound: Infinity, capacity: Infinity });
    const kept: FreshEntry[] = [];
    for (const [cover, members] of byCover) {
      const isGroup = members.length >= SMALLEST_GROUP || members.some(({ group }) => group);
      const last = members.at(-1);
      if (!isGroup || !last) {
        kept.push(...members);
        continue;
      }
      const { path: name = last.name, truncated = false } = trie.find(last.name) ?? {};
      const folder = members.map(({ group, file }) => group?.folder ?? dirname(file)).reduce(commonFolder);
      const group = { truncated, folder, ending: this.ending };
      const entry = { ...last, name, group };
      addTo(this.#grouped, entry);
      this.#groups.set(cover, entry);
    }
    for (const entry of kept) this.add(entry);
  }
}

/**
 * A thread's list of the names that stand or fall with a file. They are kept out of the tries, where a million scratch
 * files would roll the real names up with them. The list stays short in two ways: it drops the files that are made and
 * gone already, and if that is not enough, it groups the rest.
 */
export class FreshFiles {
  readonly #byKind = new Map<string, EntriesOfKind>();
  readonly #endings = new Set<string>();
  /** Saves building a key for each file. */
  #last: { step: string; type: string; ending: string; ofKind: EntriesOfKind } | undefined;
  #lines = 0;
  #limit = LINES;

  constructor(
    private readonly writer: SpoolWriter,
    private readonly made: MadeFiles,
  ) {}

  /** Says whether this was news. */
  add(entry: FreshEntry): boolean {
    const news = this.#entriesLike(entry).add(entry);
    if (!news) return false;
    this.writer.appendFresh(news);
    this.#lines++;
    if (this.#lines >= this.#limit) this.#shorten();
    return true;
  }

  #entriesLike({ step, type, file }: FreshEntry): EntriesOfKind {
    const extension = extname(file);
    // An ending such as .4821937 is part of a random name, and says nothing of the kind of file.
    if (this.#endings.size < MAX_ENDINGS && /^\.[a-z]+\d?$/i.test(extension)) this.#endings.add(extension);
    const ending = this.#endings.has(extension) ? extension : "";
    const last = this.#last;
    if (last?.step === step && last.type === type && last.ending === ending) return last.ofKind;

    const key = `${type}${ending}/${step}`;
    let ofKind = this.#byKind.get(key);
    if (!ofKind) {
      ofKind = new EntriesOfKind(ending);
      this.#byKind.set(key, ofKind);
    }
    this.#last = { step, type, ending, ofKind };
    return ofKind;
  }

  #entries(): FreshEntry[] {
    return [...this.#byKind.values()].flatMap((ofKind) => ofKind.entries());
  }

  #shorten(): void {
    for (const ofKind of this.#byKind.values()) ofKind.forget((file) => this.made.has(file) && !existsSync(file));
    if (this.#entries().length > this.#limit / 2) {
      for (const ofKind of this.#byKind.values()) ofKind.group();
    }
    const entries = this.#entries();
    this.writer.replaceFresh(entries);
    this.#lines = entries.length;
    // A job with very many steps may need a longer list, and must not rewrite it for each new file.
    this.#limit = Math.max(LINES, entries.length * 2);
  }
}
