import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { type Dialect, loadPostgresParser, statementsOf } from "@lineage/sql/internal";

beforeAll(loadPostgresParser);

const DIALECTS: Dialect[] = ["postgres", "mysql", "sqlite"];
const options = { cwd: join(__dirname, ".."), encoding: "utf8" } as const;
const repeat = (count: number, text: (i: number) => string) => Array.from({ length: count }, (_, i) => text(i));

/** Reads the text that `expression` makes in a process with a small heap. Gives how many statements write each table. */
function readInHeap(megabytes: number, dialect: Dialect, expression: string): unknown {
  const source = `
    const { loadPostgresParser, statementsOf } = require("@lineage/sql/internal");
    const repeat = (count, text) => Array.from({ length: count }, (_, i) => text(i)).join("");
    loadPostgresParser().then(() => {
      const counts = {};
      for (const { writes, unclear } of statementsOf(${expression}, "${dialect}")) {
        counts[unclear ?? writes] = (counts[unclear ?? writes] ?? 0) + 1;
      }
      console.log(JSON.stringify(counts));
    });`;
  const { stdout, stderr } = spawnSync(process.execPath, [`--max-old-space-size=${megabytes}`, "-e", source], options);
  expect(stderr).toBe("");
  return JSON.parse(stdout);
}

test.each(DIALECTS)("%s: 50,000 INSERTs are read in a heap of 64 MB", (dialect) => {
  const dump = "repeat(50000, (i) => `INSERT INTO t${i % 2} (id, note, more) VALUES (${i}, 'note ${i}', NULL);\\n`)";
  expect(readInHeap(64, dialect, dump)).toEqual({ t0: 25_000, t1: 25_000 });
});

test("a dump of 13 MB that sets its path is read in a heap of 256 MB", () => {
  const rows = "repeat(200000, (i) => `INSERT INTO public.orders VALUES (${i}, 'note ${i}', now());\\n`)";
  const dump = `"SELECT pg_catalog.set_config('search_path', '', false);" + ${rows}`;
  expect(readInHeap(256, "postgres", dump)).toEqual({ "": 1, "public,orders": 200_000 });
});

test("a statement whose tree might not fit in the heap is not parsed", () => {
  const update = (values: number) => `"UPDATE t SET a = f(" + "b,".repeat(${values}) + "b)"`;
  expect(readInHeap(64, "postgres", update(50_000))).toEqual({ t: 1 });
  expect(readInHeap(64, "postgres", update(250_000))).toEqual({ "it is too long for the heap that is left": 1 });
});

test.each(DIALECTS)("%s: after many rows that are alike, one that only looks so is read", (dialect) => {
  const alike = repeat(300, (i) => `(${i}, 'a''s', -1.5, NULL)`).join();
  const backslash = dialect === "mysql" ? String.raw`'\', 1, 1), ((SELECT 1 FROM c)'` : String.raw`'\'`;
  const sql = `INSERT INTO a VALUES ${alike}, (1, ${backslash}, 1, 1), (1, '', (SELECT 1 FROM b), 1)`;
  expect(statementsOf(sql, dialect)).toMatchObject([{ reads: [["b"]], writes: [["a"]] }]);
});

test.each([
  ["longer than 64 MB", () => `DELETE FROM a;${" ".repeat(2 ** 26)}`],
  ["longer than 512 KB without its values", () => `DELETE FROM a; SELECT ${"b,".repeat(2 ** 18)} b`],
  ["over 2 MB of different statements", () => repeat(2100, (i) => `DELETE FROM t${i}${"x".repeat(1000)};`).join("")],
])("nothing is parsed of a text that is %s", (reason, text) => {
  const unclear = expect.stringContaining(reason);
  expect(statementsOf(text(), "postgres")).toEqual([{ reads: [], writes: [], effects: [], unclear }]);
});

test.each(DIALECTS)("%s: a long list after IN, and rows that call a function, are within the limit", (dialect) => {
  const list = `DELETE FROM a WHERE i IN (${repeat(100_000, String).join()})`;
  const rows = `INSERT INTO a VALUES ${repeat(30_000, (i) => `(${i}, lower('${i}'))`).join()}`;
  for (const sql of [list, rows]) expect(statementsOf(sql, dialect)).toMatchObject([{ writes: [["a"]] }]);
});

test.each<[Dialect, string]>([
  ["postgres", "CREATE RULE r AS ON INSERT TO a DO (DELETE FROM b; DELETE FROM c)"],
  ["postgres", "CREATE PROCEDURE p() BEGIN ATOMIC DELETE FROM b; DELETE FROM c; END"],
  ["mysql", "CREATE PROCEDURE p() BEGIN IF 1 THEN DELETE FROM b; END IF; BEGIN END; DELETE FROM c; END"],
  ["sqlite", "CREATE TRIGGER g AFTER INSERT ON a BEGIN SELECT CASE 1 WHEN 1 THEN 2 END; DELETE FROM c; END"],
])("%s: a semicolon does not end %s", (dialect, definition) => {
  const statements = statementsOf(`${definition};; DELETE FROM z`, dialect);
  expect(statements.map(({ writes, unclear }) => unclear ?? writes.join())).toEqual(["", "z"]);
});

test("an INSERT that starts like the one before it is read to its end", () => {
  const ends = ["(1)", "((TABLE b))", "(1) RETURNING (TABLE c)", "(2)"];
  const statements = statementsOf(ends.map((end) => `INSERT INTO a VALUES ${end}`).join(";"), "postgres");
  expect(statements.map(({ reads }) => reads.join())).toEqual(["", "b", "c", ""]);
});

test.each([
  ["--jitless", `exec "$0" --jitless -e "$1"`],
  ["ulimit -v", `ulimit -v 4000000; exec "$0" -e "$1"`],
])("under %s, the parser says why it cannot load, and prints nothing", (_, script) => {
  const source = `
    const { error } = console;
    require("@lineage/sql").tablesOf("TABLE a", "postgres")
      .then(() => "loaded", ({ message }) => message)
      .then((outcome) => console.log(outcome, console.error === error));`;
  const { stdout, stderr } = spawnSync("sh", ["-c", script, process.execPath, source], options);
  // Newer versions of Node do without the large reservation of memory where there is a limit.
  expect(stdout).toMatch(/(?:needs WebAssembly.*|loaded) true\n$/);
  // Node 20 has a warning of its own about --jitless.
  expect(stderr.replace(/^Warning: disabling flag.*\n/, "")).toBe("");
});
