import { BoundedTrie } from "@lineage/bounded-trie";
import { MetricsSnapshot, type Problem } from "@lineage/core";
import { FACTS_NAMESPACE, pathOfFact } from "@lineage/facts";
import { NODE_OPTIONS_DROPPED } from "../environment.js";
import { UNDER_PERMISSIONS } from "../permission.js";
import { uncapturedProgram } from "../programs.js";
import type { Gathered } from "./spool.js";

const NOTHING_CAPTURED: Problem = {
  code: "nothing-captured",
  message:
    "No Node process of the job was seen, so its datasets are unknown. Either it ran none, or NODE_OPTIONS was dropped.",
};

type Gap = Problem & { subject?: string };

/** What was known of the command before it started. */
interface Foreseen {
  programs?: Iterable<string>;
  dropsCapture?: boolean;
  isUnderPermissions?: boolean;
}

function subjectsOf(gaps: readonly Gap[]): MetricsSnapshot[] {
  return gaps.flatMap(({ code, subject }) => {
    if (subject === undefined) return [];
    const { metric, path } = pathOfFact({ kind: "subject", code, subject });
    const attempted = new BoundedTrie({ bound: Infinity });
    attempted.add(path);
    const name = { namespace: FACTS_NAMESPACE, name: metric };
    return MetricsSnapshot.from({ boundedTries: [{ step: "", name, attempted }], stringSets: [] });
  });
}

/** Adds the reasons that only the parent knows of why what was gathered may not be all. The command must have started. */
export function withGaps(gathered: Gathered, foreseen: Foreseen = {}): Gathered {
  const { programs = [], dropsCapture, isUnderPermissions } = foreseen;
  const gaps: Gap[] = [];
  if (dropsCapture) gaps.push({ ...NODE_OPTIONS_DROPPED, subject: "NODE_OPTIONS" });
  if (isUnderPermissions) gaps.push({ ...UNDER_PERMISSIONS, subject: "--permission" });
  else if (gathered.processes === 0 && gathered.childRuns === 0) gaps.push(NOTHING_CAPTURED);
  for (const name of programs) gaps.push({ ...uncapturedProgram(name), subject: name });
  if (!gaps.length) return gathered;

  return {
    ...gathered,
    results: MetricsSnapshot.merge([gathered.results, ...subjectsOf(gaps)]),
    problems: [...gathered.problems, ...gaps.map(({ code, message }) => ({ step: "", code, message }))],
    programs: [...new Set([...programs, ...gathered.programs])],
  };
}
