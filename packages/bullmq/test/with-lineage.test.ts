import { setImmediate } from "node:timers/promises";
import { RedisLineageStore, withLineage } from "@lineage/bullmq";
import { Lineage, Metrics, MetricsCollector } from "@lineage/core";
import { DelayedError, RateLimitError, UnrecoverableError, WaitingChildrenError } from "bullmq";
import fc from "fast-check";
import { StubClient } from "../../redis/test/support";
import { gate, PlainStore, record, tablesIn } from "../../runner/test/support";

const job = (table = "t", runId = "r", name = "Load") => ({ name, data: { runId, table } });
type TestJob = ReturnType<typeof job>;

function load({ data }: TestJob) {
  record(data.table);
  return "done";
}

function setUp(timeoutMs?: number) {
  const client = new StubClient();
  const store = new RedisLineageStore(client as any, { timeoutMs });
  const problems: string[] = [];
  const onProblem = ({ code }: { code: string }) => void problems.push(code);
  return { client, store, problems, options: { store, onProblem, run: ({ data }: TestJob) => data.runId } };
}

test("this, the arguments and the result pass through", async () => {
  const [self, result, args] = [{}, {}, [job(), "token", new AbortController().signal] as const];
  const processor = jest.fn((...received: unknown[]) => received.length && result);
  expect(await withLineage(processor, setUp().options).call(self, ...args)).toBe(result);
  expect(processor.mock.contexts[0]).toBe(self);
  args.forEach((arg, index) => expect(processor.mock.calls[0][index]).toBe(arg));
});

test.each([0, 1, 2, 3])("a processor of %i parameters still declares as many", (value) => {
  const processor = Object.defineProperty(() => {}, "length", { value });
  expect(withLineage(processor, setUp().options)).toHaveLength(value);
});

test.each([
  new Error("quota"),
  new DelayedError(),
  new RateLimitError(),
  new WaitingChildrenError(),
  new UnrecoverableError(),
  undefined,
])("%p passes through, and leaves the names attempted only", async (error) => {
  const { client, options } = setUp();
  const fail = (each: TestJob) => {
    load(each);
    throw error;
  };
  await expect(withLineage(fail, options)(job("thrown"))).rejects.toBe(error);
  await expect(withLineage(async (each: TestJob) => fail(each), options)(job("rejected"))).rejects.toBe(error);
  expect(tablesIn(client.sent("r"))).toEqual(["rejected", "thrown"]);
  expect(tablesIn(client.sent("r"), true)).toEqual([]);
});

test.each([new DelayedError(), new WaitingChildrenError()])("a checkpoint before %p commits", async (error) => {
  const { client, options } = setUp();
  const pause = () => {
    record("before");
    Metrics.checkpoint();
    record("after");
    throw error;
  };
  await expect(withLineage(pause, options)(job())).rejects.toBe(error);
  expect([tablesIn(client.sent("r"), true), tablesIn(client.sent("r"))]).toEqual([["before"], ["after", "before"]]);
});

test("any LineageStore will do", async () => {
  const store = new PlainStore();
  await withLineage(load, { ...setUp().options, store })(job());
  expect(tablesIn(await store.read("r"), true)).toEqual(["t"]);
});

test("a run that is deleted during an outage does not come back with the next job", async () => {
  const { client, store, options } = setUp();
  const processor = withLineage(load, options);
  client.refuse();
  await processor(job("deleted"));
  client.accept();
  await store.delete("r");
  await processor(job("later"));
  expect(tablesIn(client.sent("r"))).toEqual(["later"]);
});

test("a strict onProblem does not fail a job for a bad step option", async () => {
  const onProblem = jest.fn(() => JSON.parse("{"));
  expect(await withLineage(load, { ...setUp().options, step: () => 7 as any, onProblem })(job())).toBe("done");
  expect(onProblem).toHaveBeenCalledTimes(1);
});

test("a lazy thenable records in the attempt", async () => {
  const { client, options } = setUp();
  const lazy = (each: TestJob) => ({ then: (resolve: any) => resolve(load(each)) });
  await withLineage(lazy, options)(job());
  expect(tablesIn(client.sent("r"), true)).toEqual(["t"]);
});

test.each([
  [undefined, "Load", []],
  ["Fixed", "Fixed", []],
  [({ data }: TestJob) => `Load ${data.table}`, "Load t", []],
  [() => JSON.parse("{"), "Load", [{ step: "Load", code: "invalid-step" }]],
  [() => 7 as any, "Load", [{ step: "Load", code: "invalid-step" }]],
])("the step option %p gives %p", async (step, name, problems) => {
  const { client, options } = setUp();
  await withLineage(load, { ...options, step })(job());
  expect(Lineage.report(client.sent("r"))).toMatchObject({ steps: [{ step: name }], problems });
});

test.each([
  [{ run: () => undefined }, ["no-run"]],
  [{ run: () => JSON.parse("{") }, ["no-run"]],
  [{ run: () => Promise.reject(new Error("async")) as any }, ["no-run"]],
  [{ enabled: false }, []],
])("with %p the job runs, and records nowhere", async (change, expected) => {
  const { client, options, problems } = setUp();
  const outer = new MetricsCollector();
  expect(await outer.step("Start", () => withLineage(load, { ...options, ...change })(job()))).toBe("done");
  expect([problems, client.commands, tablesIn(outer.results())]).toEqual([expected, 0, []]);
});

test("a job ends only when Redis has its names", async () => {
  const { client, options } = setUp();
  const answer = client.hang();
  const ended = jest.fn();
  const running = withLineage(load, options)(job()).then(ended);
  while (!client.commands) await setImmediate();
  await setImmediate();
  expect(ended).not.toHaveBeenCalled();
  answer();
  await running;
  expect(tablesIn(client.sent("r"), true)).toEqual(["t"]);
});

test("jobs that end together share a write, which holds nothing of earlier or running jobs", async () => {
  const { client, options } = setUp();
  const slow = gate();
  const processor = withLineage((each: TestJob) => load(each) && each.data.table === "slow" && slow.opened, options);
  const running = processor(job("slow"));
  await Promise.all(["a", "b", "c"].map((table) => processor(job(table))));
  await processor(job("d"));
  slow.open();
  await running;
  expect(client.accepted.map(({ snapshot }) => tablesIn(snapshot))).toEqual([["a", "b", "c"], ["d"], ["slow"]]);
});

test.each(["refuse", "hang"] as const)("if the client should %s, jobs succeed and lose nothing", async (fault) => {
  const { client, store, options, problems } = setUp(10);
  const answer = client[fault]();
  const strict = (problem: { code: string }) => {
    options.onProblem(problem);
    throw new Error("strict");
  };
  const processor = withLineage(load, { ...options, onProblem: strict });
  expect([await processor(job("a")), await processor(job("b"))]).toEqual(["done", "done"]);
  expect(problems).toEqual(["store-failed", "store-failed"]);
  client.accept();
  answer?.();
  await store.flush();
  expect(tablesIn(client.sent("r"), true)).toEqual(["a", "b"]);
});

test("lineage that cannot be kept is reported as dropped", async () => {
  const { client, options, problems } = setUp();
  client.refuse();
  const processor = withLineage(load, options);
  for (let run = 0; run <= 1000; run++) await processor(job("t", `r${run}`));
  expect(problems).toEqual([...Array(1000).fill("store-failed"), "store-overflow"]);
});

test("any interleaving of jobs, runs and outages gives what one collector for each run would", async () => {
  const plans = fc.record({
    runId: fc.constantFrom("r", "s"),
    name: fc.constantFrom("Read", "Load"),
    table: fc.string({ unit: fc.constantFrom(..."abc"), minLength: 1, maxLength: 2 }),
    turns: fc.nat(3),
    delay: fc.nat(5),
    fails: fc.boolean(),
  });
  const pause = async (turns: number) => {
    while (turns--) await setImmediate();
  };
  const property = fc.asyncProperty(fc.array(plans, { size: "medium" }), fc.array(fc.nat(3)), async (jobs, answers) => {
    const { client, store, options } = setUp();
    client.answer = async () => {
      const turns = answers[client.commands] ?? 0;
      await pause(turns);
      if (turns % 2) throw new Error("down");
    };
    const work = async ({ table, turns, fails }: (typeof jobs)[number]) => {
      record(table);
      await pause(turns);
      if (fails) throw new Error("failed");
    };
    const limits = { bound: 3, capacity: 5 };
    const processor = withLineage(work, { ...options, ...limits, run: ({ runId }) => runId });
    const model = { r: new MetricsCollector(limits), s: new MetricsCollector(limits) };
    await Promise.allSettled(jobs.map((each) => pause(each.delay).then(() => processor(each))));
    await Promise.allSettled(jobs.map((each) => model[each.runId].step(each.name, () => work(each))));
    client.accept();
    await store.flush();
    for (const runId of ["r", "s"] as const)
      expect(client.sent(runId).toJSON()).toEqual(model[runId].results().toJSON());
  });
  await fc.assert(property);
});

test.each([
  [{ store: undefined }, /store must be/],
  [{ run: "r" }, /run must be/],
  [{ step: 7 }, /step must be/],
  [{ bound: 0 }, /bound/],
  [{ onProblem: 7 }, /onProblem must be/],
])("%p is refused at once", (change, message) => {
  expect(() => withLineage(load, { ...setUp().options, ...(change as any) })).toThrow(message);
});

test("the path of a sandboxed processor is refused", () => {
  expect(() => withLineage("./processor.js" as any, setUp().options)).toThrow("processor must be a function");
});

test.each([
  [0, []],
  [1, [{ step: "Load", code: "attempt-lost" }]],
])(
  "a job that has stalled %i times, and now skips its work, leaves the problems %j",
  async (stalledCounter, problems) => {
    const store = new PlainStore();
    await withLineage(() => "done before", { ...setUp().options, store })({ ...job(), stalledCounter } as TestJob);
    expect(Lineage.report(await store.read("r")).problems).toEqual(problems);
  },
);

test("Metrics.checkpoint, in a step under the job's, starts a write while the job goes on", async () => {
  const store = new PlainStore();
  const processor = () =>
    Metrics.step("Page", async () => {
      record("first");
      Metrics.checkpoint();
      await setImmediate();
      return tablesIn(await store.read("r"), true);
    });
  expect(await withLineage(processor, { store, run: () => "r" })(job())).toEqual(["first"]);
});
