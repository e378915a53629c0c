import { type Fqn, type Segments, wrapSegment } from "@lineage/fqn";
import { LINEAGE_NAMESPACE, type MetricResults } from "@lineage/metrics";
import { type LineageReportOptions, readRecorded, TRIE_SUFFIX } from "./recorded.js";
import { NameRecorder } from "./record.js";
import { buildReport, type LineageReport } from "./report.js";

type Optional = string | null | undefined;

/** Records what a job reads and writes, and reads the answer back from its metrics. */
export class Lineage {
  /** The namespace of lineage metrics. */
  static readonly LINEAGE_NAMESPACE: "lineage" = LINEAGE_NAMESPACE;

  /** The two directions of lineage. */
  static readonly Type: { readonly SOURCE: "sources"; readonly SINK: "sinks" } = Object.freeze({
    SOURCE: "sources",
    SINK: "sinks",
  });

  static readonly #sources = new Lineage(Lineage.Type.SOURCE);
  static readonly #sinks = new Lineage(Lineage.Type.SINK);

  readonly #recorder: NameRecorder;

  private constructor(type: Lineage.Type) {
    this.#recorder = new NameRecorder(type + TRIE_SUFFIX);
  }

  /** Records what the current step reads: sources, and optionally side inputs. */
  static getSources(): Lineage {
    return Lineage.#sources;
  }

  /** Records what the current step writes. */
  static getSinks(): Lineage {
    return Lineage.#sinks;
  }

  /**
   * Records a name from parts that are already escaped. Concatenated, they are the name, and it can be rolled up after
   * any of them. No form of `add` throws: a name that cannot be recorded is reported as a problem.
   */
  add(rollupSegments: Segments): void;
  /** Records `system:segment.segment`. With `lastSegmentSep`, it can also be rolled up within its last segment. */
  add(system: string, segments: Segments, lastSegmentSep?: string | null): void;
  /** Records `system:subtype:segment.segment`. */
  add(system: string, subtype: string | null | undefined, segments: Segments, lastSegmentSep?: string | null): void;
  /** Records a parsed name. Here the separator defaults to `/`; pass `null` for none. */
  add(fqn: Fqn, lastSegmentSep?: string | null): void;
  add(first: string | Segments | Fqn, second?: Optional | Segments, third?: Optional | Segments, fourth?: Optional) {
    const recorder = this.#recorder;
    // The casts claim nothing: what is not of its type is refused further in.
    try {
      if (typeof first === "string") {
        if (typeof second === "object" && second) recorder.addName(first, "", second, (third as Optional) ?? "");
        else recorder.addName(first, second ?? "", third as Segments, fourth ?? "");
      } else if (Symbol.iterator in first) {
        recorder.addParts(first);
      } else {
        const separator = second === undefined ? "/" : ((second as Optional) ?? "");
        recorder.addName(first.system, first.subtype ?? "", first.segments, separator);
      }
    } catch (error) {
      recorder.metric.refuse(error);
    }
  }

  /**
   * Every source or every sink, as Beam prints them: over all steps, committed and attempted, in sorted order. These
   * strings are for people; programs want `report`.
   *
   * @param truncatedMarker - Follows each rolled-up name. The default is `*`.
   */
  static query(results: MetricResults, type: Lineage.Type, truncatedMarker?: string | null): Set<string> {
    if (!Object.values(Lineage.Type).includes(type)) {
      throw new TypeError("type must be Lineage.Type.SOURCE or Lineage.Type.SINK");
    }
    const marker = truncatedMarker ?? "*";
    if (typeof marker !== "string") throw new TypeError("truncatedMarker must be a string");
    const names = readRecorded(results, type).map(({ path, truncated }) => path.join("") + (truncated ? marker : ""));
    return new Set(names.sort());
  }

  /** Escapes a segment. One with a reserved character goes inside backticks, with its own backticks doubled. */
  static wrapSegment(value: string): string {
    return wrapSegment(value);
  }

  /** The sources, sinks and problems of a job, in all and by step, under names that catalogs accept. */
  static report(results: MetricResults, options: LineageReportOptions = {}): LineageReport {
    return buildReport(results, options);
  }
}

/** The types that go with the class. */
export declare namespace Lineage {
  /** A direction of lineage: `Lineage.Type.SOURCE` or `Lineage.Type.SINK`. */
  type Type = "sources" | "sinks";
}
