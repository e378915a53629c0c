import type { Column, OutputColumn } from "./types.js";

export type How = OutputColumn["from"][number]["how"];

/** What is known of an expression: where its data comes from. */
export interface Value {
  /** Each column is one object, so it can be a key. */
  readonly sources: ReadonlyMap<Column, How>;
  readonly fromCaller: boolean;
  /** Whether it has a constant in it, other than NULL. */
  readonly hasConstant: boolean;
  /** The parts of a value that is a row, where they are known: `t` and `ROW(a, b)`, but no column of a composite type. */
  readonly fields?: readonly Field[];
}

/** A column of a query, or of anything in a FROM. */
export interface Field {
  readonly name: string;
  readonly value: Value;
}

export const NOTHING: Value = { sources: new Map(), fromCaller: false, hasConstant: false };
export const CONSTANT: Value = { ...NOTHING, hasConstant: true };
export const PARAMETER: Value = { ...NOTHING, fromCaller: true };

/** Of two ways in which a column reaches a value, the higher is told. */
const RANK: Record<How, number> = { steers: 0, copied: 1, computed: 2, aggregated: 3 };

const higher = (a: How, b: How) => (RANK[a] >= RANK[b] ? a : b);

/** In `sum(x)`, where `x` is `CASE WHEN a THEN b END`, `b` is aggregated and `a` still only steers. */
export function chain(inner: How, outer: How): How {
  return inner === "steers" || outer === "steers" ? "steers" : higher(inner, outer);
}

export function valueOfColumn(column: Column, how: How = "copied"): Value {
  return { ...NOTHING, sources: new Map([[column, how]]) };
}

/** The value that is made of `parts` in the way `how`. With "copied", it is any one of them, as in a UNION. */
export function combine(how: How, parts: readonly Value[]): Value {
  const [only] = parts;
  if (only && parts.length === 1 && how === "copied") return only;
  const sources = new Map<Column, How>();
  let fromCaller = false;
  let hasConstant = false;
  for (const part of parts) {
    fromCaller ||= part.fromCaller;
    hasConstant ||= part.hasConstant && how !== "steers";
    for (const [column, inner] of part.sources) {
      sources.set(column, higher(sources.get(column) ?? "steers", chain(inner, how)));
    }
  }
  return { sources, fromCaller, hasConstant };
}

/**
 * A value as it leaves a query. One that is made of constants alone is the caller's data, whatever it is joined with
 * later: `v.note` in `SET note = note || v.note FROM (VALUES ('new')) v (note)`.
 */
export function asOutput(value: Value): Value {
  if (value.fromCaller || !value.hasConstant) return value;
  for (const how of value.sources.values()) if (how !== "steers") return value;
  return { ...value, fromCaller: true };
}

/** Whether two values say the same. */
export function isSame(a: Value, b: Value): boolean {
  if (a.fromCaller !== b.fromCaller || a.sources.size !== b.sources.size) return false;
  return [...a.sources].every(([column, how]) => b.sources.get(column) === how);
}
