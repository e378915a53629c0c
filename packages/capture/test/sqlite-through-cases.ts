// What is seen behind a statement, and its rows, under every SQLite library.
import { expectEveryChangeSeen, randomTriggersJob } from "./sql/random-triggers";
import { stepsUnderRun } from "./sql/steps-under-run";
import type { Program } from "./support";

const SCHEMA = `
  CREATE TABLE customers (id integer PRIMARY KEY, name, email);
  CREATE TABLE orders (id, customer REFERENCES customers ON DELETE CASCADE);
  CREATE TABLE audit (what); CREATE TABLE mails (what); CREATE TABLE salaries (id);
  CREATE VIEW names AS SELECT id, name FROM customers;
  CREATE VIEW buyers AS SELECT name FROM names JOIN orders ON customer = names.id;
  CREATE TRIGGER gone AFTER DELETE ON orders BEGIN INSERT INTO audit VALUES (old.id); END;
  CREATE TRIGGER moved AFTER UPDATE OF email ON customers BEGIN INSERT INTO mails VALUES (new.email); END;
  CREATE TRIGGER named INSTEAD OF INSERT ON names BEGIN INSERT INTO customers (name) VALUES (new.name); END;
  CREATE VIRTUAL TABLE notes USING fts5(body);
  INSERT INTO customers VALUES (1, 'a', 'a'), (2, 'b', 'b'), (3, 'c', 'c'); INSERT INTO orders VALUES (1, 1), (2, 2)`;

/** `opening` is code that defines the class `Database`. */
export function testSqliteThrough(opening: string, settings: Partial<Program> = {}) {
  /** Runs each text in a step of its name, on a connection that did not make the schema. */
  async function run(texts: Record<string, string>, more = "") {
    const source = `
      ${opening}
      step("setup", () => { const other = new Database("shop.db"); other.exec(${JSON.stringify(SCHEMA)}); other.close(); });
      const db = new Database("shop.db");
      db.exec("PRAGMA foreign_keys = ON");
      for (const [name, text] of Object.entries(${JSON.stringify(texts)})) {
        step(name, () => text.split("; ").forEach((each) => db.prepare(each)[/^SELECT/.test(each) ? "all" : "run"]()));
      }
      ${more}`;
    return stepsUnderRun({ ...settings, source });
  }

  test("views, triggers and foreign keys count where they act", async () => {
    const { steps, events } = await run({
      view: "SELECT * FROM buyers",
      watched: "UPDATE customers SET email = 'x' WHERE id = 1",
      unwatched: "UPDATE customers SET name = 'x' WHERE id < 3",
      none: "DELETE FROM customers WHERE id = 99",
      cascade: "DELETE FROM customers WHERE id = 1",
      unchecked: "PRAGMA foreign_keys = OFF; DELETE FROM customers WHERE id = 2",
      redefined: "DROP VIEW names; CREATE VIEW names AS SELECT id, 1 AS name FROM salaries",
      afterwards: "SELECT * FROM buyers",
      text: "SELECT * FROM notes('milk'), json_each('[1]')",
    });
    expect(steps).toEqual({
      view: "buyers customers names orders >",
      watched: "> customers=1 mails",
      unwatched: "> customers=2",
      none: "> customers=0",
      cascade: "> audit customers=1 orders",
      unchecked: "> customers=1",
      redefined: "salaries > names",
      afterwards: "buyers names orders salaries >",
      text: "notes >",
    });
    const { inputs } = events.findLast(({ job }) => job.name === "job.view");
    const views = inputs.filter(({ facets }) => facets?.datasetType?.datasetType === "VIEW");
    expect(views.map(({ name }) => name)).toEqual(["buyers", "names"]);
  });

  test("rows count once they are committed, and a table that was made and dropped is scratch", async () => {
    const { steps } = await run({
      twice: "INSERT INTO audit VALUES (1), (2); INSERT INTO audit VALUES (3)",
      undone: "BEGIN; INSERT INTO audit VALUES (1); ROLLBACK",
      partly:
        "BEGIN; INSERT INTO audit VALUES (1); SAVEPOINT s; INSERT INTO audit VALUES (2), (3); ROLLBACK TO s; COMMIT",
      staged:
        "CREATE TABLE stage_1712 AS SELECT id FROM orders; INSERT INTO audit SELECT id FROM stage_1712; DROP TABLE stage_1712",
    });
    expect(steps).toEqual({ twice: "> audit=3", undone: "> audit=0", partly: "> audit=1", staged: "orders > audit=2" });
  });

  test("a table that a trigger also writes has no count, since a part would pass for the whole", async () => {
    const { steps } = await run({
      direct: "INSERT INTO customers (name) VALUES ('d')",
      both: "INSERT INTO customers (name) VALUES ('e'); INSERT INTO names (name) VALUES ('f')",
    });
    expect(steps).toEqual({ direct: "> customers=1", both: "> customers names" });
  });

  test("a definition that another connection changes counts", async () => {
    const { steps } = await run(
      { before: "SELECT * FROM names" },
      `step("setup", () => new Database("shop.db").exec("DROP VIEW names; CREATE VIEW names AS SELECT id FROM salaries"));
       step("after", () => db.prepare("SELECT * FROM names").all());`,
    );
    expect(steps).toEqual({ before: "customers names >", after: "names salaries >" });
  });

  test("on random schemas, every table whose rows change is a write", async () => {
    const source = `
      ${opening}
      function open(number) {
        const db = new Database(number + ".db");
        db.exec("PRAGMA foreign_keys = ON; PRAGMA synchronous = OFF; PRAGMA recursive_triggers = " + (number % 2));
        return (sql) => db.prepare(sql)[/^SELECT/.test(sql) ? "all" : "run"]();
      }
      ${randomTriggersJob(30)}`;
    expectEveryChangeSeen(await stepsUnderRun({ ...settings, source }));
  });
}
