import { getSystemErrorMap } from "node:util";
import { printable } from "./graph-internals.js";

export { printable };

const MAX_WARNED_OF = 5;

/** Writes results to standard output. */
export function print(lines: readonly string[]): void {
  process.stdout.write(lines.map((line) => `${printable(line)}\n`).join(""));
}

/** The first items of a list, and a line that counts the rest. */
export function firstOf(items: readonly string[], most: number): string[] {
  return items.length > most ? [...items.slice(0, most), `and ${items.length - most} more`] : [...items];
}

/** Shows a passing line on standard error, if that is a terminal. The empty string takes it away. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\u001b[K${text}`);
}

/** An error whose message is followed by a list, an item a line. */
export class ListError extends Error {
  constructor(
    message: string,
    readonly items: readonly string[],
  ) {
    super(message);
  }
}

/** Writes one line to standard error, and one more for each item. */
export function warn(message: string, items: readonly string[] = []): void {
  showProgress("");
  const lines = [`lineage: ${message}`, ...items.map((item) => `  ${item}`)];
  process.stderr.write(lines.map((line) => `${printable(line)}\n`).join(""));
}

/** Warns of the first few items, if there are any. */
export function warnOf(message: string, items: readonly string[]): void {
  if (items.length > 0) warn(`${message}:`, firstOf(items, MAX_WARNED_OF));
}

/** An error's cause in a few words. Node's own message would repeat the file, or name a temporary one. */
export function causeOf(error: unknown): string {
  const { errno = 0, code, message } = error as NodeJS.ErrnoException;
  const [systemCode, cause = message] = getSystemErrorMap().get(errno) ?? [];
  // zlib's errors have numbers too, which mean something else.
  return systemCode === code ? cause : message;
}
