// What every driver of a store promises, tested from one table of cases. The functions of a suite are turned into text
// and run in a program of their own, so they can use nothing from the file that they are written in.
import { cpSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { Lineage, MetricsSnapshot } from "@lineage/core";
import { createProject, runProgram } from "./support.js";

export interface Case {
  /**
   * Gets what `setUp` gave, and the step's `commit`, for a callback to call first. What it returns or throws is printed.
   * Cases also run all at once, so none may depend on another.
   */
  run: (context: any, commit: () => void) => unknown;
  /** Whole names, such as `s3:lake.orders`. */
  reads?: string[];
  writes?: string[];
  problems?: string[];
  /** It ends with an error. */
  fails?: boolean;
}

export interface Suite {
  /** The packages that `setUp` gets, in order. The first is the driver's own, and the first case uses no other. */
  packages: string[];
  env: () => Record<string, string>;
  /** Turns a case's name into the real one, where that has a server's port in it. */
  locate?: (location: string) => string;
  /** Makes the clients that all cases share, and resets the data. What it gives may have a `close`. */
  setUp: (...packages: any[]) => Promise<object>;
  cases: Record<string, Case>;
}

const home = join(__dirname, "..");

async function main(core, packages, setUp, cases, together) {
  const messages: string[] = [];
  const collector = new core.MetricsCollector({ onProblem: ({ message }) => messages.push(message) });
  const context = await collector.step("Set up", () => setUp(...packages));
  const runCase = ([name, run]) =>
    collector.step(name, async (attempt) => {
      try {
        return { name, result: await run(context, () => attempt.commit()) };
      } catch (error: any) {
        return { name, error: `${error.name}: ${error.message}` };
      } finally {
        // A name that is recorded any later than this is not committed.
        attempt.commit();
      }
    });
  const outcomes = together ? await Promise.all(cases.map(runCase)) : [];
  if (!together) for (const each of cases) outcomes.push(await runCase(each));
  await collector.step("Close", () => context.close?.());
  console.log(
    JSON.stringify({
      outcomes,
      snapshot: collector.results(),
      unscoped: core.MetricsCollector.unscoped.results(),
      messages,
    }),
  );
}

/** A function as an expression. The text of a method, `run() {…}`, is one only inside an object. */
function textOf(fn: CallableFunction) {
  const isMethod = new RegExp(`^(async )?${fn.name}\\(`).test(String(fn));
  return isMethod ? `({ ${fn} }).${fn.name}` : String(fn);
}

interface Way {
  esm?: boolean;
  together?: boolean;
  /** When capture starts: before the job, or in its first line, after its imports. */
  capture?: "before" | "after";
  cases?: number;
  aliases?: Record<string, string>;
}

async function runSuite(suite: Suite, { esm, together, capture, cases = Infinity, aliases }: Way) {
  const ids = ["@lineage/capture", "@lineage/core", ...suite.packages];
  const chosen = Object.entries(suite.cases).slice(0, cases);
  const source = `
    ${ids.map((id, at) => (esm ? `import * as p${at} from "${id}";` : `const p${at} = require("${id}");`)).join("")}
    ${capture === "after" ? "p0.capture();" : ""}
    const cases = [${chosen.map(([name, { run }]) => `[${JSON.stringify(name)}, ${textOf(run)}]`)}];
    (${main})(p1, [${suite.packages.map((_, at) => `p${at + 2}`)}], ${textOf(suite.setUp)}, cases, ${together});`;
  const format = esm ? "esm" : "cjs";
  const ran = await runProgram({ source, format, env: suite.env(), aliases }, capture === "before");
  if (ran.status !== 0) throw new Error(ran.stderr);
  const { outcomes, snapshot, unscoped, messages } = JSON.parse(ran.stdout);
  return {
    outcomes,
    messages,
    snapshot: MetricsSnapshot.fromJSON(snapshot),
    unscoped: MetricsSnapshot.fromJSON(unscoped),
    outside: ran,
  };
}

/** A step's names and problems. */
function lineageOf(snapshot: MetricsSnapshot, step: string, committedOnly = false) {
  const { sources, sinks, problems } = Lineage.report(snapshot, { steps: [step], committedOnly });
  const names = (entries) => entries.map(({ name }) => name);
  return { reads: names(sources), writes: names(sinks), problems: problems.map(({ code }) => code) };
}

function expectedOf({ locate = (name) => name }: Suite, { reads = [], writes = [], problems = [] }: Case) {
  return { reads: reads.map(locate).sort(), writes: writes.map(locate).sort(), problems };
}

/** A copy of a package that claims to be version 99, as an alias for `runProgram`. */
function futureCopyOf(name: string) {
  const real = realpathSync(join(home, "node_modules", name));
  const copy = join(createProject(), "copy");
  cpSync(real, copy, {
    recursive: true,
    filter: (path) => !/(?:\.ts|\.map|dist-es|dist-types|node_modules)$/.test(path),
  });
  symlinkSync(real.slice(0, -name.length), join(copy, "node_modules"), "junction");
  const manifest = JSON.parse(readFileSync(join(copy, "package.json"), "utf8"));
  writeFileSync(join(copy, "package.json"), JSON.stringify({ ...manifest, version: "99.0.0" }));
  return { [name]: relative(join(home, "node_modules"), copy) };
}

/**
 * Declares the tests of one driver. Every key, password and value in a suite holds the word SECRET.
 *
 * @param problemsIfLate - What a case with names reports besides, if its package was imported before capture started.
 */
export function testDriver(suite: Suite, problemsIfLate: string[] = []) {
  let plain;
  beforeAll(async () => (plain = await runSuite(suite, {})));

  test("without capture, only the cases that are meant to fail do, and nothing is recorded", () => {
    expect(plain.outcomes.filter(({ name, error }) => Boolean(error) !== Boolean(suite.cases[name].fails))).toEqual([]);
    expect(Lineage.report(plain.snapshot).steps).toEqual([]);
  });

  describe.each<[string, Way]>([
    ["by require, a step at a time", { capture: "before" }],
    ["by import, in concurrent steps that share the clients", { capture: "before", esm: true, together: true }],
    ["imported before capture starts", { capture: "after", esm: true, together: true }],
  ])("%s", (_title, way) => {
    let ran;
    beforeAll(async () => (ran = await runSuite(suite, way)));

    test.each(Object.keys(suite.cases))("%s", (name) => {
      const expected = expectedOf(suite, suite.cases[name]);
      const hasNames = expected.reads.length + expected.writes.length > 0;
      if (way.capture === "after" && hasNames) expected.problems = [...expected.problems, ...problemsIfLate];
      // The local files of a case are the business of the driver of files.
      const remote = ({ reads, writes, problems }) => {
        const isRemote = (each) => !each.startsWith("filesystem:");
        return { reads: reads.filter(isRemote), writes: writes.filter(isRemote), problems };
      };
      expect(remote(lineageOf(ran.snapshot, name))).toEqual(expected);
      expect(remote(lineageOf(ran.snapshot, name, true))).toEqual(expected);
    });

    test("the job gets the same results and errors as without capture", () => {
      expect(ran.outcomes).toEqual(plain.outcomes);
    });

    test("no secret or value is kept, and nothing is recorded outside the steps", () => {
      expect(JSON.stringify([ran.snapshot, ran.messages])).not.toMatch(/secret/i);
      expect(Lineage.report(ran.unscoped)).toEqual({ sources: [], sinks: [], steps: [], problems: [] });
    });
  });

  test.each(["require", "import"])("another version, by %s, gets a problem and runs untouched", async (form) => {
    const aliases = futureCopyOf(suite.packages[0]);
    const ran = await runSuite(suite, { capture: "before", esm: form === "import", cases: 1, aliases });
    expect(ran.outside.messages).toEqual([expect.stringContaining(`${suite.packages[0]} 99.0.0 is not captured`)]);
    expect(ran.outside.problems).toEqual(["unsupported-version"]);
    expect(ran.outcomes).toEqual(plain.outcomes.slice(0, 1));
    // No driver claims its requests, so the most that is known is their origin.
    const { reads, writes, problems } = lineageOf(ran.snapshot, plain.outcomes[0].name);
    const named = [...reads, ...writes].filter((each) => !/^custom:`http:\/\/127\.0\.0\.1:\d+`$/.test(each));
    expect({ named, problems }).toEqual({ named: [], problems: [] });
  });
}
