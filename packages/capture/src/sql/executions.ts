import { type Dialect, type Statement, statementsOf } from "@lineage/sql/internal";
import type { SqlCall } from "../kit/sql-session.js";

/** One statement of a call, or several that have the same shape. */
export interface Execution {
  readonly statement: Statement;
  readonly parameters: readonly unknown[];
  rows: number | undefined;
}

const NO_PARAMETERS: readonly unknown[] = [];

/** All statements of a call, in order. */
export function executionsOf({ texts, rows }: SqlCall, dialect: Dialect): Execution[] {
  const executions: Execution[] = [];
  for (const { text, parameters = NO_PARAMETERS } of texts) {
    for (const statement of statementsOf(text, dialect)) {
      executions.push({ statement, parameters, rows: rows?.[executions.length] });
    }
  }
  return executions;
}

/** Joins the repeats of a statement between two that have effects, so that a dump of 200,000 INSERTs is followed once. */
export function withoutRepeats(executions: Execution[]): Execution[] {
  if (executions.length < 2) return executions;
  const firsts = new Map<Statement, Execution>();
  return executions.filter((execution) => {
    const { statement, rows } = execution;
    const first = firsts.get(statement);
    if (first) first.rows = first.rows === undefined || rows === undefined ? undefined : first.rows + rows;
    else if (statement.effects.length > 0 || statement.redefines) firsts.clear();
    else firsts.set(statement, execution);
    return !first;
  });
}
