import { randomInt } from "node:crypto";
import { type FileHandle, mkdir, open, writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { checkBoolean, checkObject, checkString } from "../check.js";
import type { RunEvent } from "../types.js";
import { isDisabled, SendError, type Transport, withCode } from "./transport.js";

/** Where a {@link FileTransport} writes. */
export interface FileTransportOptions {
  /** The file, from the working directory as it is now. Its folder is made. The default is `.lineage/events.jsonl`. */
  path?: string;
  /** With `false`, each event gets a file of its own: `path`, the time and `.json`. The default is `true`. */
  append?: boolean;
}

/** Where events go when nothing else is set, from the working directory. */
export const LOCAL_FILE = ".lineage/events.jsonl";

/** How long a line that another process is still writing gets to grow. */
const SETTLE_MS = 200;

/** Whether the last line has no end, as after a full disk or an edit. An event appended to it would be lost with it. */
async function endsInOpenLine(file: FileHandle): Promise<boolean> {
  const { size } = await file.stat();
  if (size === 0) return false;
  const { buffer } = await file.read(Buffer.alloc(1), 0, 1, size - 1);
  if (buffer.toString() === "\n") return false;
  await sleep(SETTLE_MS);
  const later = await file.stat();
  return later.size === size;
}

async function appendLine(path: string, line: string): Promise<void> {
  const file = await open(path, "a+");
  try {
    const bytes = Buffer.from((await endsInOpenLine(file)) ? `\n${line}` : line);
    // One write, which the system keeps whole among those of other processes. `appendFile` splits a long line.
    const { bytesWritten } = await file.write(bytes);
    if (bytesWritten < bytes.length) throw new Error("short write");
  } finally {
    await file.close();
  }
}

let lastMicroseconds = 0;

/** Such as `20310301-142501.123456`, in UTC. Within a process, each sorts after the one before. */
function nextTimestamp(): string {
  // The random digits keep apart processes that write in the same millisecond.
  lastMicroseconds = Math.max(lastMicroseconds + 1, Date.now() * 1000 + randomInt(1000));
  const time = new Date(lastMicroseconds / 1000).toISOString().replace(/[-:Z]/g, "");
  return time.replace("T", "-") + String(lastMicroseconds % 1000).padStart(3, "0");
}

async function writeOwnFile(prefix: string, line: string): Promise<void> {
  try {
    await writeFile(`${prefix}-${nextTimestamp()}.json`, line, { flag: "wx" });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    await writeOwnFile(prefix, line);
  }
}

function absolute(path: string): string {
  try {
    return resolve(path);
  } catch {
    throw new SendError("the working folder has been deleted");
  }
}

/**
 * Appends each event to a file as a line of JSON. Processes that share a local file never mix their lines. It writes
 * nothing if `OPENLINEAGE_DISABLED` is `true`.
 */
export class FileTransport implements Transport {
  readonly #disabled = isDisabled();
  readonly #path: string;
  readonly #write: (path: string, line: string) => Promise<void>;
  /** The write before, so that lines keep the order of the calls. */
  #previous: Promise<unknown> = Promise.resolve();

  /** @throws `TypeError` or `RangeError` for a bad option. */
  constructor(options: FileTransportOptions = {}) {
    checkObject(options, "options");
    const { path = LOCAL_FILE, append = true } = options;
    if (!checkString(path, "path").trim()) throw new RangeError("path is blank");
    this.#path = absolute(path);
    this.#write = checkBoolean(append, "append") ? appendLine : writeOwnFile;
  }

  /** Fulfils once the event is in the file. */
  async send(event: RunEvent): Promise<void> {
    checkObject(event, "event");
    if (this.#disabled) return;
    const line = `${JSON.stringify(event)}\n`;
    const written = this.#previous.then(() => this.#writeLine(line));
    this.#previous = written.catch(() => undefined);
    await written;
  }

  async #writeLine(line: string): Promise<void> {
    try {
      await mkdir(dirname(this.#path), { recursive: true });
      await this.#write(this.#path, line);
    } catch (error) {
      throw new SendError(`writing to ${JSON.stringify(this.#path)} failed${withCode(error)}`);
    }
  }
}
