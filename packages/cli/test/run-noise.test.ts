import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { digest, eventsIn, project, run, runJob } from "./run-support";
import { bin } from "./support";

const NOISE = [".env", ".env.local", "certs/ca.pem", "package.json", ".prettierrc", ".yarn/cache/a.zip"];
const FILES = Object.fromEntries([...NOISE, "access.log", "environment.csv", "keys.csv"].map((path) => [path, "{}"]));
const JOB = `
  for (const path of ${JSON.stringify(Object.keys(FILES))}) fs.readFileSync(path);
  fs.readFileSync("/etc/passwd");
  fs.appendFileSync("run.log", "done");
  fs.renameSync("run.log", "run.log.1");
  fs.writeFileSync("out.csv", "");`;

test("what is no data is left out and counted, and a log that is read is data", async () => {
  const { last, stderr } = await runJob(JOB, FILES);
  expect(last).toMatchObject({ read: ["access.log", "environment.csv", "keys.csv"], wrote: ["out.csv"] });
  expect(stderr).toContain("left out 9 files that are no data: /etc/passwd, .env, .env.local, …\n");
});

test("include brings any back, and ignore takes a pattern", async () => {
  const config = JSON.stringify({ $schema: "./schema.json", include: ["*.pem", "run.log*"], ignore: ["*s.{csv,log}"] });
  const { last } = await runJob(JOB, { ...FILES, "lineage.config.json": config });
  expect(last).toMatchObject({ read: ["certs/ca.pem", "environment.csv"], wrote: ["out.csv", "run.log.1"] });
});

test("JSON that is loaded as a module is data, unless it is a package's", async () => {
  const { last, stderr } = await runJob(
    `require("./rates.json"); require("./package.json"); require("codes/all.json");
     import("./shops.json", { with: { type: "json" } });`,
    { "rates.json": "{}", "shops.json": "{}", "package.json": "{}", "node_modules/codes/all.json": "{}" },
  );
  expect(last.read).toEqual(["rates.json", "shops.json"]);
  expect(stderr).not.toContain("left out");
});

test("it is data too where a loader reads it, in a thread of its own", async () => {
  const cwd = project({
    "job.mjs": `import "./shops.json" with { type: "json" };`,
    "shops.json": "{}",
    "hooks.mjs": "export const load = (url, context, next) => next(url, context);",
  });
  const { last } = await run(cwd, ["--", "node", "--loader", "./hooks.mjs", "job.mjs"]);
  expect(last.read).toEqual(["shops.json"]);
});

test.each([
  ["process.stdin.pipe(process.stdout)", "< in.csv > out.csv", ["in.csv"], ["out.csv"]],
  ["console.log(fs.readFileSync(0).length)", "< in.csv >> out.csv", ["in.csv"], ["out.csv"]],
  ["fs.writeFileSync('/dev/stdout', fs.readFileSync('/dev/stdin'))", "< in.csv > out.csv", ["in.csv"], ["out.csv"]],
  ["0", "< in.csv > out.csv", [], []],
  ["console.log(1)", "> out.csv 2>&1", [], []],
  ["console.log(1)", "> night.log", [], []],
])("standard streams that are files: %s %s", (source, redirection, read, wrote) => {
  const cwd = project({ "in.csv": "a\n", "job.js": `const fs = require("node:fs"); ${source}` });
  spawnSync("sh", ["-c", `"$0" "$1" run -- node job.js ${redirection}`, process.execPath, bin], { cwd });
  expect(digest(eventsIn(cwd).at(-1), cwd)).toEqual({ state: "COMPLETE", read, wrote, problems: [] });
});

test("scratch stays scratch when its folder is renamed or copied", async () => {
  const { last } = await runJob(`
    fs.mkdirSync("stage");
    for (const name of ["a.csv", "a.tmp"]) fs.writeFileSync("stage/" + name, "");
    fs.cpSync("stage", "copy", { recursive: true });
    fs.readFileSync("copy/a.csv");
    fs.rmSync("copy", { recursive: true });
    fs.renameSync("stage", "out");
    fs.readFileSync("out/a.tmp");
    fs.rmSync("out/a.tmp");`);
  expect(last).toMatchObject({ read: [], wrote: ["out"] });
});

test("the config declares what no driver sees, for one job, and names the producer", async () => {
  const producer = "https://git.example/etl";
  const jobs = {
    job: { reads: ["postgres://me:secret@db/shop/public/orders", "sqlite:a.db/t"], writes: ["out/a-2031-03-01.csv"] },
    other: { reads: ["other.csv"] },
  };
  const { last, events } = await runJob(`fs.readFileSync("in.csv")`, {
    "in.csv": "",
    "lineage.config.json": JSON.stringify({ producer, jobs }),
  });
  expect(last).toMatchObject({
    read: [
      "in.csv",
      "postgres://db:5432/shop.public.orders",
      expect.stringMatching(/^sqlite:\/.*my job .*\/a\.db\/t$/),
    ],
    wrote: ["out/a-{date}.csv"],
  });
  expect(events.at(-1).producer).toBe(producer);
});

test("a lock from before fileDates allows the same files on any day, and no others", async () => {
  const cwd = project({ "job.js": `require("fs").writeFileSync("sales-2031-04-02T06-00-00.csv", "")` });
  await run(cwd, ["--", "node", "job.js"]);
  const check = (...args) => spawnSync(process.execPath, [bin, "check", ...args], { cwd }).status;
  function statusWith(entry: string) {
    const jobs = [{ namespace: "default", name: "job", reads: [], writes: [entry] }];
    writeFileSync(join(cwd, "lineage.lock.json"), JSON.stringify({ version: 1, jobs }));
    return check();
  }
  const entries = ["sales-2031-0*", "stock-2031-03-01.csv", "sales-2031-03-01.csv"];
  expect(entries.map(statusWith)).toEqual([0, 1, 0]);
  check("--update");
  expect(JSON.parse(readFileSync(join(cwd, "lineage.lock.json"), "utf8")).jobs[0].writes).toEqual(["sales-{date}.csv"]);
});
