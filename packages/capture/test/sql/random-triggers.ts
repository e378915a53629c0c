// Random schemas of views, triggers and foreign keys for MySQL and SQLite. The truth is which tables' rows differ afterwards.
import fc from "fast-check";

const TABLES = ["t0", "t1", "t2", "t3", "t4", "t5"];
const kind = fc.constantFrom("INSERT", "UPDATE", "DELETE");
const table = fc.nat(TABLES.length - 1);
const change = fc.record({ kind, column: fc.constantFrom("id", "v"), row: fc.nat(4), replaces: fc.boolean() });
const action = fc.constantFrom("CASCADE", "SET NULL");

const worlds = fc.record({
  keys: fc.array(fc.record({ parent: table, onDelete: action, onUpdate: action }), { minLength: 6, maxLength: 6 }),
  triggers: fc.array(fc.record({ on: table, to: table, kind, timing: fc.constantFrom("BEFORE", "AFTER"), change })),
  statements: fc.array(fc.record({ table, change }), { minLength: 8, maxLength: 8 }),
});

function sqlOf(target: string, { kind, column, row, replaces }) {
  if (kind === "DELETE") return `DELETE FROM ${target} WHERE id = ${row}`;
  if (kind === "UPDATE") return `UPDATE ${target} SET ${column} = ${column} + 10 WHERE id = ${row}`;
  return replaces
    ? `REPLACE INTO ${target} (id, v) VALUES (${row}, 7)`
    : `INSERT INTO ${target} (id, v) VALUES (${row + 4}, 7)`;
}

function scriptsOf({ keys, triggers, statements }) {
  const definitions = TABLES.flatMap((name, at) => {
    const { parent, onDelete, onUpdate } = keys[at];
    const key = `, FOREIGN KEY (up) REFERENCES t${parent} (id) ON DELETE ${onDelete} ON UPDATE ${onUpdate}`;
    return [
      `CREATE TABLE ${name} (id int PRIMARY KEY, v int, up int${parent < at ? key : ""})`,
      `INSERT INTO ${name} VALUES (1, 1, 1), (2, 2, 2), (3, 3, 3)`,
    ];
  });
  // A trigger changes only a later table, since MySQL refuses one that leads back to its own.
  for (const [at, { on, to, kind, timing, change }] of triggers.filter(({ on, to }) => on < to).entries()) {
    definitions.push(
      `CREATE TRIGGER g${at} ${timing} ${kind} ON t${on} FOR EACH ROW BEGIN ${sqlOf(`t${to}`, change)}; END`,
    );
  }
  return { definitions, statements: statements.map(({ table, change }) => sqlOf(`t${table}`, change)) };
}

/**
 * The body of a job, for which `open(number)` must give a function that runs SQL in a new database, and gives its rows.
 * It prints the tables that each statement changed, by the name of its step.
 */
export function randomTriggersJob(schemas: number) {
  const scripts = fc.sample(worlds, { seed: 26, numRuns: schemas }).map(scriptsOf);
  return `
    const changed = {};
    for (const [number, { definitions, statements }] of ${JSON.stringify(scripts)}.entries()) {
      const sql = await step("setup", () => open(number));
      for (const each of definitions) await step("setup", () => sql(each));
      const rowsOf = async (table) => [table, JSON.stringify(await sql("SELECT * FROM " + table + " ORDER BY id"))];
      const contents = () => step("setup", () => Promise.all(${JSON.stringify(TABLES)}.map(rowsOf)));
      for (const [at, each] of statements.entries()) {
        const before = new Map(await contents());
        await step(number + "_" + at, async () => { try { await sql(each); } catch {} });
        changed[number + "_" + at] = (await contents()).filter(([table, rows]) => rows !== before.get(table)).map(([table]) => table);
      }
    }
    console.log(JSON.stringify(changed));`;
}

export function expectEveryChangeSeen({ steps, stdout }) {
  const changed = Object.entries<string[]>(JSON.parse(stdout));
  const writesOf = (step) => steps[step]?.split(">")[1] ?? "";
  const missed = changed.flatMap(([step, tables]) =>
    tables.filter((each) => !writesOf(step).includes(each)).map((each) => [step, each]),
  );
  expect(missed).toEqual([]);
  expect(Object.values<string>(steps).filter((summary) => summary.includes("!"))).toEqual([]);
  expect(changed.filter(([, tables]) => tables.length > 1).length).toBeGreaterThan(changed.length / 10);
}
