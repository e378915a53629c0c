import { type PostgresServer, startPostgresServer } from "@lineage/postgres-server";
import { aliasesOf, clientJob } from "../test/sql/postgres-clients.js";
import { runJob } from "./lineage-run.js";
import { edgesIn, problemsIn, runTracked } from "./tracked-jobs.js";

const plpgsql = (head: string, body: string) => `CREATE ${head} LANGUAGE plpgsql AS $$ ${body} $$;`;
const trigger = (name: string, when: string, body: string) =>
  `${plpgsql(`FUNCTION ${name}() RETURNS trigger`, body)} CREATE TRIGGER ${name} ${when} EXECUTE FUNCTION ${name}();`;

const SCHEMA = `
  CREATE TABLE people (id int PRIMARY KEY, email varchar(80), age int); INSERT INTO people VALUES (1, 'a@b.test', 30);
  CREATE TABLE cities (name text); INSERT INTO cities VALUES ('Ulm');
  CREATE TABLE out (x text, y text); INSERT INTO out VALUES ('', '');
  CREATE TABLE turned (a text, b text); CREATE TABLE audit (new text, old text);
  CREATE VIEW adults AS SELECT email AS address FROM people WHERE age > 17;
  CREATE VIEW shouted AS SELECT upper(address) AS loud FROM adults;
  CREATE VIEW front AS SELECT y AS first FROM out;
  CREATE MATERIALIZED VIEW oldest AS SELECT max(age) AS age FROM people;
  CREATE TABLE watched (v text, w text); INSERT INTO watched VALUES ('', '');
  ${trigger("watch", "AFTER UPDATE ON watched FOR EACH ROW", "BEGIN INSERT INTO audit VALUES (NEW.v, OLD.w); RETURN NULL; END")}
  CREATE TABLE tidied (raw text, tidy text, other text);
  ${trigger("tidy", "BEFORE INSERT ON tidied FOR EACH ROW", "BEGIN NEW.tidy := trim(NEW.raw); RETURN NEW; END")}
  CREATE TABLE aliased (v text);
  ${trigger("alias", "AFTER INSERT ON aliased FOR EACH ROW", "DECLARE n ALIAS FOR new; BEGIN INSERT INTO out (x) VALUES (n.v); RETURN NULL; END")}
  CREATE TABLE indexed (body text, words tsvector);
  CREATE TRIGGER words BEFORE INSERT ON indexed FOR EACH ROW EXECUTE FUNCTION tsvector_update_trigger(words, 'pg_catalog.simple', body);
  CREATE TABLE derived (v text, size int GENERATED ALWAYS AS (length(v)) STORED);
  CREATE TABLE owners (key text PRIMARY KEY); INSERT INTO owners VALUES ('k');
  CREATE TABLE pets (owner text REFERENCES owners ON UPDATE CASCADE);
  CREATE TABLE parent (v text); CREATE TABLE child (extra text) INHERITS (parent);
  CREATE FUNCTION email_of(who int) RETURNS text LANGUAGE sql AS 'SELECT email FROM people WHERE id = who';
  CREATE FUNCTION everyone() RETURNS SETOF people LANGUAGE sql AS 'SELECT * FROM people';
  CREATE FUNCTION city(text, text) RETURNS text LANGUAGE sql AS 'SELECT name FROM cities';
  CREATE OPERATOR ### (FUNCTION = city, LEFTARG = text, RIGHTARG = text);
  CREATE VIEW placed AS SELECT x ### x AS place FROM out;
  CREATE FUNCTION stamp() RETURNS void LANGUAGE sql AS $$ INSERT INTO out (x) VALUES (current_setting('app.who', true)) $$;
  ${plpgsql("FUNCTION tell() RETURNS void", "BEGIN RAISE NOTICE '%', (SELECT name FROM cities); END")}
  ${plpgsql("PROCEDURE carry()", "DECLARE v text; BEGIN SELECT email INTO v FROM people; INSERT INTO out (x) VALUES (v); END")}
  ${plpgsql("PROCEDURE hide()", "#variable_conflict use_variable\nDECLARE name text := (SELECT email FROM people); BEGIN INSERT INTO out (x) SELECT name FROM cities; END")}
`;

const EMAIL_COPIED = ["people.email copied out.x"];
const STAGED = [
  "CREATE TABLE stage AS SELECT email FROM people",
  "INSERT INTO out SELECT * FROM stage",
  "DROP TABLE stage",
];

/** A job's statements, and all the edges of its event. */
const CASES: Record<string, [statements: string[], edges: string[]]> = {
  "each way in which a column is used": [
    ["INSERT INTO out SELECT max(email), CASE WHEN age > 1 THEN name END FROM people, cities WHERE id > 0 GROUP BY 2"],
    [
      "people.email aggregated out.x",
      "people.age steers out.y",
      "cities.name computed out.y",
      "people.id filters out",
      "people.age filters out",
      "cities.name filters out",
    ],
  ],
  "what the job is given, and what it gives": [
    ["SELECT email FROM people WHERE id = 1", "UPDATE out SET y = 'new'"],
    ["people.email copied job", "people.id filters job", "job may out.y"],
  ],
  "a count, which takes no column": [["SELECT count(*) FROM people"], ["people filters job"]],
  "a view of a view": [
    ["INSERT INTO out (x) TABLE shouted"],
    [
      "shouted.loud copied out.x",
      "adults.address computed shouted.loud",
      "people.email copied adults.address",
      "people.age filters adults",
    ],
  ],
  "a write through a view": [
    ["INSERT INTO front SELECT email FROM people"],
    ["people.email copied front.first", "front.first copied out.y", "out.y copied front.first"],
  ],
  "an operator of the user's in a view": [
    ["SELECT count(*) FROM placed"],
    ["placed filters job", "out.x computed placed.place", "out.x may placed", "cities.name may placed"],
  ],
  "a refresh": [["REFRESH MATERIALIZED VIEW oldest"], ["people.age aggregated oldest.age"]],
  "NEW and OLD": [
    ["UPDATE watched SET v = email FROM people"],
    ["people.email copied watched.v", "watched.v copied audit.new", "watched.w copied audit.old"],
  ],
  "a trigger that sets NEW": [
    ["INSERT INTO tidied SELECT email FROM people"],
    ["people.email copied tidied.raw", "tidied.raw may tidied.tidy"],
  ],
  "another name for NEW": [["INSERT INTO aliased TABLE cities"], ["cities.name copied aliased.v", "aliased may out.x"]],
  "a trigger in C": [["INSERT INTO indexed TABLE cities"], ["cities.name copied indexed.body", "indexed may indexed"]],
  "a generated column": [
    ["INSERT INTO derived TABLE cities"],
    ["cities.name copied derived.v", "derived.v computed derived.size"],
  ],
  "a cascade": [
    ["UPDATE owners SET key = name FROM cities"],
    ["cities.name copied owners.key", "owners.key copied pets.owner"],
  ],
  "a table that inherits": [["TABLE parent"], ["child.v copied parent.v", "parent.v copied job"]],
  "a function that is one query": [
    ["INSERT INTO out (x) SELECT email_of(length(name)) FROM cities"],
    ["cities.name computed out.x", "people.email computed out.x", "people.id filters out"],
  ],
  "a procedure's variable": [["CALL carry()"], ["job may out.x", "people.email may out.x"]],
  "a variable that hides a column": [
    ["CALL hide()"],
    ["job may out", "out may out", "people may out", "cities may out"],
  ],
  "a setting": [["SELECT stamp()"], ["job may out.x"]],
  "a notice": [["SELECT tell()"], ["cities.name may job"]],
  "a DO": [["DO $$ BEGIN INSERT INTO out (x) SELECT email FROM people; END $$"], EMAIL_COPIED],
  "an EXECUTE": [["PREPARE p AS INSERT INTO out (x) SELECT email FROM people", "EXECUTE p"], EMAIL_COPIED],
  "a statement that cannot be resolved": [
    ["INSERT INTO out SELECT email, name FROM (SELECT * FROM everyone()) e, cities"],
    ["people.id may job", "people.email may job", "people.age may job", "cities may job", "out may job", "job may out"],
  ],
  "a column that is added": [
    ["ALTER TABLE audit ADD COLUMN IF NOT EXISTS more text", "INSERT INTO audit (more) TABLE cities"],
    ["cities.name copied audit.more"],
  ],
  "a column that is filled as it is added": [
    ["ALTER TABLE cities ALTER name TYPE text USING upper(name)"],
    ["cities may cities", "job may cities"],
  ],
  "a scratch table": [STAGED, EMAIL_COPIED],
  "a scratch table in one text": [[STAGED.join("; ")], EMAIL_COPIED],
  "a scratch table in a transaction": [["BEGIN", ...STAGED, "COMMIT"], EMAIL_COPIED],
  "a temporary table that is like another": [
    [
      ...["BEGIN", "CREATE TEMP TABLE t (LIKE out) ON COMMIT DROP"],
      ...["INSERT INTO t (x) SELECT email FROM people", "INSERT INTO out TABLE t", "COMMIT"],
    ],
    EMAIL_COPIED,
  ],
  "one statement before and after a table is altered": [
    [
      `CREATE TEMP TABLE t AS SELECT name AS a, email AS b FROM people, cities; INSERT INTO out TABLE t;
      ALTER TABLE t DROP a, ADD a text; INSERT INTO out TABLE t`,
    ],
    [
      "cities.name copied out.x",
      "people.email copied out.y",
      "cities.name may job",
      "people.email may job",
      "out may job",
      "job may out",
    ],
  ],
  "a table that is altered before the catalog can be asked": [
    ["BEGIN", "INSERT INTO turned SELECT email FROM people", "ALTER TABLE turned DROP a", "COMMIT"],
    ["job may turned", "people may job", "turned may job"],
  ],
  "a table that is renamed": [
    ["BEGIN", "CREATE TABLE stage AS SELECT email FROM people", "ALTER TABLE stage RENAME TO final", "COMMIT"],
    ["people.email copied final.email"],
  ],
  "a temporary table that hides its source": [
    ["CREATE TEMP TABLE people AS SELECT email, age FROM people", "INSERT INTO out SELECT email FROM people"],
    [...EMAIL_COPIED, "people.age filters job"],
  ],
  "two temporary tables of one name": [
    [
      ...["CREATE TEMP TABLE t AS SELECT email AS v FROM people", "INSERT INTO out (x) TABLE t", "DROP TABLE t"],
      ...["CREATE TEMP TABLE t AS SELECT name AS v FROM cities", "INSERT INTO out (y) TABLE t"],
    ],
    [...EMAIL_COPIED, "cities.name copied out.y"],
  ],
  "one statement on temporary tables of two shapes": [
    ["a text, b text", "b text, a text"].flatMap((columns) => [
      `CREATE TEMP TABLE t (${columns})`,
      "INSERT INTO t (a) SELECT email FROM people",
      "INSERT INTO out TABLE t",
      "DROP TABLE t",
    ]),
    [...EMAIL_COPIED, "people.email copied out.y"],
  ],
  "a temporary table that a rollback brings back": [
    [
      "CREATE TEMP TABLE t AS SELECT email FROM people",
      ...["BEGIN", "DROP TABLE t", "CREATE TEMP TABLE t (other text)", "ROLLBACK"],
      "CREATE TEMP TABLE IF NOT EXISTS t (another text)",
      "INSERT INTO out TABLE t",
    ],
    EMAIL_COPIED,
  ],
};

let server: PostgresServer;
beforeAll(async () => {
  server = await startPostgresServer();
  await server.sql("CREATE DATABASE model");
  await server.sql(SCHEMA, "model");
});
afterAll(() => server?.stop());

let databases = 0;
async function newDatabase(): Promise<string> {
  const name = `d${databases++}`;
  await server.sql(`CREATE DATABASE ${name} TEMPLATE model`);
  return server.url.replace(/postgres$/, name);
}

describe.each(["pg", "postgres"])("%s", (client) => {
  let events;
  beforeAll(async () => {
    const body = `
      const events = {};
      for (const [name, [statements]] of Object.entries(${JSON.stringify(CASES)})) {
        const work = async (query) => { for (const text of statements) await query(text); };
        events[name] = (await track(name, work)).at(-1);
      }
      console.log(JSON.stringify(events));`;
    events = await runTracked(client, await newDatabase(), body);
  });

  test.each(Object.entries(CASES))("follows %s", (name, [, edges]) => {
    expect([edgesIn(events[name]), problemsIn(events[name])]).toEqual([edges.toSorted(), []]);
  });

  test("gives each table its schema", () => {
    const { inputs, outputs } = events["a scratch table"];
    expect([...inputs, ...outputs].map(({ facets }) => facets.schema.fields)).toEqual([
      [
        { name: "id", type: "integer" },
        { name: "email", type: "character varying(80)" },
        { name: "age", type: "integer" },
      ],
      [
        { name: "x", type: "text" },
        { name: "y", type: "text" },
      ],
    ]);
  });

  test("under lineage run, columns and views survive a crash, and no SQL or constant is kept", async () => {
    const body = `
      const { query } = await open().reserve();
      await query("CREATE TEMP TABLE t AS SELECT address || 'secret-1' AS v, 'secret-2' FROM adults /* secret-3 */");
      await query("INSERT INTO out SELECT v, $1 FROM t WHERE length(v) <> 987654321", ["secret-4"]);
      await query("DO $$ BEGIN UPDATE watched SET v = 'secret-5'; END $$");
      await query("SELECT *, 'secret-6' FROM everyone()");
      const spool = process.env.LINEAGE_SPOOL;
      const { execFileSync } = await import("node:child_process");
      process.stdout.write(execFileSync("grep", ["-rah", "", spool]));
      process.kill(process.pid, "SIGKILL");`;
    const env = { DATABASE_URL: await newDatabase() };
    const { event, stdout: spool } = await runJob({ source: clientJob(client, body), aliases: aliasesOf(client), env });
    expect(event.eventType).toBe("FAIL");
    const edges = ["adults.address computed out.x", "people.email copied adults.address", "watched.v copied audit.new"];
    expect(edgesIn(event)).toEqual(expect.arrayContaining(edges));
    expect(event.inputs.find(({ name }) => name.endsWith("adults")).facets.datasetType.datasetType).toBe("VIEW");
    expect(spool).toContain("address");
    expect(spool + JSON.stringify(event)).not.toMatch(/secret|987654321|SELECT|INSERT|UPDATE/);
  });
});

const tracked = async (work: string, options = {}, more = {}) =>
  runTracked(
    "pg",
    await newDatabase(),
    `console.log(JSON.stringify(await track("job", async (query) => { ${work} }, ${options})));`,
    more,
  );

test("with columns switched off, a view still stands on its table", async () => {
  const events = await tracked(`await query("INSERT INTO out TABLE adults")`, "{}", { options: { columns: false } });
  expect(edgesIn(events.at(-1))).toEqual(["adults may job", "job may out", "people may adults", "people may job"]);
  expect(JSON.stringify(events)).not.toContain("email");
});

test("fifty tables of forty columns keep every edge, within Google's limits", async () => {
  const work = `
    const columns = Array.from({ length: 40 }, (_, at) => "a_column_with_a_long_name_" + at + " text");
    for (let at = 0; at < 50; at++) await query("CREATE TABLE from_" + at + " (" + columns + "); CREATE TABLE to_" + at + " (" + columns + ")");
    for (let at = 0; at < 50; at++) await query("INSERT INTO to_" + at + " SELECT * FROM from_" + at);`;
  const pieces = (await tracked(work, "{ limits: GOOGLE_LIMITS }")).slice(1);
  for (const piece of pieces) {
    expect(Buffer.byteLength(JSON.stringify(piece))).toBeLessThanOrEqual(4_900_000);
    expect(piece.inputs.length * piece.outputs.length).toBeLessThanOrEqual(1000);
    expect(edgesIn(piece).filter((edge) => edge.includes(" copied "))).toHaveLength(2000);
  }
  expect(problemsIn(pieces.at(-1))).toEqual([]);
});

test("a job whose every edge only may hold is not read as certain, and a wide table as more than its edges name", async () => {
  const body = `
    const graph = new LineageGraph();
    const wide = Array.from({ length: 150 }, (_, at) => "c" + at + " text");
    await track("make", (query) => query("CREATE TABLE wide (" + wide + "); CREATE TABLE wider (LIKE wide)"));
    await track("define", (query) => query("CREATE FUNCTION carried() RETURNS void LANGUAGE plpgsql AS 'BEGIN CALL carry(); END'"));
    for (const event of await track("carry", (query) => query("SELECT carried()"))) graph.add(event);
    for (const event of await track("widen", (query) => query("INSERT INTO wider TABLE wide; INSERT INTO wider (c1) TABLE cities"))) graph.add(event);
    const trace = (table, column) => graph.traceColumn(graph.find(table)[0], column, "downstream").columns;
    console.log(JSON.stringify([trace("people", "email"), trace("public.wide", "c7")]));`;
  const [carried, widened] = await runTracked("pg", await newDatabase(), body);
  expect(carried).toMatchObject([{ column: "x", certain: false }]);
  expect(widened.map(({ column }) => column)).toContain(undefined);
});
