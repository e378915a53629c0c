import { MAX_SHAPE_LENGTH } from "../shape.js";
import { type Draft, emptyDraft, RUNS_CODE, type Statement, UnreadableSql } from "../statement.js";
import { readDelete, readInsert, readLoad, readUpdate } from "./changes.js";
import type { Definition } from "./definition.js";
import { OBJECTS, readAlter, readCreate, readDrop, readRename, readTruncate, ROUTINES } from "./definitions.js";
import { readQuery, readWith, type Scope } from "./query.js";
import { readBegin, readEnd, readPragma, readSavepoint, readSettings, setting } from "./session.js";
import { splitStatements } from "./split.js";
import { Cursor, type FinderDialect, tokenize, unquote } from "./tokens.js";

/** Reads the rest of a statement, after its first word. */
type Reader = (draft: Draft, cursor: Cursor, scope: Scope) => void;

const DATA_VERBS = ["SELECT", "WITH", "TABLE", "INSERT", "REPLACE", "UPDATE", "DELETE"];
const ESCAPES: Partial<Record<string, string>> = { n: "\n", r: "\r", t: "\t" };

/** Readers for statements that move no rows. */
function harmless(verbs: string): Record<string, Reader> {
  return Object.fromEntries(verbs.split(" ").map((verb) => [verb, () => undefined]));
}

/** The statement stays `unclear`, since the text alone does not tell what its routines do. */
function readCall(draft: Draft, cursor: Cursor): void {
  draft.unclear = RUNS_CODE;
  const isProcedure = cursor.key(-1) === "CALL";
  if (isProcedure) draft.calls = [{ name: cursor.name(), argumentCount: 0, form: "procedure" }];
  readQuery(draft, cursor, undefined);
}

/** `EXPLAIN ANALYZE` in MySQL, and `ANALYZE` in MariaDB, run the statement that follows. */
function readAnalyze(draft: Draft, cursor: Cursor): void {
  if (cursor.accept("FORMAT", "=")) cursor.take();
  const isStatement = cursor.isGroup() || (cursor.key() !== "TABLE" && DATA_VERBS.includes(cursor.key()));
  if (isStatement) addStatement(draft, cursor);
}

function readExplain(draft: Draft, cursor: Cursor): void {
  if (cursor.accept("ANALYZE")) readAnalyze(draft, cursor);
}

function readSet(draft: Draft, cursor: Cursor): void {
  const setsForOneStatement = cursor.accept("STATEMENT");
  if (!setsForOneStatement) readSettings(draft, cursor.copy());
  readQuery(draft, setsForOneStatement ? cursor.until("FOR") : cursor, undefined);
  if (!setsForOneStatement) return;
  cursor.expect("FOR");
  if (cursor.key() === "SET") throw new UnreadableSql("a SET STATEMENT holds another SET");
  addStatement(draft, cursor);
}

/** The statement in the string that ends a PREPARE or follows EXECUTE IMMEDIATE. */
function statementInString(cursor: Cursor): Statement {
  const token = cursor.take();
  const isString = token.kind === "string" || token.text.startsWith('"');
  if (isString && cursor.done) {
    const sql = unquote(token).replace(/\\(.)/gs, (_, char: string) => ESCAPES[char] ?? char);
    const [statement] = findStatements(sql, cursor.dialect);
    if (statement) return statement;
  }
  return { ...emptyDraft(), unclear: "it runs SQL that is put together on the server" };
}

function readPrepare(draft: Draft, cursor: Cursor): void {
  const name = cursor.identifier().toLowerCase();
  cursor.expect("FROM");
  draft.effects.push({ kind: "prepare", name, statement: statementInString(cursor) });
}

function readExecute(draft: Draft, cursor: Cursor): void {
  if (cursor.accept("IMMEDIATE")) Object.assign(draft, statementInString(cursor.until("USING")));
  else draft.effects.push({ kind: "execute", name: cursor.identifier().toLowerCase() });
}

function readAttach(draft: Draft, cursor: Cursor): void {
  cursor.accept("DATABASE");
  const source = cursor.until("AS");
  const token = source.take();
  const isConstant = source.done && (token.kind === "string" || token.kind === "quoted");
  cursor.expect("AS");
  draft.effects.push({ kind: "attach", schema: cursor.identifier(), file: isConstant ? unquote(token) : undefined });
}

const SHARED: Record<string, Reader> = {
  COMMIT: readEnd,
  ROLLBACK: readEnd,
  SAVEPOINT: readSavepoint,
  RELEASE: readSavepoint,
  INSERT: readInsert,
  REPLACE: readInsert,
  UPDATE: readUpdate,
  DELETE: readDelete,
  CREATE: (draft, cursor) => readCreate(draft, cursor, readStatementInBody),
  ALTER: readAlter,
  DROP: readDrop,
};

const READERS: Record<FinderDialect, Partial<Record<string, Reader>>> = {
  mysql: {
    ...SHARED,
    ...harmless("SHOW HELP GRANT REVOKE FLUSH RESET KILL OPTIMIZE CHECK CHECKSUM REPAIR GET"),
    START: (draft, cursor) => cursor.key() === "TRANSACTION" && readBegin(draft),
    XA: (draft) => draft.effects.push(setting("xa")),
    LOCK: (draft) => draft.effects.push(setting("locks", "on")),
    UNLOCK: (draft) => draft.effects.push(setting("locks", "off")),
    BEGIN(draft, cursor) {
      readBegin(draft);
      cursor.accept("WORK");
      if (!cursor.done) throw new UnreadableSql("it holds a compound statement");
    },
    LOAD: readLoad,
    RENAME: readRename,
    TRUNCATE: readTruncate,
    SET: readSet,
    ANALYZE: readAnalyze,
    EXPLAIN: readExplain,
    DESCRIBE: readExplain,
    DESC: readExplain,
    USE: (draft, cursor) => draft.effects.push({ kind: "use", schema: cursor.identifier() }),
    PREPARE: readPrepare,
    EXECUTE: readExecute,
    DEALLOCATE: readDrop,
    CALL: readCall,
    DO: readCall,
  },
  sqlite: {
    ...SHARED,
    ...harmless("ANALYZE REINDEX EXPLAIN"),
    BEGIN: readBegin,
    END: readEnd,
    PRAGMA: readPragma,
    VACUUM(draft, cursor) {
      cursor.until("INTO");
      if (!cursor.done) draft.unclear = "a VACUUM INTO copies tables that it does not name";
    },
    ATTACH: readAttach,
    DETACH(draft, cursor) {
      cursor.accept("DATABASE");
      draft.effects.push({ kind: "detach", schema: cursor.identifier() });
    },
  },
};

function addStatement(draft: Draft, cursor: Cursor): void {
  const scope = readWith(draft, cursor, undefined);
  if (cursor.isGroup() || ["SELECT", "VALUES", "TABLE"].includes(cursor.key())) {
    readQuery(draft, cursor, scope);
    return;
  }
  const reader = READERS[cursor.dialect][cursor.take().key];
  if (!reader) throw new UnreadableSql("it holds an unknown kind of statement");
  reader(draft, cursor, scope);
}

/** No body can define another. Refusing that also ends a text such as `CREATE PROCEDURE a() CREATE PROCEDURE b() …`. */
function readStatementInBody(draft: Draft, cursor: Cursor): void {
  const ahead = cursor.copy();
  if (ahead.seek("CREATE")) ahead.until(...OBJECTS);
  if (ROUTINES.includes(ahead.key())) throw new UnreadableSql("it defines a routine");
  addStatement(draft, cursor);
}

/** What a database gave as the text of one CREATE defines, or undefined if it cannot be read. */
export function definitionOf(sql: string, dialect: FinderDialect): Definition | undefined {
  if (sql.length > MAX_SHAPE_LENGTH) return undefined;
  const draft = emptyDraft();
  try {
    addStatement(draft, new Cursor(tokenize(sql, dialect), dialect));
  } catch (error) {
    if (!(error instanceof UnreadableSql)) throw error;
  }
  return draft.defines?.definition;
}

/** Finds the tables of MySQL and SQLite statements by the keywords around them. It does not check the whole grammar. */
export function findStatements(sql: string, dialect: FinderDialect): Statement[] {
  return splitStatements(tokenize(sql, dialect), dialect).map((tokens) => {
    const draft = emptyDraft();
    addStatement(draft, new Cursor(tokens, dialect));
    return draft;
  });
}
