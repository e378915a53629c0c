import { join } from "node:path";
import { requireOf, runJob } from "./run-support";

const CORE = `const { Lineage, Metrics } = ${requireOf("@lineage/core")};`;

test("an output has its count over all steps, where that is known", async () => {
  const { stderr } = await runJob(
    `${CORE} let tools;
     const hook = { package: "node:os", versions: "*", patch: (_exports, given) => (tools = given) };
     require(${JSON.stringify(join(__dirname, "../../capture"))}).capture({ drivers: [{ name: "mine", hooks: [hook] }] });
     const table = (name) => ({ system: "bigquery", segments: ["p", "d", name] });
     const write = (dataset, rows) => tools.record({ writes: [{ dataset, rows }] });
     write(table("full"), 1200);
     Metrics.step("More", () => write(table("full"), 4));
     write(table("empty"), 0);
     write(table("unknown"));
     write({ system: "kafka", segments: ["broker:9092", "paid"] }, 1);
     tools.record({ reads: [{ dataset: table("full") }] });
     fs.writeFileSync("out.csv", "12345");`,
  );
  expect(stderr.split("\n").slice(1, -1)).toEqual([
    "  read     bigquery:p.d.full",
    "  wrote    bigquery:p.d.empty  0 rows",
    "  wrote    bigquery:p.d.full (in More)  1,204 rows",
    "  wrote    bigquery:p.d.unknown",
    "  wrote    kafka://broker:9092/paid  1 message",
    "  wrote    out.csv  5 bytes",
  ]);
});

test("the text of an entry that is no valid name is not printed", async () => {
  const { stderr, events } = await runJob(
    `${CORE} Lineage.getSources().add(["postgresql://app:hunter2@db/shop"]); Lineage.getSinks().add(["hunter2 x", "", "y"]);`,
  );
  expect(stderr + JSON.stringify(events)).not.toContain("hunter2");
  expect(stderr).toContain("  read     (no valid name)\n  wrote    (no valid name)\n");
  expect(stderr).toContain("not-a-name");
});
