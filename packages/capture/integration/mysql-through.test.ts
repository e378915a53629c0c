import { symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { type MariadbServer, startMariadbServer } from "@lineage/mariadb-server";
import { createConnection } from "mysql2/promise";
import { expectEveryChangeSeen, randomTriggersJob } from "../test/sql/random-triggers.js";
import { stepsUnderRun } from "../test/sql/steps-under-run.js";

const SCHEMA = `
  DROP DATABASE IF EXISTS shop; CREATE DATABASE shop; USE shop;
  CREATE TABLE customers (id int PRIMARY KEY, name text);
  CREATE TABLE orders (id int, customer int, FOREIGN KEY (customer) REFERENCES customers (id) ON DELETE CASCADE);
  CREATE TABLE audit (what int); CREATE TABLE totals (n int); CREATE TABLE salaries (id int);
  CREATE VIEW names AS SELECT id, name FROM customers;
  CREATE VIEW buyers AS SELECT name FROM names JOIN orders ON customer = names.id;
  CREATE TRIGGER gone AFTER DELETE ON orders FOR EACH ROW INSERT INTO audit VALUES (old.id);
  CREATE FUNCTION paid() RETURNS int READS SQL DATA RETURN (SELECT count(*) FROM salaries);
  CREATE PROCEDURE rebuild() BEGIN DELETE FROM totals; INSERT INTO totals SELECT count(*) + paid() FROM orders; END;
  CREATE PROCEDURE empty_it(t text) BEGIN DELETE FROM totals; EXECUTE IMMEDIATE concat('DELETE FROM ', t); END;
  INSERT INTO customers VALUES (1, 'a'), (2, 'b'), (3, 'c'); INSERT INTO orders VALUES (1, 1), (2, 2), (3, 3);
  CREATE OR REPLACE USER porter@'127.0.0.1'; GRANT SELECT ON shop.* TO porter@'127.0.0.1';
  GRANT DELETE ON shop.customers TO porter@'127.0.0.1';
  CREATE OR REPLACE USER clerk@'127.0.0.1'; GRANT SELECT, DELETE, EXECUTE ON shop.* TO clerk@'127.0.0.1'`;

async function load(server: MariadbServer) {
  const connection = await createConnection({ uri: server.url, multipleStatements: true });
  await connection.query(SCHEMA);
  await connection.end();
}

/** Runs each text in a step of its name. `settings` is code. */
function run(settings: string, texts: Record<string, string>) {
  const source = `
    const db = await require("mysql2/promise").createConnection(${settings});
    for (const [name, text] of Object.entries(${JSON.stringify(texts)})) {
      await step(name, async () => { for (const each of text.split("; ")) await db.query(each); });
    }
    await db.end();`;
  return stepsUnderRun({ source });
}

const asUser = ({ host, port }: MariadbServer, user = "root") => JSON.stringify({ host, port, user, database: "shop" });

let server: MariadbServer;
beforeAll(async () => (server = await startMariadbServer()));
beforeEach(() => load(server));
afterAll(() => server?.stop());

test("views, triggers, foreign keys and routines count where they act", async () => {
  const { steps } = await run(asUser(server), {
    view: "SELECT * FROM buyers",
    through: "UPDATE names SET name = 'x' WHERE id = 1",
    trigger: "DELETE FROM orders WHERE id = 1",
    none: "DELETE FROM orders WHERE id = 99",
    // MySQL fires no trigger for what a foreign key does.
    cascade: "DELETE FROM customers WHERE id = 2",
    unchecked: "SET foreign_key_checks = 0; DELETE FROM customers WHERE id = 3",
    function: "SELECT paid(), lower('A')",
    procedure: "CALL rebuild()",
    dynamic: "CALL empty_it('audit')",
    redefined: "CREATE OR REPLACE VIEW names AS SELECT id, 1 AS name FROM salaries",
    afterwards: "SELECT * FROM buyers",
  });
  expect(steps).toEqual({
    view: "buyers customers names orders >",
    through: "> customers=1 names",
    trigger: "> audit orders=1",
    none: "> orders=0",
    cascade: "> customers=1 orders",
    unchecked: "> customers=1",
    function: "salaries >",
    procedure: "orders salaries > totals",
    dynamic: "> totals ! shop.empty_it",
    redefined: "salaries > names",
    afterwards: "buyers names orders salaries >",
  });
});

test("a definition that the role may not read is a problem, with its owner as the subject", async () => {
  const { steps, events } = await run(asUser(server, "clerk"), {
    table: "SELECT * FROM orders",
    view: "SELECT * FROM buyers",
    procedure: "CALL rebuild()",
    trigger: "DELETE FROM orders WHERE id = 1",
  });
  expect(steps).toEqual({
    table: "orders >",
    view: "buyers > ! shop.buyers",
    trigger: "> orders=1 ! shop.orders",
  });
  // A step that has no dataset is no run, so its problem is the job's.
  const { subjects } = events.at(-1).run.facets.lineage_problems;
  expect(subjects).toContainEqual({ code: "unreadable-sql", subject: "shop.rebuild" });
});

test("a foreign key whose action the role is not told is a problem", async () => {
  const { steps } = await run(asUser(server, "porter"), { cascade: "DELETE FROM customers WHERE id = 1" });
  expect(steps).toEqual({ cascade: "> customers=1 ! shop.orders" });
});

test("a joined update that does not say whose column it sets keeps its tables, and is a problem", async () => {
  const { steps } = await run(asUser(server), { joined: "UPDATE totals JOIN audit ON n = what SET n = 1" });
  expect(steps).toEqual({ joined: "audit totals > ! shop.totals" });
});

test("a file on the server is a problem", async () => {
  const file = `${server.socket}.csv`;
  const { steps } = await run(asUser(server), {
    out: `SELECT id FROM orders INTO OUTFILE '${file}'`,
    in: `LOAD DATA INFILE '${file}' INTO TABLE totals`,
  });
  expect(steps).toEqual({ out: "orders > ! shop.orders", in: "> totals=3 ! shop.totals" });
});

test("a replaced row counts once, one that is rolled back never, and a table that was made and dropped is scratch", async () => {
  const { steps } = await run(asUser(server), {
    upsert: "INSERT INTO customers VALUES (1, 'z') ON DUPLICATE KEY UPDATE name = 'z'",
    upserts: "INSERT INTO customers VALUES (1, 'y'), (9, 'y') ON DUPLICATE KEY UPDATE name = 'y'",
    unchanged: "INSERT INTO customers VALUES (1, 'n'), (2, 'n') ON DUPLICATE KEY UPDATE id = id",
    replaced: "REPLACE INTO customers VALUES (9, 'r'), (10, 'r')",
    undone: "BEGIN; INSERT INTO audit VALUES (1); ROLLBACK",
    kept: "BEGIN; INSERT INTO audit VALUES (1), (2); COMMIT",
    staged:
      "CREATE TABLE stage_1712 SELECT id FROM orders; INSERT INTO audit SELECT id FROM stage_1712; DROP TABLE stage_1712",
  });
  expect(steps).toEqual({
    upsert: "> customers=1",
    upserts: "> customers=2",
    unchanged: "> customers=0",
    replaced: "> customers=2 orders",
    undone: "> audit=0",
    kept: "> audit=2",
    staged: "orders > audit=3",
  });
});

test("asking for definitions does not change what the job is told of its last statement", async () => {
  const source = `
    const db = await require("mysql2/promise").createConnection(${asUser(server)});
    await db.query("CREATE VIEW fresh AS SELECT 1 AS x");
    await db.query("INSERT INTO audit VALUES (1), (2)");
    await db.query("CREATE TRIGGER later BEFORE INSERT ON totals FOR EACH ROW SET new.n = 1");
    console.log(JSON.stringify((await db.query("SELECT row_count() AS n FROM fresh"))[0]));
    await db.end();`;
  expect((await stepsUnderRun({ source })).stdout).toBe('[{"n":0}]\n');
});

describe("a server that no host names", () => {
  async function serverOf(settings: string, aliases = {}) {
    const source = `
      const db = await require("mysql2/promise").createConnection({ ${settings}, user: "root", database: "shop" });
      await db.query("SELECT * FROM orders");
      await db.end();`;
    const files = { "lineage.config.json": JSON.stringify({ rules: { aliases } }) };
    const { inputs, run } = (await stepsUnderRun({ source, files })).events.at(-1);
    return [`${inputs[0].namespace} ${inputs[0].name}`, ...(run.facets.lineage_problems?.subjects ?? [])];
  }

  test("is this machine's behind a plain socket, and an instance behind Cloud SQL's", async () => {
    const cloudSql = join(dirname(server.socket), "acme-prod:us-east1:main");
    symlinkSync(server.socket, cloudSql);
    expect(await serverOf(`socketPath: "${server.socket}"`)).toEqual(["mysql://localhost:3306 shop.orders"]);
    expect(await serverOf(`socketPath: "${cloudSql}"`)).toEqual(["cloudsql_mysql acme-prod.us-east1.main.shop.orders"]);
  });

  test("is a problem behind a stream, until an alias or a host names it", async () => {
    const stream = `stream: () => require("node:net").connect(${server.port}, "${server.host}")`;
    const problem = { code: "unknown-server", subject: "mysql://localhost:3306" };
    expect(await serverOf(stream)).toEqual(["mysql://localhost:3306 shop.orders", problem]);
    expect(await serverOf(stream, { [problem.subject]: "mysql://db" })).toEqual(["mysql://db:3306 shop.orders"]);
    expect(await serverOf(`${stream}, host: "db"`)).toEqual(["mysql://db:3306 shop.orders"]);
  });
});

test("where the server ignores case, a table has one name, and a temporary one none", async () => {
  const lowering = await startMariadbServer(["--lower-case-table-names=1"]);
  try {
    await load(lowering);
    const { steps } = await run(asUser(lowering), {
      three: "SELECT * FROM ORDERS; SELECT * FROM Shop.Orders; SELECT * FROM orders",
      temporary: "CREATE TEMPORARY TABLE Work SELECT * FROM Names; DELETE FROM WORK",
    });
    expect(steps).toEqual({ three: "orders >", temporary: "customers names >" });
  } finally {
    await lowering.stop();
  }
});

test("on random schemas, every table whose rows change is a write", async () => {
  const source = `
    const db = await require("mysql2/promise").createConnection(${asUser(server)});
    async function open(number) {
      await db.query("CREATE DATABASE random" + number);
      await db.query("USE random" + number);
      return async (sql) => (await db.query(sql))[0];
    }
    ${randomTriggersJob(25)}
    await db.end();`;
  expectEveryChangeSeen(await stepsUnderRun({ source }));
});
