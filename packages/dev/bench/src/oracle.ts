// `columnsOf` beside sqlglot, both against the server's own tree.
import { askColumnsOf, type Case, casesFromServer, judge, judgeSqlglot, type Verdict } from "@lineage/sql-oracle";
import { print, times, whole } from "./measure.js";

interface Outcome {
  verdict: Verdict;
  ms: number;
}

async function judgeColumnsOf(cases: readonly Case[]): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const each of cases) {
    const start = performance.now();
    await askColumnsOf(each).catch(() => undefined);
    const ms = performance.now() - start;
    outcomes.push({ ms, verdict: await judge(each) });
  }
  return outcomes;
}

const meanMs = (outcomes: Outcome[]) => outcomes.reduce((sum, { ms }) => sum + ms, 0) / outcomes.length;

function scoreOf(outcomes: Outcome[]): string {
  const count = (kind: Verdict["kind"]) => outcomes.filter(({ verdict }) => verdict.kind === kind).length;
  const right = ((100 * count("right")) / outcomes.length).toFixed(1);
  return `${right}% right, ${count("wrong")} wrong, ${count("refused")} refused; ${meanMs(outcomes).toFixed(2)} ms each`;
}

export async function oracle(): Promise<void> {
  console.log("The sources of each output, against PostgreSQL's own tree");
  const { real, selects, changes } = await casesFromServer();
  const ourChanges = await judgeColumnsOf(changes);
  for (const [title, cases, target] of [
    ["real queries", real, "100%"],
    ["regression SELECTs", selects, "99.5%"],
  ] as const) {
    const ours = await judgeColumnsOf(cases);
    const theirs = judgeSqlglot(cases);
    print(`${whole(cases.length)} ${title}`, scoreOf(ours), `${target}, none wrong`);
    print("  sqlglot", scoreOf(theirs));
    print("  sqlglot's time over ours", times(meanMs(theirs) / meanMs(ours)), "10×");
  }
  print(`${whole(changes.length)} regression changes`, scoreOf(ourChanges), "none wrong");
}
