// `node job.js < in.csv > out.csv`: the shell has opened these files, so the job knows them only as descriptors.
import { realpathSync, type Stats } from "node:fs";
import type { DriverTools } from "../../index.js";
import { stat } from "../shared/stat.js";
import type { DataFile, DataFiles } from "./data-files.js";
import { isLog } from "./noise.js";

const [INPUT, OUTPUT, ERROR] = [0, 1, 2];

const DESCRIPTORS = new Map<unknown, number>([
  ["/dev/stdin", INPUT],
  ["/dev/fd/0", INPUT],
  ["/dev/stdout", OUTPUT],
  ["/dev/fd/1", OUTPUT],
]);

/** The descriptor that a path such as `/dev/stdin` stands for. */
export function standardDescriptorAt(path: unknown): number | undefined {
  return DESCRIPTORS.get(path);
}

/** A file that has been deleted, as that of a here-document has, is no dataset. */
function fileBehind(descriptor: number): Stats | undefined {
  try {
    const stats = stat(descriptor);
    return stats.isFile() && stats.nlink > 0 ? stats : undefined;
  } catch {
    // It is closed.
    return undefined;
  }
}

function isSameFile(one: Stats, other: Stats | undefined): boolean {
  return one.ino === other?.ino && one.dev === other.dev;
}

/** Linux tells it. Other systems may give nothing, or a path under `/dev`. */
function pathOf(descriptor: number, stats: Stats): string | undefined {
  try {
    const path = realpathSync.native(`/dev/fd/${descriptor}`);
    return !path.startsWith("/dev/fd/") && isSameFile(stats, stat(path)) ? path : undefined;
  } catch {
    return undefined;
  }
}

function unnamed({ problem }: DriverTools, stream: "input" | "output"): DataFile {
  const message = `Standard ${stream} is a file whose path this system does not tell. Have the job open it by its path.`;
  const report = () => problem("unnamed-file", message, stream === "input" ? "stdin" : "stdout");
  return { path: "", read: report, write: report };
}

/** Standard input and output, by descriptor, where they are files that hold data. Each is recorded once it is used. */
export function standardFiles(tools: DriverTools, files: DataFiles): Map<number, DataFile | undefined> {
  const found = new Map<number, DataFile | undefined>();
  const input = fileBehind(INPUT);
  if (input) {
    const path = pathOf(INPUT, input);
    found.set(INPUT, path ? files.toRead(path) : unnamed(tools, "input"));
  }

  const output = fileBehind(OUTPUT);
  if (output) {
    const path = pathOf(OUTPUT, output);
    const holdsErrorsToo = isSameFile(output, fileBehind(ERROR));
    if (path) found.set(OUTPUT, files.toChange(path, holdsErrorsToo || isLog(path) || /\/logs?\/[^/]+$/.test(path)));
    else if (!holdsErrorsToo) found.set(OUTPUT, unnamed(tools, "output"));
  }
  return found;
}
