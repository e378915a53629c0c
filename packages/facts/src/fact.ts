/** What a problem is about, such as the package behind `uncaptured-driver`. */
export interface SubjectFact {
  /** Tells it from other facts. */
  readonly kind: "subject";
  /** The problem's code. It is `*` where a step had too many codes to tell. */
  readonly code: string;
  /** A package, a program, a function or a server. It is `*` where there were too many to list. */
  readonly subject: string;
}

/** Something that is known of a run besides the names of its datasets. Later releases add kinds. */
export type Fact = SubjectFact;

/** A fact, with the step that recorded it. */
export interface StepFact {
  /** The step's full name. */
  readonly step: string;
  /** What it recorded. */
  readonly fact: Fact;
}
