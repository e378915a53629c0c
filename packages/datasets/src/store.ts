import { MAX_CHARACTERS } from "./check.js";
import type { Fqn } from "@lineage/fqn";
import { refuse } from "./errors.js";

/** What a location names. A database or a cluster can be a root but is no dataset, and `lacks` says what it needs. */
export interface Place extends Fqn {
  lacks?: "table" | "topic";
}

/** Names a location from what follows `scheme://`, and the `name` argument. */
export type Reader = (rest: string, name: string | undefined, scheme: string) => Place;

/** A driver's settings, checked. One that was left out or empty is undefined. */
export type Settings = Record<"host" | "port" | "database" | "schema", string | undefined>;

/** A table as SQL writes it, or its parts, already unquoted and folded. */
export type TableName = string | readonly string[];

/** `lower` and `upper` fold identifiers without quotes. `always lower` folds quoted ones too. */
export type Folding = "lower" | "upper" | "always lower";

/** All that is known about one store. Its names, its OpenLineage names and its row in the docs follow from this. */
export interface Store {
  title: string;
  /** A scheme ending in `+` also takes any driver or mode there, as in `mysql+pymysql` and `mysql:loadbalance`. */
  schemes: readonly string[];
  holds: "files" | "tables" | "topics";
  port?: string;
  folding?: Folding;
  /** Google's format, with a field for each segment: `gcs:{bucket}.{path}`. Without one, its names are `custom:`. */
  dataplex?: string;
  /** OpenLineage's namespace, in the fields of `dataplex`: `gs://{bucket}`. */
  namespace: string;
  /** OpenLineage's name, in the same fields: `{path}`. */
  name: string;
  /** Tells its hosts from those of a store that it shares a scheme or a system with. A port may follow the host. */
  hosts?: RegExp;
  /** Whether its URIs hold paths as they are, with no percent-encoding. */
  plainPaths?: boolean;
  read?: Reader;
  /** Reads its forms that do not start with `scheme://`, such as an ARN. Gives undefined for any other text. */
  readOther?: (text: string, name: string | undefined) => Place | undefined;
  /** Names a table from a driver's settings. Without it, the settings are written as a URI and read. */
  connect?: (settings: Settings, name: TableName | undefined) => Place;
}

/** The table or topic, from whichever of the location and the `name` argument gives it. */
export function either(inLocation: string | undefined, name: string | undefined): string | undefined {
  if (inLocation && name && inLocation !== name) refuse("it already has a table or topic, and name gives another");
  return inLocation === "" ? name : (inLocation ?? name);
}

/** Refuses what only holds datasets. */
export function datasetAt(place: Place): Fqn {
  if (place.lacks) refuse(`it has no ${place.lacks}; pass one as name`);
  return place;
}

/** Keeps the time that any location takes small. */
export function checkLength(length: number): void {
  if (length > MAX_CHARACTERS) refuse(`it has over ${MAX_CHARACTERS.toLocaleString("en")} characters`);
}
