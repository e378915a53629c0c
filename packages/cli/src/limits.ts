import { constants } from "node:buffer";
import { getHeapStatistics } from "node:v8";
import { open } from "./files.js";

// Running out of heap ends the process with no way to catch it, so what cannot fit is refused first. The limits follow
// the heap, so that any file opens given enough of it.
const HEAP = getHeapStatistics().heap_size_limit;
const MAX_BYTES = Math.min(Math.floor(HEAP / 8), constants.MAX_STRING_LENGTH);
const MAX_VALUES = Math.floor(HEAP / 128);
const REMEDY = "to raise the limit, give Node more heap with NODE_OPTIONS=--max-old-space-size=MB";

const COMMA = 0x2c;
const OPEN_BRACKET = 0x5b;
const OPEN_BRACE = 0x7b;

/** Refuses JSON that would not fit once parsed. Its length does not tell: the 3 bytes of `{},` become 64. */
export function checkJsonSize(bytes: Uint8Array): void {
  if (bytes.length <= MAX_VALUES) return;
  let values = 0;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === COMMA || byte === OPEN_BRACKET || byte === OPEN_BRACE) values++;
    if (values > MAX_VALUES) throw new RangeError(`holds over ${MAX_VALUES.toLocaleString("en")} values; ${REMEDY}`);
  }
}

/** @param checkStart - Sees the first chunk, and may refuse the file before the rest is read. */
export async function readWhole(file: string, checkStart?: (start: Buffer) => void): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of open(file)) {
    if (size === 0) checkStart?.(chunk);
    size += chunk.length;
    if (size > MAX_BYTES) throw new RangeError(`is over ${Math.floor(MAX_BYTES / 2 ** 20)} MiB; ${REMEDY}`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
