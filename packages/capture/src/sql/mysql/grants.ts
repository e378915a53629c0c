import type { SqlRow } from "../../kit/sql-session.js";
import type { Table } from "../tables.js";

const NAME = /(\*|`(?:[^`]|``)*`|"(?:[^"]|"")*"|\w+)/.source;
const GRANT = new RegExp(`^GRANT (.*?) ON ${NAME}\\.${NAME} TO `, "s");
const ALLOWS_TRIGGERS = /(?:^|, ?)(?:TRIGGER|ALL PRIVILEGES)(?:,|$)/;

function unquoted(name: string): string {
  const quote = name.charAt(0);
  return quote === "`" || quote === '"' ? name.slice(1, -1).replaceAll(quote + quote, quote) : name;
}

/** A grant on a whole database takes a pattern, such as `shop\_%`. */
function patternOf(database: string): RegExp {
  const source = database.replace(/\\?[^]/gu, (piece) => {
    if (piece === "%" || piece === "_") return piece === "%" ? ".*" : ".";
    return `\\u{${piece
      .replace(/^\\(?=[^])/, "")
      .codePointAt(0)
      ?.toString(16)}}`;
  });
  return new RegExp(`^${source}$`, "su");
}

/** From the rows of SHOW GRANTS, which cover the active roles too: whether the role is told of a table's triggers. */
export function seesTriggersBy(grants: readonly SqlRow[]): (table: Table) => boolean {
  const tests = grants.flatMap(([grant]): ((table: Table) => boolean)[] => {
    const [, privileges = "", database = "", table = ""] = GRANT.exec(grant ?? "") ?? [];
    if (!ALLOWS_TRIGGERS.test(privileges)) return [];
    if (database === "*") return [() => true];
    if (table !== "*") return [({ schema, name }) => schema === unquoted(database) && name === unquoted(table)];
    const pattern = patternOf(unquoted(database));
    return [({ schema }) => pattern.test(schema)];
  });
  return (table) => tests.some((test) => test(table));
}
