// The two facets that say what flows where: `lineage`, and the older `columnLineage`.
import type { End, Flow, How } from "../columns/flows.js";
import type { Name } from "../short-name.js";
import { fieldsOf, isName, listOf, nameOf, wordOf } from "./values.js";

/** Indirect transformations that choose or order rows. Any other, such as CONDITIONAL or WINDOW, decides a value. */
const ROW_SUBTYPES = new Set(["FILTER", "JOIN", "SORT", "GROUP_BY"]);

/** Of several transformations of one edge, the first in this list names it. */
const PRECEDENCE: readonly How[] = ["aggregated", "computed", "copied", "derived", "steers", "filters"];

function howOfTransformation(transformation: unknown): How {
  const subtype = wordOf(fieldsOf(transformation).subtype);
  if (wordOf(fieldsOf(transformation).type) === "INDIRECT") return ROW_SUBTYPES.has(subtype) ? "filters" : "steers";
  if (subtype === "IDENTITY") return "copied";
  if (subtype === "AGGREGATION") return "aggregated";
  return subtype === "TRANSFORMATION" ? "computed" : "derived";
}

function howOf(source: unknown): How | undefined {
  const given = listOf(fieldsOf(source).transformations).map(howOfTransformation);
  return PRECEDENCE.find((how) => given.includes(how));
}

/** Another job than the event's own is taken for it too, which can only widen an answer. */
function endOf(entity: unknown): End | undefined {
  const { type, field } = fieldsOf(entity);
  if (wordOf(type) === "JOB") return "job";
  if (!isName(entity)) return undefined;
  return typeof field === "string" ? { ...nameOf(entity), column: field } : nameOf(entity);
}

function hasColumn(end: End): boolean {
  return end !== "job" && end.column !== undefined;
}

/**
 * Lineage gives `transformations` for every certain edge, so one with none only may hold. A producer that never gives any,
 * and has no word of the job's code, means each edge between two columns for certain.
 */
function withUnsaidHow(flows: Flow[]): Flow[] {
  const tellsHow = flows.some(({ from, to, how }) => how !== "may" || from === "job" || to === "job");
  if (tellsHow) return flows;
  return flows.map((flow) => (hasColumn(flow.from) && hasColumn(flow.to) ? { ...flow, how: "derived" } : flow));
}

export function readLineageEntries(
  entries: readonly unknown[],
  onUnreadable: () => void,
): { flows: Flow[]; targets: Name[] } {
  const flows: Flow[] = [];
  const targets: Name[] = [];
  function addFlows(sources: unknown, to: End): void {
    for (const source of listOf(sources)) {
      const from = endOf(source);
      if (from) flows.push({ from, to, how: howOf(source) ?? "may" });
      else onUnreadable();
    }
  }

  for (const entry of entries) {
    const target = endOf(entry);
    if (!target) {
      onUnreadable();
      continue;
    }
    const { inputs, fields } = fieldsOf(entry);
    addFlows(inputs, target);
    if (target === "job") continue;
    targets.push(target);
    for (const [column, field] of Object.entries(fieldsOf(fields))) {
      addFlows(fieldsOf(field).inputs, { ...target, column });
    }
  }
  const knowsCode = entries.some((entry) => endOf(entry) === "job");
  return { flows: knowsCode ? flows : withUnsaidHow(flows), targets };
}

/** A column with a source that cannot be read counts as not described, so that anything may flow into it. */
export function readColumnLineage(facet: unknown, output: Name): { described: string[]; flows: Flow[] } | undefined {
  const described: string[] = [];
  const flows: Flow[] = [];
  for (const [column, field] of Object.entries(fieldsOf(fieldsOf(facet).fields))) {
    const { inputFields, transformationType } = fieldsOf(field);
    if (!Array.isArray(inputFields) || !inputFields.every(isName)) continue;
    described.push(column);
    const byDefault = wordOf(transformationType) === "IDENTITY" ? "copied" : "derived";
    for (const source of inputFields) {
      const from = endOf(source);
      if (from) flows.push({ from, to: { ...output, column }, how: howOf(source) ?? byDefault });
    }
  }
  for (const source of listOf(fieldsOf(facet).dataset)) {
    const from = endOf(source);
    if (from) flows.push({ from, to: output, how: "filters" });
  }
  return described.length + flows.length > 0 ? { described, flows } : undefined;
}
