// Lists of columns. Nothing here refuses what it does not expect, since a statement's tables do not depend on it.
import { type Cursor, type Token, unquote } from "./tokens.js";

export function columnName(token: Token): string {
  return unquote(token).toLowerCase();
}

/** Takes `(a, b DESC)`, if that comes next. */
export function readColumnList(cursor: Cursor): string[] | undefined {
  if (!cursor.isGroup()) return undefined;
  const items = cursor.over(cursor.take().inside).list();
  return items.filter((item) => !item.done).map((item) => columnName(item.take()));
}

/** The columns that are set in what comes next, as in `a = 1, t.b = 2, (c, d) = (3, 4)`. It takes nothing. */
export function assignedColumns(cursor: Cursor): string[] {
  const assignments = cursor.copy().list();
  return assignments.flatMap((assignment) => {
    const left = assignment.until("=");
    if (left.isGroup()) return readColumnList(left) ?? [];
    // The colon is that of MySQL's `:=`.
    const last = left.until(":").takeRest().at(-1);
    return last && !assignment.done ? [columnName(last)] : [];
  });
}
