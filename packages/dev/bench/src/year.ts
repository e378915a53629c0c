// Each command that reads events, on a year of a job that runs every five minutes, in a small heap.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { appendFileSync, mkdirSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BIN, REPORT_MEMORY } from "./command.js";
import { print, whole } from "./measure.js";

const HEAP_MB = 64;
const DAYS = 365;
const RUNS_A_DAY = 288;

/** Each command, and something that it must print. */
const COMMANDS: [command: string, expected: RegExp][] = [
  ["status", /nothing is stale/],
  ["runs load", /^load +2031-12-31 23:55:00Z/m],
  ["upstream orders", /in\/105119\.csv/],
  ["downstream rates --column rate", /orders\.total {2}\(computed\)/],
  ["graph --format html", /^<!doctype html>/],
  ["check --update", /\+ reads {2}s3:\/\/lake\/in\/105119\.csv/],
];

const table = (name: string) => ({ namespace: "postgres://db:5432", name: `shop.public.${name}` });

/** Each run reads a file of a new name. One in ten fails, and one in a hundred is killed before it can say so. */
function eventsOfRun(index: number): object[] {
  const start = Date.UTC(2031, 0, 1, 0, 5 * index);
  const run = { runId: `01900000-0000-7000-8000-${String(index).padStart(12, "0")}` };
  const job = { namespace: "shop", name: "load" };
  const rate = { ...table("rates"), field: "rate", transformations: [{ type: "DIRECT", subtype: "TRANSFORMATION" }] };
  const orders = {
    ...table("orders"),
    facets: {
      schema: { fields: ["id", "customer", "total"].map((name) => ({ name, type: "text" })) },
      columnLineage: { fields: { total: { inputFields: [rate] } } },
    },
    outputFacets: { outputStatistics: { rowCount: index % 1000 } },
  };
  const lastType = index % 100 === 1 ? "RUNNING" : index % 10 === 0 ? "FAIL" : "COMPLETE";
  const inputs = [table("rates"), { namespace: "s3://lake", name: `in/${index}.csv` }];
  return [
    { eventType: "START", eventTime: new Date(start), run, job },
    { eventType: lastType, eventTime: new Date(start + 30_000), run, job, inputs, outputs: [orders] },
  ];
}

export function year(): void {
  const folder = mkdtempSync(join(tmpdir(), "lineage-bench-"));
  const file = join(folder, ".lineage/events.jsonl");
  try {
    mkdirSync(join(folder, ".lineage"));
    for (let day = 0; day < DAYS; day++) {
      const events = Array.from({ length: RUNS_A_DAY }, (_, run) => eventsOfRun(day * RUNS_A_DAY + run)).flat();
      appendFileSync(file, events.map((event) => `${JSON.stringify(event)}\n`).join(""));
    }
    const size = `${whole(2 * DAYS * RUNS_A_DAY)} events, ${whole(statSync(file).size / 1e6)} MB`;
    console.log(`A year of runs (${size}), in a heap of ${HEAP_MB} MB`);

    for (const [command, expected] of COMMANDS) {
      const args = [`--max-old-space-size=${HEAP_MB}`, "--import", REPORT_MEMORY, BIN, ...command.split(" ")];
      const start = performance.now();
      const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8" });
      const seconds = (performance.now() - start) / 1000;
      assert.equal(status, 0, stderr);
      assert.match(stdout, expected);
      const kibibytes = Number(stderr.trimEnd().split("\n").at(-1));
      print(
        `lineage ${command}`,
        `${seconds.toFixed(1)} s, ${whole(kibibytes / 1024)} MiB of memory in all`,
        "it fits",
      );
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
