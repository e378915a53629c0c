import { sortedValues } from "./datasets.js";
import type { Run } from "./types.js";

/** One problem of a run or a job. A code with two subjects is two problems. */
export interface Problem {
  code: string;
  subject?: string;
}

/** Stands for subjects that are not known, such as those of a run that had too many. */
export const UNKNOWN_SUBJECT = "*";

/** How a run or a job gives its problems. */
type ProblemLists = Pick<Run, "problems" | "subjects">;

/** `uncaptured-driver:ioredis`, as a lock accepts it. With no known subject, the code alone. */
export function problemText({ code, subject = UNKNOWN_SUBJECT }: Problem): string {
  return subject === UNKNOWN_SUBJECT ? code : `${code}:${subject}`;
}

export function problemsOf({ problems, subjects = [] }: ProblemLists): Problem[] {
  return problems.flatMap((code): Problem[] => {
    const withSubjects = subjects.filter((problem) => problem.code === code);
    return withSubjects.length > 0 ? withSubjects : [{ code }];
  });
}

export function problemsText(lists: ProblemLists): string[] {
  return problemsOf(lists).map(problemText);
}

/** The inverse of `problemsOf`, sorted and with no repeats. A code that came with a subject and without gets `*` too. */
export function toProblemLists(all: readonly Problem[]): ProblemLists {
  const problems = [...new Set(all.map(({ code }) => code))].sort();
  const withSubject = new Set(all.filter(({ subject }) => subject !== undefined).map(({ code }) => code));
  if (withSubject.size === 0) return { problems };
  const subjects = all
    .filter(({ code }) => withSubject.has(code))
    .map(({ code, subject = UNKNOWN_SUBJECT }) => [`${code}:${subject}`, { code, subject }] as const);
  return { problems, subjects: sortedValues(new Map(subjects)) };
}
