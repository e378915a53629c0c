import type * as LibPgQuery from "libpg-query";
import { type Statement, UnreadableSql } from "../statement.js";
import { keepTree, keptTree, sourceOf, withSource } from "./sources.js";
import { readStatement } from "./statements.js";

let parser: typeof LibPgQuery | undefined;
let loading: Promise<void> | undefined;

/**
 * The library prints why it cannot start, as under `--jitless` or `ulimit -v`, and has no setting against that. It
 * takes `console.error` for good in a microtask that it queues as it is required. That one microtask gets a silent
 * one: no other code can run between the three.
 */
function requireSilently(): typeof LibPgQuery {
  let original: unknown;
  void Promise.resolve().then(() => {
    original = Reflect.get(console, "error");
    Reflect.set(console, "error", () => undefined);
  });
  try {
    // Loading it compiles WebAssembly, which only users of PostgreSQL should wait for. `import()` fails under Jest.
    return require("libpg-query") as typeof LibPgQuery;
  } finally {
    void Promise.resolve().then(() => Reflect.set(console, "error", original));
  }
}

async function load(): Promise<void> {
  const library = requireSilently();
  try {
    await library.loadModule();
  } catch (cause) {
    const error = new Error("PostgreSQL's parser needs WebAssembly, which --jitless and ulimit -v take away", {
      cause,
    });
    // A problem shows only the name of an error, since a message may hold a secret.
    throw Object.assign(error, { name: "NoWebAssemblyError" });
  }
  parser = library;
}

/** Loads PostgreSQL's parser, once. */
export function loadPostgresParser(): Promise<void> {
  loading ??= load();
  return loading;
}

/** Whether `loadPostgresParser` has finished. */
export function isPostgresParserLoaded(): boolean {
  return parser !== undefined;
}

function withParser<Tree>(parse: (library: typeof LibPgQuery) => Tree): Tree {
  if (!parser) throw new Error("PostgreSQL's parser is not loaded");
  try {
    return parse(parser);
  } catch (error) {
    // The parser's message quotes the SQL, so neither it nor the error may be passed on.
    const position = parser.hasSqlDetails(error) ? (error.sqlDetails?.cursorPosition ?? 0) : 0;
    throw new UnreadableSql(`PostgreSQL's parser refuses it${position > 0 ? ` at character ${position + 1}` : ""}`);
  }
}

/** The parser takes a byte-order mark for a letter. */
const withoutMark = (sql: string) => sql.replace(/^\ufeff/, " ");

/** The syntax tree of SQL. Throws `UnreadableSql`. */
export function treeOfPostgres(sql: string): LibPgQuery.ParseResult {
  // The parser refuses empty text.
  return withParser((library) => library.parseSync(withoutMark(sql) || " "));
}

/** The syntax tree of a `CREATE FUNCTION` or a `DO` in PL/pgSQL. Throws `UnreadableSql`. */
export function treeOfPlpgsql(definition: string): unknown {
  return withParser((library) => library.parsePlPgSQLSync(definition));
}

/** The parser counts places in bytes, and leaves out the length of a last statement. */
function textsOf(statements: readonly LibPgQuery.RawStmt[], sql: string): string[] {
  if (statements.length === 1) return [sql];
  const bytes = Buffer.from(withoutMark(sql));
  return statements.map(({ stmt_location: start = 0, stmt_len: length }) => {
    return bytes.toString("utf8", start, length ? start + length : undefined);
  });
}

export function parsePostgres(sql: string): Statement[] {
  const { stmts = [] } = treeOfPostgres(sql);
  const texts = textsOf(stmts, sql);
  return stmts.flatMap(({ stmt }, at) => {
    if (!stmt) return [];
    const statement = readStatement(stmt);
    const text = texts[at] ?? sql;
    for (const effect of statement.effects) {
      if (effect.kind === "prepare") withSource(effect.statement, { sql: text, isPrepared: true });
    }
    keepTree(text, stmt);
    return withSource(statement, { sql: text });
  });
}

/** The tree from which a statement was read. It is parsed again only if it is long, or was read long ago. */
export function treeOfStatement(statement: Statement): LibPgQuery.Node | undefined {
  const source = sourceOf(statement);
  if (!source) return undefined;
  const tree = keptTree(source.sql) ?? treeOfPostgres(source.sql).stmts?.[0]?.stmt;
  return tree && source.isPrepared && "PrepareStmt" in tree ? tree.PrepareStmt.query : tree;
}
