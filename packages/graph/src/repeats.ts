/** What is in a tree already has no branches. It is a `cycle` if it is also above itself. */
export type Repeat = "cycle" | "elsewhere";

/** What a branch stands for, and the same of those on the way to it from the root. */
export interface Ancestry {
  subject: unknown;
  above?: Ancestry;
}

export function repeatOf({ subject, above }: Ancestry): Repeat {
  for (let each = above; each; each = each.above) if (each.subject === subject) return "cycle";
  return "elsewhere";
}
