import type { Fqn } from "@lineage/fqn";

const MAX_NAMES = 1000;

/**
 * Keeps the latest names that `build` has made. Making one costs more than all else that is done for a call, and a name
 * that comes again as the same object is known by that, all the way to the spool.
 */
export function recentNames(build: (key: string) => Fqn): (key: string) => Fqn {
  const names = new Map<string, Fqn>();
  return (key) => {
    const known = names.get(key);
    if (known) return known;
    if (names.size >= MAX_NAMES) names.clear();
    const name = build(key);
    names.set(key, name);
    return name;
  };
}
