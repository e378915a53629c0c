import {
  baseOfView,
  type Body,
  bodyOfBlock,
  bodyOfRoutine,
  bodyOfRule,
  loadPostgresParser,
  PreparedStatements,
  statementsOf,
} from "@lineage/sql/internal";

beforeAll(loadPostgresParser);

const statementOf = (sql: string) => statementsOf(sql, "postgres")[0]!;

function summaryOf({ statements, unclear }: Body) {
  const joined = (names: (readonly string[])[]) => names.map((name) => name.join(".")).join(" ");
  return {
    reads: joined(statements.flatMap(({ reads }) => reads)),
    writes: joined(statements.flatMap(({ writes }) => writes)),
    calls: joined(statements.flatMap(({ calls = [] }) => calls.map(({ name }) => name))),
    unclear,
  };
}

const plpgsql = (code: string, returns = "void") =>
  bodyOfRoutine("plpgsql", `CREATE FUNCTION f() RETURNS ${returns} LANGUAGE plpgsql AS $function$${code}$function$\n`);

test.each([
  ["update a set (b, c) = (1, 2), d[1] = 3", [{ kind: "update", columns: ["b", "c", "d"] }]],
  [
    "insert into a values (1) on conflict (b) do update set c = 1",
    [
      { kind: "insert", skipsRows: true },
      { kind: "update", columns: ["c"] },
    ],
  ],
  ["merge into a using b on true when matched then delete when not matched then do nothing", [{ kind: "delete" }]],
  ["copy a from stdin", [{ kind: "insert", isCopy: true }]],
  ["truncate a cascade", [{ kind: "truncate", cascades: true }]],
  ["refresh materialized view a", [{ kind: "refresh" }]],
  ["refresh materialized view a with no data", []],
  ["drop table a", []],
])("the changes of %j", (sql, changes) => {
  expect(statementOf(sql).changes ?? []).toEqual(changes.map((change) => ({ table: ["a"], ...change })));
});

test.each([
  ["with gone as (delete from b returning *) insert into a table gone", ["a"]],
  ["with gone as (delete from b returning *) table gone", undefined],
  ["create table a as table b", ["a"]],
  ["explain analyze delete from a", undefined],
])("the table whose rows %j counts", (sql, target) => {
  expect(statementOf(sql).target).toEqual(target);
});

test("an EXECUTE calls what its statement and its arguments call", () => {
  const prepared = new PreparedStatements();
  const [, executed] = statementsOf("prepare p as delete from a where f($1, 2); execute p(s.g())", "postgres").map(
    (statement) => prepared.follow(statement),
  );
  expect(executed).toMatchObject({
    changes: [{ kind: "delete" }],
    calls: [
      { name: ["s", "g"], argumentCount: 0 },
      { name: ["f"], argumentCount: 2 },
    ],
  });
});

test.each([
  ["create table a (b int references c)", true],
  ["create table a partition of b default", true],
  ["drop trigger t on a", true],
  ["drop table a cascade", true],
  ["create table a (b int primary key)", undefined],
  ["drop table a", undefined],
])("whether %j redefines what it does not name", (sql, redefines) => {
  expect(statementOf(sql).redefines).toBe(redefines);
});

test("every statement and expression of PL/pgSQL is read, and dynamic SQL hides only itself", () => {
  const body = plpgsql(`
    DECLARE c CURSOR FOR SELECT * FROM a; n int := first(); list int[];
    BEGIN
      list[(SELECT 1 FROM b WHERE x = 1)] := max(y) FROM c;
      IF EXISTS (TABLE d) THEN PERFORM second(); ELSE DELETE FROM e RETURNING 1 INTO n; END IF;
      EXECUTE 'TRUNCATE ' || third();
    EXCEPTION WHEN OTHERS THEN CALL fourth();
    END`);
  expect(summaryOf(body)).toEqual({
    reads: expect.stringMatching(/^a (b c|c b) d$/),
    writes: "e",
    calls: "first max second third fourth",
    unclear: "it runs dynamic SQL",
  });
});

test.each(["FOR r IN EXECUTE 'x' LOOP END LOOP", "OPEN c FOR EXECUTE 'x'", "RETURN QUERY EXECUTE 'x'"])(
  "%j is dynamic",
  (code) => {
    expect(plpgsql(`DECLARE r record; c refcursor; BEGIN ${code}; END`, "SETOF int").unclear).toBe(
      "it runs dynamic SQL",
    );
  },
);

test("types that only the server knows do not hide a body", () => {
  const body = plpgsql("DECLARE r a%ROWTYPE; m mood; n int; BEGIN r.x := 1; SELECT 1, 2 INTO m, n FROM b; END");
  expect(summaryOf(body)).toEqual({ reads: "b", writes: "", calls: "", unclear: undefined });
});

test("a trigger's function tells what it returns, and what it sets in NEW", () => {
  const body = plpgsql("BEGIN NEW.a := OLD.z; SELECT 1 INTO NEW.b; RETURN NEW; RETURN NULL; END", "trigger");
  expect(body).toMatchObject({ returns: new Set(["new", "other"]), setsInNew: new Set(["a", "b"]) });
});

test.each([
  "AS $function$ DELETE FROM a; SELECT ';' FROM b -- end\n$function$\n",
  "BEGIN ATOMIC\n DELETE FROM a;\n RETURN (SELECT 1 AS one FROM b);\nEND\n",
  "BEGIN ATOMIC\n DELETE FROM a;\n SELECT 1 AS one FROM b;\nEND\n",
])("a function in SQL: %j", (rest) => {
  const body = bodyOfRoutine("sql", `CREATE OR REPLACE FUNCTION f()\n RETURNS integer\n LANGUAGE sql\n${rest}`);
  expect(summaryOf(body)).toEqual({ reads: "b", writes: "a", calls: "", unclear: undefined });
});

test("code that cannot be read says why, in words of our own", () => {
  expect(plpgsql("BEGIN secret END").unclear).toBe("PostgreSQL's parser refuses its code");
  expect(bodyOfBlock(statementOf("do language plperl 'secret'").block!).unclear).toBe("it is in another language");
});

test("a rule runs its condition and its actions", () => {
  const head = "CREATE RULE r AS\n    ON UPDATE TO s.a\n   WHERE (f(new.x) > 0) DO INSTEAD";
  expect(summaryOf(bodyOfRule(`${head} ( DELETE FROM s.b;\n DELETE FROM s.c;\n);`))).toMatchObject({
    writes: "s.b s.c",
    calls: "f",
  });
  expect(summaryOf(bodyOfRule(`${head} NOTHING;`))).toMatchObject({ writes: "", unclear: undefined });
});

test("a view's base is the table in its FROM", () => {
  expect(baseOfView("SELECT a.x AS y, a.z, 1 AS one FROM s.a WHERE a.x IN (TABLE s.b);")).toMatchObject({
    table: ["s", "a"],
    columns: new Map([
      ["y", "x"],
      ["z", "z"],
    ]),
  });
});
