import { isPath } from "../../short-name.js";
import type { Dataset } from "../../types.js";
import { type Markup, markup } from "../markup.js";

const RING = "M8 1.5a6.5 6.5 0 1 0 0 13a6.5 6.5 0 1 0 0-13";

/** Outlines on a grid of 16. */
const ICONS = {
  table: "M2 3h12v10H2zM2 6.5h12M6.5 6.5V13",
  view: "M1 8c3.2-6 10.8-6 14 0c-3.2 6-10.8 6-14 0zM8 6a2 2 0 1 0 0 4a2 2 0 1 0 0-4",
  file: "M3.5 1.5h6l3 3v10h-9zM9 1.5V5h3.5M6 8.5h4M6 11h4",
  bucket: "M2 4c0-2.7 12-2.7 12 0s-12 2.7-12 0l1.7 9c.4 1.9 8.2 1.9 8.6 0L14 4",
  topic: "M1.5 4.5h9M1.5 8h13M1.5 11.5h9M12 5.5L14.5 8L12 10.5",
  API: `${RING}M1.5 8h13M8 1.5c-3.5 3.5-3.5 9.5 0 13c3.5-3.5 3.5-9.5 0-13`,
  COMPLETE: `${RING}M5.2 8.2l2 2l3.7-4.2`,
  FAIL: `${RING}M5.7 5.7l4.6 4.6M10.3 5.7l-4.6 4.6`,
  ABORT: `${RING}M6 6h4v4H6z`,
  RUNNING: `${RING}M8 4.5V8l2.5 1.5`,
  problem: "M8 2l6.5 11.5h-13zM8 6.5v3M8 11.5v.1",
};

export type Sign = keyof typeof ICONS;

export type StoreKind = "table" | "file" | "bucket" | "topic" | "API";

/** The schemes whose kind cannot be told from the shape of a name. */
const KINDS: [RegExp, StoreKind][] = [
  [/^(?:s3[an]?|gs|abfss?|wasbs?|oss|r2)\b/, "bucket"],
  [/^(?:kafka|pubsub|kinesis|amqp|nats|sqs|pulsar)\b/, "topic"],
  [/^https?:/, "API"],
  [/^(?:sqlite|arn:aws:glue)\b/, "table"],
];

export function storeKindOf(dataset: Dataset): StoreKind {
  const known = KINDS.find(([pattern]) => pattern.test(dataset.namespace));
  if (known) return known[1];
  return isPath(dataset) && (dataset.name !== "/" || dataset.namespace === "file") ? "file" : "table";
}

export function icon(name: Sign, x = 0, y = 0): Markup {
  return markup`<path class="icon" transform="translate(${x} ${y})" d="${ICONS[name]}"/>`;
}
