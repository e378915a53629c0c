import { type FlowEnd, type FlowFact, flowsAround } from "@lineage/facts";
import { formatFqn } from "@lineage/fqn";

/** One column at an end, or with none given, any column. The job's own code has no columns. */
export function columnAt(end: FlowEnd, column?: string): FlowEnd {
  if (end === "job") return end;
  return column === undefined ? { dataset: end.dataset } : { dataset: end.dataset, column };
}

/** Gathers the flows of one statement of the job's, and of all that it sets off. */
export class Flows {
  readonly #flows: FlowFact[] = [];
  readonly #waypoints = new Set<string>();

  /** A place that data passes and that is no dataset, such as a function's variables. It is in no fact. */
  waypoint(...name: string[]): FlowEnd {
    const dataset = { system: "waypoint", segments: [JSON.stringify(name)] };
    this.#waypoints.add(formatFqn(dataset));
    return { dataset };
  }

  add(from: FlowEnd, how: FlowFact["how"], to: FlowEnd): void {
    this.#flows.push({ kind: "flow", from, to, how });
  }

  /** Each flow once, joined across the waypoints. */
  facts(): FlowFact[] {
    const all = flowsAround(this.#flows, this.#waypoints);
    if (this.#waypoints.size === 0) return all;
    // The argument of a function is in its result for certain, and may also be by way of its variables.
    const endsOf = ({ from, to }: FlowFact) => JSON.stringify([from, to]);
    const certain = new Set(all.filter(({ how }) => how !== "may" && how !== "filters").map(endsOf));
    return all.filter((flow) => flow.how !== "may" || !certain.has(endsOf(flow)));
  }
}
