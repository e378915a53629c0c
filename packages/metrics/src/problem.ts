/** Something that kept lineage from being complete. It holds none of the caller's data. */
export interface Problem {
  /** One of a small, fixed set of words, such as `invalid-name`. It is kept with the step. */
  code: string;
  /** What happened, for people. */
  message: string;
}

/** Codes are a small, fixed set of words. More than this many in a step means that someone put data in them. */
export const MAX_CODES = 100;

const TOO_MANY_CODES = "too-many-problems";

const INVALID: Problem = { code: "invalid-problem", message: "A problem needs a code and a message, both strings." };

/** Reporting never throws, so what is no problem becomes one. */
export function toProblem(value: unknown): Problem {
  const { code, message } = Object(value) as Partial<Record<keyof Problem, unknown>>;
  const isProblem = typeof code === "string" && typeof message === "string";
  return isProblem ? (value as Problem) : { ...INVALID };
}

/** Past the limit, the codes that sort first are kept, so that the order of adding makes no difference. */
export function addCodes(kept: Set<string>, codes: Iterable<string>): void {
  for (const code of codes) kept.add(code);
  if (kept.size <= MAX_CODES) return;
  kept.delete(TOO_MANY_CODES);
  const dropped = [...kept].sort().slice(MAX_CODES - 1);
  for (const code of dropped) kept.delete(code);
  kept.add(TOO_MANY_CODES);
}
