import type { LineageEntry, LineageReport } from "@lineage/core";
import { nameOfFile } from "@lineage/datasets";
import { shortName } from "@lineage/graph";
import { toOpenLineageName } from "@lineage/openlineage";
import type { RunOutcome } from "@lineage/run";
import { identityOf, labelOf } from "./entries.js";

/** The most lines of one kind. The events have the rest. */
const MAX_LINES = 10;
const MAX_STEPS = 3;
const MAX_LEFT_OUT = 3;

function nameOf(entry: LineageEntry, folder: string): string {
  try {
    if (entry.fqn) return shortName({ ...toOpenLineageName(entry.fqn), rolledUp: entry.truncated }, { folder });
  } catch {
    // It was rolled up too far to have an OpenLineage name.
  }
  return labelOf(entry);
}

/** Each dataset of one side, with the first few steps that touched it. */
function datasetLines(report: LineageReport, side: "sources" | "sinks", folder: string): string[] {
  const stepsOf = new Map(report[side].map((entry) => [identityOf(entry), [] as string[]]));
  for (const each of report.steps.filter(({ step }) => step)) {
    for (const entry of each[side]) stepsOf.get(identityOf(entry))?.push(each.step);
  }
  const lines = report[side].map((entry) => {
    const steps = stepsOf.get(identityOf(entry)) ?? [];
    const shown = steps.length > MAX_STEPS ? [...steps.slice(0, MAX_STEPS), "…"] : steps;
    return nameOf(entry, folder) + (shown.length ? ` (in ${shown.join(", ")})` : "");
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

/** Every problem once. A code that only the report has, such as `system-rolled-up`, has no message. */
function problemLines({ problems, report }: RunOutcome): string[] {
  const explained = new Set(problems.map(({ code }) => code));
  const bare = report.problems.map(({ code }) => code).filter((code) => !explained.has(code));
  const lines = new Set([...problems.map(({ code, message }) => `${code}: ${message}`), ...bare]);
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
  const { job, ending, report, processes, childRuns } = outcome;
  const seen = [count(processes, "Node process", "Node processes")];
  if (childRuns) seen.push(count(childRuns, "child run", "child runs"));
  const programs = outcome.programs.length ? [`what these programs touched: ${outcome.programs.join(", ")}`] : [];
  return [
    `lineage: ${job} ${ending.text} (${seen.join(", ")})`,
    ...section("read", datasetLines(report, "sources", folder)),
    ...section("wrote", datasetLines(report, "sinks", folder)),
    ...section("left out", leftOutLines(outcome.leftOut, folder)),
    ...section("not seen", programs),
    ...section("problem", problemLines(outcome)),
  ];
}
