import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { digest, eventsIn, project, requireOf, run, runJob, start, until } from "./run-support";
import { bin } from "./support";

const COPY = `const fs = require("node:fs"); fs.writeFileSync("out.csv", fs.readFileSync("in.csv"));`;
const copying = { "in.csv": "a", "job.js": COPY };
const COPIED = { state: "COMPLETE", read: ["in.csv"], wrote: ["out.csv"], problems: [] };

test("streams and arguments pass through, and the run is START and COMPLETE with a summary", async () => {
  const echo = `process.stdin.pipe(process.stdout); console.error(process.argv.slice(2).join());`;
  const temporary = project();
  const folder = project({ ...copying, "job.js": COPY + echo });
  const { child, ended } = start(folder, ["node", "job.js", "--quiet", "--", "secret"], { TMPDIR: temporary });
  child.stdin.end("piped");
  const { status, stdout, stderr, events, last } = await ended;
  expect({ status, stdout, last }).toEqual({ status: 0, stdout: "piped", last: COPIED });
  expect(stderr).toBe(
    "--quiet,--,secret\nlineage: job completed (1 Node process)\n  read     in.csv\n  wrote    out.csv  1 byte\n",
  );
  expect(events.map(({ eventType, job }) => [eventType, job.namespace, job.name])).toEqual([
    ["START", "default", "job"],
    ["COMPLETE", "default", "job"],
  ]);
  expect(JSON.stringify(events)).not.toContain("secret");
  expect(readdirSync(temporary)).toEqual([]);
});

test("it gathers from npm, a shell, threads and children with an environment of their own, and not npm's files", async () => {
  const folder = project({
    "package.json": JSON.stringify({ name: "app", scripts: { etl: "sh etl.sh" } }),
    "etl.sh": "node touch.js shell && node parent.mjs",
    "touch.js": `require("node:fs").writeFileSync(process.argv[2], "");`,
    "parent.mjs": `
      import { execFileSync, execSync, fork } from "node:child_process";
      import { Worker } from "node:worker_threads";
      new Worker("./touch.js", { argv: ["thread"] });
      new Worker("./touch.js", { argv: ["bare-thread"], env: {} });
      fork("touch.js", ["fork"], { env: { NODE_OPTIONS: "--no-warnings" } });
      execFileSync(process.execPath, ["touch.js", "sync"], { env: {} });
      execSync("TOKEN=secret sort etl.sh");`,
  });
  const { status, stderr, last, events } = await run(folder, ["--", "npm", "run", "-s", "etl"], {
    npm_config_update_notifier: "false",
  });
  expect({ status, name: events[0].job.name }).toEqual({ status: 0, name: "etl" });
  expect(last).toEqual({
    state: "COMPLETE",
    read: [],
    wrote: ["bare-thread", "fork", "shell", "sync", "thread"],
    problems: ["uncaptured-program"],
  });
  expect(stderr).toContain("(4 Node processes)");
  expect(stderr).toContain("  not seen what these programs touched: sort\n");
});

test("it takes names recorded by hand in any collector, by step, and lists tables one by one", async () => {
  const { last, stderr } = await runJob(
    `const { Lineage, Metrics, MetricsCollector } = ${requireOf("@lineage/core")};
     Metrics.step("Extract", () => fs.readFileSync("in.csv"));
     new MetricsCollector({ bound: 2 }).step("Load", () => {
       for (let at = 0; at < 300; at++) Lineage.getSinks().add("bigquery", ["p", "d", "t" + at]);
       Metrics.reportProblem({ code: "mine", message: "A \\u001b[2J line." });
     });
     Lineage.getSources().add("s3", ["lake", "loose"]);`,
    { "in.csv": "" },
  );
  expect(last).toMatchObject({ read: ["in.csv", "s3://lake/loose"], problems: ["mine"] });
  expect(last.wrote).toHaveLength(300);
  expect(stderr).toContain("  read     in.csv (in Extract)\n");
  expect(stderr).toMatch(
    /^lineage: job completed.*\n(?: {2}.*\n){12} {2}wrote {4}and 290 more\n {2}problem {2}mine: A \\u001b\[2J line.\n$/,
  );
});

test("--steps sends each step as a child run", async () => {
  const folder = project({
    ...copying,
    "job.js": `${requireOf("@lineage/core")}.Metrics.step("Copy", () => { ${COPY} })`,
  });
  const { events } = await run(folder, ["--steps", "node", "job.js"]);
  const ofStep = events.filter(({ job }) => job.name === "job.Copy");
  expect(digest(ofStep.at(-1), folder)).toEqual(COPIED);
});

test.each([
  ["process.exit in the midst of its work", "process.exit(3)", 3],
  ["kill -9", `process.kill(process.pid, "SIGKILL")`, "SIGKILL"],
  ["running out of memory", "for (const all = []; ; ) all.push(Array(1e6).fill(0))", 134],
])("nothing is lost by %s", async (_how, ending, expected) => {
  const folder = project({ ...copying, "job.js": `${COPY} ${ending}` });
  const command = ["--quiet", "sh", "-c", "ulimit -c 0; exec node job.js"];
  const { status, last } = await run(folder, command, { NODE_OPTIONS: "--max-old-space-size=64" });
  expect({ status, last }).toEqual({ status: expected, last: { ...COPIED, state: "FAIL" } });
});

describe("signals", () => {
  async function startWaiting(source: string) {
    const folder = project({ ...copying, "job.js": `${source}; setInterval(() => {}, 1000); ${COPY}` });
    const started = start(folder, ["--quiet", "node", "job.js"]);
    await until(() => existsSync(join(folder, "out.csv")));
    return { ...started, folder };
  }

  test.each(["SIGINT", "SIGTERM", "SIGHUP"] as const)(
    "%s reaches the job, is ABORT, and ends the command too",
    async (signal) => {
      const { child, ended } = await startWaiting("");
      child.kill(signal);
      expect(await ended).toMatchObject({ status: signal, stderr: "", last: { state: "ABORT", read: ["in.csv"] } });
    },
  );

  test("a signal to the whole group, as Ctrl-C is, reaches the job once", async () => {
    const { child, ended, folder } = await startWaiting(`
      process.on("SIGINT", () => { console.log("interrupt"); fs.mkdirSync("heard", { recursive: true }); });
      process.on("SIGTERM", () => process.exit(1))`);
    process.kill(-child.pid, "SIGINT");
    await until(() => existsSync(join(folder, "heard")));
    child.kill("SIGTERM");
    expect(await ended).toMatchObject({ status: 1, stdout: "interrupt\n", last: { state: "ABORT" } });
  });
});

test("a long job sends RUNNING to the catalog and the file, without what may yet prove scratch", async () => {
  const received = [];
  const catalog = createServer(async (request, response) => {
    received.push(await json(request));
    response.end();
  }).listen(0, "127.0.0.1");
  await once(catalog, "listening");
  try {
    const folder = project({ ...copying, "job.js": `${COPY} process.stdin.resume();` });
    const OPENLINEAGE_URL = `http://127.0.0.1:${(catalog.address() as any).port}`;
    const { child, ended } = start(folder, ["node", "job.js"], { OPENLINEAGE_URL });
    await until(() => received.length === 2).finally(() => child.stdin.end());
    const { events } = await ended;
    expect(received.map((event) => digest(event, folder)).slice(1)).toEqual([
      { ...COPIED, state: "RUNNING", wrote: [] },
      COPIED,
    ]);
    expect(events.map((event) => digest(event, folder))).toEqual(received.map((event) => digest(event, folder)));
  } finally {
    catalog.close();
  }
});

test("a nested run is a child run, with datasets of its own", async () => {
  const folder = project(copying);
  const { stderr } = await run(folder, [
    "--job",
    "outer",
    "--namespace",
    "shop",
    "--",
    "node",
    bin,
    "run",
    "-q",
    "node",
    "job.js",
  ]);
  const [outer, , inner, outerEnd] = eventsIn(folder);
  expect(inner.job).toMatchObject({ namespace: "shop", name: "job" });
  expect(inner.run.facets.parent).toMatchObject({ run: { runId: outer.run.runId }, job: { name: "outer" } });
  expect([digest(inner, folder), digest(outerEnd, folder)]).toEqual([COPIED, { ...COPIED, read: [], wrote: [] }]);
  expect(stderr).toContain("(0 Node processes, 1 child run)");
});

test.each([
  ["the events", { ".lineage": "a file" }, {}],
  ["the spool", {}, { TMPDIR: "/dev/null/none" }],
])("if %s cannot be written, the job runs, with one warning", async (_what, files, env) => {
  const folder = project({ ...copying, ...files });
  const { status, stderr } = await run(folder, ["--quiet", "node", "job.js"], env);
  expect({ status, ran: existsSync(join(folder, "out.csv")) }).toEqual({ status: 0, ran: true });
  expect(stderr).toMatch(/^lineage: warning: .*\n$/);
});

test("a process that cannot write to the spool makes that a problem", async () => {
  // With no descriptor left, the thread's list of fresh files cannot be opened.
  const job = `const fs = require("node:fs"); let last;
    try { for (;;) last = fs.openSync("/dev/null"); } catch { fs.closeSync(last); }
    fs.openSync("out.csv", "w");`;
  const { status, last } = await run(project({ "job.js": job }), ["sh", "-c", "ulimit -n 64; node job.js"]);
  expect({ status, problems: last.problems }).toEqual({ status: 0, problems: ["spool-failed"] });
});

test("the config gives the namespace, rules and ignore, on top of the default rules", async () => {
  const config = { namespace: "sales", rules: { aliases: { "./mount": "s3://lake" } }, ignore: ["logs"] };
  const paths = ["mount/a/dt=1/x", "b/2031/03/01/x", "c/part-0001.gz", "logs/x"];
  const files = {
    ...Object.fromEntries(paths.map((path) => [path, ""])),
    "lineage.config.json": JSON.stringify(config),
  };
  const { last, events } = await runJob(`${JSON.stringify(paths)}.forEach((path) => fs.readFileSync(path))`, files);
  expect([events[0].job.namespace, last.read]).toEqual(["sales", ["b", "c", "s3://lake/a"]]);
});

test("a mistake in the config is named, and the job does not start", async () => {
  const result = await runJob(`console.log("ran")`, { "lineage.config.json": `{ "rule": {} }` });
  expect(result).toMatchObject({ status: 2, stdout: "", events: [] });
  expect(result.stderr).toMatch(/^lineage: .*lineage\.config\.json: "rule" is not known.*\n$/);
});

describe("an incomplete answer says so", () => {
  test.each([
    [["true"], ["nothing-captured"]],
    [["sh", "two.sh"], ["uncaptured-process"]],
    [["node", "exec.js"], ["uncaptured-process"]],
  ])("%j", async (command, problems) => {
    const dropping = "NODE_OPTIONS=--no-warnings node job.js";
    const files = { "two.sh": `node -e 0\n${dropping}`, "exec.js": `require("child_process").execSync("${dropping}")` };
    const { last, stderr } = await run(project({ ...copying, ...files }), command);
    expect(last).toEqual({ state: "COMPLETE", read: [], wrote: [], problems });
    expect(stderr).toContain("  wrote    nothing that was seen\n");
    expect(stderr).toContain(`  problem  ${problems[0]}: `);
  });

  test("a command that is not found fails as in a shell", async () => {
    const result = await run(project(), ["--quiet", "no-such-program"]);
    const stderr = "lineage: no-such-program could not start: command not found\n";
    expect(result).toMatchObject({ status: 127, stderr, last: { state: "FAIL" } });
  });
});

test("it works where it is installed under a path with spaces and quotes", async () => {
  const modules = join(project(), 'a "b"/node_modules');
  mkdirSync(modules, { recursive: true });
  for (const id of ["cli", "run"]) {
    const from = join(__dirname, "../..", id);
    for (const part of ["package.json", "dist/cjs", "bin"].filter((each) => existsSync(join(from, each)))) {
      cpSync(join(from, part), join(modules, "@lineage", id, part), { recursive: true });
    }
    for (const name of Object.keys(require(join(from, "package.json")).dependencies)) {
      const link = join(modules, name);
      mkdirSync(join(link, ".."), { recursive: true });
      if (name !== "@lineage/run" && !existsSync(link)) symlinkSync(join(from, "node_modules", name), link);
    }
  }
  const { child, ended } = start(
    project(copying),
    ["node", "job.js"],
    {},
    join(modules, "@lineage/cli/bin/lineage.js"),
  );
  child.stdin.end();
  expect((await ended).last).toEqual(COPIED);
});

test("a descriptor that an argument names is passed on", async () => {
  const folder = project({ "job.js": `console.log(require("fs").readFileSync(process.argv[2], "utf8"))` });
  writeFileSync(join(folder, "outer.sh"), `node "${bin}" run -q node job.js <(printf rows)`);
  expect((await run(folder, ["-q", "bash", "outer.sh"])).stdout).toBe("rows\n");
});
