// Asks sqlglot, the best peer, what `columnsOf` is asked.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import type { Column } from "@lineage/sql";
import { type Case, columnsOfTable } from "./cases.js";
import { corpusFolder } from "./corpus.js";
import { faultsOfOutput, nameOf, type Verdict, verdictOf } from "./score.js";

interface Answer {
  readonly ms: number;
  /** Absent after an error. */
  readonly outputs?: readonly { name: string; from: Column[] }[];
}

const PROGRAM = join(__dirname, "../../python/sqlglot_columns.py");

/** Its schema knows no search path, so it gets one table of each name: the visible one, if there is one. */
function schemaOf({ tables }: Case) {
  const visibleLast = tables.toSorted((a, b) => Number(a.isVisible) - Number(b.isVisible));
  const typesOf = (names: string[]) => Object.fromEntries(names.map((name) => [`"${name}"`, "unknown"]));
  const withColumns = visibleLast.filter((table) => columnsOfTable(table).length > 0);
  return Object.fromEntries(withColumns.map((table) => [`"${table.name}"`, typesOf(columnsOfTable(table))]));
}

/** It need not name an output as the server does. Where names repeat it gives one output for them, which is not judged. */
function verdictOn({ outputs }: Answer, each: Case): Verdict {
  if (!outputs) return { kind: "refused", why: "an error" };
  const { returned } = each.truth;
  const faults = returned.flatMap((expected, at) => {
    const isUnique = returned.filter(({ name }) => name === expected.name).length === 1;
    const output =
      outputs.length === returned.length ? outputs[at] : outputs.find(({ name }) => isUnique && name === expected.name);
    const sources = output?.from.map((column) => nameOf(each, column));
    return sources ? faultsOfOutput(sources, expected) : [];
  });
  return verdictOf(faults);
}

export function judgeSqlglot(cases: readonly Case[]): { verdict: Verdict; ms: number }[] {
  const input = JSON.stringify(cases.map((each) => ({ sql: each.sql, schema: schemaOf(each) })));
  const env = { ...process.env, PYTHONPATH: join(corpusFolder(), "sqlglot") };
  const printed = execFileSync("python3", [PROGRAM], { input, env, encoding: "utf8", maxBuffer: Infinity });
  const answers = JSON.parse(printed) as Answer[];
  return cases.map((each, at) => {
    const answer = answers[at] ?? { ms: NaN };
    return { verdict: verdictOn(answer, each), ms: answer.ms };
  });
}
