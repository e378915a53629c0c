// SQL that nobody here wrote. `.ci/tools/sql-corpus` fetches it.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export function corpusFolder(): string {
  const folder = process.env.LINEAGE_SQL_CORPUS;
  if (!folder) throw new Error("The corpus of SQL is missing: run `. .ci/install sql-corpus`.");
  return folder;
}

const read = (path: string) => readFileSync(join(corpusFolder(), path), "utf8");

/** Comments, psql's own commands, and the rows after a COPY. */
const NO_SQL = /--.*|\/\*[^]*?\*\/|\\.*|(?<=\bfrom stdin\b.*;)\n[^]*?\n\\\./iy;
const TOKEN = /e'(?:\\[^]|[^'\\])*'|'[^']*'|"[^"]*"|(\$(?:[a-z_]\w*)?\$)[^]*?\1|\w+|\s+|[^]/iy;

/** The statements of a script for psql. */
function statementsIn(script: string): string[] {
  const statements: string[] = [];
  let statement = "";
  for (let at = 0; at < script.length;) {
    NO_SQL.lastIndex = TOKEN.lastIndex = at;
    const skipped = NO_SQL.exec(script)?.[0];
    const token = skipped ?? TOKEN.exec(script)?.[0] ?? "";
    at += token.length;
    if (token === ";" || token.startsWith("\\g")) {
      statements.push(statement.trim());
      statement = "";
    } else {
      statement += skipped === undefined ? token : " ";
    }
  }
  return statements;
}

const REGRESSION = "pglast/libpg_query/test/sql/postgres_regress";

/** Each of PostgreSQL's regression tests. They share the tables that `test_setup.sql` makes. */
export function regressionScripts(): Map<string, string[]> {
  const files = readdirSync(join(corpusFolder(), REGRESSION)).sort();
  return new Map(files.map((file) => [file, statementsIn(read(join(REGRESSION, file)))]));
}

function typeOf(column: string, type: string): string {
  if (type !== "string") return type === "double" ? "numeric" : type;
  return column.endsWith("date") ? "date" : "text";
}

/** The tables of TPC-H or TPC-DS, from a dictionary in Python, and then its queries. */
export function tpcScript(name: "h" | "ds"): string[] {
  const dictionary = new RegExp(`^TPC${name.toUpperCase()}_SCHEMA = (\\{.*?^\\})`, "ms");
  const json = dictionary.exec(read("sqlglot/tests/helpers.py"))?.[1]?.replace(/,(?=\s*\})/g, "") ?? "";
  const tables = Object.entries(JSON.parse(json) as Record<string, Record<string, string>>).map(([table, types]) => {
    const columns = Object.entries(types).map(([column, type]) => `${column} ${typeOf(column, type)}`);
    return `CREATE TABLE ${table} (${columns.join()})`;
  });
  // Each query is there twice: as it was published, and as sqlglot's optimizer writes it.
  const queries = read(`sqlglot/tests/fixtures/optimizer/tpc-${name}/tpc-${name}.sql`).replace(/^#.*/gm, "");
  return [...tables, ...statementsIn(queries)];
}
