import { BoundedTrie } from "@lineage/bounded-trie";

const trieOf = (options, ...paths) => paths.reduce((trie, path) => trie.add(path), new BoundedTrie(options));

test("iterating gives the entries", () => {
  expect([...trieOf({}, ["a"])]).toEqual([{ path: ["a"], truncated: false }]);
});

test("tries are unequal if a path or a limit differs", () => {
  const others = [trieOf({}, ["a"]), trieOf({}, ["b"]), trieOf({ bound: 5 }, ["a"]), trieOf({ capacity: 500 }, ["a"])];
  expect(others.map((other) => trieOf({}, ["a"]).equals(other))).toEqual([true, false, false, false]);
});

test.each([
  [{ bound: 5, capacity: 10_000 }, [5, 10_000]],
  [{ capacity: 500 }, [100, 500]],
])("an empty trie with the limits %j lowers them in a merge", (limits, expected) => {
  const merged = trieOf({}, ["a"]).merge(new BoundedTrie(limits));
  expect([merged.bound, merged.capacity]).toEqual(expected);
});

test("a trie that is exactly full is read back", () => {
  const full = trieOf({ bound: 2, capacity: 2 }, ["a"], ["b"]);
  expect(BoundedTrie.fromJSON(full.toJSON()).size).toBe(2);
});

test("stored JSON is refused if a chain of segments is too long together", () => {
  const half = "x".repeat(9000);
  const json = { version: 1, bound: 5, capacity: 5, root: ["", 0, ["a", 0, [half, 0, [half, 1]]]] };
  expect(() => BoundedTrie.fromJSON(json)).toThrow("over 16384 characters");
});
