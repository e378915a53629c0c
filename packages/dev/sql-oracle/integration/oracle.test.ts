import { type Case, type Cases, casesFromServer, judge } from "../src/index.js";

/** The reasons to refuse that only a list of functions and types would take away. `p.hobbies` calls a function. */
const NEEDS_SIGNATURES =
  /a \* stands for|may be a (?:column of a )?function|has no column "(?:hobbies|equipment|longname)"/;

let cases: Cases;
beforeAll(async () => (cases = await casesFromServer()), 600_000);

async function faultsIn(set: Case[]) {
  const faults = { wrong: [] as string[], refused: [] as string[] };
  for (const each of set) {
    const verdict = await judge(each);
    if (verdict.kind !== "right") faults[verdict.kind].push(`${verdict.why}\n${each.sql}`);
  }
  return faults;
}

test("every system view and every query of TPC-H and TPC-DS is right", async () => {
  expect(cases.real.length).toBeGreaterThan(300);
  expect(await faultsIn(cases.real)).toEqual({ wrong: [], refused: [] });
});

test.each([
  ["selects", 4000, 0.013],
  ["changes", 500, 0.005],
])("of the regression tests' %s, none is wrong, and few are refused", async (kind, atLeast, refusedShare) => {
  const { wrong, refused } = await faultsIn(cases[kind]);
  expect(cases[kind].length).toBeGreaterThan(atLeast);
  expect(wrong).toEqual([]);
  expect(refused.filter((why) => !NEEDS_SIGNATURES.test(why))).toEqual([]);
  expect(refused.length / cases[kind].length).toBeLessThan(refusedShare);
});

test("an answer that differs from the server's is judged wrong", async () => {
  const each = cases.real.find(({ truth }) => truth.returned[0].flowing.length > 0)!;
  const [first, ...rest] = each.truth.returned;
  const truth = { ...each.truth, returned: [{ ...first, flowing: [] }, ...rest] };
  expect((await judge({ ...each, truth })).kind).toBe("wrong");
});
