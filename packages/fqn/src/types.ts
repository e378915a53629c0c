/** A fully qualified name, unescaped: `system:segment.segment` or `system:subtype:segment.segment`. */
export interface Fqn {
  /** The kind of store, such as `bigquery` or `gcs`. */
  system: string;
  /** The kind of resource within the system, such as Pub/Sub's `topic`. */
  subtype?: string | undefined;
  /** The resource's coordinates, widest first. */
  segments: readonly string[];
}

/** Where a name was cut: after its last segment, or part of the way through it. */
export type Cut = "after-segment" | "within-segment";

/** Any iterable of strings but a bare string, which would be read a character at a time. */
export type Segments = Iterable<string> & object;
