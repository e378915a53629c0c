// The events of a company: twelve pipelines of 12 jobs and 15 datasets, some of which share a table.
import { file, graphOf, object, run } from "../test/events";

const SUBJECTS = "orders refunds customers products payments shipments stock visits tickets invoices reviews coupons";

export const inSchema = (name: string) => ({ namespace: "postgres://db:5432", name: `shop.${name}` });

export const FAILED = [
  "daily_refunds",
  "score_products",
  "etl_stock",
  "report_visits",
  "daily_orders",
  "publish_tickets",
  "check_invoices",
  "features_coupons",
];
export const RUNNING = ["weekly_payments", "etl_reviews", "score_visits", "report_shipments", "check_customers"];

const DAY = 24 * 60;

const from = (dataset, field, subtype = "IDENTITY") => ({
  ...dataset,
  type: "DATASET",
  field,
  transformations: [{ type: subtype === "FILTER" ? "INDIRECT" : "DIRECT", subtype }],
});

const withColumns = (dataset, facets = {}, names = ["id", "email", "amount", "day"]) => ({
  ...dataset,
  facets: { ...facets, schema: { fields: names.map((name) => ({ name, type: "text" })) } },
});

/** An entry of the lineage facet: the target has these columns of the source. */
const copies = (source, target, columns = ["id", "email", "amount", "day"]) => ({
  ...target,
  type: "DATASET",
  fields: Object.fromEntries(columns.map((column) => [column, { inputs: [from(source, column)] }])),
});

function pipeline(subject: string, shared: object[]) {
  const [source, staged, clean, view, dimension, facts, daily, weekly, features, scores, checks] = [
    `public.${subject}`,
    `staging.stg_${subject}`,
    `core.${subject}_clean`,
    `core.${subject}_current`,
    `mart.dim_${subject}`,
    `mart.fct_${subject}`,
    `mart.${subject}_daily`,
    `mart.${subject}_weekly`,
    `ml.${subject}_features`,
    `ml.${subject}_scores`,
    `audit.${subject}_checks`,
  ].map(inSchema);
  const raw = object(`raw/${subject}.parquet`);
  const throughView = [withColumns(view, { datasetType: { datasetType: "VIEW" } }), withColumns(clean)];
  const sum = {
    ...daily,
    type: "DATASET",
    fields: { total: { inputs: [from(facts, "amount", "AGGREGATION")] }, day: { inputs: [from(facts, "day")] } },
  };
  return [
    [`etl_${subject}`, [source], [raw]],
    [`warehouse.nightly.ingestion.pipelines.version_two.europe.load_${subject}_into_staging`, [raw], [staged]],
    [`clean_${subject}`, [staged, file(`/srv/rules/${subject}.json`)], [clean]],
    [`build_dim_${subject}`, throughView, [dimension], [copies(clean, view), copies(view, dimension, ["id", "email"])]],
    [
      `build_fct_${subject}`,
      [...throughView, ...shared],
      [withColumns(facts)],
      [copies(clean, view), copies(view, facts)],
    ],
    [`daily_${subject}`, [facts], [daily], [sum]],
    [`weekly_${subject}`, [daily], [weekly], [copies(daily, weekly, ["total"])]],
    [`report_${subject}`, [weekly], [file(`/srv/reports/${subject}.csv`)]],
    [`features_${subject}`, [facts], [features]],
    [`score_${subject}`, [features], [scores]],
    [`publish_${subject}`, [scores], [{ namespace: "kafka://broker:9092", name: `${subject}-scores` }]],
    [
      `check_${subject}`,
      [facts],
      [checks],
      [{ ...checks, type: "DATASET", inputs: [from(facts, "amount", "FILTER")] }],
    ],
  ] as [string, object[], any[], object[]?][];
}

/** Three nights. On the last, some jobs fail, some have not ended, and `check_orders` has nothing to write. */
function nightsOf([job, inputs, outputs, entries]: ReturnType<typeof pipeline>[number], order: number) {
  return [0, 1, 2].map((night) => {
    const isLast = night === 2;
    const state = isLast && FAILED.includes(job) ? "FAIL" : "COMPLETE";
    const counted = outputs.map((one) => ({ ...one, outputFacets: { outputStatistics: { rowCount: 1200 + night } } }));
    const isIdle = isLast && job === "check_orders";
    const problems = job === "report_coupons" ? ["uncaptured-driver"] : undefined;
    const at = night * DAY + 5 * order;
    const events = run(job, inputs, state === "FAIL" || isIdle ? [] : counted, { at, state, problems });
    const facets = entries && !isIdle ? { lineage: { entries } } : {};
    const [start, end] = events.map((event) => ({ ...event, job: { ...event.job, facets } }));
    return isLast && RUNNING.includes(job) ? [start] : [start, end];
  });
}

export function company() {
  const jobsOf = (subject, index) => pipeline(subject, index > 3 && index < 10 ? [inSchema("mart.dim_customers")] : []);
  return graphOf(...SUBJECTS.split(" ").flatMap((subject, index) => jobsOf(subject, index).flatMap(nightsOf)));
}
