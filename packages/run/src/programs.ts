import type { Problem } from "@lineage/core";

/** A program and its arguments. */
export interface Command {
  /** Its path, or a name that is on the `PATH`. */
  file: string;
  /** Its arguments. */
  args: readonly string[];
}

/** Where a command starts. */
export interface Place {
  cwd: string;
  /** Its `PATH`. */
  path: string | undefined;
}

/** What a command will start, as far as its words and the scripts that they name can tell. */
export interface Findings {
  /** The programs other than Node that may move data. A shell is one where its text does not tell, or it does so itself. */
  programs: Set<string>;
  startsNode: boolean;
  /** Whether it starts something without our `NODE_OPTIONS`. */
  dropsCapture: boolean;
}

export function uncapturedProgram(name: string): Problem {
  return { code: "uncaptured-program", message: `The job ran ${name}, whose datasets are missing.` };
}
