// Plants a marker in every column, runs random pipelines, and looks in the server and the files for where each turned up.
import { type PostgresServer, startPostgresServer } from "@lineage/postgres-server";
import { type Pipeline, randomPipeline } from "./random-pipelines.js";
import { runTracked } from "./tracked-jobs.js";

const SEED = Number(process.env.SEED ?? 7);
const PIPELINES = Number(process.env.PIPELINES ?? 20);

let server: PostgresServer;
beforeAll(async () => {
  server = await startPostgresServer();
});
afterAll(() => server?.stop());

const codeOf = ({ prefix, jobs }: Pipeline) =>
  `await check("${prefix}", [${jobs.map((code) => `async (query) => {\n${code}\n}`)}]);`;

const body = (pipelines: Pipeline[]) => `
  import { readdirSync } from "node:fs";
  const outcome = { missed: [], problems: [], found: 0, answered: 0, possible: 0 };
  const truth = open();

  /** Each column and file, with its text. */
  async function contents(prefix) {
    const rows = await truth.query("SELECT * FROM contents($1)", [prefix]);
    const files = readdirSync(".").filter((name) => name.startsWith(prefix));
    return [...rows, ...files.map((place) => ({ place, text: readFileSync(place, "utf8") }))];
  }

  async function check(prefix, jobs) {
    const graph = new LineageGraph();
    const found = new Map();
    const places = new Set();
    for (const [at, work] of jobs.entries()) {
      const events = await track(prefix + at, work);
      for (const event of events) graph.add(event);
      outcome.problems.push(...(events.at(-1).run.facets?.lineage_problems?.codes ?? []).map((code) => prefix + at + " " + code));
      for (const { place, text } of await contents(prefix)) {
        places.add(place);
        for (const [, marker] of text.matchAll(/<(\\w+\\.\\w)>/g)) {
          if (marker !== place) found.set(marker, (found.get(marker) ?? new Set()).add(place));
        }
      }
    }

    const tableOf = (place) => (place.endsWith(".txt") ? place : place.split(".")[0]);
    const datasetOf = (place) => graph.datasets().find(({ name }) => name.endsWith(tableOf(place)));
    function answer(place, direction) {
      const dataset = datasetOf(place);
      const columns = dataset ? graph.traceColumn(dataset, place.split(".")[1], direction).columns : [];
      return (other) => columns.some(({ name, column }) => name.endsWith(tableOf(other)) && (!column || other.endsWith("." + column)));
    }
    for (const [marker, reached] of found) {
      const isDownstream = answer(marker, "downstream");
      for (const place of reached) {
        // A generated column has its marker from the start, in a table that no job may have written.
        if (place === tableOf(marker) + ".g" && !graph.jobs().some(({ outputs }) => outputs.some(({ name }) => name.endsWith(tableOf(marker))))) continue;
        if (!isDownstream(place)) outcome.missed.push(marker + " is in " + place);
        else if (!answer(place, "upstream")(marker)) outcome.missed.push(place + " has " + marker);
      }
      outcome.found += reached.size;
      outcome.answered += [...places].filter(isDownstream).length;
      outcome.possible += places.size;
    }
  }
  ${pipelines.map(codeOf).join("\n")}
  await truth.end();
  console.log(JSON.stringify(outcome));`;

const CONTENTS = `
  CREATE FUNCTION contents(prefix text) RETURNS TABLE (place text, text text) LANGUAGE plpgsql AS $$
  DECLARE name text;
  BEGIN
    FOR name IN SELECT relname FROM pg_class
      WHERE starts_with(relname, prefix) AND relkind IN ('r', 'v', 'm') AND relispopulated AND relpersistence = 'p'
    LOOP
      RETURN QUERY EXECUTE format(
        'SELECT %L || key, coalesce(string_agg(value, ''''), '''') FROM %I r, json_each_text(to_json(r)) GROUP BY key', name || '.', name);
    END LOOP;
  END $$`;

test.each([
  ["pg", 0],
  ["postgres", 1],
])("under %s, every column and file in which a marker turns up is in the answer", async (client, half) => {
  const seeds = Array.from({ length: PIPELINES }, (_, at) => 1000 * SEED + 2 * at + half);
  const pipelines = seeds.map((seed) => randomPipeline(`p${seed}_`, seed));
  await server.sql(`CREATE DATABASE of_${client}`);
  for (const sql of [CONTENTS, ...pipelines.map(({ schema }) => schema)]) await server.sql(sql, `of_${client}`);

  const url = server.url.replace(/postgres$/, `of_${client}`);
  const { missed, problems, found, answered, possible } = await runTracked(client, url, body(pipelines));
  const failed = pipelines.find(({ prefix }) => [...missed, ...problems].some((line) => line.startsWith(prefix)));
  if (process.env.PIPELINES) console.log({ found, answered, possible });
  expect({ missed, problems, ...failed }).toEqual({ missed: [], problems: [] });
  // The markers do spread, and the answer is not simply everything.
  expect(found).toBeGreaterThan(10 * PIPELINES);
  expect(answered).toBeLessThan(possible / 2);
});
