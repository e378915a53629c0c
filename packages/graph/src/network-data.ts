// From the runs that are remembered to the jobs that queries see.
import { flowsOfJob } from "./columns/run-flows.js";
import { schemasOf } from "./columns/schemas.js";
import { describeDatasets } from "./dataset-details.js";
import { addDataset, compareNames, type Datasets, type Side, sortedValues } from "./datasets.js";
import type { History } from "./history.js";
import type { JobData, NetworkData } from "./network.js";
import { toProblemLists } from "./problems.js";
import type { RunRecord } from "./run-record.js";
import { locationOf } from "./short-name.js";
import type { Dataset, EarlierDataset, Job } from "./types.js";

/** The name of a step that is a server's route, such as `GET /users/:id`. */
const ROUTE = /^[A-Z]+ [/*]/;

/** The runs, and those that started them. */
function withParents(runs: readonly RunRecord[], byId: ReadonlyMap<string, RunRecord>): RunRecord[] {
  const seen = new Set(runs);
  for (const { parentRunId = "" } of seen) {
    const parent = byId.get(parentRunId);
    if (parent) seen.add(parent);
  }
  return [...seen];
}

/** Gives the test of whether a run goes on until it is stopped: it says so or has routes, or is a step of one that does. */
function serviceTest(byId: ReadonlyMap<string, RunRecord>): (run: RunRecord) => boolean {
  const routes = [...byId.values()].filter(({ step = "" }) => ROUTE.test(step));
  const withRoutes = new Set(routes.map(({ parentRunId }) => parentRunId));
  const isService = (run: RunRecord) => run.isService || withRoutes.has(run.runId);
  return (run) => {
    const parent = run.step === undefined ? undefined : byId.get(run.parentRunId ?? "");
    return isService(run) || (parent !== undefined && isService(parent));
  };
}

/** By location, what the earlier runs touched on a side and the current ones do not. */
function earlierEdges(history: History, side: Side, current: Datasets): Map<string, EarlierDataset> {
  const edges = new Map<string, EarlierDataset>();
  for (const run of history.earlierRuns()) {
    for (const [location, dataset] of run[side]) {
      if (current.has(location) || edges.has(location)) continue;
      edges.set(location, { ...dataset, lastSeen: new Date(run.start).toISOString() });
    }
  }
  return edges;
}

function datasetsIn(edges: readonly Record<Side, Datasets>[]): Datasets {
  const datasets: Datasets = new Map();
  for (const { inputs, outputs } of edges) {
    for (const dataset of [...inputs.values(), ...outputs.values()]) addDataset(datasets, dataset);
  }
  return datasets;
}

export function toNetworkData(histories: readonly History[]): NetworkData {
  const sorted = histories.toSorted((a, b) => compareNames(a.job, b.job));
  const runsById = new Map(histories.flatMap((history) => history.runs().map((run) => [run.runId, run] as const)));
  const isService = serviceTest(runsById);
  const summaries = sorted.map((history) => {
    const summary = history.summary();
    const inputs = earlierEdges(history, "inputs", summary.inputs);
    const outputs = earlierEdges(history, "outputs", summary.outputs);
    return { history, ...summary, earlier: { inputs, outputs } };
  });

  // A folder that one job rolls up and another names is one dataset, which must print the same for both.
  const datasets = new Map([...datasetsIn(summaries.map(({ earlier }) => earlier)), ...datasetsIn(summaries)]);
  const details = describeDatasets(sorted);
  function asInGraph<Edge extends Dataset>(edges: ReadonlyMap<string, Edge>): Edge[] {
    return sortedValues(edges).map((edge) => {
      const location = locationOf(edge);
      return { ...edge, ...datasets.get(location), ...details.get(location) };
    });
  }

  const jobs = summaries.flatMap(({ history, inputs, outputs, problems, earlier }): JobData[] => {
    const runs = history.currentRuns();
    const [lastRun] = history.newest(1);
    if (!lastRun) return [];
    // A step's run may lack a name because of a problem that only the run around it reports.
    const problemsAbove = withParents(runs, runsById).flatMap((run) => run.problems);
    const hasEarlier = earlier.inputs.size + earlier.outputs.size > 0;
    const job: Job = {
      ...history.job,
      inputs: asInGraph(inputs),
      outputs: asInGraph(outputs),
      ...toProblemLists([...problems, ...problemsAbove]),
      lastRun,
      ...(hasEarlier && { earlier: { inputs: asInGraph(earlier.inputs), outputs: asInGraph(earlier.outputs) } }),
      ...(runs.slice(0, 1).some(isService) && { service: true }),
    };
    const allDetails = history.recentRuns().flatMap((run) => run.details);
    return [{ job, flows: flowsOfJob(job, runs, history.earlierRuns()), schemas: schemasOf(allDetails) }];
  });
  return { jobs };
}
