// Reads triggers and routines. Which branch runs is not known, so a body is the flat list of all that it holds:
//
//   IF (SELECT n FROM a) > 0 THEN DELETE FROM b; END IF;      reads a, writes b
import { type Draft, emptyDraft, type Statement, type TableName, UnreadableSql } from "../statement.js";
import { assignedColumns, columnName } from "./columns.js";
import type { RoutineDefinition, TriggerDefinition } from "./definition.js";
import { readQuery } from "./query.js";
import type { Cursor, Token } from "./tokens.js";

/** Reads one plain statement. It is passed in, because plain statements include those that define a body. */
export type StatementReader = (draft: Draft, cursor: Cursor) => void;

/** By the word that opens a branch or a loop, the word that ends its condition. */
const CONDITIONS: Partial<Record<string, string>> = {
  IF: "THEN",
  ELSEIF: "THEN",
  CASE: "THEN",
  WHEN: "THEN",
  WHILE: "DO",
  FOR: "DO",
};
/** Statements that hold nothing but expressions. */
const EXPRESSIONS = "END UNTIL RETURN DECLARE OPEN FETCH CLOSE LEAVE ITERATE SIGNAL RESIGNAL".split(" ");
/** The words between the parameters of a routine and its body, but for a type and a comment. */
const CHARACTERISTICS = "LANGUAGE SQL NOT DETERMINISTIC CONTAINS NO READS MODIFIES DATA SECURITY DEFINER INVOKER".split(
  " ",
);

/** Takes a condition and the word that ends it, which a `CASE … END` inside it may have too. */
function takeCondition(cursor: Cursor, end: string): Cursor {
  const tokens: Token[] = [];
  let depth = 0;
  while (depth > 0 || !cursor.accept(end)) {
    const token = cursor.take();
    if (token.key === "CASE") depth++;
    else if (token.key === "END") depth--;
    tokens.push(token);
  }
  return cursor.over(tokens);
}

/** Takes `DECLARE EXIT HANDLER FOR NOT FOUND, SQLSTATE '23000'`, after which a statement comes. */
function skipHandler(cursor: Cursor): void {
  cursor.seek("FOR");
  do {
    if (cursor.accept("SQLSTATE")) cursor.accept("VALUE");
    else cursor.accept("NOT");
    cursor.take();
  } while (cursor.accept(","));
}

/** Takes all that leads up to a plain statement, as in `again: LOOP IF done THEN`. */
function readOpenings(draft: Draft, cursor: Cursor): void {
  for (;;) {
    const end = CONDITIONS[cursor.key()];
    if (end) {
      cursor.take();
      readQuery(draft, takeCondition(cursor, end), undefined);
    } else if (cursor.key() === "DECLARE" && cursor.key(2) === "HANDLER") {
      skipHandler(cursor);
    } else if (cursor.key(1) === ":" || /^:(?:BEGIN|LOOP|REPEAT)$/i.test(cursor.peek(1)?.text ?? "")) {
      // A label. With no space after it, the colon and the next word are one token.
      cursor.take();
      cursor.take();
    } else if (["BEGIN", "LOOP", "REPEAT", "ELSE"].includes(cursor.key())) {
      cursor.take();
      cursor.skipAny("NOT", "ATOMIC");
    } else {
      return;
    }
  }
}

/** Reads all that is left. A statement that cannot be read is `unclear`, and the others still count. */
export function readBody(cursor: Cursor, readStatement: StatementReader): Statement[] {
  return cursor.list(";").flatMap((part) => {
    const openings = emptyDraft();
    const draft = emptyDraft();
    try {
      readOpenings(openings, part);
      if (EXPRESSIONS.includes(part.key())) readQuery(draft, part, undefined);
      else if (!part.done) readStatement(draft, part);
    } catch (error) {
      if (!(error instanceof UnreadableSql)) throw error;
      return [openings, { ...emptyDraft(), unclear: error.reason }];
    }
    return [openings, draft];
  });
}

function raisesIgnore(tokens: readonly Token[]): boolean {
  return tokens.some(({ inside }, at) => {
    return (tokens[at - 1]?.key === "RAISE" && inside[0]?.key === "IGNORE") || raisesIgnore(inside);
  });
}

function columnsSetInNew(body: Cursor): string[] {
  const columns: string[] = [];
  for (const statement of body.copy().list(";")) {
    if (statement.seek("SET") && statement.copy().seek("NEW", ".")) columns.push(...assignedColumns(statement));
  }
  return columns;
}

const TIMINGS = { BEFORE: "before", AFTER: "after", INSTEAD: "instead" } as const;
const EVENTS = { INSERT: "insert", UPDATE: "update", DELETE: "delete" } as const;

function takeOneOf<T>(cursor: Cursor, meanings: Partial<Record<string, T>>): T | undefined {
  const meaning = meanings[cursor.key()];
  if (meaning) cursor.take();
  return meaning;
}

/** Takes what follows the name in a CREATE TRIGGER. */
export function readTrigger(
  { name, isTemporary }: Pick<TriggerDefinition, "name" | "isTemporary">,
  cursor: Cursor,
  readStatement: StatementReader,
): TriggerDefinition {
  const timing = takeOneOf(cursor, TIMINGS) ?? "before";
  cursor.accept("OF");
  const event = takeOneOf(cursor, EVENTS);
  if (!event) throw new UnreadableSql("a trigger has no event");
  const listed = cursor.accept("OF") ? cursor.until("ON").list() : undefined;
  const columns = listed?.map((item) => columnName(item.take()));
  cursor.expect("ON");
  const table = cursor.tableName();
  cursor.accept("FOR", "EACH", "ROW");
  if (cursor.accept("FOLLOWS") || cursor.accept("PRECEDES")) cursor.take();

  const skipsRows = raisesIgnore(cursor.copy().takeRest());
  const condition = emptyDraft();
  if (cursor.dialect === "sqlite") readQuery(condition, cursor.until("BEGIN"), undefined);
  const sets = cursor.dialect === "mysql" && timing === "before" ? columnsSetInNew(cursor) : [];
  const body = [condition, ...readBody(cursor, readStatement)];
  return { kind: "trigger", name, isTemporary, table, timing, event, columns, sets, skipsRows, body };
}

/** Takes what follows the name in a CREATE FUNCTION or a CREATE PROCEDURE. */
export function readRoutine(
  kind: RoutineDefinition["kind"],
  name: TableName,
  cursor: Cursor,
  readStatement: StatementReader,
): RoutineDefinition {
  cursor.take();
  if (cursor.accept("RETURNS")) {
    // A type has any number of words. A function's body must hold a RETURN, so only a few things can start it.
    const startsBody = () => ["BEGIN", "RETURN", "LOOP", "REPEAT"].includes(cursor.key()) || cursor.key() in CONDITIONS;
    while (!startsBody() && !cursor.peek(1)?.text.startsWith(":")) cursor.take();
  }
  cursor.skipAny(...CHARACTERISTICS);
  while (cursor.accept("COMMENT")) {
    cursor.take();
    cursor.skipAny(...CHARACTERISTICS);
  }
  return { kind, name, body: readBody(cursor, readStatement) };
}
