/** Each case has a schema of its own with these tables. `@` stands for its name. */
export const TABLES = `
  CREATE TABLE a (i int PRIMARY KEY, j int); CREATE TABLE b (i int); CREATE TABLE log (i int);
  INSERT INTO a VALUES (1, 1); INSERT INTO b VALUES (1);
  CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN INSERT INTO log VALUES (1); RETURN NEW; END';`;

const plpgsql = (head: string, code: string) => `CREATE ${head} LANGUAGE plpgsql AS $$ ${code} $$;`;
const fn = (name: string, sql: string, rest = "") =>
  `CREATE OR REPLACE FUNCTION ${name} RETURNS int LANGUAGE sql ${rest} AS '${sql}';`;
const trigger = (when: string, each = "ROW", on = "a") =>
  `CREATE TRIGGER t ${when} ON ${on} FOR EACH ${each} EXECUTE FUNCTION note();`;
const child = (name: string, of: string, actions: string) =>
  `CREATE TABLE ${name} (i int UNIQUE REFERENCES ${of} (i) ${actions}); INSERT INTO ${name} VALUES (1);`;

const VIEW = "CREATE VIEW v AS TABLE a;";
const VIEWS = "CREATE VIEW v AS SELECT i FROM a JOIN b USING (i); CREATE VIEW w AS TABLE v;";
const ON_UPDATE = trigger("AFTER UPDATE");
const PARTS = `CREATE TABLE p (i int) PARTITION BY RANGE (i);
  CREATE TABLE p1 PARTITION OF p FOR VALUES FROM (0) TO (10) PARTITION BY RANGE (i);
  CREATE TABLE p11 PARTITION OF p1 FOR VALUES FROM (0) TO (5);`;
const NEW_PART = "CREATE TABLE p2 PARTITION OF p FOR VALUES FROM (10) TO (20)";
const OTHER = "CREATE SCHEMA @x; CREATE TABLE @x.a (i int);";
const UPDATE = "UPDATE a SET j = 2";
const STAGE = ["CREATE TABLE stage AS SELECT i FROM a", "INSERT INTO b TABLE stage", "DROP TABLE stage"];
const inTransaction = (...calls: string[]) => ["BEGIN", ...calls, "COMMIT"];
const rolledBack = (...calls: string[]) => ["BEGIN", ...calls, "ROLLBACK"];

/**
 * A schema, the job's calls, and `reads > writes ! the subjects of unreadable-sql`. The calls before `NOW` are in no run,
 * and are there for Lineage to learn from.
 */
export const NOW = "NOW";
// prettier-ignore
export const CASES: Record<string, [setup: string, calls: string | string[], expected: string]> = {
  "views at any depth": [VIEWS, "TABLE w", "a b v w >"],
  "a view in a transaction": [VIEWS, inTransaction("TABLE w"), "a b v w >"],
  "a view that calls a function": [`${fn("f()", "SELECT i FROM b")} CREATE VIEW v AS SELECT f();`, "TABLE v", "b v >"],
  "a write through views": [`${VIEW} CREATE VIEW w AS TABLE v; ${ON_UPDATE}`, "UPDATE w SET j = 2", "> a log v w"],
  "a materialized view": [`${VIEWS} CREATE MATERIALIZED VIEW m AS TABLE v;`, "TABLE m", "m >"],
  "its refresh": [`${VIEWS} CREATE MATERIALIZED VIEW m AS TABLE v;`, "REFRESH MATERIALIZED VIEW m", "a b v > m"],
  "a write through a temporary view": ["", ["CREATE TEMP VIEW v AS TABLE b", NOW, "DELETE FROM v"], "> b"],
  "inherited tables": ["CREATE TABLE c () INHERITS (b);", ["TABLE b", "DELETE FROM ONLY b"], "b c > b"],

  "the server's functions and casts": ["CREATE DOMAIN d AS int;", "SELECT lower('A'), d(1), count(*) FROM a", "a >"],
  "a function in SQL": [fn("f()", "INSERT INTO log TABLE b RETURNING i"), "SELECT f()", "b > log"],
  "BEGIN ATOMIC": ["CREATE PROCEDURE p() BEGIN ATOMIC INSERT INTO log TABLE b; END;", "CALL p()", "b > log"],
  "a procedure": [fn("f()", "TABLE b") + plpgsql("PROCEDURE p()", "DECLARE n int := f(); BEGIN DELETE FROM log; END"), "CALL p()", "b > log"],
  DO: [VIEWS, "DO $$ BEGIN INSERT INTO log TABLE w; END $$", "a b v w > log"],
  "a function's own search path": [OTHER + fn("f()", "SELECT i FROM a", "SET search_path = @x"), "SELECT f()", "x.a >"],
  "the caller's search path": [OTHER + fn("f()", "SELECT i FROM a"), ["SELECT f()", "SET search_path = @x, @", "SELECT f()"], "a x.a >"],
  overloads: [fn("f()", "SELECT i FROM a") + fn("f(int)", "TABLE b"), "SELECT f(1)", "b >"],
  recursion: [plpgsql("FUNCTION f(n int) RETURNS int", "BEGIN DELETE FROM b; RETURN CASE WHEN n > 0 THEN f(n - 1) END; END"), "SELECT f(2)", "> b"],
  "a default": [`${fn("f()", "INSERT INTO log VALUES (1) RETURNING i")} ALTER TABLE b ALTER i SET DEFAULT f();`, "INSERT INTO b DEFAULT VALUES", "> b log"],
  EXECUTE: [VIEWS, ["PREPARE q AS TABLE w", "EXECUTE q"], "a b v w >"],

  "a row trigger": [ON_UPDATE, UPDATE, "> a log"],
  "a row trigger and no row": [ON_UPDATE, [UPDATE, NOW, `${UPDATE} WHERE false`], "> a"],
  "a statement trigger and no row": [trigger("AFTER UPDATE", "STATEMENT"), `${UPDATE} WHERE false`, "> a log"],
  "a trigger of another kind": [ON_UPDATE, "DELETE FROM a", "> a"],
  "an upsert": [ON_UPDATE, "INSERT INTO a VALUES (1) ON CONFLICT (i) DO UPDATE SET j = 2", "> a log"],
  "UPDATE OF that column": [trigger("AFTER UPDATE OF j"), UPDATE, "> a log"],
  "UPDATE OF another": [trigger("AFTER UPDATE OF i"), UPDATE, "> a"],
  "INSTEAD OF": [VIEW + trigger("INSTEAD OF INSERT", "ROW", "v"), "INSERT INTO v VALUES (2)", "> log v"],
  "a trigger that takes the row": [plpgsql("FUNCTION take() RETURNS trigger", "BEGIN INSERT INTO log VALUES (1); RETURN NULL; END") + trigger("BEFORE UPDATE").replace("note", "take"), UPDATE, "> a log"],
  "a disabled trigger": [`${ON_UPDATE} ALTER TABLE a DISABLE TRIGGER t;`, UPDATE, "> a"],
  "a replica's session": [ON_UPDATE, [UPDATE, NOW, "SET session_replication_role = replica", UPDATE], "> a"],
  "a rule": ["CREATE RULE r AS ON DELETE TO a DO ALSO INSERT INTO log TABLE b;", "DELETE FROM a", "b > a log"],
  "ON DELETE": [child("c", "a", "ON DELETE CASCADE") + child("d", "c", "ON DELETE SET NULL"), "DELETE FROM a", "> a c d"],
  "ON UPDATE": [child("c", "a", "ON UPDATE CASCADE"), "UPDATE a SET i = 2", "> a c"],
  "ON UPDATE, of another column": [child("c", "a", "ON UPDATE CASCADE"), UPDATE, "> a"],
  "TRUNCATE CASCADE": [child("c", "a", "") + trigger("AFTER TRUNCATE", "STATEMENT", "c"), "TRUNCATE a CASCADE", "> a c log"],

  "a partition": [PARTS, "INSERT INTO p11 TABLE p1", "p > p"],
  "a partition in a transaction": [PARTS, inTransaction("INSERT INTO p11 VALUES (1)"), "> p"],
  "a partition's own trigger": [PARTS + trigger("AFTER INSERT", "ROW", "p11"), "INSERT INTO p VALUES (1)", "> log p"],
  "a new partition": [PARTS, inTransaction(NEW_PART, "INSERT INTO p2 VALUES (11)"), "> p"],
  "a partition that comes and goes": [PARTS, [NEW_PART, "DROP TABLE p2"], "> p"],
  "a partition dropped in a transaction": [PARTS, inTransaction("DROP TABLE p11"), "> p"],

  "dynamic SQL": [plpgsql("PROCEDURE p()", "BEGIN DELETE FROM b; EXECUTE 'TABLE a'; END"), "CALL p()", "> b ! p"],
  "dynamic SQL in a DO": ["", "DO $$ BEGIN EXECUTE 'TABLE a'; END $$", "> ! DO"],
  "another language": ["CREATE FUNCTION f(int) RETURNS int LANGUAGE c AS '$libdir/tablefunc', 'normal_rand';", "SELECT f(i) FROM a WHERE false", "a > ! f"],
  "a body that is refused": [`SET check_function_bodies = off; ${fn("f()", "SELECT FROM FROM")}` + plpgsql("PROCEDURE p()", "BEGIN IF false THEN PERFORM f(); END IF; END"), "CALL p()", "> ! f"],
  "a program on the server": ["", "COPY b FROM PROGRAM 'echo 1'", "> b ! b"],
  "an extension": ["CREATE EXTENSION pgcrypto;", "SELECT digest('a', 'md5')", ">"],
  dblink: ["CREATE EXTENSION dblink;", "SELECT dblink_exec('', '') FROM a WHERE false", "a > ! dblink_exec"],

  scratch: ["", STAGE, "a > b"],
  "scratch in one text": ["", STAGE.join("; "), "a > b"],
  "scratch in a transaction": ["", inTransaction(...STAGE), "a > b"],
  "scratch, twice": ["", ["DROP TABLE IF EXISTS @.stage", ...STAGE, ...STAGE], "a > b"],
  "scratch with IF NOT EXISTS": ["", ["CREATE TABLE IF NOT EXISTS stage ()", "DROP TABLE stage"], ">"],
  "scratch in a procedure": [plpgsql("PROCEDURE p()", `BEGIN ${STAGE[0]}; IF true THEN ${STAGE[1]}; END IF; ${STAGE[2]}; END`), ["CALL p()", "CALL p()"], "a > b"],
  "scratch that is rolled back": ["", rolledBack(STAGE[0]), "a >"],
  "a swap": ["", inTransaction("CREATE TABLE fresh AS TABLE a", "ALTER TABLE b RENAME TO old", "ALTER TABLE fresh RENAME TO b", "DROP TABLE old"), "a b > b"],
  "no scratch: it was there": ["", ["CREATE TABLE IF NOT EXISTS b ()", "DROP TABLE b"], "> b"],
  "no scratch: made again": ["", [...STAGE, STAGE[0]], "a stage > b stage"],
  "no scratch: the drop is rolled back": ["", [STAGE[0], ...rolledBack(STAGE[2])], "a > stage"],
  "no scratch: the drop is rolled back to": ["", inTransaction(STAGE[0], "SAVEPOINT s", STAGE[2], "ROLLBACK TO s"), "a > stage"],
  "no scratch: the drop is in a branch": ["", `DO $$ BEGIN ${STAGE[0]}; IF false THEN ${STAGE[2]}; END IF; END $$`, "a > stage"],
  "no scratch: another body dropped it before": [plpgsql("PROCEDURE p()", "BEGIN DROP TABLE IF EXISTS b; END"), "DO $$ BEGIN CALL p(); CREATE TABLE b (); END $$", "> b"],

  "a view is replaced": [VIEW, ["TABLE v", "CREATE OR REPLACE VIEW v AS SELECT i, i AS j FROM b", NOW, "TABLE v"], "b v >"],
  "a function is replaced in the transaction": [fn("f()", "SELECT i FROM a"), ["SELECT f()", NOW, ...inTransaction(fn("f()", "TABLE b"), "SELECT f()")], "b >"],
  "a trigger is added": ["", [UPDATE, NOW, ON_UPDATE, UPDATE], "> a log"],
  "a trigger is added by a DO": ["", [UPDATE, NOW, `DO $$ BEGIN EXECUTE '${ON_UPDATE}'; END $$`, UPDATE], "> a log ! DO"],
  "a trigger is added by a procedure": [plpgsql("PROCEDURE p()", `BEGIN ${ON_UPDATE} END`), [UPDATE, NOW, "CALL p()", UPDATE], "> a log"],
  "a trigger is added after the load": ["", inTransaction(UPDATE, ON_UPDATE), "> a"],
  "a trigger is off for the load": [ON_UPDATE, inTransaction("ALTER TABLE a DISABLE TRIGGER ALL", UPDATE, "ALTER TABLE a ENABLE TRIGGER ALL"), "> a"],
  "a trigger is off until a rollback": [ON_UPDATE, [...rolledBack("ALTER TABLE a DISABLE TRIGGER t", UPDATE), NOW, UPDATE], "> a log"],
  "a trigger is gone too soon": [ON_UPDATE, inTransaction(UPDATE, "DROP TRIGGER t ON a"), "> a ! a"],
  "a trigger is rolled back": ["", rolledBack(ON_UPDATE, UPDATE), "> a ! a"],
  "a view is gone too soon": [VIEW, inTransaction("TABLE v", "DROP VIEW v"), "v > v ! v"],
  "a view comes and goes": [fn("f()", "TABLE b"), inTransaction("CREATE VIEW v AS SELECT f() FROM a", "TABLE v", "DROP VIEW v"), "a b >"],
  "a function comes and goes": ["", rolledBack(fn("f()", "TABLE b"), "SELECT f()"), "> ! f"],
  "a migration": ["", inTransaction("CREATE TABLE c (i int)", "ALTER TABLE c ADD PRIMARY KEY (i)", "INSERT INTO c TABLE b", "DELETE FROM b", "ALTER TABLE c DROP CONSTRAINT c_pkey", "ALTER TABLE b ADD j int"), "b > b c"],
};
