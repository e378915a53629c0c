import { nameOfFile } from "@lineage/datasets";
import type { DriverTools, FileUse } from "../../index.js";
import { isReadByLoader } from "./code.js";
import { dataPath } from "./data-path.js";

/** A file that an operation is about to touch. Each function records it. */
export interface DataFile {
  readonly read: () => void;
  readonly write: () => void;
}

/** Finds the file in an argument of `fs`, before the operation starts. What is no data gives undefined. */
export class DataFiles {
  constructor(private readonly tools: DriverTools) {}

  toRead(argument: unknown): DataFile | undefined {
    const path = dataPath(argument);
    if (path === undefined) return undefined;
    const isCode = this.tools.isBeingLoaded(path) || isReadByLoader(path, argument instanceof URL);
    return isCode ? undefined : this.#fileAt(path, "read");
  }

  toChange(argument: unknown): DataFile | undefined {
    const path = dataPath(argument);
    return path === undefined ? undefined : this.#fileAt(path, "change");
  }

  noteTemporaryFolder(argument: unknown): void {
    const path = dataPath(argument);
    if (path !== undefined) this.tools.localFile(path, "temporary-folder");
  }

  #fileAt(path: string, use: FileUse): DataFile {
    const { localFile, record } = this.tools;
    const file = localFile(path, use);
    return {
      read: () => record({ reads: [{ dataset: nameOfFile(path), file }] }),
      write: () => record({ writes: [{ dataset: nameOfFile(path), file }] }),
    };
  }
}
