import { Lineage, MetricsCollector } from "@lineage/core";
import { createRecorder } from "@lineage/datasets";
import { trackRun } from "@lineage/openlineage";
import { LISTING_LIMITS, toRunReport } from "@lineage/openlineage/internal";
import fc from "fast-check";
import { job, memoryTransport, namesOf, reportOf } from "./support";

const { read } = createRecorder();

function readMany(count: number, location: string, prefix = "t") {
  for (let i = 0; i < count; i++) read(location, `${prefix}${i}`);
}

async function inputsOf(work: () => void, options = {}): Promise<string[]> {
  const transport = memoryTransport();
  await trackRun({ job, transport, listTables: true, onProblem() {}, ...options }, work);
  return namesOf(transport.events.at(-1).inputs);
}

test("the 101st table erases the other hundred only without listTables", async () => {
  const work = () => readMany(101, "postgres://pg.test/shop");
  expect(await inputsOf(work, { listTables: false })).toEqual(["shop.public"]);
  expect(await inputsOf(work)).toHaveLength(101);
});

test("2,000 tables and topics are listed, while any number of files roll up", async () => {
  const names = await inputsOf(() => {
    for (let day = 0; day < 300; day++) readMany(100, `gs://vault/scans/${day}`);
    readMany(101, "s3://vault/logs");
    readMany(101, "sftp://drop.test/inbox");
    readMany(1300, "postgres://pg.test/shop");
    readMany(200, "sqlite:/srv/shop.db", "topical");
    readMany(500, "kafka://broker.test", "topic");
  });
  expect(names.filter((name) => !/^shop.public.t|^topic/.test(name)).sort()).toEqual(["/inbox", "logs", "scans"]);
  expect(names).toHaveLength(2003);
});

test("past 2,000, the crowded schema rolls up and the other tables stay", async () => {
  const names = await inputsOf(() => {
    readMany(1999, "postgres://pg.test/shop");
    readMany(2, "mysql://my.test/crm");
  });
  expect(names).toEqual(["crm.t0", "crm.t1", "shop.public"]);
});

test("files that roll up past their systems do not take the tables with them", async () => {
  const work = () => ["gs://vault", "s3://vault", "mysql://my.test/crm"].forEach((location) => readMany(1, location));
  expect(await inputsOf(work, { bound: 1 })).toContain("crm.t0");
});

test("files show as they would have alone, under the same bound", () => {
  const key = fc
    .array(fc.constantFrom("a", "b", "c.csv"), { minLength: 1, maxLength: 4 })
    .map((parts) => parts.join("/"));
  fc.assert(
    fc.property(fc.array(key, { maxLength: 40 }), fc.integer({ min: 1, max: 12 }), (keys, bound) => {
      const readFiles = () => keys.forEach((each) => Lineage.getSources().add("gcs", ["vault", each], "/"));
      const metrics = new MetricsCollector(LISTING_LIMITS);
      metrics.step("Step", () => (readFiles(), readMany(15, "postgres://pg.test/shop")));
      const { sources } = toRunReport(metrics.results(), { ended: true, listTables: true, bound });
      expect(sources.slice(0, -15)).toEqual(reportOf(readFiles, { bound }).sources);
    }),
  );
});
