import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Metrics, MetricsCollector, MetricsSnapshot } from "@lineage/core";
import { FACTS_NAMESPACE, factsOf, mayHideName, pathOfFact, PROBLEM_CODES } from "@lineage/facts";

const about = (subject: string) => ({ kind: "subject", code: "uncaptured-driver", subject }) as const;

function record(facts, options = {}) {
  const metrics = new MetricsCollector(options);
  metrics.step("Load", () => {
    for (const { metric, path } of facts.map(pathOfFact)) Metrics.boundedTrie(FACTS_NAMESPACE, metric).add(path);
  });
  return metrics.results();
}

test("subjects are stored as in the sample, which is read back", () => {
  const sample = JSON.parse(readFileSync(join(__dirname, "samples/subjects-1.json"), "utf8"));
  expect(record([about("ioredis"), about("db:9042")]).toJSON()).toEqual(sample);
  expect(factsOf(MetricsSnapshot.fromJSON(sample))).toEqual([
    { step: "Load", fact: about("db:9042") },
    { step: "Load", fact: about("ioredis") },
  ]);
});

test("every other kind is stored as in the sample, which is read back", () => {
  const table = (name) => ({ system: "postgresql", segments: ["db:5432", "shop", "public", name] });
  const [orders, paid] = [table("orders"), table("paid.v2")];
  const facts = [
    { kind: "type", dataset: paid, type: "view" },
    { kind: "view", view: paid, table: orders },
    { kind: "made", dataset: orders, at: 1930000000000000 },
    { kind: "dropped", dataset: orders, at: 1930000000000001, isUnsure: true },
    { kind: "field", dataset: orders, column: "total", position: 2, type: "integer" },
    {
      kind: "flow",
      from: { dataset: orders, column: "total" },
      to: { dataset: paid, column: "sum" },
      how: "aggregated",
    },
    { kind: "flow", from: "job", to: { dataset: orders }, how: "may" },
    { kind: "overflow", of: "view" },
  ];
  const sample = JSON.parse(readFileSync(join(__dirname, "samples/datasets-1.json"), "utf8"));
  expect(record(facts).toJSON()).toEqual(sample);
  const read = factsOf(MetricsSnapshot.fromJSON(sample)).map(({ fact }) => fact);
  expect(new Set(read)).toEqual(new Set(facts));
});

test("past the bound, a star stands for the subjects", () => {
  expect(factsOf(record(["a", "b", "c"].map(about), { bound: 2 }))).toEqual([{ step: "Load", fact: about("*") }]);
});

test("only the codes that are known to be harmless hide no name", () => {
  expect(["too-many-steps", "unreadable-sql", "mine", "constructor"].map(mayHideName)).toEqual([
    false,
    true,
    true,
    true,
  ]);
});

test("the list has every code that the source reports, and no other", () => {
  const packages = join(__dirname, "../..");
  const folders = readdirSync(packages)
    .map((id) => join(packages, id, "src"))
    .filter(existsSync);
  const files = folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((file) => join(folder, String(file))),
  );
  const sources = files.filter((file) => file.endsWith(".ts") && !file.endsWith("problem-codes.ts"));
  const source = sources.map((file) => readFileSync(file, "utf8")).join("");
  const reported = Array.from(
    source.matchAll(/(?:\bcode: |\bproblem\(\s*|\breport\(\s*)"([a-z-]+)"/g),
    ([, code]) => code,
  );
  expect(reported.filter((code) => !(code in PROBLEM_CODES))).toEqual([]);
  expect(Object.keys(PROBLEM_CODES).filter((code) => !source.includes(`"${code}"`))).toEqual([]);
});
