// Events come from any producer, so each value in them is checked before it is used.
import { withoutCredentials } from "@lineage/datasets/internal-portable";
import type { Name } from "../short-name.js";

const ISO_TIME = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(Z|[+-]\d\d:?\d\d)?$/i;

const NO_FIELDS = Object.freeze({});

export function fieldsOf(value: unknown): Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null ? (value as Record<string, unknown>) : NO_FIELDS;
}

export function listOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

/** JSON that has passed through Protocol Buffers or a warehouse has its 64-bit integers as text. */
export function countOf(value: unknown): number | undefined {
  const count = typeof value === "string" && /^\d+$/.test(value) ? Number(value) : value;
  return typeof count === "number" && Number.isInteger(count) && count >= 0 ? count : undefined;
}

/** A word of a facet's vocabulary, which not every producer writes in capitals. */
export function wordOf(value: unknown): string {
  return typeof value === "string" ? value.toUpperCase() : "";
}

export function isName(value: unknown): value is Name {
  const { namespace, name } = fieldsOf(value);
  return typeof namespace === "string" && typeof name === "string";
}

/** A dataset's name, without a password that its producer left in it. */
export function nameOf(dataset: Name): Name {
  return withoutCredentials(dataset);
}

/** Some producers leave the zone out. Read as local time, their events would sort by where they are read. */
export function timeOf(text: unknown): number {
  const match = typeof text === "string" ? ISO_TIME.exec(text) : null;
  if (!match) return NaN;
  const [time, zone] = match;
  return Date.parse(zone ? time : `${time}Z`);
}
