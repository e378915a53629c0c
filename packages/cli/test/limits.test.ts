import { spawnSync } from "node:child_process";
import { object, run, table, toLines } from "./events-support";
import { bin, home, save } from "./support";

function withHeap(megabytes: number, ...args: string[]) {
  const flags = [`--max-old-space-size=${megabytes}`, bin, ...args];
  return spawnSync(process.execPath, flags, { cwd: home, encoding: "utf8", maxBuffer: 2 ** 26 });
}

const objects = `[${"{},".repeat(10_000_000)}{}]`;

test.each([
  ["show", "objects", () => objects, /holds over [\d,]+ values; .*max-old-space-size/],
  ["show", "depth", () => "[".repeat(30_000_000), /holds over/],
  ["show", "bytes", () => Buffer.alloc(80_000_000, " "), /is over \d+ MiB/],
  ["show", "Beam's bytes", () => Buffer.alloc(30_000_000, "\n\0"), /MetricResults|is over/],
  ["check --lock", "objects", () => objects, /holds over/],
  ["runs --events", "objects", () => objects, /10,000 entries in a row/],
  ["runs --events", "objects in one event", () => `{"inputs":${objects}}`, /holds over/],
  ["runs --events", "bytes", () => Buffer.alloc(34_000_000, "x"), /line 1 starts an event of over 32 MiB/],
])("%s refuses too many %s at a heap of 512 MB", (command, _, content, cause) => {
  const { status, stderr } = withHeap(512, ...command.split(" "), save("large", content()));
  expect([status, stderr]).toEqual([2, expect.stringMatching(cause)]);
});

test("show prints all of a stored step's 30,000 problem codes", () => {
  const attempted = Array.from({ length: 30_000 }, (_, i) => `code-${i}`).sort();
  const stringSets = [{ step: "Load", name: { namespace: "lineage", name: "problems" }, attempted }];
  const file = save("codes.json", JSON.stringify({ version: 1, boundedTries: [], stringSets }));
  expect(withHeap(512, "show", file).stdout.match(/problem: code-/g)).toHaveLength(30_000);
});

describe("more runs than a heap could hold", () => {
  beforeAll(() => {
    // Each that fails has read a file of its own, which the next to complete makes history.
    const runs = Array.from({ length: 30_000 }, (_, at) => {
      const inputs = [..."abc"].map((folder) => object(`${folder}/${at}`));
      return run("load", inputs, [table("orders")], { at, state: at % 9 ? "FAIL" : "COMPLETE" });
    });
    save("many", toLines([...runs, run("load", [object("last")], [table("orders")], { at: 30_000 })].flat()));
  });

  test.each([
    ["upstream orders", "s3://lake/last"],
    ["runs load", "+ reads  s3://lake/last"],
    ["check --update", "+ reads  s3://lake/last"],
  ])("are read by %s", (command, expected) => {
    const { status, stdout } = withHeap(16, ...command.split(" "), "--events", "many");
    expect([status, stdout]).toEqual([0, expect.stringContaining(expected)]);
  });
});
