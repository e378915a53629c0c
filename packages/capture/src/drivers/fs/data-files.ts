import { nameOfFile } from "@lineage/datasets";
import type { DriverTools, FileUse } from "../../index.js";
import { isReadByLoader } from "./code.js";
import { dataPath } from "./data-path.js";
import { isLog, isNoise } from "./noise.js";

/** A file that an operation is about to touch. Each function records it. */
export interface DataFile {
  readonly path: string;
  readonly read: () => void;
  readonly write: () => void;
}

/** Finds the file in an argument of `fs`, before the operation starts. What is no data gives undefined. */
export class DataFiles {
  constructor(private readonly tools: DriverTools) {}

  toRead(argument: unknown): DataFile | undefined {
    const path = dataPath(argument);
    if (path === undefined) return undefined;
    // JSON is data even where it is loaded by `require` or `import`.
    const mayBeCode = !path.endsWith(".json") || isNoise(path);
    const isCode = mayBeCode && (this.tools.isBeingLoaded(path) || isReadByLoader(path, argument instanceof URL));
    return isCode ? undefined : this.#fileAt(path, "read");
  }

  /** @param isItsLog - Whether the job writes its log there, if more is known of that than the path tells. */
  toChange(argument: unknown, isItsLog?: boolean): DataFile | undefined {
    const path = dataPath(argument);
    return path === undefined ? undefined : this.#fileAt(path, "change", isItsLog);
  }

  /** What a rename takes away. A log that is renamed is being rotated, which reads nothing. */
  toMove(argument: unknown): DataFile | undefined {
    const file = this.toChange(argument);
    const isRotated = file && isLog(file.path) && !this.#isIncluded(file.path);
    return isRotated ? undefined : file;
  }

  noteTemporaryFolder(argument: unknown): void {
    const path = dataPath(argument);
    if (path !== undefined) this.tools.localFile(path, "temporary-folder");
  }

  #isIncluded(path: string): boolean {
    return this.tools.settings.isIncluded(nameOfFile(path));
  }

  #fileAt(path: string, use: FileUse, isItsLog = use === "change" && isLog(path)): DataFile {
    const { localFile, record } = this.tools;
    const leaveOut = () => void localFile(path, "left-out");
    if (isNoise(path) && !this.#isIncluded(path)) return { path, read: leaveOut, write: leaveOut };

    const file = localFile(path, use);
    const read = () => record({ reads: [{ dataset: nameOfFile(path), file }] });
    const write = () => record({ writes: [{ dataset: nameOfFile(path), file }] });
    return { path, read, write: isItsLog && !this.#isIncluded(path) ? leaveOut : write };
  }
}
