/** The files that a job used and that are no data, such as `.env` and its log. */
export interface LeftOut {
  /** Their absolute paths, in order. */
  files: string[];
  /** Whether there were more than these, which are at most 1,000. */
  more: boolean;
}

const MAX_FILES = 1000;

/** Gathers them, at either end of the spool. */
export class LeftOutFiles {
  readonly #files = new Set<string>();

  /** Says whether this was news. One file past the limit is kept, to tell that there are more. */
  add(file: string): boolean {
    if (this.#files.has(file) || this.#files.size > MAX_FILES) return false;
    this.#files.add(file);
    return true;
  }

  list(): LeftOut {
    return { files: [...this.#files].sort().slice(0, MAX_FILES), more: this.#files.size > MAX_FILES };
  }
}
