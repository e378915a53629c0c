import { checkInteger, checkObject } from "./check.js";
import type { Dataset } from "./types.js";

/** What a catalog accepts in one event. An absent limit is no limit. */
export interface EventLimits {
  /** The most inputs times outputs. */
  links?: number;
  /** The most bytes of JSON: 16,384 or more. */
  bytes?: number;
  /** The longest dataset name, in UTF-8 bytes: both its fully qualified name, and its namespace plus name. */
  nameLength?: number;
}

/** The published limits of Google's Data Lineage API, with room under its 5 MB for the request around an event. */
export const GOOGLE_LIMITS: Readonly<EventLimits> = Object.freeze({ links: 1000, bytes: 4_900_000, nameLength: 4000 });

/** Leaves room for the longest error message. */
const MIN_BYTES = 16_384;

export function checkLimits(limits: EventLimits): Required<EventLimits> {
  checkObject(limits, "limits");
  const check = (key: keyof EventLimits, min: number) =>
    limits[key] === undefined ? Infinity : checkInteger(limits[key], `limits.${key}`, min);
  return { links: check("links", 1), bytes: check("bytes", MIN_BYTES), nameLength: check("nameLength", 1) };
}

/** The bytes that a value adds to a JSON list, its comma included. */
export function sizeOf(value: object): number {
  return Buffer.byteLength(JSON.stringify(value)) + 1;
}

type Sides = [inputs: Dataset[], outputs: Dataset[]];

/**
 * Halves one side or the other until each piece fits, so that each input meets each output in exactly one piece.
 * No dataset may be over half of `bytes`.
 */
function halve(inputs: Dataset[], outputs: Dataset[], links: number, bytes: number): Sides[] {
  const total = (side: Dataset[]) => side.reduce((sum, dataset) => sum + sizeOf(dataset), 0);
  let halveInputs = inputs.length > outputs.length;
  if (inputs.length * outputs.length <= links) {
    const [read, written] = [total(inputs), total(outputs)];
    if (read + written <= bytes) return [[inputs, outputs]];
    // The larger side is over half of the limit, so it has at least two datasets.
    halveInputs = read > written;
  }
  const side = halveInputs ? inputs : outputs;
  const middle = Math.ceil(side.length / 2);
  return [side.slice(0, middle), side.slice(middle)].flatMap((half) =>
    halveInputs ? halve(half, outputs, links, bytes) : halve(inputs, half, links, bytes),
  );
}

/**
 * Puts first the pieces that bring new datasets, so that a delivery that is cut short loses pairs before it loses
 * datasets. Inputs a and b by outputs x and y go out as ax and by, which name all four, and only then ay and bx.
 */
function newDatasetsFirst(pieces: Sides[]): Sides[] {
  const seen = new Set<Dataset>();
  const isNew = (dataset: Dataset) => !seen.has(dataset);
  const preferences = [(all: Dataset[]) => all.every(isNew), (all: Dataset[]) => all.some(isNew), () => true];

  const ordered = new Set<Sides>();
  for (const isPreferred of preferences) {
    for (const piece of pieces) {
      const datasets = piece.flat();
      if (!isPreferred(datasets)) continue;
      ordered.add(piece);
      for (const dataset of datasets) seen.add(dataset);
    }
  }
  return [...ordered];
}

/** The inputs and outputs in pieces that fit the limits, in the order in which to send them. */
export function split(inputs: Dataset[], outputs: Dataset[], links: number, bytes: number): Sides[] {
  return newDatasetsFirst(halve(inputs, outputs, links, bytes));
}
