// What every SQLite library must do. The quick tests run it on libsql, and the slower ones on the others.
import { testSqliteThrough } from "./sqlite-through-cases";
import { type Program, runBothWays } from "./support";

/** `opening` is code that defines the class `Database`. It gives the function that runs more programs. */
export function testSqlite(opening: string, settings: Partial<Program> = {}) {
  async function run(body: string) {
    const source = `
      const { Metrics: { step } } = require("@lineage/core");
      const attempt = (work) => { try { console.log(JSON.stringify(work())); } catch (error) { console.log(error.message); } };
      ${opening}
      ${body}`;
    const { status, stderr, folder, steps, problems, messages } = await runBothWays({ ...settings, source });
    expect(status === 0 ? "" : stderr).toBe("");
    const short = (names) => names.map((name) => name.replace(`custom:\`sqlite:${folder}/`, "").replace("`.", " "));
    const entries = Object.entries<any>(steps).filter(([step]) => step !== "setup");
    const found = entries.map(([step, { sources, sinks }]) => [step, { read: short(sources), wrote: short(sinks) }]);
    return { steps: Object.fromEntries(found), problems, messages };
  }

  testSqliteThrough(opening, settings);

  test("each way to run a statement records in the step that ran it, and a failure records nothing", async () => {
    const { steps, problems } = await run(`
      const db = new Database("shop.db");
      step("setup", () => db.exec("CREATE TABLE a (x UNIQUE); CREATE TABLE b (x); CREATE TABLE c (x); INSERT INTO a VALUES (1), (2)"));
      const select = step("prepare", () => db.prepare("SELECT x FROM a"));
      step("all", () => attempt(() => select.all()));
      step("get", () => attempt(() => db.prepare("SELECT x FROM main.A WHERE x = ?").get(2).x));
      step("iterate", () => { for (const row of select.iterate()) console.log(row.x); });
      step("run", () => attempt(() => db.prepare("INSERT INTO b SELECT x FROM a").run().changes));
      step("exec", () => db.exec("DELETE FROM b; INSERT INTO c SELECT x FROM b"));
      step("rolled back", () => db.exec("BEGIN; INSERT INTO c VALUES (1); ROLLBACK"));
      step("fails", () => {
        attempt(() => db.exec("INSERT INTO missing VALUES ('secret')"));
        attempt(() => db.prepare("INSERT INTO a VALUES (1)").run());
        attempt(() => [...db.prepare("SELECT abs(-9223372036854775807 - x) FROM a").iterate()]);
      });
      step("no datasets", () => {
        attempt(() => db.prepare("SELECT name FROM sqlite_master").all());
        new Database(":memory:").exec("CREATE TABLE m (x); INSERT INTO m VALUES (1)");
      });
      process.chdir("..");
      step("elsewhere", () => select.all());`);
    const readsA = { read: ["shop.db a"], wrote: [] };
    expect(steps).toEqual({
      all: readsA,
      get: readsA,
      iterate: readsA,
      elsewhere: readsA,
      run: { read: ["shop.db a"], wrote: ["shop.db b"] },
      exec: { read: ["shop.db b"], wrote: ["shop.db b", "shop.db c"] },
      "rolled back": { read: [], wrote: ["shop.db c"] },
    });
    expect(problems).toEqual([]);
  });

  test("a name with no schema is found among temporary, main and attached tables, as SQLite finds it", async () => {
    const { steps, problems } = await run(`
      step("setup", () => {
        for (const [file, tables] of [["main.db", "both here gone"], ["old.db", "both there"], ["last.db", "far"]]) {
          const each = new Database(file);
          for (const table of tables.split(" ")) each.exec("CREATE TABLE " + table + " (x)");
          each.close();
        }
      });
      const db = new Database("main.db");
      db.exec("ATTACH 'old.db' AS old");
      db.prepare("ATTACH ? AS extra").run("last.db");
      step("search", () => db.exec("INSERT INTO both SELECT x FROM there UNION SELECT x FROM far"));
      step("qualified", () => db.exec("INSERT INTO old.both SELECT x FROM here"));
      step("temporary", () => {
        db.exec("CREATE TEMP TABLE here AS SELECT x FROM here; INSERT INTO here VALUES (1)");
        db.exec("ALTER TABLE here RENAME TO moved; DROP TABLE moved");
      });
      step("after", () => db.exec("DELETE FROM here"));
      step("uncommitted", () => db.exec("BEGIN; CREATE TABLE there (x); SELECT x FROM there; COMMIT"));
      step("drop", () => db.exec("DROP TABLE gone; DROP TABLE IF EXISTS never"));
      step("in memory", () => new Database(":memory:").exec("ATTACH 'old.db' AS o; CREATE TABLE m AS SELECT x FROM there"));`);
    expect(steps).toEqual({
      search: { read: ["last.db far", "old.db there"], wrote: ["main.db both"] },
      qualified: { read: ["main.db here"], wrote: ["old.db both"] },
      temporary: { read: ["main.db here"], wrote: [] },
      after: { read: [], wrote: ["main.db here"] },
      uncommitted: { read: ["main.db there"], wrote: ["main.db there"] },
      drop: { read: [], wrote: ["main.db gone", "main.db never"] },
      "in memory": { read: ["old.db there"], wrote: [] },
    });
    expect(problems).toEqual([]);
  });

  test("a file that cannot be told is a problem, which holds none of the SQL", async () => {
    const { steps, problems, messages } = await run(`
      const db = new Database("main.db");
      step("load", () => db.exec("ATTACH 'sec' || 'ret.db' AS s; CREATE TABLE s.hidden (x)"));`);
    expect({ steps, problems }).toEqual({ steps: {}, problems: ["unknown-schema"] });
    expect(messages.join()).not.toMatch(/ret\.db|hidden/);
  });

  return run;
}
