import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { JOBS } from "./jobs";
import { Site, type Use } from "./observe";
import { startWorld, type World } from "./world";

const [TODAY, TOMORROW] = ["2031-03-31", "2031-04-01"];

const root = realpathSync(mkdtempSync(join(tmpdir(), "lineage-truth-")));
let world: World;
beforeAll(async () => {
  world = await startWorld();
});
afterAll(async () => {
  await world.stop();
  rmSync(root, { recursive: true, force: true });
});

const show = (uses: Use[]) => uses.map(({ how, dataset }) => `${how} ${dataset}`).sort();

function isFound(use: Use, names: Use[]): boolean {
  return names.some(({ dataset, how }) => dataset === use.dataset && (use.how === "used" || how === use.how));
}

/** A file must have been used in the way that its name says. A server's counters cannot tell that of each read. */
function isData(name: Use, truth: Use[]): boolean {
  const isAnyWay = name.how === "read" && name.dataset.startsWith("table ");
  // A folder that is copied is a name too.
  const isWithin = (dataset: string) => dataset === name.dataset || dataset.startsWith(`${name.dataset}/`);
  return truth.some(({ dataset, how }) => isWithin(dataset) && (isAnyWay || how === "used" || how === name.how));
}

const total = { jobs: 0, uses: 0, found: 0, silent: 0, names: 0, problems: 0, false: 0, sameTomorrow: 0 };
const noise: string[] = [];

test.each(Object.entries(JOBS))("%s", async (title, job) => {
  const site = new Site(root, job, world);
  const { uses: truth, dynamicFunctions } = await site.truth(TODAY);
  const { names, problems } = await site.answer(TODAY);
  const tomorrow = await site.answer(TOMORROW);
  if (process.env.VERBOSE)
    process.stdout.write(
      `${title}\n${JSON.stringify({ truth: show(truth), dynamicFunctions, names: show(names), problems }, null, 1)}\n`,
    );

  const hides = (problem: string, { dataset }: Use) => job.hides?.[problem]?.test(dataset) ?? false;
  const missed = truth.filter((use) => !isFound(use, names));
  const silent = missed.filter((use) => !problems.some((problem) => hides(problem, use)));
  const isDynamicSql = (problem: string) => dynamicFunctions.some((name) => problem === `unreadable-sql:${name}`);
  const falseProblems = problems.filter((each) => !isDynamicSql(each) && !missed.some((use) => hides(each, use)));

  total.jobs++;
  total.uses += truth.length;
  total.found += truth.length - missed.length;
  total.silent += silent.length;
  total.names += names.length;
  total.problems += problems.length;
  total.false += falseProblems.length;
  total.sameTomorrow += Number(show(tomorrow.names).join() === show(names).join());
  noise.push(...show(names.filter((name) => !isData(name, truth))).map((name) => `${title}: ${name}`));

  expect(truth.length).toBeGreaterThan(1);
  expect({ silent: show(silent), falseProblems }).toEqual({ silent: [], falseProblems: [] });
  expect({ names: show(tomorrow.names), problems: tomorrow.problems }).toEqual({ names: show(names), problems });
});

test("at least 95% of the names are data", () => {
  const programs = new Set(Object.values(JOBS).flatMap((job) => job.programs));
  const data = total.names - noise.length;
  const figures = [
    `${total.jobs} jobs of ${programs.size} published packages`,
    `Reads and writes found: ${total.found} of ${total.uses}`,
    `Missed, with a problem that says so: ${total.uses - total.found - total.silent}`,
    `Missed in silence: ${total.silent}`,
    `False problems: ${total.false} of ${total.problems}`,
    `Names that are data: ${data} of ${total.names}`,
    ...noise.map((each) => `  No data: ${each}`),
    `Jobs with the same names on a second day: ${total.sameTomorrow} of ${total.jobs}`,
  ];
  process.stdout.write(`\n${figures.join("\n")}\n\n`);
  expect(data / total.names).toBeGreaterThanOrEqual(0.95);
});
