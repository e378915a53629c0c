// Where, in the path of a file, the path of its dataset ends.
import { DATE, isDate, withoutFileDates } from "./file-dates.js";
import { withoutTrailingSlashes } from "./url.js";

export interface Cuts {
  partitions: boolean;
  dates: boolean;
  fileDates: boolean;
  tableFiles: boolean;
  globs: boolean;
}

const EXTENSION = /\.[a-z][a-z\d]*$/i;

/** Files that engines write with no extension: `part-00000`, `000000_0`, `_SUCCESS`. */
const BARE_DATA_FILE = /^(?:part-|[\d_.])/;

/** What a table format or a committer keeps in a table's own folder. Hadoop's checksums lie beside their files. */
const TABLE_MARKER = /(?:^|\/)(?:_delta_log|\.hoodie|_temporary|_SUCCESS|\._SUCCESS\.crc)(?:\/|$)/;
const PART_FILE = /(?:^|\/)\.?part-(?:[mr]-)?\d+(?:[._-][^/]*)?$/;

/** Whole folders that have the shape of a date: `2031-03-01`, `2031-03`, `20310301`, `2031/03/01/07` or `2031/03`. */
const DATE_FOLDERS =
  /(?<=^|\/)((?:19|20)\d\d)(?:-(\d\d)(?:-(\d\d))?|(\d\d)(\d\d)|\/(\d\d)(?:\/(\d\d)(?:\/(?:[01]\d|2[0-3]))?)?)(?=\/|$)/g;

/** Most paths have no such folder, and this tells so several times sooner. */
const YEAR_FOLDER = /(?:^|\/)(?:19|20)\d\d/;

/** A copy of the same length in which each date looks like a partition: `a/2031/03/01/b` gives `a/d=dddddddd/b`. */
function withDatesAsPartitions(path: string): string {
  if (!YEAR_FOLDER.test(path)) return path;
  return path.replace(DATE_FOLDERS, (folders: string, ...groups: (string | undefined)[]) => {
    const [year, month, day = "01"] = groups.slice(0, 7).filter((group) => group !== undefined);
    return isDate(Number(year), Number(month), Number(day)) ? "d=".padEnd(folders.length, "d") : folders;
  });
}

interface Run {
  start: number;
  end: number;
}

/** Whether a partition's key ends at this offset. In `export?page=2`, a file that is named after a URL, none does. */
function endsInKey(path: string, end: number): boolean {
  let start = end;
  for (; start > 0 && path[start - 1] !== "/"; start--) {
    if (path[start - 1] === "?" || path[start - 1] === "&") return false;
  }
  return start < end;
}

/** The offsets of the last run of `key=value` folders. A last part is a folder too, unless it has an extension. */
function lastRun(path: string): Run | undefined {
  // It jumps from one = to the next, which is much quicker than a look at every part.
  let firstEquals = -1;
  let end = -1;
  for (let equals = path.indexOf("="); equals >= 0;) {
    const slash = path.indexOf("/", equals);
    const hasKey = endsInKey(path, equals);
    const isFolder = slash >= 0 || !EXTENSION.test(path.slice(equals));
    if (hasKey && isFolder) {
      const continuesRun = end >= 0 && path.indexOf("/", end + 1) === slash;
      if (!continuesRun) firstEquals = equals;
      end = slash < 0 ? path.length : slash;
    }
    equals = slash < 0 ? -1 : path.indexOf("=", slash);
  }
  if (end < 0) return undefined;
  let start = firstEquals;
  while (start > 0 && path[start - 1] !== "/") start--;
  return { start, end };
}

/** Whether what follows a run, such as `/orders/a.gz` or `/orders`, starts with a folder. */
function startsWithFolder(rest: string): boolean {
  const [, first = "", second] = rest.split("/", 3);
  if (first === "") return false;
  return second !== undefined || !(EXTENSION.test(first) || BARE_DATA_FILE.test(first));
}

/**
 * `env=prod/orders/dt=1/a.gz` gives `env=prod/orders`.
 *
 * @param isTable - Whether the path is known to be a table's folder, which nothing but its own end can be cut from.
 */
function beforePartitions(path: string, { partitions, dates }: Cuts, isTable: boolean): string {
  let marked = partitions ? path : path.replaceAll("=", "_");
  if (dates) marked = withDatesAsPartitions(marked);
  const run = lastRun(marked);
  if (!run) return path;
  if (isTable && run.end < path.length) return path;
  // In env=prod/orders/a.gz the run is above the table, and a cut would leave the whole bucket.
  if (run.start === 0 && startsWithFolder(path.slice(run.end))) return path;
  return run.start === 0 ? "" : path.slice(0, run.start - 1);
}

/** The path up to the part that holds this offset. */
function beforePart(path: string, offset: number): string {
  return offset < 0 ? path : path.slice(0, path.lastIndexOf("/", offset) + 1);
}

/** The `?` of a query, as in `export?page=2`. */
const QUERY = /\?(?=[\w.-]{1,80}=)/g;

function beforeGlob(whole: string, { fileDates }: Cuts): string {
  // A copy of the same length, without what only resembles a wildcard.
  let path = whole.replace(QUERY, "_");
  if (fileDates) path = path.replaceAll(DATE, "_".repeat(DATE.length));
  // Braces, unlike brackets, may span folders.
  const brace = path.indexOf("{");
  const head = brace < path.lastIndexOf("}") ? beforePart(path, brace) : path;
  return whole.slice(0, beforePart(head, head.search(/[*?]|\[[^/[]*\]/)).length);
}

/** The path of the dataset that a file or a folder belongs to. */
export function cutPath(whole: string, cuts: Cuts): string {
  const marker = cuts.tableFiles ? whole.search(TABLE_MARKER) : -1;
  let path = marker < 0 ? whole : whole.slice(0, marker);
  if (cuts.partitions || cuts.dates) path = beforePartitions(path, cuts, marker >= 0);
  if (cuts.tableFiles && path === whole) path = path.replace(PART_FILE, "");
  if (cuts.globs) path = beforeGlob(path, cuts);
  path = withoutTrailingSlashes(path);
  return cuts.fileDates ? withoutFileDates(path) : path;
}
