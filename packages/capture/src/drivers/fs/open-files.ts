import fs from "node:fs";
import type { FileHandle } from "node:fs/promises";
import type { Call, DriverTools } from "../../index.js";
import { stat } from "../shared/stat.js";
import type { Access } from "./access.js";
import type { DataFile } from "./data-files.js";

const READS = ["read", "readv", "readFile"];
const WRITES = ["write", "writev", "writeFile", "appendFile"];

/** Records files as they are opened, and tracks those whose use is yet to be seen. */
export class OpenFiles {
  readonly #tools: DriverTools;
  /** By descriptor. An entry goes when its number is given to another file, so there are never many. */
  readonly #tracked = new Map<number, { file: DataFile; inode: number }>();

  constructor(tools: DriverTools) {
    this.#tools = tools;
    const descriptorOf = ({ args }: Call) => args[0];
    for (const name of ["read", "readv", "readSync", "readvSync"]) this.#track(fs, name, "read", descriptorOf);
    for (const name of ["write", "writev", "ftruncate"]) {
      this.#track(fs, name, "write", descriptorOf);
      this.#track(fs, `${name}Sync`, "write", descriptorOf);
    }
  }

  /** Takes what `open` gave. `file` is undefined where that is no data. */
  add(opened: number | FileHandle, file: DataFile | undefined, access: Access): void {
    const descriptor = typeof opened === "number" ? opened : opened.fd;
    this.#tracked.delete(descriptor);
    if (!file) return;

    if (access === "write" || access === "replace") file.write();
    if (access === "write") return;
    const stats = stat(descriptor);
    if (access === "read") {
      // A folder can be opened, to flush it, but reading it fails.
      if (!stats.isDirectory()) file.read();
      return;
    }
    this.#tracked.set(descriptor, { file, inode: stats.ino });
    if (typeof opened !== "number") this.#trackHandles(Object.getPrototypeOf(opened) as object);
  }

  /** Tracks a descriptor that the process was started with. */
  inherit(descriptor: number, file: DataFile): void {
    this.#tracked.set(descriptor, { file, inode: stat(descriptor).ino });
  }

  /** The file that a descriptor stands for, if it is one that is tracked. */
  fileOf(descriptor: unknown): DataFile | undefined {
    const entry = this.#tracked.get(descriptor as number);
    // The file may have been closed, and its number given to one that was not opened through `open`.
    return entry && inodeOf(descriptor as number) === entry.inode ? entry.file : undefined;
  }

  /** Gives what records a use of the descriptor, if it is one that is tracked. */
  use(descriptor: unknown, use: "read" | "write"): (() => void) | undefined {
    return this.fileOf(descriptor)?.[use];
  }

  /** Node does not export the class of file handles, so it is patched when the first one turns up. */
  #trackHandles(prototype: object): void {
    const descriptorOf = ({ self }: Call) => (self as FileHandle).fd;
    for (const name of READS) this.#track(prototype, name, "read", descriptorOf);
    for (const name of [...WRITES, "truncate"]) this.#track(prototype, name, "write", descriptorOf);
  }

  #track(target: object, method: string, use: "read" | "write", descriptorOf: (call: Call) => unknown): void {
    this.#tools.observe(target, method, (call) => this.use(descriptorOf(call), use));
  }
}

function inodeOf(descriptor: number): number | undefined {
  try {
    return stat(descriptor).ino;
  } catch {
    // It is closed, which the job's own call is about to find.
    return undefined;
  }
}
