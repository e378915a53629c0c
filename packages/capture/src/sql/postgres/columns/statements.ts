import type { FlowEnd } from "@lineage/facts";
import type { Effect, Statement, TableName } from "@lineage/sql/internal";
import type { Run } from "../through/expansion.js";
import type { Flows } from "./flows.js";
import { Query, type Site } from "./query.js";
import { copyColumns } from "./relations.js";
import { hidesColumns, resultOf, variablesOf } from "./routines.js";
import type { Tables } from "./tables.js";

type StatementRun = Run & { kind: "statement" };

/** The tables that a statement makes, alters, renames or drops. */
export function reshapedBy({ writes, changes = [], effects }: Statement): TableName[] {
  const renamed = effects.flatMap((effect) => (effect.kind === "rename" ? [effect.from] : []));
  return [...writes.filter((name) => !changes.some(({ table }) => table === name)), ...renamed];
}

function callerOf({ origin, routine, on }: StatementRun, flows: Flows): FlowEnd {
  // A rule is put into the statement that it rewrites, and what it returns goes to the job.
  if (origin === "job" || origin === "rule") return "job";
  if (routine) return variablesOf(routine, flows, on);
  // The job has written the code of a DO, with whatever values.
  const block = flows.waypoint("DO");
  flows.add("job", "may", block);
  return block;
}

function siteOf(run: StatementRun, tables: Tables, flows: Flows): Site {
  const { statement, routine, on } = run;
  const caller = callerOf(run, flows);
  // A function that is one query has no variable between that and its result.
  const isOneQuery = routine?.language === "sql" && routine.body().statements.length === 1;
  return {
    caller,
    receiver: isOneQuery ? resultOf(routine, flows) : caller,
    receivesOneValue: caller !== "job",
    hasVariables: caller !== "job",
    row: on && tables.of(on),
    routines: [...new Set(statement.calls?.flatMap((call) => run.routines(call)))],
    table: (name) => tables.of(run.relation(name) ?? run.table(name), isMadeBy(run, name)),
  };
}

function madeBy({ effects }: Statement): TableName | undefined {
  const made = (effect: Effect) => (effect.kind === "create" ? effect.table : effect.kind === "rename" && effect.to);
  return effects.map(made).find((name) => name !== false);
}

function isMadeBy({ origin, statement }: StatementRun, name: TableName): boolean {
  return origin === "job" && name === madeBy(statement);
}

/** Adds a statement's flows, and gives the columns of the table that it makes, if it makes one and they are known. */
function addFlows(run: StatementRun, site: Site, flows: Flows): readonly string[] | undefined {
  const { statement, routine } = run;
  const { reads, writes, effects, changes, creates, block } = statement;
  // These have runs of their own.
  if (block || changes?.some(({ kind }) => kind === "refresh")) return undefined;
  if (statement.fillsNothing) return undefined;
  const rename = effects.find((effect) => effect.kind === "rename");
  if (rename) {
    const before = site.table(rename.from);
    copyColumns(before, { ...site.table(rename.to), columns: before.columns }, flows);
    return before.columns;
  }

  const query = new Query(statement, site, flows);
  // The columns of `CREATE TABLE t AS EXECUTE p` would be those of `p` alone.
  const createsFromPrepared = creates !== undefined && effects.some(({ kind }) => kind === "execute");
  const resolved = createsFromPrepared || (routine && hidesColumns(routine)) ? undefined : query.follow();
  const made = madeBy(statement);
  if (resolved) return made && ((creates?.mayExist && site.table(made).columns) || resolved.catalog(made));

  query.passEverything();
  // RENAME COLUMN and `ALTER COLUMN … USING` move data within a table.
  const isAlter = !changes && !creates && reads.length === 0;
  for (const { end } of isAlter ? writes.map((name) => site.table(name)) : []) flows.add(end, "may", end);
  return undefined;
}

/** Adds a statement's flows, and notes what it does to the columns of its tables. */
export function followStatement(run: StatementRun, tables: Tables, flows: Flows): void {
  const { statement } = run;
  const columns = addFlows(run, siteOf(run, tables, flows), flows);
  const made = madeBy(statement);
  for (const name of reshapedBy(statement)) {
    const table = run.relation(name) ?? run.table(name);
    const isGone = statement.effects.some(({ kind }) => kind === "drop" || kind === "rename");
    if (!table) continue;
    if (name === made) tables.made(table, columns, run.origin === "job");
    else if (!isGone) tables.altered(table);
  }
}
