import { Metrics, MetricsCollector, MetricsSnapshot } from "@lineage/core";
import { GOOGLE_LIMITS, sendStoredRun, trackRun } from "@lineage/openlineage";
import { copyTables, flow, note, read, sumRevenue, table, write } from "./structure-support";
import { job, memoryTransport } from "./support";

async function eventsOf(work, options = {}): Promise<any[]> {
  const transport = memoryTransport();
  await trackRun({ job, transport, onProblem() {}, ...options }, work);
  return transport.events;
}
const lastOf = async (work, options = {}) => (await eventsOf(work, options)).at(-1);

const short = ({ type, name, field }: any) =>
  (type === "JOB" ? "job" : name.replace("shop.public.", "")) + (field ? `.${field}` : "");
const names = (datasets) => datasets.map(short).sort();
const codes = (event) => event.run.facets.lineage_problems?.codes ?? [];

/** The `lineage` facet, an edge a line. */
function edgesIn(event) {
  const lines = event.job.facets.lineage.entries.flatMap((entry) => {
    const targets = [[undefined, entry], ...Object.entries(entry.fields ?? {})];
    return targets.flatMap(([field, { inputs = [] }]: any) =>
      inputs.map(
        (input) => `${short(input)} ${input.transformations?.[0].subtype ?? "may"} ${short({ ...entry, field })}`,
      ),
    );
  });
  return lines.sort();
}

describe("the last event", () => {
  let event;
  const facetsOf = (name) => [...event.outputs, ...event.inputs].find((each) => short(each) === name).facets;
  beforeAll(async () => (event = await lastOf(sumRevenue)));

  test("has a lineage facet in which every input leads somewhere, and every output comes from somewhere", () => {
    expect(edgesIn(event)).toEqual([
      "/srv/rates.json may job",
      "job may /srv/done.txt",
      "job may revenue.rate",
      "orders.amount IDENTITY paid.amount",
      "orders.state FILTER paid",
      "paid.amount AGGREGATION revenue.total",
      "paid.day FILTER revenue",
    ]);
  });

  test("marks a view, and gives every field of a schema a type", () => {
    expect(facetsOf("paid").datasetType.datasetType).toBe("VIEW");
    expect(facetsOf("revenue").schema.fields).toEqual([
      { name: "rate", type: "unknown" },
      { name: "total", type: "numeric" },
    ]);
    expect(
      facetsOf("orders")
        .schema.fields.map(({ name }) => name)
        .sort(),
    ).toEqual(["amount", "state"]);
  });

  test("lists a view's base column too in columnLineage, and filters apart", () => {
    const { fields, dataset } = facetsOf("revenue").columnLineage;
    expect(Object.keys(fields)).toEqual(["total"]);
    expect(names(fields.total.inputFields)).toEqual(["orders.amount", "paid.amount"]);
    expect(names(dataset)).toEqual(["paid.day"]);
    expect(facetsOf("paid").columnLineage).toBeUndefined();
  });
});

test("columns go in no event but the last, of the job or of a step", async () => {
  const work = async (_metrics, run) => (Metrics.step("Sum", sumRevenue), await run.flush());
  const events = await eventsOf(work, { steps: true });
  const withSchema = events.filter((event) => event.outputs.some(({ facets }) => facets?.schema));
  expect(withSchema.map(({ eventType, run }) => [eventType, run.facets.lineage_step.name])).toEqual([
    ["COMPLETE", "Sum"],
  ]);
});

test("without columns, a view still stands on its tables, and all else passes through the job", async () => {
  const event = await lastOf(() => {
    read("orders", "paid");
    write("revenue");
    note({ kind: "view", view: table("paid"), table: table("orders") });
  });
  expect(edgesIn(event)).toEqual(["job may revenue", "orders may job", "orders may paid", "paid may job"]);
});

test("a fact adds no dataset, and what flows through a missing one goes through the job", async () => {
  const event = await lastOf(() => {
    read("a");
    write("b");
    note(flow("a.x", "copied", "missing.x"), flow("missing.x", "copied", "b.x"), {
      kind: "type",
      dataset: table("c"),
      type: "view",
    });
  });
  expect([names(event.inputs), names(event.outputs), edgesIn(event)]).toEqual([
    ["a"],
    ["b"],
    ["a.x IDENTITY job", "job may b.x"],
  ]);
});

describe("scratch tables", () => {
  let time = 0;
  const life = (kind, name) => ({
    kind: kind.replace("?", ""),
    isUnsure: kind.endsWith("?"),
    dataset: table(name),
    at: time++,
  });
  function fill() {
    read("orders");
    write("stage");
    note(
      life("made", "stage"),
      flow("orders.email", "computed", "stage.email"),
      flow("orders.id", "copied", "stage.id"),
    );
  }
  function empty() {
    read("stage");
    write("report");
    note(life("dropped", "stage"), flow("stage.email", "copied", "report.contact"));
  }

  test("are in no event, and what flowed through them is joined", async () => {
    const events = await eventsOf(async (_metrics, run) => (fill(), await run.flush(), empty()));
    expect(JSON.stringify(events)).not.toContain("stage");
    expect(edgesIn(events.at(-1))).toEqual(["orders.email TRANSFORMATION report.contact", "orders.id FILTER job"]);
  });

  test.each([
    ["is still there", () => fill()],
    ["was there before", () => (write("stage"), empty())],
    ["was made again", () => (fill(), empty(), note(life("made", "stage")))],
  ])("a table that %s is none", async (_what, work) => {
    expect(names((await lastOf(work)).outputs)).toContain("stage");
  });

  test.each([
    ["made dropped made dropped", true],
    ["dropped? made dropped?", true],
    ["dropped? made? dropped", true],
    ["made? dropped", false],
    ["dropped made", false],
    ["dropped made dropped", false],
    ["made dropped made?", false],
    ["made dropped ".repeat(5000) + "made", false],
  ])("history %#, with each event in a step of its own kind", async (history, isScratch) => {
    const last = await lastOf(() => {
      write("stage");
      for (const kind of history.split(" ")) Metrics.step(kind, () => note(life(kind, "stage")));
    });
    expect(names(last.outputs)).toEqual(isScratch ? [] : ["stage"]);
  });

  test("one that joins two steps stays where steps are runs", async () => {
    const events = await eventsOf(() => (Metrics.step("Fill", fill), Metrics.step("Empty", empty)), { steps: true });
    const ends = events.filter(({ eventType }) => eventType === "COMPLETE");
    expect(ends.map(({ inputs, outputs }) => `${names(inputs)} > ${names(outputs)}`)).toEqual([
      "stage > report",
      "orders > stage",
      " > ",
    ]);
  });
});

test("fifty tables of forty columns keep every column's edge, within Google's limits", async () => {
  const [, ...pieces] = await eventsOf(() => copyTables(50, 40), { limits: GOOGLE_LIMITS });
  for (const piece of pieces) {
    expect(Buffer.byteLength(JSON.stringify(piece))).toBeLessThanOrEqual(GOOGLE_LIMITS.bytes);
    expect(piece.inputs.length * piece.outputs.length).toBeLessThanOrEqual(GOOGLE_LIMITS.links);
    expect(edgesIn(piece).filter((edge) => edge.includes("IDENTITY"))).toHaveLength(2000);
  }
  expect(codes(pieces.at(-1))).toEqual([]);
});

test("past the bound the columns go, and the tables' edge stays", async () => {
  expect(edgesIn(await lastOf(() => copyTables(1, 150)))).toEqual(["from0 may to0"]);
});

test.each([
  ["the limit of bytes", () => copyTables(3, 40), { limits: { bytes: 16_384 } }],
  ["what a trie can keep", () => (copyTables(3, 1), note({ kind: "overflow", of: "flow" })), {}],
])("columns that are past %s are all dropped, with a problem, and no dataset is", async (_limit, work, options) => {
  const event = await lastOf(work, options);
  expect(JSON.stringify(event)).not.toContain("column_");
  expect([event.inputs.length, event.outputs.length, codes(event)]).toEqual([3, 3, ["openlineage-facet-dropped"]]);
});

test("facts that workers stored give the same event, in any order", async () => {
  const stored = [sumRevenue, () => copyTables(4, 40)].map((work) => {
    const metrics = new MetricsCollector();
    metrics.step("Work", work);
    return MetricsSnapshot.fromJSON(JSON.parse(JSON.stringify(metrics.results())));
  });
  const edges = [];
  for (const snapshots of [stored, stored.toReversed()]) {
    const transport = memoryTransport();
    await sendStoredRun(MetricsSnapshot.merge(snapshots), "run", { job, transport });
    edges.push(edgesIn(transport.events.at(-1)));
  }
  expect(edges[0]).toHaveLength(167);
  expect(edges[1]).toEqual(edges[0]);
});

test.each([{ streaming: true }, { start: false }])(
  "with %j, no event but a run's last has an empty side",
  async (options) => {
    const events = await eventsOf(async (_metrics, run) => {
      read("a");
      await run.flush();
      write("b");
      await run.flush();
    }, options);
    expect(events.map(({ eventType, inputs, outputs }) => [eventType, inputs.length, outputs.length])).toEqual([
      ["RUNNING", 1, 1],
      ["COMPLETE", 1, 1],
    ]);
  },
);

test("committedOnly leaves out of a stored run what only a failed attempt touched", async () => {
  const metrics = new MetricsCollector();
  metrics.step("Load", () => write("kept"));
  metrics.startStep("Load").enter(() => write("tried"));
  const transport = memoryTransport();
  await sendStoredRun(metrics.results(), "run", { job, transport, committedOnly: true });
  expect(transport.events.map(({ outputs }) => names(outputs))).toEqual([["kept"], ["kept"]]);
});
