// The samples are what release 0.2.0 wrote and printed for two jobs in /srv/etl. They never change.
import { readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { home, lineage, save } from "./support";

function sample(name: string) {
  const text = readFileSync(join(__dirname, "samples/release-0.2.0", name), "utf8");
  return text.replaceAll("/srv/etl", realpathSync(home));
}

const events = ["--events", save("events.jsonl", sample("events.jsonl")), "--format", "json"];

test.each([
  ["runs.json", ["runs"]],
  ["upstream.json", ["upstream", "report.csv"]],
])("its events file still gives all that is in %s", (name, args) => {
  expect(JSON.parse(lineage([...args, ...events]).stdout)).toMatchObject(JSON.parse(sample(name)));
});

test("its lock still allows what its jobs touched", () => {
  save("lineage.lock.json", sample("lineage.lock.json"));
  expect(JSON.parse(lineage(["check", ...events]).stdout)).toMatchObject([
    { name: "load", findings: [{ kind: "problem", code: "unreadable-sql" }] },
    { name: "report", findings: [{ kind: "not-completed", state: "FAIL" }] },
  ]);
});
