import { sep } from "node:path";
import { BoundedTrie } from "@lineage/bounded-trie";
import { addPath, findPath, HELD_WHOLE, NOT_HELD } from "@lineage/bounded-trie/internal";

/** The local files that a run has made. Past a thousand, whole folders stand for them. */
export class MadeFiles {
  readonly #trie = new BoundedTrie({ bound: 1000, capacity: 1000 });
  /** The folder that was last found to stand for its files, with its slash. The next file is most often in it too. */
  #lastFolder: string | undefined;

  /** Says whether this was news. A folder stands for all that is in it. */
  add(file: string, isFolder: boolean): boolean {
    if (this.#lastFolder !== undefined && file.startsWith(this.#lastFolder)) return false;
    const path = file.split(sep);
    if (!isFolder) {
      const coverage = addPath(this.#trie, path);
      if (coverage !== NOT_HELD && coverage !== HELD_WHOLE) this.#lastFolder = path.slice(0, coverage).join(sep) + sep;
      return coverage === NOT_HELD;
    }
    if (this.#trie.find(path)?.truncated) return false;
    this.#trie.truncate(path);
    return true;
  }

  has(file: string): boolean {
    return findPath(this.#trie, file.split(sep)) !== NOT_HELD;
  }

  /** The folders that files were made in, at any depth. Renaming `out.tmp` to `out` moves them all at once. */
  folders(): Set<string> {
    const folders = new Set<string>();
    for (const { path } of this.#trie.entries()) {
      for (let length = 1; length <= path.length; length++) folders.add(path.slice(0, length).join(sep));
    }
    return folders;
  }
}
