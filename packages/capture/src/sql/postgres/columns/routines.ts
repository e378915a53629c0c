// Data cannot be followed through a routine's variables, so they are one node, as the job's own code is. Its arguments
// and all that its statements return flow in. Its result, and each value that its statements take from a variable, flow out.
import type { FlowEnd } from "@lineage/facts";
import type { Relation, Routine } from "../through/definitions.js";
import { type Run, subjectOf } from "../through/expansion.js";
import { columnAt, type Flows } from "./flows.js";
import type { Tables } from "./tables.js";

/** These look at a definition as the server prints it. A match in a comment or a string only makes an answer wider. */
const READS_SETTING = /\bcurrent_setting\b/i;
const TELLS_JOB = /\braise\s+(?:notice|info|warning)\b|\b(?:pg_notify|set_config)\b/i;
const RENAMES_ROW = /\balias\s+for\s+"?(?:new|old)\b/i;
const PREFERS_VARIABLES = /#variable_conflict\s+use_variable/i;
const RETURNS_NOTHING = /^CREATE OR REPLACE (?:FUNCTION .*\n RETURNS void\n|PROCEDURE (?!.*OUT ))/;

const nameOf = (routine: Routine) => [subjectOf(routine), routine.signature];

/** A trigger's function has other variables for each table that it is `on`. */
export function variablesOf(routine: Routine, flows: Flows, on?: Relation): FlowEnd {
  return flows.waypoint("variables", ...nameOf(routine), on ? subjectOf(on) : "");
}

export function resultOf(routine: Routine, flows: Flows): FlowEnd {
  return flows.waypoint("result", ...nameOf(routine));
}

/** Whether a name in its body that looks like a column may be a variable. */
export function hidesColumns({ definition = "" }: Routine): boolean {
  return PREFERS_VARIABLES.test(definition);
}

/** The job can hand a value to any code in the server by a setting. */
export function followSettings(definition: string, code: FlowEnd, flows: Flows): void {
  if (READS_SETTING.test(definition)) flows.add("job", "may", code);
}

/** The ways in and out of a routine that none of its statements shows. */
export function followRoutine({ routine, on, trigger }: Run & { kind: "routine" }, tables: Tables, flows: Flows): void {
  const { definition = "" } = routine;
  const { unclear, returns, setsInNew = new Set<string>() } = routine.body();
  const variables = variablesOf(routine, flows, on);
  followSettings(definition, variables, flows);
  if (unclear) flows.add("job", "may", variables);
  if (unclear || TELLS_JOB.test(definition)) flows.add(variables, "may", "job");
  if (!RETURNS_NOTHING.test(definition)) flows.add(variables, "may", resultOf(routine, flows));
  for (const part of routine.parts) {
    flows.add(variables, "may", variablesOf(part, flows));
    flows.add(resultOf(part, flows), "may", variables);
  }
  if (!on || !trigger) return;

  const row = tables.of(on).end;
  if (unclear || RENAMES_ROW.test(definition)) flows.add(row, "may", variables);
  if (trigger.when === "after" || !trigger.isForEachRow) return;
  const setsAny = Boolean(unclear) || RENAMES_ROW.test(definition) || setsInNew.has("*") || returns?.has("other");
  for (const column of setsAny ? [undefined] : setsInNew) flows.add(variables, "may", columnAt(row, column));
}
