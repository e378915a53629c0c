import { datasetOf, fromUri, nameOfFile } from "@lineage/datasets";
import fc from "fast-check";

const RULES = { partitions: true, dates: true, fileDates: true, tableFiles: true };
const nameOf = (path, rules: object = RULES) => datasetOf(nameOfFile(`/${path}`), rules).segments[1];

test("a file has one name, whatever the moment and however it is written", () => {
  const spellings = fc.constantFrom<(iso: string) => string>(
    (iso) => iso,
    (iso) => iso.replace(/[:.]/g, "-"),
    (iso) => iso.replace(/[:.]/g, "_"),
    (iso) => iso.replace(/[-:]/g, ""),
    (iso) => iso.replace(/\D/g, ""),
    (iso) => iso.slice(0, 10),
    (iso) => iso.slice(0, 13),
    (iso) => `${iso.slice(0, 19)}+01:00`,
    (iso) => `${iso.slice(0, 19)}-0500`,
    (iso) => iso.slice(0, 19).replace("T", " "),
    (iso) => iso.slice(0, 19).replace(/\D/g, "-"),
    (iso) => iso.slice(0, 16).replace(/\D/g, "_"),
    (iso) => iso.slice(0, 19).replace(/[-:]/g, "").replace("T", "_"),
    ...[8, 12, 14].map((length) => (iso) => iso.replace(/\D/g, "").slice(0, length)),
  );
  const moments = fc.date({ min: new Date("1990-01-01"), max: new Date("2099-12-31"), noInvalidDate: true });
  fc.assert(
    fc.property(moments, spellings, (moment, spell) => {
      expect(nameOf(`out/sales-${spell(moment.toISOString())}.csv`)).toBe("out/sales-{date}.csv");
    }),
    { numRuns: 2000 },
  );
});

test.each([
  ["out/sales20310301.csv.gz", "out/sales{date}.csv.gz"],
  ["out/2031-03-01.csv", "out/{date}.csv"],
  ["out/2031-03-01-2031-03-07.csv", "out/{date}-{date}.csv"],
  ["out/20310301_20310307.csv", "out/{date}_{date}.csv"],
  ["out/sales-2031-03-01-07.csv", "out/sales-{date}-07.csv"],
  ["out/sales-2031-03-01/part-0.csv", "out/sales-{date}"],
  ["build-20310301/out.csv", "build-20310301/out.csv"],
  ...["20311301", "2031-02-30", "2031-0301", "120310301", "203103011", "2031-03", "2031"].map((number) => [
    `out/order-${number}.csv`,
    `out/order-${number}.csv`,
  ]),
])("%s is %s", (path, expected) => {
  expect(nameOf(path)).toBe(expected);
  expect(nameOf(expected, { ...RULES, globs: true })).toBe(expected);
});

test("it is off by default, and changes a database's file but no table", () => {
  expect(nameOf("a-20310301.csv", { dates: true })).toBe("a-20310301.csv");
  expect(datasetOf(fromUri("sqlite:/a-20310301.db", "t_20310301"), RULES)).toEqual(
    fromUri("sqlite:/a-{date}.db", "t_20310301"),
  );
  expect(datasetOf(fromUri("bq://p.d.t_20310301"), RULES)).toEqual(fromUri("bq://p.d.t_20310301"));
});
