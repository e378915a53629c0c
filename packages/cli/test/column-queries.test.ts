import { eventsOf, flows, local, run, table, withColumns } from "./events-support";
import { lineage } from "./support";

const PUBLIC = "postgres://db:5432/shop.public";
const customers = withColumns(table("customers"), "id", "email");
const contacts = withColumns(table("contacts"), "domain");

function ask(...args: string[]) {
  const events = eventsOf(
    run("split", [customers], [contacts], flows("customers.email > contacts.domain computed")),
    run("count", [customers], [], flows("customers.email > job filters", "customers.id > job")),
    run("export", [contacts], [local("contacts.csv")]),
  );
  const { status, stdout, stderr } = lineage([...args, ...events]);
  return { status, lines: stdout.split("\n").slice(0, -1), stderr };
}

test("a tree says how a column is derived, what only may hold it, and who only filters by it", () => {
  expect(ask("downstream", "customers", "--column", "email")).toEqual({
    status: 0,
    stderr: "",
    lines: [
      `${PUBLIC}.customers.email`,
      "├─ ✓ count  completed, 2031-03-01 00:00:00Z  (only filters by it)",
      "└─ ✓ split  completed, 2031-03-01 00:00:00Z",
      `   └─ ${PUBLIC}.contacts.domain  (computed)`,
      "      └─ ✓ export  completed, 2031-03-01 00:00:00Z",
      "         └─ contacts.csv  (may hold it)",
    ],
  });
});

test("NAME.COLUMN is a column where no dataset fits, in any case, and JSON is what the library gives", () => {
  expect(JSON.parse(ask("upstream", "contacts.DOMAIN", "--format", "json").lines.join(""))).toMatchObject({
    columns: [{ ...table("customers"), column: "email", certain: true }],
    jobs: [{ name: "split" }],
  });
  expect(ask("upstream", "contacts.csv", "--depth", "1").lines[0]).toMatch(/^contacts\.csv /);
});

test.each([[["customers", "--column", "emial"]], [["customers.emial"]]])("%j gets the nearest column", (args) => {
  const stderr = expect.stringMatching(/no known column of .*customers has that name; the nearest:\n {2}email\n$/);
  expect(ask("downstream", ...args)).toEqual({ status: 2, lines: [], stderr });
});

test("a dataset with no known columns takes any, and says so", () => {
  const { status, lines, stderr } = ask("upstream", "contacts.csv", "--column", "x");
  expect([status, stderr]).toEqual([0, expect.stringContaining("no column of that dataset is known")]);
  expect(lines.at(-1)).toContain("customers.email  (computed; may be a source)");
});
