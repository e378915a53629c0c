import { columnsOf } from "@lineage/sql";

const TABLES = { ships: ["id", "name", "tons"], trips: ["ship", "port", "miles"], log: ["line", "at"] };
const ask = (sql: string, tables: Record<string, string[]> = TABLES) =>
  columnsOf(sql, "postgres", (parts) => tables[parts.join(".")]);
const nameOf = ({ table = [], column }: { table?: string[]; column: string }) => [...table, column].join(".");
const MARKS = { copied: "", computed: "~", aggregated: "+", steers: "?" };

/** Each output as `name < sources`. `~` is computed, `+` aggregated, `?` steers, and `$` the caller. */
async function outputsOf(sql: string) {
  return (await ask(sql)).outputs.map((output) => {
    const sources = output.from.map((source) => MARKS[source.how] + nameOf(source)).sort();
    return [nameOf(output), "<", ...sources, ...(output.fromCaller ? ["$"] : [])].join(" ");
  });
}

test.each([
  ["SELECT name, tons * 2 AS twice, 1 AS one FROM ships", "name < ships.name", "twice < ~ships.tons", "one < $"],
  ["SELECT sum(miles) FILTER (WHERE port = 'x') FROM trips", "sum < +trips.miles ?trips.port"],
  ["SELECT CASE WHEN tons > 1 THEN name END AS big FROM ships", "big < ?ships.tons ~ships.name"],
  ["SELECT max(miles) OVER (PARTITION BY ship) FROM trips", "max < +trips.miles ?trips.ship"],
  ["SELECT name FROM ships UNION SELECT port FROM trips", "name < ships.name trips.port"],
  ["SELECT name FROM ships EXCEPT SELECT port FROM trips", "name < ?trips.port ships.name"],
  ["SELECT to_json(l) FROM log l", "to_json < ~log.at ~log.line"],
  ["SELECT n FROM ships, LATERAL (SELECT tons + miles FROM trips) x (n)", "n < ~ships.tons ~trips.miles"],
  [
    "WITH RECURSIVE r (a, b) AS (SELECT id, tons FROM ships UNION SELECT b, a FROM r) SELECT a FROM r",
    "a < ships.id ships.tons",
  ],
  ["INSERT INTO log SELECT name, now() FROM ships", "log.line < ships.name", "log.at < $"],
  [
    "INSERT INTO log (at, line) SELECT miles, port || $1 FROM trips",
    "log.at < trips.miles",
    "log.line < ~trips.port $",
  ],
  [
    "INSERT INTO ships (id) SELECT ship FROM trips ON CONFLICT (id) DO UPDATE SET tons = ships.tons + excluded.id",
    "ships.id < trips.ship",
    "ships.tons < ~ships.tons ~trips.ship",
  ],
  [
    "UPDATE ships SET name = port FROM trips WHERE ship = id RETURNING tons",
    "ships.name < trips.port",
    "tons < ships.tons",
  ],
  [
    "MERGE INTO ships USING trips ON id = ship WHEN NOT MATCHED THEN INSERT (name) VALUES (port)",
    "ships.name < trips.port",
  ],
  ["WITH old AS (DELETE FROM trips RETURNING port) INSERT INTO log (line) TABLE old", "log.line < trips.port"],
  ["COPY log FROM STDIN", "log.line < $", "log.at < $"],
  ["COPY (SELECT name FROM ships) TO STDOUT", "name < ships.name"],
  [
    "CREATE TABLE fleet (called) AS SELECT name FROM ships; TABLE fleet",
    "fleet.called < ships.name",
    "called < fleet.called",
  ],
])("%s", async (sql, ...expected) => {
  expect(await outputsOf(sql)).toEqual(expected);
});

test("columns that choose, join, group or order rows are filters", async () => {
  const { filters, used } = await ask(
    "SELECT max(name) FROM ships JOIN trips ON id = ship WHERE tons > 1 GROUP BY port",
  );
  expect(filters.map(nameOf)).toEqual(["ships.id", "ships.tons", "trips.port", "trips.ship"]);
  expect(used.map(nameOf)).toEqual(["ships.id", "ships.name", "ships.tons", "trips.port", "trips.ship"]);
});

const wide = Array.from({ length: 1000 }, (_, at) => `c${at}`);
const doubling = Array.from({ length: 30 }, (_, at) => `w${at + 1} AS (SELECT * FROM w${at} a, w${at} b)`);

test.each([
  ["an unknown table", "SELECT 'hunter2' FROM cargo", 'the catalog has no table "cargo"'],
  ["an unknown column", "SELECT mast, 'hunter2' FROM ships", 'there is no column "mast"'],
  ["an ambiguous column", "SELECT id FROM ships a, ships b", 'the column "id" is ambiguous'],
  ["the columns of a user's function", "SELECT * FROM manifest('hunter2')", "a * stands for the columns of a function"],
  ["a function that may be a column", "SELECT tons(s) FROM ships s", "may be a function, or a column"],
  ["bad syntax", "SELECT 'hunter2' 'hunter2' FROM", ""],
  ["a procedure", "CALL refit('hunter2')", ""],
  ["deep nesting", `SELECT ${"abs(".repeat(501)}1${")".repeat(501)}`, "it is nested more than 500 deep"],
  ["nesting past the parser's stack", `SELECT 1${" + 1".repeat(200_000)}`, ""],
  ["many columns", "SELECT * FROM wide a, wide b", "more than 1664 columns"],
  ["columns that double", `WITH w0 AS (TABLE log), ${doubling} TABLE w30`, "more than 1664 columns"],
  ["a long text", `SELECT 1${" ".repeat(2 ** 20)}`, "it is longer than 1 MB"],
])("refuses %s, with no value in the error, and works afterwards", async (_title, sql, reason) => {
  const message = await ask(sql, { ...TABLES, wide }).then(JSON.stringify, (error) => error.message);
  expect(message).toMatch(/^Cannot tell which columns the SQL touches: (?!.*hunter2)/);
  expect(message).toContain(reason);
  expect(await outputsOf("SELECT at FROM log")).toEqual(["at < log.at"]);
});

test("wrong arguments are named", async () => {
  await expect(columnsOf("SELECT 1", "mysql" as never, () => [])).rejects.toThrow('dialect must be "postgres"');
  await expect(columnsOf("TABLE log", "postgres", (async () => []) as never)).rejects.toThrow("no promise");
});
