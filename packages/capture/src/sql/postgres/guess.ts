import type { RoutineCall, Statement, TableName } from "@lineage/sql/internal";

const PART = /"((?:[^"]|"")+)"|([\p{L}_][\p{L}\d_$]*)/gu;
const NAME = new RegExp(`'[^']*'|(?:${PART.source})(?:\\.(?:${PART.source}))*\\s*\\(?`, "gu");

/** Stands for a text that is not parsed yet: any name near its start may be a table's, and before `(` a function's. */
export function guessAt(text: string): Statement {
  const reads: TableName[] = [];
  const calls: RoutineCall[] = [];
  for (const [found] of text.slice(0, 2000).matchAll(NAME)) {
    if (found.startsWith("'")) continue;
    const parts = found.matchAll(PART);
    const name = Array.from(parts, ([, quoted, plain = ""]) => quoted?.replaceAll('""', '"') ?? plain.toLowerCase());
    reads.push(name);
    if (found.endsWith("(")) calls.push({ name, argumentCount: 0 });
  }
  return { reads, writes: [], effects: [], ...(calls.length > 0 && { calls }) };
}
