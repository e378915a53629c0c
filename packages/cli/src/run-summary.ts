import type { LineageEntry } from "@lineage/core";
import { nameOfFile } from "@lineage/datasets";
import { formatFqn } from "@lineage/fqn";
import { type Name, shortName } from "@lineage/graph";
import { type OutputStatistics, toOpenLineageName } from "@lineage/openlineage";
import { totalOf } from "@lineage/openlineage/internal";
import type { RunOutcome } from "@lineage/run";
import { identityOf, labelOf } from "./entries.js";
import { append, countText } from "./graph-internals.js";

/** The most lines of one kind. The events have the rest. */
const MAX_LINES = 10;
const MAX_STEPS = 3;
const MAX_LEFT_OUT = 3;

/** What was recorded in place of a name may be a URL with a password, so its text is never printed. */
const NO_NAME = "(no valid name)";

/** How events name an entry, unless it is no name or was rolled up too far to have one. */
function nameInEvents({ fqn }: LineageEntry): Name | undefined {
  try {
    return fqn && toOpenLineageName(fqn);
  } catch {
    return undefined;
  }
}

function nameOf(entry: LineageEntry, folder: string): string {
  const name = nameInEvents(entry);
  if (name) return shortName({ ...name, rolledUp: entry.truncated }, { folder });
  // A whole system, such as `s3:*`, has no `fqn` either, but it has a cut, or no text at all.
  const isValid = entry.fqn !== undefined || entry.cut !== undefined || (entry.truncated && entry.name === "");
  return isValid ? labelOf(entry) : NO_NAME;
}

/** Gives what follows an output on its line: `  1,204 rows`, where that is known. */
function countNotes(statistics: readonly OutputStatistics[]): (entry: LineageEntry) => string {
  const byName = new Map<string, OutputStatistics[]>();
  for (const each of statistics) append(byName, formatFqn(each.dataset), each);
  return (entry) => {
    const name = entry.truncated ? undefined : nameInEvents(entry);
    const text = name && countText({ ...name, ...totalOf(byName.get(entry.name) ?? []) });
    return text ? `  ${text}` : "";
  };
}

/** Each dataset of one side, with the first few steps that touched it. */
function datasetLines({ report, statistics }: RunOutcome, side: "sources" | "sinks", folder: string): string[] {
  const stepsOf = new Map(report[side].map((entry) => [identityOf(entry), [] as string[]]));
  for (const each of report.steps.filter(({ step }) => step)) {
    for (const entry of each[side]) stepsOf.get(identityOf(entry))?.push(each.step);
  }
  const countNote = countNotes(side === "sinks" ? statistics : []);
  const lines = report[side].map((entry) => {
    const steps = stepsOf.get(identityOf(entry)) ?? [];
    const shown = steps.length > MAX_STEPS ? [...steps.slice(0, MAX_STEPS), "…"] : steps;
    return nameOf(entry, folder) + (shown.length ? ` (in ${shown.join(", ")})` : "") + countNote(entry);
  });
  return lines.length ? lines.sort() : ["nothing that was seen"];
}

function count(number: number, one: string, many: string): string {
  return `${number} ${number === 1 ? one : many}`;
}

function section(label: string, texts: readonly string[]): string[] {
  const hidden = texts.length - MAX_LINES;
  const shown = hidden > 1 ? [...texts.slice(0, MAX_LINES), `and ${hidden} more`] : texts;
  return shown.map((text) => `  ${label.padEnd(8)} ${text}`);
}

/** `2 files that are no data: .env, run.log` */
function leftOutLines({ files, more }: RunOutcome["leftOut"], folder: string): string[] {
  if (!files.length) return [];
  const names = files.slice(0, MAX_LEFT_OUT).map((file) => shortName(toOpenLineageName(nameOfFile(file)), { folder }));
  if (files.length > MAX_LEFT_OUT) names.push("…");
  return [
    `${more ? "over " : ""}${count(files.length, "file that is", "files that are")} no data: ${names.join(", ")}`,
  ];
}

const NOT_A_NAME = "The job gave add a URL, or no valid name. Record a URL with createRecorder.";

/** Every problem once. A code that only the report has, such as `system-rolled-up`, has no message. */
function problemLines({ problems, report }: RunOutcome): string[] {
  const explained = new Set(problems.map(({ code }) => code));
  const bare = report.problems.map(({ code }) => code).filter((code) => !explained.has(code));
  const ofReport = bare.map((code) => (code === "not-a-name" ? `${code}: ${NOT_A_NAME}` : code));
  const lines = new Set([...problems.map(({ code, message }) => `${code}: ${message}`), ...ofReport]);
  // The first line of each code comes first, so that many of one kind do not crowd out another.
  const codes = new Set<string>();
  const firsts = [...lines].filter((line) => {
    const [code = ""] = line.split(":", 1);
    const isFirst = !codes.has(code);
    codes.add(code);
    return isFirst;
  });
  return [...new Set([...firsts, ...lines])];
}

/** What a run read and wrote, and all that is known to be missing from that. Local files are relative to `folder`. */
export function summarize(outcome: RunOutcome, folder: string): string[] {
  const { job, ending, processes, childRuns } = outcome;
  const seen = [count(processes, "Node process", "Node processes")];
  if (childRuns) seen.push(count(childRuns, "child run", "child runs"));
  const programs = outcome.programs.length ? [`what these programs touched: ${outcome.programs.join(", ")}`] : [];
  return [
    `lineage: ${job} ${ending.text} (${seen.join(", ")})`,
    ...section("read", datasetLines(outcome, "sources", folder)),
    ...section("wrote", datasetLines(outcome, "sinks", folder)),
    ...section("left out", leftOutLines(outcome.leftOut, folder)),
    ...section("not seen", programs),
    ...section("problem", problemLines(outcome)),
  ];
}
