import fc from "fast-check";
import { flows, graphOf, object, run, table, timeAt, view } from "./events";

const [a, b, c] = ["a", "b", "c"].map(table);
const short = ({ name }) => name.replace("shop.public.", "");

function statusOf(...runs: object[][]) {
  const { stale, ...jobs } = graphOf(...runs).status();
  return {
    ...Object.fromEntries(Object.entries(jobs).map(([key, list]) => [key, list.map(short)])),
    stale: Object.fromEntries(stale.map((dataset) => [short(dataset), dataset.because.map(short)])),
  };
}

const FINE = { failed: [], running: [], stale: {} };

test("a job that fails after a night with no rows still leaves its table stale", () => {
  const runs = [
    run("load", [], [table("out")], { at: 0 }),
    run("report", [table("out")], [table("sums")], { at: 10 }),
    run("load", [], [], { at: 20 }),
    run("load", [], [], { at: 30, state: "FAIL" }),
  ];
  expect(
    graphOf(...runs)
      .status()
      .stale.map(({ name }) => name),
  ).toEqual([table("out").name, table("sums").name]);
});

test("equals a naive reading of the rules, in any order of events", () => {
  const tables = fc.subarray([..."abcde"], { maxLength: 2 });
  const state = fc.constantFrom("COMPLETE", "COMPLETE", "COMPLETE", "FAIL", "ABORT", "RUNNING");
  const oneRun = fc.record({ at: fc.nat(20), minutes: fc.integer({ min: 1, max: 6 }), state });
  const runs = fc.uniqueArray(oneRun, { minLength: 1, maxLength: 3, selector: ({ at }) => at });
  const anyJobs = fc.array(fc.record({ reads: tables, writes: tables, runs }), { maxLength: 6 });
  fc.assert(
    fc.property(anyJobs, fc.boolean(), (given, isReversed) => {
      const jobs = given.map((job, index) => {
        const newestFirst = job.runs.toSorted((x, y) => y.at - x.at);
        const completed = newestFirst.filter(({ state }) => state === "COMPLETE");
        return { ...job, name: `j${index}`, last: newestFirst[0].state, completed };
      });
      const failed = jobs.filter(({ last }) => last === "FAIL" || last === "ABORT");
      const wroteSince = (writer, reader, input) =>
        writer !== reader &&
        writer.writes.includes(input) &&
        writer.completed.some(({ at, minutes }) => at + minutes > reader.completed[0]?.at);

      const stale: Record<string, string[]> = {};
      // No chain of causes is longer than the number of jobs.
      for (const job of jobs.flatMap(() => jobs)) {
        const causes = job.reads.flatMap((input) => [
          ...(stale[input] ?? []),
          ...jobs.filter((writer) => wroteSince(writer, job, input)).map(({ name }) => name),
        ]);
        if (failed.includes(job)) causes.push(job.name);
        for (const output of causes.length > 0 ? job.writes : []) {
          stale[output] = [...new Set([...(stale[output] ?? []), ...causes])].sort();
        }
      }

      const events = jobs.flatMap(({ name, reads, writes, runs }) =>
        runs.flatMap((options) => run(name, reads.map(table), writes.map(table), options)),
      );
      expect(statusOf(isReversed ? events.reverse() : events)).toEqual({
        failed: failed.map(short),
        running: jobs.filter(({ last }) => last === "RUNNING").map(short),
        stale,
      });
    }),
    { numRuns: 300 },
  );
});

test("a job that fails before it writes makes stale what it wrote the night before", () => {
  const nights = [run("load", [], [a]), run("sum", [a], [b], { at: 2 }), run("load", [], [], { at: 9, state: "FAIL" })];
  expect(statusOf(...nights)).toEqual({ failed: ["load"], running: [], stale: { a: ["load"], b: ["load"] } });
});

test("a night with no rows makes nothing stale, and does not hide an earlier write that did", () => {
  const [load, empty] = [run("load", [], [a], { at: 3 }), run("load", [], [], { at: 9 })];
  expect(statusOf(load, run("sum", [a], [b], { at: 5 }), empty)).toEqual(FINE);
  expect(statusOf(load, run("sum", [a], [b]), empty).stale).toEqual({ b: ["load"] });
});

test("staleness passes through a folder and a view", () => {
  const { stale } = statusOf(
    run("dump", [], [object("raw/1.csv")], { at: 9 }),
    run("load", [object("raw")], [a]),
    run("sum", [a, view("v")], [b], { at: 2, ...flows("a > v", "v > job", "job > b") }),
  );
  expect(stale).toEqual({ a: ["dump"], v: ["dump"], b: ["dump"] });
});

describe("steps", () => {
  const step = (name, reads, writes, options = {}) =>
    run(`etl.${name}`, reads, writes, { step: name, parent: "etl@0", ...options });
  const etl = run("etl", [], []);

  test("of one run end together, and so are not behind each other", () => {
    expect(statusOf(etl, step("Load", [], [a]), step("Sum", [a], [b]))).toEqual(FINE);
  });

  test("with failed attempts are listed, by the event that has the most attempts", () => {
    const lastAttempt = { time: timeAt(7), outcome: "FAIL" };
    const later = step("Sync", [], [c], { state: "RUNNING", attempts: { attempts: 4, failures: 3, lastAttempt } });
    const sooner = step("Sync", [], [c], { state: "RUNNING", attempts: { attempts: 1, failures: 0 } });
    const fine = step("Ping", [], [], { attempts: { attempts: 9, failures: 0 } });
    for (const graph of [graphOf(sooner, later, fine), graphOf(fine, later, sooner)]) {
      expect(graph.status().failedAttempts).toMatchObject([{ lastRun: { attempts: 4, failures: 3, lastAttempt } }]);
    }
  });

  test("that failed are listed until their job has completed without them", () => {
    const broken = [etl, step("Load", [], [a], { state: "FAIL" })];
    expect(statusOf(...broken).failed).toEqual(["etl.Load"]);
    expect(statusOf(...broken, run("etl", [], [], { at: 5, state: "RUNNING" })).failed).toEqual(["etl.Load"]);
    expect(statusOf(...broken, run("etl", [], [], { at: 5 }))).toEqual(FINE);
  });
});
