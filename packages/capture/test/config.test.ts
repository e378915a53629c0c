import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { findConfig } from "@lineage/capture/internal";
import { createProject } from "./support";

const SAMPLE = readFileSync(join(__dirname, "samples/lineage.config.json"), "utf8");

test.each([
  ["as released", SAMPLE],
  ["with a byte-order mark, CRLF and blank lines", `\uFEFF\r\n${SAMPLE.replaceAll("\n", "\r\n\r\n")}`],
])("the sample is read %s, from a folder above, with paths relative to it", (_form, text) => {
  const folder = createProject({ "lineage.config.json": text });
  expect(findConfig(join(folder, "jobs/daily"))).toEqual({
    namespace: "sales",
    rules: {
      aliases: { [join(folder, "mount")]: "s3://lake" },
      roots: [join(folder, "models/*")],
      partitions: true,
      dates: false,
      tableFiles: true,
      globs: false,
    },
    ignore: [join(folder, "logs"), "s3://lake/tmp"],
    events: { steps: true, start: true, streaming: false, fitNames: false },
  });
});

test.each([
  ['{\n"namespace": "a",\n}', "it is not valid JSON, at line 2: no comma may follow the last item"],
  ["\n", "it is empty"],
  ['{ "ignore": [secret] }', "it is not valid JSON"],
  ["[]", "its content must be an object"],
  ['{ "ignores": [] }', '"ignores" is not known at the top: the keys are namespace, rules, ignore, events'],
  ['{ "aliases": {} }', 'it belongs inside "rules"'],
  ['{ "rules": { "partition": true } }', '"partition" is not known in "rules"'],
  ['{ "rules": { "pg://u:secret@a": "b" } }', 'one of its keys is not known in "rules"'],
  ['{ "rules": { "dates": "yes" } }', "rules.dates"],
  ['{ "namespace": " " }', "namespace must not be empty"],
  ['{ "ignore": ["https://user:secret@"] }', "ignore[0]"],
  ['{\r\n"ignore": [\r\n"a",\r\n"*.{b" ] }', /ignore\[1\]: .*can match nothing.*, at line 4$/],
  ['{ "rules": {\n"aliases": { "/a": "/b",\n"/c": "postgres://u:secret@h" } } }', /entry 2: .*, at line 3$/],
  ['{ "rules": {\n\n"date": true } }', /"date" is not known.*, at line 3$/],
  ['{\n// why\n"ignore": [] }', "at line 2: JSON has no comments"],
  ['{ "ignore": [\n"a"', "it is not valid JSON, at line 2"],
  ['{ "jobs": { "a.b": {\n"read": [] } } }', /"read" is not known in "jobs".*, at line 2$/],
  ['{ "jobs": { "a.b": { "writes": [\n"a",\n"postgres://u:secret@h/db"] } } }', /has no table.*, at line 3$/],
  ['{ "jobs": { "a": ["b"] } }', "each job must be an object"],
  ['{ "columns": "no" }', "columns must be"],
  ['{ "readOnly": "https://api" }', "readOnly must be"],
  ['{ "include": [1] }', "include[0]"],
  ['{ "producer": "lineage" }', "producer must be a URI"],
  ['{ "producer": "https://me:secret@git.example/etl" }', "producer must hold no user or password"],
  ['{ "events": { "steps": 1 } }', "events.steps"],
])("the mistake in %j is named, with the file and no secret", (text, mistake) => {
  const folder = createProject({ "lineage.config.json": text });
  expect(() => findConfig(folder)).toThrow(`${join(folder, "lineage.config.json")}: `);
  expect(() => findConfig(folder)).toThrow(mistake);
  expect(() => findConfig(folder)).not.toThrow("secret");
});

describe("register", () => {
  const job = `
    import { writeFileSync } from "node:fs";
    import { Lineage, MetricsCollector } from "@lineage/core";
    for (const path of ["mount/orders/dt=1/a", "mount/tmp/a", "logs/a"]) writeFileSync(path, "");
    console.log(Lineage.report(MetricsCollector.unscoped.results()).sinks.map(({ name }) => name).join());`;

  function runWith(config: string) {
    const files = { "mount/orders/dt=1/a": "", "mount/tmp/a": "", "logs/a": "" };
    const cwd = createProject({ ...files, "job.mjs": job, "lineage.config.json": config });
    return spawnSync(process.execPath, ["--import", "@lineage/capture/register", "job.mjs"], { cwd, encoding: "utf8" });
  }

  test("captures with the config", () => {
    expect(runWith(SAMPLE)).toMatchObject({ status: 0, stdout: "s3:lake.orders\n", stderr: "" });
  });

  test("names a mistake before the program starts", () => {
    const { status, stdout, stderr } = runWith('{ "rules": { "aliases": { "a": secret } } }');
    expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
    expect(stderr).toContain("lineage.config.json: it is not valid JSON");
    expect(stderr).not.toContain("secret");
  });
});
