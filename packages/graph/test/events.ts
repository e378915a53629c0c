// Events for the tests of this package and of the command.
import { LineageGraph, shortName } from "@lineage/graph";

export const table = (name: string) => ({ namespace: "postgres://db:5432", name: `shop.public.${name}` });
export const object = (name: string) => ({ namespace: "s3://lake", name });
export const file = (name: string) => ({ namespace: "file", name });
export const rolledUp = (dataset: object) => ({ ...dataset, facets: { lineage_rollup: { rolledUp: true } } });
export const withFacets = (dataset: any, facets: object) => ({ ...dataset, facets: { ...dataset.facets, ...facets } });
export const view = (name: string) => withFacets(table(name), { datasetType: { datasetType: "VIEW" } });
export const withColumns = (dataset: object, ...columns: string[]) =>
  withFacets(dataset, { schema: { fields: columns.map((name) => ({ name, type: "text" })) } });
export const counted = (dataset: object, outputStatistics: object) => ({
  ...dataset,
  outputFacets: { outputStatistics },
});

const TRANSFORMATIONS = {
  copied: { type: "DIRECT", subtype: "IDENTITY" },
  computed: { type: "DIRECT", subtype: "TRANSFORMATION" },
  aggregated: { type: "DIRECT", subtype: "AGGREGATION" },
  steers: { type: "INDIRECT", subtype: "CONDITIONAL" },
  filters: { type: "INDIRECT", subtype: "FILTER" },
};

/** `job`, a table, or a column such as `orders.total`, as facets name it. */
export function source(end: string, how?: string) {
  const [name, field] = end.split(".");
  const entity = end === "job" ? { type: "JOB" } : { ...table(name), type: "DATASET", field };
  return { ...entity, transformations: how && [TRANSFORMATIONS[how]] };
}

/** The options of a run with a `lineage` job facet. Each flow is such as `orders.total > revenue.total aggregated`. */
export function flows(...texts: string[]) {
  const entries = texts.map((text) => {
    const [from, , to, how] = text.split(" ");
    const { field, ...target }: any = source(to);
    const inputs = [source(from, how)];
    return field ? { ...target, fields: { [field]: { inputs } } } : { ...target, inputs };
  });
  return { jobFacets: { lineage: { entries } } };
}

export const timeAt = (minute: number) => new Date(Date.UTC(2031, 2, 1, 0, minute)).toISOString();

/** A run, by default of one minute. Its id is the job and the minute at which it starts, such as `load@3`. */
export function run(job: string, inputs: object[], outputs: object[], options: any = {}) {
  const { at = 0, state = "COMPLETE", namespace = "shop", problems, subjects, parent, step, attempts } = options;
  const { minutes = 1, jobFacets } = options;
  const facets = {
    ...(problems && { lineage_problems: { codes: problems, subjects } }),
    ...(parent && { parent: { run: { runId: parent }, job: { namespace, name: "as a catalog stores it" } } }),
    ...(step && { lineage_step: { name: step, ...attempts } }),
  };
  const same = {
    run: { runId: options.runId ?? `${job}@${at}`, facets },
    job: { namespace, name: job, facets: jobFacets },
  };
  return [
    { ...same, eventType: "START", eventTime: timeAt(at), inputs },
    { ...same, eventType: state, eventTime: timeAt(at + minutes), outputs },
  ];
}

export function graphOf(...runs: object[][]) {
  return runs.flat().reduce<LineageGraph>((graph, event) => graph.add(event), new LineageGraph());
}

export const names = (datasets) => datasets.map((dataset) => shortName(dataset));
