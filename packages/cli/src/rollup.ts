import { Lineage, MetricsCollector } from "@lineage/core";
import { MAX_CHARACTERS } from "@lineage/core/internal";
import { fromUri } from "@lineage/datasets";
import { compileBase, compileRules } from "@lineage/datasets/internal";
import type { Fqn } from "@lineage/fqn";
import { labelOf } from "./entries.js";
import { open, titleOf, withFile } from "./files.js";
import { linesOf } from "./lines.js";
import { checkIsPlain, type Listing, LISTINGS, PLAIN } from "./listings.js";
import { print, showProgress, warn } from "./terminal.js";

export interface RollupOptions {
  from?: keyof typeof LISTINGS;
  base?: string;
  bound?: number;
  alias?: Record<string, string>;
  root?: string[];
  partitions?: boolean;
  dates?: boolean;
  fileDates?: boolean;
  tableFiles?: boolean;
  globs?: boolean;
}

const PROGRESS_MS = 200;
const BAD_LINES_SHOWN = 20;
const URI = /^\s*[a-z][\w+.-]+:\//i;

/** Only the start of such a line is read, and the key in that could pass for a whole one. */
const TOO_LONG = `The line has over ${MAX_CHARACTERS.toLocaleString("en")} characters`;

const NOT_TEXT =
  "is not UTF-8 text; if it is compressed or in UTF-16, convert it first, and if NUL ends its names, use --from nul";

/** A function that names what a line of the listing holds. */
function namerOf({ tool, onlyKeys, isRemote }: Listing, base: string | undefined): (text: string) => Fqn {
  if (base !== undefined) {
    const underBase = compileBase(base, "--base");
    if (onlyKeys) return underBase;
    return (text) => (URI.test(text) ? fromUri(text) : underBase(text.replace(/^\.?\//, "")));
  }
  if (onlyKeys) throw new Error(`${tool} prints no bucket; give it with --base, as in --base s3://lake`);
  if (!isRemote) return fromUri;
  return (text) => {
    if (!URI.test(text)) throw new Error("has paths with no host; give it with --base, as in --base hdfs://namenode");
    return fromUri(text);
  };
}

/** Records the lines of listings in the current step, and reports those that cannot be named. */
class ListingReader {
  readonly listing: Listing;
  lineNumber = 0;
  badLines = 0;
  readonly #nameOf: (text: string) => Fqn;
  readonly #datasetOf: (fqn: Fqn) => Fqn;
  readonly #sources = Lineage.getSources();
  #title = "";
  #isFirstEntry = true;
  #warnedOfSpace = false;

  constructor({ from, base, alias, root, partitions, dates, fileDates, tableFiles, globs }: RollupOptions) {
    this.listing = from ? LISTINGS[from] : PLAIN;
    this.#nameOf = namerOf(this.listing, base);
    this.#datasetOf = compileRules({ aliases: alias, roots: root, partitions, dates, fileDates, tableFiles, globs });
  }

  startFile(title: string): void {
    this.#title = title;
    this.lineNumber = 0;
    this.#isFirstEntry = true;
  }

  refuse(cause: string): void {
    this.badLines++;
    if (this.badLines <= BAD_LINES_SHOWN) this.#warn(cause);
  }

  readLine(written: string): void {
    this.lineNumber++;
    // Files that were joined with cat keep their byte-order marks.
    const line = written.startsWith("\uFEFF") ? written.slice(1) : written;
    const visible = line.trimEnd();
    if (!visible || this.listing.skip?.test(line)) return;
    if (line.includes("\0")) throw new Error(NOT_TEXT);
    if (this.#isFirstEntry && this.listing === PLAIN) checkIsPlain(line);
    this.#isFirstEntry = false;

    const text = this.listing.read(line);
    if (line.includes("\uFFFD")) this.refuse("The line is not UTF-8 text");
    else if (line.length > MAX_CHARACTERS) this.refuse(TOO_LONG);
    else if (text === undefined) this.refuse(`The line is not as ${this.listing.tool} prints it`);
    else this.#record(text, visible.length < line.length);
  }

  #record(text: string, endsInSpace: boolean): void {
    if (endsInSpace && text !== text.trimEnd()) this.#warnOfSpace();
    let dataset;
    try {
      dataset = this.#datasetOf(this.#nameOf(text));
    } catch (error) {
      if ((error as Error).name !== "LocationError") throw error;
      this.refuse((error as Error).message);
      return;
    }
    this.#sources.add(dataset);
  }

  #warnOfSpace(): void {
    // Where NUL ends a name, no editor has added the space.
    if (this.#warnedOfSpace || this.listing.separator) return;
    this.#warnedOfSpace = true;
    this.#warn("White space at the end of a line, here and further on, is kept as part of the name");
  }

  #warn(message: string): void {
    warn(`${this.#title}:${this.lineNumber}: ${message}`);
  }
}

export async function rollup(files: string[], options: RollupOptions): Promise<void> {
  const reader = new ListingReader(options);
  const metrics = new MetricsCollector({ bound: options.bound, onProblem: ({ message }) => reader.refuse(message) });
  const attempt = metrics.startStep("rollup");

  let shownAt = performance.now();
  for (const file of files.length ? files : ["-"]) {
    reader.startFile(titleOf(file));
    await withFile(file, async () => {
      for await (const lines of linesOf(open(file), reader.listing.separator)) {
        attempt.enter(() => {
          for (const line of lines) reader.readLine(line);
        });
        if (performance.now() - shownAt < PROGRESS_MS) continue;
        shownAt = performance.now();
        showProgress(`${reader.lineNumber.toLocaleString("en")} lines`);
      }
    });
  }
  showProgress("");

  const unshown = reader.badLines - BAD_LINES_SHOWN;
  if (unshown > 0) warn(`${unshown.toLocaleString("en")} more ${unshown === 1 ? "line" : "lines"} could not be named`);
  if (reader.badLines > 0) process.exitCode = 1;
  print(Lineage.report(metrics.results()).sources.map(labelOf));
}
