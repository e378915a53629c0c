import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { project, requireOf, run, runJob } from "./run-support";

describe("the config's aliases, roots and ignore", () => {
  const paths = ["mount/orders.csv", "models/v1/weights", "logs/a"];
  const files = {
    ...Object.fromEntries(paths.map((path) => [path, ""])),
    "lineage.config.json": JSON.stringify({
      rules: { aliases: { "./mount": "s3://lake", "./models": "s3://models" }, roots: ["./models/v1"] },
      ignore: ["./logs"],
    }),
  };
  const forEachPath = (what) => `for (const path of ${JSON.stringify(paths)}) ${what}(path);`;
  const READ = forEachPath(`require("node:fs").readFileSync`);

  test.each([
    ["captured", READ],
    ["recorded by hand", forEachPath(`${requireOf("@lineage/datasets")}.createRecorder().read`)],
  ])("apply to what is %s under lineage run", async (_how, source) => {
    expect((await runJob(source, files)).last.read).toEqual(["s3://lake/orders.csv", "s3://models/v1"]);
  });

  test("apply under register", () => {
    const print = `const { Lineage, MetricsCollector } = ${requireOf("@lineage/core")};
      console.log(...Lineage.query(MetricsCollector.unscoped.results(), "sources"));`;
    const register = join(__dirname, "../../capture/dist/cjs/register.js");
    const { stdout } = spawnSync(process.execPath, ["--require", register, "-e", READ + print], {
      cwd: project(files),
    });
    expect(String(stdout)).toBe("s3:lake.`orders.csv` s3:models.v1\n");
  });

  test("apply once", async () => {
    const config = JSON.stringify({ rules: { aliases: { "./a": "./b", "./b": "./c" } } });
    const { last } = await runJob(`fs.readFileSync("a/x")`, { "a/x": "", "lineage.config.json": config });
    expect(last.read).toEqual(["b/x"]);
  });
});

describe("code is no input", () => {
  const WRAPPERS = `const fs = require("node:fs");
    for (let layer = 0; layer < 30; layer++) {
      for (const [target, name] of [[fs, "readFileSync"], [fs, "openSync"], [fs.promises, "readFile"]]) {
        const inner = target[name];
        target[name] = function (...args) { return inner.apply(this, args); };
      }
    }
    require("node:module").syncBuiltinESMExports();`;
  const files = {
    "wrappers.cjs": WRAPPERS,
    "a.mjs": `import "./b.mjs"; import "./c.cjs"; import fs from "node:fs";
      fs.readFileSync("top.js"); await import("./d.mjs"); fs.readFileSync("late.js");`,
    "b.mjs": "",
    "c.cjs": `require("node:fs").readFileSync("required.js"); module.exports = require("./e.cjs");`,
    ...Object.fromEntries(["d.mjs", "e.cjs", "top.js", "late.js", "required.js"].map((name) => [name, ""])),
  };

  test.each([
    ["alone", []],
    ["under thirty other wrappers of fs", ["--require", "./wrappers.cjs"]],
  ])("%s, though a script that the job reads as data is", async (_how, flags) => {
    const { last } = await run(project(files), ["--", "node", ...flags, "a.mjs"]);
    expect(last).toEqual({ state: "COMPLETE", read: ["late.js", "required.js", "top.js"], wrote: [], problems: [] });
  });
});

test("a job's own driver records through the one sink, and its problem has a subject in the events", async () => {
  const { last, events } = await runJob(`
    const patch = (_exports, tools) => {
      tools.record({ writes: [{ dataset: { system: "s3", segments: ["lake", "a"] } }] });
      tools.sql("mysql", { host: "db", database: "shop" }).ran({ texts: [{ text: "SELECT * FROM orders" }] });
      tools.problem("uncaptured-driver", "Its tables are missing.", "vault");
    };
    const { capture } = require(${JSON.stringify(join(__dirname, "../../capture"))});
    capture({ drivers: [{ name: "mine", hooks: [{ package: "node:os", versions: "*", patch }] }] });`);
  expect(last).toMatchObject({ read: ["mysql://db:3306/shop.orders"], wrote: ["s3://lake/a"] });
  expect(events.at(-1).run.facets.lineage_problems).toMatchObject({
    codes: ["uncaptured-driver"],
    subjects: [{ code: "uncaptured-driver", subject: "vault" }],
  });
});

test("the config takes a table as the summary spells it", async () => {
  const tables = ["bigquery:acme.sales.orders", "mysql://db:3306/shop.carts", "postgres://db:5432/shop.public.orders"];
  const audit = "postgres://db:5432/shop.public.audit";
  const config = JSON.stringify({ jobs: { job: { reads: tables } }, ignore: [audit] });
  const source = `${requireOf("@lineage/datasets")}.createRecorder().read("postgres://db/shop", "audit");`;
  const { stderr } = await runJob(source, { "lineage.config.json": config });
  expect(stderr.match(/(?<=read {5}).*/g)).toEqual(tables);
});
