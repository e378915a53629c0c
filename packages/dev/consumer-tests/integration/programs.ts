const STORE = "{ write: async () => {}, read: async () => MetricsSnapshot.merge([]) }";

/**
 * A small, real use of each library. `uses` gives the names imported from each package, and `value` is an expression
 * that is valid as JavaScript and as strict TypeScript. `engines` are the packages that a user must add.
 */
export const PROGRAMS = {
  fqn: { uses: { fqn: "wrapSegment" }, value: 'wrapSegment("a.b")', gives: "`a.b`" },
  "bounded-trie": {
    uses: { "bounded-trie": "BoundedTrie" },
    value: 'JSON.stringify(new BoundedTrie({ bound: 1 }).add(["a", "b"]).add(["a", "c"]).entries())',
    gives: '[{"path":["a"],"truncated":true}]',
  },
  metrics: {
    uses: { metrics: "Metrics" },
    value: 'inStep(() => Metrics.boundedTrie("lineage", "sources_v2").add(["a:", "b"]))',
    gives: "a:b",
  },
  core: { uses: {}, value: 'inStep(() => Lineage.getSources().add("gcs", ["b", "k"]))', gives: "gcs:b.k" },
  datasets: {
    uses: { datasets: "createRecorder" },
    value: 'inStep(() => createRecorder().read("s3a://b/k"))',
    gives: "s3:b.k",
  },
  beam: {
    uses: { beam: "decodeMetricResults, encodeMetricResults" },
    value: 'sources(decodeMetricResults(encodeMetricResults(record(() => Lineage.getSources().add(["x:y"])))))',
    gives: "x:y",
  },
  openlineage: {
    uses: { openlineage: "toRunEvents" },
    value: `toRunEvents(Lineage.report(record(() => Lineage.getSources().add("gcs", ["b", "k"]))), {
      job: { namespace: "n", name: "j" } })[0]?.inputs[0]?.namespace`,
    gives: "gs://b",
  },
  sql: { uses: { sql: "tablesOf" }, value: 'String(tablesOf("SELECT 1", "sqlite"))', gives: "[object Promise]" },
  capture: {
    uses: { capture: "capture" },
    value: 'String(capture({ drivers: ["pg"] }).stop())',
    gives: "undefined",
  },
  facts: { uses: { facts: "mayHideName" }, value: 'String(mayHideName("late-name"))', gives: "true" },
  run: { uses: { run: "runCommand" }, value: "typeof runCommand", gives: "function" },
  graph: {
    uses: { graph: "LineageGraph", "graph/draw": "toDot" },
    value: `new LineageGraph().add({ eventType: "COMPLETE", eventTime: "2031-03-01T00:00:00Z", run: { runId: "r" },
      job: { namespace: "n", name: "j" }, inputs: [{ namespace: "gs://b", name: "k" }] }).find("k")[0]?.namespace + typeof toDot`,
    gives: "gs://bfunction",
  },
  runner: {
    uses: { runner: "TaskRecorder" },
    value: `typeof new TaskRecorder({ store: ${STORE} }).run`,
    gives: "function",
  },
  // The suites with servers of their own run the jobs.
  redis: {
    uses: { redis: "RedisLineageStore" },
    prelude: ["Redis", "ioredis"],
    engines: ["ioredis@6.2.0"],
    value: 'typeof new RedisLineageStore(new Redis({ lazyConnect: true, path: "none.sock" })).write',
    gives: "function",
  },
  bullmq: {
    uses: { bullmq: "withLineage" },
    engines: ["bullmq@6.9.0", "ioredis@6.2.0"],
    value: `typeof withLineage(async () => 1, { store: ${STORE}, run: () => "r" })`,
    gives: "function",
  },
  temporal: {
    uses: { temporal: "LineagePlugin" },
    engines: ["activity", "common", "worker", "workflow"].map((name) => `@temporalio/${name}@1.28.0`),
    value: `new LineagePlugin({ store: ${STORE} }).name`,
    gives: "lineage",
  },
};

export type Id = keyof typeof PROGRAMS;
export const ALONE: Id[] = ["fqn", "bounded-trie"];
export const IN_BROWSERS: Id[] = [...ALONE, "graph"];

/** What a user must install beside these libraries. */
export const enginesOf = (ids: Id[]) => [...new Set(ids.flatMap((id) => (PROGRAMS[id] as any).engines ?? []))];

/** The source of a program that puts the values of these uses in `values`. */
export function programOf(
  ids: Id[],
  syntax: "import" | "require" | "typescript",
  specifier = (id) => `@lineage/${id}`,
) {
  const load = (names, from) =>
    syntax === "require" ? `const { ${names} } = require("${from}");` : `import { ${names} } from "${from}";`;
  const typed = (type) => (syntax === "typescript" ? `: ${type}` : "");
  const facade = `${load("Lineage, MetricsCollector, MetricsSnapshot", specifier("core"))}
    const sources = (results${typed("MetricsSnapshot")}) => [...Lineage.query(results, Lineage.Type.SOURCE)].join();
    const record = (work${typed("() => void")}) => { const m = new MetricsCollector(); m.step("S", work); return m.results(); };
    const inStep = (work${typed("() => void")}) => sources(record(work));`;
  const programs = ids.map((id) => PROGRAMS[id] as { uses: object; prelude?: [string, string]; value: string });
  return [
    ...programs.flatMap(({ uses }) => Object.entries(uses).map(([id, names]) => load(names, specifier(id)))),
    ...programs.flatMap(({ prelude }) => (prelude ? load(...prelude) : [])),
    ids.every((id) => IN_BROWSERS.includes(id)) ? "" : facade,
    `const values${typed("(string | undefined)[]")} = [${programs.map(({ value }) => value).join(", ")}];`,
  ].join("\n");
}

export const valuesOf = (ids: Id[]) => ids.map((id) => PROGRAMS[id].gives);
