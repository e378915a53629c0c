import { AsyncLocalStorage } from "node:async_hooks";
import { EventEmitter } from "node:events";
import { setImmediate as tick } from "node:timers/promises";
import { Metrics, MetricsCollector } from "@lineage/metrics";
import { codesOf, record, summary } from "./support";

jest.spyOn(process, "emitWarning").mockImplementation(() => {});
let metrics, onProblem;
beforeEach(() => {
  onProblem = jest.fn();
  metrics = new MetricsCollector({ onProblem });
  MetricsCollector.unscoped.drain();
});

// Spelt out, so that changing it is a decision: copies with different keys do not see each other's steps.
const slot = globalThis[Symbol.for("@lineage/metrics/context/1")];

test("every loaded copy meets in the released slot", () => {
  expect(slot.storage).toBeInstanceOf(AsyncLocalStorage);
  jest.isolateModules(() => {
    const other = require("@lineage/metrics");
    expect(other.Metrics).not.toBe(Metrics);
    metrics.step("Outer", () => other.Metrics.step("Inner", () => record("a")));
  });
  expect(summary(metrics.results())).toEqual({ "Outer/Inner": "a | a" });
});

describe("Metrics.step", () => {
  test("is a child of the current step, in its collector", async () => {
    const error = new Error("inner");
    await metrics.step("Outer", async () => {
      expect(await Metrics.step("Good", async () => (await tick(), record("a"), 7))).toBe(7);
      await expect(Metrics.step("Bad", async () => (record("b"), Promise.reject(error)))).rejects.toBe(error);
      record("c");
    });
    expect(summary(metrics.results())).toEqual({ Outer: "c | c", "Outer/Bad": "b | ", "Outer/Good": "a | a" });
  });

  test("stays in the collector of a step that has ended", () => {
    const later = metrics.step("First", () => Metrics.bind(() => Metrics.step("Next", () => record("a"))));
    later();
    expect(summary(metrics.results())).toEqual({ Next: "a | a" });
  });

  test("is a step of the unscoped collector outside any step", () => {
    Metrics.step("A", () => Metrics.step("B", () => record("a")));
    expect(summary(MetricsCollector.unscoped.results())).toEqual({ "A/B": "a | a" });
  });

  test("leaves the names with a step of release 0.1.0, which has no children", () => {
    const attempt = metrics.startStep("Old");
    const released = { step: "Old", destination: (name) => attempt.destination(name), report: () => {} };
    const enter = slot.storage.run(released, () => {
      Metrics.checkpoint();
      return Metrics.step("Inner", (inner) => (record("a"), inner.commit(), inner.enter));
    });
    enter(() => record("b"));
    expect(summary(metrics.results())).toEqual({ Old: "a b | " });
  });

  test.each([
    [() => Metrics.step(1, () => {}), "name must be a string"],
    [() => Metrics.step("S"), "work must be a function"],
    [() => Metrics.bind("f"), "fn must be a function"],
  ])("checks its arguments: %#", (call, cause) => {
    expect(call).toThrow(cause);
    expect(() => metrics.step("S", call)).toThrow(cause);
  });
});

describe("Metrics.bind", () => {
  test("keeps the step, and passes this, arguments, the result and the length through", () => {
    const emitter = new EventEmitter();
    const attempt = metrics.startStep("Mine");
    const bound = attempt.enter(() =>
      Metrics.bind(function (first, second) {
        record(first);
        return [this, second];
      }),
    );
    expect(metrics.step("Other", () => bound.call(emitter, "a", 2))).toEqual([emitter, 2]);
    expect(bound).toHaveLength(2);
    attempt.commit();
    expect(summary(metrics.results())).toEqual({ Mine: "a | a" });
  });

  test("keeps a generator's body in the step, as a stage of a pipeline needs", async () => {
    async function* stage() {
      record("a");
      yield 1;
      record("b");
    }
    const bound = metrics.startStep("Mine").enter(() => Metrics.bind(stage));
    await metrics.step("Other", async () => {
      for await (const value of bound()) record(`took${value}`);
    });
    expect(summary(metrics.results())).toEqual({ Mine: "a b | ", Other: "took1 | took1" });
  });

  test("outside any step, keeps its names out of the caller's step", () => {
    metrics.step(
      "Other",
      Metrics.bind(() => record("a")),
    );
    expect(summary(metrics.results())).toEqual({});
    expect(summary(MetricsCollector.unscoped.results())).toEqual({ "": "a | " });
  });
});

test("a checkpoint commits what came before a failure, and only in its own attempt", () => {
  const work = () => {
    record("outer");
    Metrics.step("Inner", () => {
      record("a");
      Metrics.checkpoint();
      record("b");
      throw new Error("late");
    });
  };
  expect(() => metrics.step("Outer", work)).toThrow("late");
  expect(summary(metrics.results())).toEqual({ Outer: "outer | ", "Outer/Inner": "a b | a" });

  record("loose");
  Metrics.checkpoint();
  expect(summary(MetricsCollector.unscoped.results())).toEqual({ "": "loose | " });
});

describe.each([
  [
    "an async generator",
    async function* (fail) {
      try {
        record("a");
        yield await tick(1);
        record("b");
        if (fail) throw fail;
        yield 2;
      } finally {
        record("z");
      }
    },
  ],
  [
    "a generator",
    function* (fail) {
      try {
        record("a");
        yield 1;
        record("b");
        if (fail) throw fail;
        yield 2;
      } finally {
        record("z");
      }
    },
  ],
])("a step that is %s", (_, generate) => {
  const start = (fail?) => metrics.step("Make", () => generate(fail));
  let generator;
  beforeEach(() => {
    generator = start();
  });

  test("lasts until it ends, and leaves the consumer its own names", async () => {
    const seen = [];
    await metrics.step("Take", async () => {
      for await (const value of generator) {
        record(`took${value}`);
        seen.push(summary(metrics.results()).Make);
      }
    });
    expect(seen).toEqual(["a | ", "a b | "]);
    expect(summary(metrics.results())).toEqual({ Make: "a b z | a b z", Take: "took1 took2 | took1 took2" });
  });

  test("commits when the consumer stops early", async () => {
    await generator.next();
    expect(await generator.return(5)).toEqual({ value: 5, done: true });
    expect(summary(metrics.results())).toEqual({ Make: "a z | a z" });
  });

  test("does not commit when it throws, or is thrown into", async () => {
    const error = new Error("boom");
    const failing = start(error);
    await Promise.all([failing.next(), generator.next()]);
    await expect(async () => failing.next()).rejects.toBe(error);
    await expect(async () => generator.throw(error)).rejects.toBe(error);
    await failing.next();
    expect(summary(metrics.results())).toEqual({ Make: "a b z | " });
  });

  test("is the same object, and what came before it is committed at once", () => {
    const made = generate();
    expect(metrics.step("Open", () => (record("opened"), made))).toBe(made);
    expect(Object.keys(made)).toEqual([]);
    expect(summary(metrics.results())).toEqual({ Open: "opened | opened" });
  });
});

describe("for adapters", () => {
  test("reportProblem keeps the code under no step, wherever it is called", () => {
    const problem = { code: "mine", message: "m" };
    metrics.step("S", () => metrics.reportProblem(problem));
    metrics.reportProblem({ code: 1, message: "m" });
    metrics.reportProblem({ code: "no-message" });
    expect(codesOf(metrics.results())).toEqual({ "": ["invalid-problem", "mine"] });
    expect(onProblem.mock.calls.map(([{ code }]) => code)).toEqual(["mine", "invalid-problem", "invalid-problem"]);

    const off = new MetricsCollector({ enabled: false, onProblem });
    off.reportProblem(problem);
    expect(codesOf(off.results())).toEqual({});
    expect(onProblem).toHaveBeenCalledTimes(3);
  });

  test.each(["running", "ended"])("a name in a %s attempt after close is one problem, and is kept", (state) => {
    onProblem.mockImplementation(() => {
      throw new Error("strict");
    });
    const attempt = metrics.startStep("S");
    attempt.enter(() => record("a"));
    if (state === "ended") attempt.abandon();
    metrics.close();
    expect(onProblem).not.toHaveBeenCalled();
    attempt.enter(() => ["b", "c"].forEach(record));
    expect(onProblem.mock.calls).toEqual([[{ code: "late-name", message: expect.stringContaining("after its run") }]]);
    expect(codesOf(metrics.results())).toEqual({ S: ["late-name"] });
    expect(summary(metrics.results())).toEqual({ S: "a b c | " });
  });
});
