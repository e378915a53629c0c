import { BoundedTrie } from "@lineage/bounded-trie";
import fc from "fast-check";

const path = fc.array(fc.constantFrom("a", "b", "c"), { maxLength: 5 });
const startsWith = (whole, start) => start.every((segment, at) => whole[at] === segment);

test("hasUnder says what a look through the entries would, and never misses a path that was added", () => {
  fc.assert(
    fc.property(fc.array(path, { maxLength: 12 }), path, fc.integer({ min: 1, max: 8 }), (paths, prefix, bound) => {
      const trie = new BoundedTrie({ bound });
      for (const each of paths) trie.add(each);
      const fits = (entry) => startsWith(entry.path, prefix) || (entry.truncated && startsWith(prefix, entry.path));
      expect(trie.hasUnder(prefix)).toBe(trie.entries().some(fits));
      if (paths.some((each) => each.length && startsWith(each, prefix))) expect(trie.hasUnder(prefix)).toBe(true);
    }),
    { numRuns: 1000 },
  );
});
