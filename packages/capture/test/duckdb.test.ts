import { CASES, FILES, inShort, JOB } from "./duckdb-cases";
import { stepsUnderRun } from "./sql/steps-under-run";
import { runBothWays } from "./support";

let result;
beforeAll(async () => {
  const withProblems = `${JOB}
    process.on("exit", () => {
      const { Lineage, MetricsCollector } = require("@lineage/core");
      require("node:fs").writeFileSync("node_modules/problems.json", JSON.stringify(Lineage.report(MetricsCollector.unscoped.results()).problems));
    });`;
  result = await runBothWays({ source: withProblems, files: FILES });
}, 240_000);

test("the job's settings, results and errors are as without capture", () => {
  const failed = CASES.flatMap(([work], index) => (result.stdout.includes(`failed ${index} `) ? work : []));
  expect({ status: result.status, failed }).toEqual({
    status: 0,
    failed: CASES.map(([work]) => work).filter((work) => work.includes("missing")),
  });
  expect(result.stdout).toContain("\n10000\n");
});

test.each(CASES.map((each, index) => [each[0], index]))("%s", (_work, index) => {
  const [, reads, writes, problem] = CASES[index];
  const { sources = [], sinks = [] } = result.steps[index] ?? {};
  const listed = (names) =>
    names
      .map((name) => inShort(name, result.folder))
      .sort()
      .join(" ");
  const problems = require(`${result.folder}/node_modules/problems.json`).filter(({ step }) => step === String(index));
  expect([listed(sources), listed(sinks), problems.map(({ code }) => code)]).toEqual([
    reads,
    writes,
    problem ? [problem] : [],
  ]);
});

test("a table that the run made and then dropped or renamed is scratch, unless that was rolled back", async () => {
  const texts = [
    "CREATE TABLE stage AS SELECT 1 AS i; CREATE TABLE fresh AS FROM stage; DROP TABLE stage",
    "ALTER TABLE fresh RENAME TO final",
    "BEGIN; DROP TABLE final; ROLLBACK",
  ];
  const source = `
    const instance = await require("@duckdb/node-api").DuckDBInstance.create("shop.duckdb");
    const db = await instance.connect();
    for (const text of ${JSON.stringify(texts)}) await step("load", () => db.run(text));`;
  expect((await stepsUnderRun({ source })).steps).toEqual({ load: "> main.final" });
});
