import type { FileUse, LocalFile, Recording, Touch } from "@lineage/capture";
import type { Sink } from "@lineage/capture/internal";
import type { Lineage } from "@lineage/core";
import type { Fqn } from "@lineage/fqn";
import { LeftOutFiles } from "../left-out.js";
import { type Age, ageOf } from "../scratch/age.js";
import { FreshFiles } from "../scratch/fresh-files.js";
import { MadeFiles } from "../scratch/made-files.js";
import type { Path } from "../spool-format.js";
import { fitsTrie } from "../step-tries.js";
import { partsOf, recordingStep, type SpoolListener } from "./listener.js";
import type { StepLog } from "./step-log.js";
import type { SpoolWriter } from "./writer.js";

const MAX_RECENT = 64;

/** A read leaves a file as it was, so its age is left out, and looked at only if its name proves to be news. */
interface AgedFile extends LocalFile {
  readonly age?: Age;
  /** Whether the first write to it is still to come, and will make it. */
  awaitsMaking?: boolean;
}

/** One thread's ways into the spool. */
export interface SpoolEnd {
  writer: SpoolWriter;
  log: StepLog;
  listener: SpoolListener;
  /** When the run started, by the clock that stamps files. */
  startMs: number;
}

/** Spools what drivers record, and passes it on to the job's own collectors. */
export class SpoolSink implements Sink {
  readonly #made = new MadeFiles();
  readonly #leftOut = new LeftOutFiles();
  readonly #fresh: FreshFiles;
  /** A driver keeps the names of its tables and topics. So each is built once, and logged once for a step. */
  readonly #known = new WeakMap<Fqn, { name: Path } & Record<Lineage.Type, Set<string>>>();
  /** Only a file's age before its first change matters, so one that is appended to again and again is looked at once. */
  readonly #recentlyChanged = new Map<string, AgedFile>();
  /** How many connections await an answer from their database. */
  #owed = 0;

  constructor(
    private readonly inner: Sink,
    private readonly spool: SpoolEnd,
  ) {
    this.#fresh = new FreshFiles(spool.writer, this.#made);
  }

  localFile(path: string, use: FileUse): AgedFile {
    if (use === "temporary-folder") this.#noteMade(path, true);
    if (use === "left-out" && this.#leftOut.add(path)) this.spool.writer.log({ kind: "left-out", file: path });
    if (use !== "change") return { path };

    let file = this.#recentlyChanged.get(path);
    if (!file) {
      const age = ageOf(path, this.spool.startMs);
      file = { path, age, awaitsMaking: age === "new" };
      if (this.#recentlyChanged.size >= MAX_RECENT) this.#recentlyChanged.clear();
      this.#recentlyChanged.set(path, file);
    }
    return file;
  }

  record(call: Recording): void {
    const { log, listener } = this.spool;
    const current = recordingStep();
    if (current === undefined) return;
    const step = log.stepFor(current);
    let areAllLogged = true;
    for (const touch of call.reads ?? []) if (!this.#add(step, "sources", touch)) areAllLogged = false;
    for (const touch of call.writes ?? []) if (!this.#add(step, "sinks", touch)) areAllLogged = false;
    listener.withoutNames(areAllLogged, () => this.inner.record(call));
  }

  owe(): () => void {
    if (this.#owed++ === 0) this.spool.writer.setOwed(true);
    return () => {
      if (--this.#owed === 0) this.spool.writer.setOwed(false);
    };
  }

  /** Says whether the name is sure to be in the log. A local file's may be among the fresh files instead. */
  #add(step: string, type: Lineage.Type, touch: Touch): boolean {
    const { log } = this.spool;
    if (touch.file) {
      this.#addFile(step, type, touch, touch.file);
      return false;
    }

    let known = this.#known.get(touch.dataset);
    if (!known) {
      known = { name: partsOf(touch.dataset), sources: new Set(), sinks: new Set() };
      // The job's collector is about to report such a name.
      if (!fitsTrie(known.name)) return false;
      this.#known.set(touch.dataset, known);
    }
    if (type === "sinks" && touch.rows !== undefined) log.totals.addRows(step, known.name, touch.rows);
    if (!known[type].has(step)) log.add(step, type, known.name);
    known[type].add(step);
    return true;
  }

  #addFile(step: string, type: Lineage.Type, { dataset, rows }: Touch, file: AgedFile): void {
    const { log, startMs } = this.spool;
    if (file.awaitsMaking && type === "sinks") {
      file.awaitsMaking = false;
      this.#noteMade(file.path, false);
    }

    const name = partsOf(dataset);
    if (!fitsTrie(name)) return;
    if (type === "sinks" && rows !== undefined) log.totals.addRows(step, name, rows);
    // The look-up saves a look at the file's age, and a file that is known to be new needs neither.
    if (file.age !== "new" && log.has(step, type, name)) return;
    if ((file.age ?? ageOf(file.path, startMs)) === "old") log.add(step, type, name);
    else if (this.#fresh.add({ step, type, name, file: file.path })) log.open(step);
  }

  #noteMade(file: string, isFolder: boolean): void {
    if (this.#made.add(file, isFolder)) this.spool.writer.log({ kind: "made", file, isFolder });
  }
}
