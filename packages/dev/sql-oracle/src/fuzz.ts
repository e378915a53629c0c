// Usage: npm run fuzz -- [SECONDS] [SEED]
// Cuts and splices the corpus's statements. Each reader of SQL must answer or refuse, and do either quickly.
import { parseArgs } from "node:util";
import { columnsOf, tablesOf } from "@lineage/sql";
import fc from "fast-check";
import { regressionScripts, tpcScript } from "./corpus.js";

const SLOW_MS = 1000;
const BATCH = 200;
/** What the corpus, which is PostgreSQL's, lacks. */
const OTHER_WORDS = (
  "` [ ] /*! */ # @a ? \\ ' \" ( ) , ; . DELIMITER REPLACE IGNORE STRAIGHT_JOIN OUTFILE INFILE LOAD DATA ATTACH PRAGMA " +
  "TRIGGER PROCEDURE BEGIN END INSTEAD VIRTUAL DUPLICATE KEY USE CALL HANDLER"
).split(" ");

const READERS: Record<string, (sql: string) => Promise<unknown>> = {
  // Every word of a statement is a column of every table, so that resolving gets past the first name.
  columnsOf: (sql) => columnsOf(sql, "postgres", () => [...new Set(sql.toLowerCase().match(/[a-z_]\w*/g))]),
  mysql: (sql) => tablesOf(sql, "mysql"),
  sqlite: (sql) => tablesOf(sql, "sqlite"),
};

function mutants(statements: readonly string[]): fc.Arbitrary<string> {
  const tokens = fc.nat(statements.length - 1).map((at) => statements[at]?.match(/\w+|'[^']*'|[<>=!:|]+|\S/g) ?? []);
  const piece = fc
    .tuple(tokens, fc.nat(), fc.nat(12))
    .map(([all, from, length]) => all.slice(from % all.length).slice(0, length));
  const inserted = fc.oneof(piece, fc.subarray(OTHER_WORDS, { maxLength: 2 }));
  const edit = fc.record({ at: fc.nat(), cut: fc.nat(3), inserted, times: fc.constantFrom(0, 1, 1, 1, 1, 2, 700) });
  return fc.tuple(tokens, fc.array(edit, { maxLength: 2 })).map(([all, edits]) => {
    let edited: string[] = all;
    for (const { at, cut, inserted, times } of edits) {
      edited = edited.toSpliced(at % (edited.length + 1), cut, `${inserted.join(" ")} `.repeat(times));
    }
    return edited.join(" ");
  });
}

async function main(): Promise<void> {
  const [seconds = 600, firstSeed = 1] = parseArgs({ allowPositionals: true }).positionals.map(Number);
  const texts = fc.noBias(mutants([...regressionScripts().values(), tpcScript("h"), tpcScript("ds")].flat()));
  const tallies = Object.entries(READERS).map(([reader, read]) => ({
    reader,
    read,
    answered: 0,
    refused: 0,
    slowestMs: 0,
  }));
  const end = performance.now() + seconds * 1000;
  for (let seed = firstSeed; performance.now() < end; seed++) {
    for (const sql of fc.sample(texts, { seed, numRuns: BATCH })) {
      for (const tally of tallies) {
        const start = performance.now();
        const refusal = await tally.read(sql).then(() => undefined, String);
        const ms = Math.round(performance.now() - start);
        tally[refusal ? "refused" : "answered"]++;
        tally.slowestMs = Math.max(tally.slowestMs, ms);
        const hasCrashed = refusal !== undefined && !refusal.startsWith("Error: Cannot tell which");
        if (!hasCrashed && ms < SLOW_MS) continue;
        console.error(`${tally.reader}, seed ${seed}: ${hasCrashed ? refusal : `${ms} ms`}\n${sql.slice(0, 500)}`);
        process.exitCode = 1;
      }
    }
  }
  console.table(tallies, ["reader", "answered", "refused", "slowestMs"]);
}

void main();
