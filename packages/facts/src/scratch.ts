// The scratch rule for tables: one that a run made, and then dropped or renamed, is no dataset. What flowed through it
// is joined up:   orders.email → stage.email → report.contact   becomes   orders.email → report.contact
import { formatFqn } from "@lineage/fqn";
import type { Fact, FlowEnd, FlowFact, LifeFact } from "./fact.js";

/** Of two ways in a row, the later in this list describes both. */
const WEAKER: readonly FlowFact["how"][] = ["copied", "computed", "aggregated", "steers", "may", "filters"];

/** Of two at one time, in two processes, the one that keeps the table is taken for the later. */
const inOrder = (a: LifeFact, b: LifeFact) => a.at - b.at || a.kind.localeCompare(b.kind);

/** Whether the run made a table that was not there. After `DROP TABLE IF EXISTS`, even `IF NOT EXISTS` is sure to. */
function isNew(life: readonly LifeFact[]): boolean {
  const at = life.findIndex(({ kind, isUnsure }) => kind === "made" || !isUnsure);
  const first = life[at];
  return first?.kind === "made" && (!first.isUnsure || at > 0);
}

/**
 * The whole names of a run's scratch tables. Until the run has `ended`, that is every table that it made: a catalog never
 * forgets a dataset that any event has named.
 */
export function scratchTables(facts: readonly Fact[], ended: boolean): Set<string> {
  const lives = new Map<string, LifeFact[]>();
  for (const fact of facts) {
    if (fact.kind !== "made" && fact.kind !== "dropped") continue;
    const name = formatFqn(fact.dataset);
    const life = lives.get(name) ?? [];
    lives.set(name, life);
    life.push(fact);
  }
  const scratch = new Set<string>();
  for (const [name, life] of lives) {
    life.sort(inOrder);
    if (isNew(life) && (!ended || life.at(-1)?.kind === "dropped")) scratch.add(name);
  }
  return scratch;
}

const nameAt = (end: FlowEnd) => (end === "job" ? "" : formatFqn(end.dataset));
const columnAt = (end: FlowEnd) => (end === "job" ? undefined : end.column);

/** The flow that `first` and `second` make together, if what the one brings is what the other takes. */
function join(first: FlowFact, second: FlowFact): FlowFact | undefined {
  const [brought, taken] = [columnAt(first.to), columnAt(second.from)];
  if (brought !== undefined && taken !== undefined && brought !== taken) return undefined;
  const how = WEAKER.indexOf(first.how) > WEAKER.indexOf(second.how) ? first.how : second.how;
  const to = how === "filters" && second.to !== "job" ? { dataset: second.to.dataset } : second.to;
  return { kind: "flow", from: first.from, to, how };
}

/** The flows, with those into and out of the scratch tables joined, at any depth. */
export function flowsAround(flows: readonly FlowFact[], scratch: ReadonlySet<string>): FlowFact[] {
  const leaving = new Map<string, FlowFact[]>(Array.from(scratch, (name) => [name, []]));
  const reached = new Map<string, FlowFact>();
  const reach = (flow: FlowFact) => {
    const key = JSON.stringify([nameAt(flow.from), columnAt(flow.from), nameAt(flow.to), columnAt(flow.to), flow.how]);
    if (!reached.has(key)) reached.set(key, flow);
  };
  for (const flow of flows) {
    const others = leaving.get(nameAt(flow.from));
    if (others) others.push(flow);
    else reach(flow);
  }

  const around: FlowFact[] = [];
  // The map grows as it is read, and each flow is in it once, so a cycle ends.
  for (const flow of reached.values()) {
    const onward = leaving.get(nameAt(flow.to));
    if (!onward) around.push(flow);
    for (const next of onward ?? []) {
      const joined = join(flow, next);
      if (joined) reach(joined);
    }
  }
  const joined = around.filter(({ from, to }) => from !== "job" || to !== "job");
  return [...joined, ...usesAlone(flows, joined, scratch)];
}

/** A column whose data ends in a scratch table goes nowhere, and the job still uses it, as it does a filter. */
function usesAlone(flows: readonly FlowFact[], joined: readonly FlowFact[], scratch: ReadonlySet<string>): FlowFact[] {
  const keyOf = ({ from }: FlowFact) => JSON.stringify([nameAt(from), columnAt(from)]);
  const passing = new Set(joined.map(keyOf));
  const ending = flows.filter(
    (flow) => flow.from !== "job" && !scratch.has(nameAt(flow.from)) && !passing.has(keyOf(flow)),
  );
  const distinct = new Map(ending.map((flow) => [keyOf(flow), flow.from]));
  return Array.from(distinct.values(), (from) => ({ kind: "flow", from, to: "job", how: "filters" }));
}
