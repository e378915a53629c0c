import { checkLock } from "@lineage/graph";
import { file, flows, graphOf, run, table, view } from "./events";

const [a, b] = ["a", "b"].map(table);
const entryOf = (name: string) => `postgres://db:5432/shop.public.${name}`;

function check(runs: object[][], job: object, options = {}) {
  const jobs = [{ namespace: "shop", name: "load", reads: [], writes: [], ...job }];
  const { results, lock } = checkLock(graphOf(...runs), { version: 1, jobs }, { folders: ["/srv"], ...options });
  return { findings: results.flatMap(({ findings }) => findings), locked: lock.jobs[0] };
}

test("a view that gains a table fails the check", () => {
  const locked = { reads: [entryOf("a"), entryOf("v")] };
  const before = run("load", [view("v"), a], [], flows("a > v"));
  const after = run("load", [view("v"), a, b], [], { at: 5, ...flows("a > v", "b > v") });
  expect(check([before], locked).findings).toEqual([]);
  expect(check([before, after], locked).findings).toEqual([{ kind: "reads", dataset: entryOf("b") }]);
});

const code = "uncaptured-driver";
test.each([
  [[`${code}:ioredis`], ["ioredis"], []],
  [[`${code}:ioredis`], ["ioredis", "db:5432"], ["db:5432"]],
  [[`${code}:db:5432`], ["db:5432"], []],
  [["uncaptured-program:ioredis"], ["ioredis"], ["ioredis"]],
  [[code], ["ioredis", "db:5432"], []],
  [[`${code}:ioredis`], [], [undefined]],
  [[`${code}:ioredis`], ["ioredis", "*"], [undefined]],
  [[`${code}:ioredis`], ["ioredis", null], [undefined]],
])("a lock that accepts %j, and the subjects %j, leave %j", (problems, given, left) => {
  const load = run("load", [], [], { problems: [code], subjects: given.map((subject) => ({ code, subject })) });
  expect(check([load], { problems }).findings).toEqual(left.map((subject) => ({ kind: "problem", code, subject })));
});

test("an accepted subject does not cover a step's problem that has none", () => {
  const load = run("load", [], [], { problems: [code], subjects: [{ code, subject: "ioredis" }] });
  const step = run("load.S", [], [], { step: "S", parent: "load@0", problems: [code] });
  expect(check([load, step], { problems: [`${code}:ioredis`] }).findings).toEqual([{ kind: "problem", code }]);
});

test("an update that only adds drops nothing", () => {
  const update = (add) => check([run("load", [b], [])], { reads: [entryOf("a")] }, { update: true, add }).locked.reads;
  expect([update(true), update(false)]).toEqual([[entryOf("a"), entryOf("b")], [entryOf("b")]]);
});

test.each(["sales-2031-03-01.csv", "sales-20310301.csv", "sales-2031-*"])(
  "a released lock's %s allows today's name of that file, and no other file",
  (entry) => {
    const load = run("load", [file("/srv/sales-{date}.csv"), file("/srv/pay-{date}.csv")], []);
    expect(check([load], { reads: [entry] }).findings).toEqual([{ kind: "reads", dataset: "pay-{date}.csv" }]);
  },
);

test.each([
  ["NFC", "NFD"],
  ["NFD", "NFC"],
])("a name in %s allows and finds the same name in %s", (typed, recorded) => {
  const load = run("load", [file("/srv/café.csv".normalize(recorded))], []);
  expect(check([load], { reads: ["café.csv".normalize(typed)] }).findings).toEqual([]);
  expect(graphOf(load).find("café.csv".normalize(typed))).toHaveLength(1);
});

describe("a service", () => {
  const serving = (state: string) => [
    run("load", [], [], { state }),
    run("load.GET /b/:id", [b], [], { state: "RUNNING", step: "GET /b/:id", parent: "load@0" }),
  ];

  test.each([
    ["RUNNING", []],
    ["ABORT", []],
    ["FAIL", [{ kind: "not-completed", state: "FAIL" }]],
  ])("in the state %s is checked as far as it has run", (state, unfinished) => {
    expect(check(serving(state), {}).findings).toEqual([...unfinished, { kind: "reads", dataset: entryOf("b") }]);
  });

  test("keeps in an update what it has not yet been asked for", () => {
    const { findings, locked } = check(serving("RUNNING"), { reads: [entryOf("a")] }, { update: true });
    expect([findings, locked.reads]).toEqual([[], [entryOf("a"), entryOf("b")]]);
  });
});

test("a step is no job of its own when the graph has long forgotten the run that it was a part of", () => {
  const later = Array.from({ length: 100 }, (_, at) => run("load", [], [], { at: at + 5 }));
  const step = run("load.Rare", [a], [], { step: "Rare", parent: "load@0" });
  expect(check([run("load", [], []), step, ...later], {}).findings).toEqual([]);
});
