// Random pipelines of SQL and JavaScript jobs. Every column starts with a marker of its own, such as `<p3_t0.a>`.
import fc from "fast-check";

const COLUMNS = ["a", "b", "c"];
const TABLES = 7;
const JOBS = 6;

export interface Pipeline {
  /** What all its names start with. */
  prefix: string;
  /** The SQL that makes its tables, views, functions and triggers. */
  schema: string;
  /** The code of each job, which has `query`, `readFileSync` and `writeFileSync`. */
  jobs: string[];
}

const run = (...texts: string[]) => texts.map((text) => `await query(${JSON.stringify(text)});`).join("\n");

export function randomPipeline(prefix: string, seed: number): Pipeline {
  const numbers = fc.sample(fc.noBias(fc.nat(9999)), { seed, numRuns: 2000 });
  const below = (count: number) => numbers.pop()! % count;
  const pick = <T>(all: readonly T[]) => all[below(all.length)]!;
  let named = 0;
  const fresh = (kind: string) => `${prefix}${kind}${named++}`;

  const tables = Array.from({ length: TABLES }, (_, at) => `${prefix}t${at}`);
  const [sources, targets, files, views] = [[...tables], [...tables], [] as string[], [] as string[]];
  const scalars: string[] = [];
  const [source, target, column] = [() => pick(sources), () => pick(targets), () => pick(COLUMNS)];
  const schema = tables.map((table) => {
    const markers = COLUMNS.map((each) => `'<${table}.${each}>'`);
    const generated = below(5) === 0 ? `, g text GENERATED ALWAYS AS (${column()} || '!') STORED` : "";
    return `CREATE TABLE ${table} (id int DEFAULT 1, a text, b text, c text${generated});
      INSERT INTO ${table} VALUES (1, ${markers})`;
  });

  /** An expression over the row `s`. */
  const value = (): string =>
    pick([
      () => `s.${column()}`,
      () => `s.${column()}`,
      () => `concat(s.${column()}, s.${column()})`,
      () => `CASE WHEN s.${column()} IS NULL THEN 'none' ELSE s.${column()} END`,
      () => `(SELECT max(${column()}) FROM ${source()})`,
      () => "left(to_json(s)::text, 200)",
      () => (scalars.length > 0 ? `${pick(scalars)}(s.${column()})` : "NULL::text"),
    ])();
  const select = (from = source()) => `SELECT s.id, ${COLUMNS.map((each) => `${value()} AS ${each}`)} FROM ${from} s`;
  const insert = (from = source()) => `INSERT INTO ${target()} (${column()}) SELECT ${value()} FROM ${from} s LIMIT 2`;
  const routine = (kind: string, head: string, body: string, language = "plpgsql") => {
    const name = fresh("f");
    schema.push(`CREATE ${kind} ${name}${head} LANGUAGE ${language} AS $$ ${body} $$`);
    return name;
  };
  const triggerFunction = (body: string) => routine("FUNCTION", "() RETURNS trigger", body);
  const trigger = (when: string, body: string) => {
    const name = triggerFunction(body);
    schema.push(`CREATE TRIGGER ${fresh("g")} ${when} EXECUTE FUNCTION ${name}()`);
  };
  const view = (definition: string) => {
    const name = fresh("v");
    schema.push(`CREATE VIEW ${name} AS ${definition}`);
    views.push(name);
    sources.push(name);
    return name;
  };

  /** Each takes a table, and a later one, so that no trigger fires itself. */
  const definitions: ((on: string, later: string) => unknown)[] = [
    () => view(select()),
    (on) => targets.push(view(`SELECT id, b AS a, c AS b, a AS c FROM ${on}`)),
    (on) => {
      const name = view(`SELECT id, a || '' AS a, b, c FROM ${on}`);
      const write = `INSERT INTO ${on} (${column()}) VALUES (concat(NEW.a, NEW.${column()}))`;
      trigger(`INSTEAD OF INSERT OR UPDATE ON ${name} FOR EACH ROW`, `BEGIN ${write}; RETURN NEW; END`);
      targets.push(name);
    },
    (on) =>
      scalars.push(routine("FUNCTION", "(x text) RETURNS text", `SELECT x || max(${column()}) FROM ${on}`, "sql")),
    (on) => {
      const body = `DECLARE r record; BEGIN SELECT ${column()} AS v INTO r FROM ${on}; RETURN concat(x, r.v); END`;
      scalars.push(routine("FUNCTION", "(x text) RETURNS text", body));
    },
    (on, later) => {
      const write = `INSERT INTO ${later} (a, b) VALUES (NEW.${column()}, OLD.${column()})`;
      trigger(`AFTER INSERT OR UPDATE OR DELETE ON ${on} FOR EACH ROW`, `BEGIN ${write}; RETURN NULL; END`);
    },
    (on) => {
      const set = pick([`NEW.${column()} := NEW.${column()}`, `SELECT max(a) INTO NEW.${column()} FROM ${source()}`]);
      trigger(`BEFORE INSERT OR UPDATE ON ${on} FOR EACH ROW`, `BEGIN ${set}; RETURN NEW; END`);
    },
    (on) => {
      const body = `DECLARE r record; BEGIN r := NEW; r.${column()} := r.${column()}; RETURN r; END`;
      trigger(`BEFORE INSERT ON ${on} FOR EACH ROW`, body);
    },
    (on, later) => {
      const write = `INSERT INTO ${later} (${column()}) SELECT ${column()} FROM added`;
      trigger(
        `AFTER INSERT ON ${on} REFERENCING NEW TABLE AS added FOR EACH STATEMENT`,
        `BEGIN ${write}; RETURN NULL; END`,
      );
    },
    (on, later) => {
      const write = `INSERT INTO ${later} (${column()}) VALUES (OLD.${column()})`;
      schema.push(`CREATE RULE ${fresh("r")} AS ON DELETE TO ${on} DO ALSO ${write}`);
    },
  ];
  for (let count = 0; count < 5; count++) {
    const at = below(TABLES - 1);
    pick(definitions)(tables[at]!, tables[at + 1 + below(TABLES - at - 1)]!);
  }

  /** As calls of their own, as one text, or in a transaction. */
  const together = (...texts: string[]) =>
    pick([() => run(...texts), () => run(texts.join("; ")), () => run("BEGIN", ...texts, "COMMIT")])();
  const rowsOf = (text: string) => `JSON.stringify(await query(${JSON.stringify(text)})).slice(0, 300)`;
  const store = (text: string) => `await query("INSERT INTO ${target()} (${column()}) VALUES ($1)", [${text}]);`;
  const loop = (from: string) =>
    `DECLARE r record; BEGIN FOR r IN SELECT ${value()} AS v FROM ${from} s LIMIT 2 LOOP
      INSERT INTO ${target()} (${column()}) VALUES (r.v); END LOOP; END`;
  const made = (name: string, code: string) => (sources.push(name), code);

  const actions: (() => string)[] = [
    () => run(insert()),
    () => run(`INSERT INTO ${target()} (id, a, b, c) ${select()} LIMIT 2`),
    () => run(`UPDATE ${target()} d SET ${column()} = ${value()} FROM ${source()} s WHERE s.id = d.id`),
    () => run(`UPDATE ${target()} s SET ${column()} = ${value()}`),
    () => run(`DELETE FROM ${pick(tables)} WHERE a IS NULL OR b IS NULL`),
    () => run(`WITH w AS (${select()}) ${insert("w")}`),
    () => {
      const name = fresh("x");
      return together(`CREATE TEMP TABLE ${name} AS ${select()}`, insert(name));
    },
    () => {
      const fill = `INSERT INTO work ${select()}`;
      return together(
        "CREATE TEMP TABLE work (id int, c text, a text, b text)",
        fill,
        insert("work"),
        "DROP TABLE work",
      );
    },
    () => {
      const name = fresh("x");
      const [create, fill] = [`CREATE TABLE ${name} (LIKE ${pick(tables)})`, `INSERT INTO ${name} ${select()}`];
      return together(create, fill, `UPDATE ${name} SET ${column()} = ${column()}`, insert(name), `DROP TABLE ${name}`);
    },
    () => {
      const [stage, name] = [fresh("x"), fresh("n")];
      return made(name, together(`CREATE TABLE ${stage} AS ${select()}`, `ALTER TABLE ${stage} RENAME TO ${name}`));
    },
    () => {
      const name = fresh("x");
      const swap = ["a TO z", "b TO a", "z TO b"].map((each) => `ALTER TABLE ${name} RENAME COLUMN ${each}`);
      const create = `CREATE ${pick(["TEMP", ""])} TABLE ${name} AS ${select()}`;
      return together(create, ...swap, insert(name), `DROP TABLE ${name}`);
    },
    () => {
      const name = fresh("x");
      const alter = `ALTER TABLE ${name} DROP COLUMN a, ADD COLUMN a text`;
      const create = `CREATE ${pick(["TEMP", ""])} TABLE ${name} AS ${select()}`;
      const copy = `INSERT INTO ${target()} (id, a, b, c) SELECT * FROM ${name} LIMIT 2`;
      return together(create, copy, alter, copy, ...pick([[], [`DROP TABLE ${name}`]]));
    },
    () => {
      const name = fresh("m");
      const definition = select(pick(tables)).replaceAll(/_n\d+/g, "_t0");
      schema.push(`CREATE MATERIALIZED VIEW ${name} AS ${definition} WITH NO DATA`);
      return made(name, run(`REFRESH MATERIALIZED VIEW ${name}`));
    },
    () => run(`DO $$ ${loop(source())} $$`),
    () => run(`CALL ${routine("PROCEDURE", "()", loop(source()))}()`),
    () => {
      const name = routine(
        "FUNCTION",
        "(x text) RETURNS void",
        `INSERT INTO ${target()} (${column()}) VALUES (x)`,
        "sql",
      );
      return run(`SELECT ${name}(${value()}) FROM ${source()} s LIMIT 2`);
    },
    () => {
      const head = "() RETURNS TABLE (id int, a text, b text, c text)";
      const name = routine("FUNCTION", head, `#variable_conflict use_column\nBEGIN RETURN QUERY ${select()}; END`);
      return run(insert(pick([`${name}()`, `(SELECT * FROM ${name}())`])));
    },
    () => {
      const name = fresh("q");
      return run(`PREPARE ${name} AS ${insert()}`, `EXECUTE ${name}`);
    },
    () => store(rowsOf(`SELECT ${value()} FROM ${source()} s`)),
    () => store(rowsOf(`UPDATE ${pick(tables)} SET id = id RETURNING ${column()}`)),
    () => {
      const rows = rowsOf(`SELECT ${column()} FROM ${source()}`);
      return `await query("INSERT INTO ${target()} (${column()}) VALUES ($q$" + ${rows} + "$q$)");`;
    },
    () => {
      files.push(`${fresh("file")}.txt`);
      return `writeFileSync("${files.at(-1)}", ${rowsOf(`SELECT ${value()} FROM ${source()} s`)});`;
    },
    () => (files.length > 0 ? store(`readFileSync("${pick(files)}", "utf8")`) : run(insert())),
  ];
  const jobs = Array.from({ length: JOBS }, () =>
    Array.from({ length: 1 + below(2) }, () => pick(actions)()).join("\n"),
  );
  // Lineage knows of a view only once a job has read it.
  jobs.push(run(...views.map((name) => `SELECT count(*) FROM ${name}`)));
  return { prefix, schema: schema.join(";\n"), jobs };
}
