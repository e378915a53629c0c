// Reads what CREATE VIEW and CREATE MACRO define, in a job's statement or in a listing.
import type { Macro } from "./catalog.js";
import { type Cursor, splitAt } from "./tokens.js";
import { type Uses, usesOf } from "./uses.js";

/** Takes all that follows the name of a new view or table, and gives what its query names. */
export function queryAfterAs(cursor: Cursor): Uses {
  cursor.until("AS");
  cursor.take();
  return usesOf(cursor.until());
}

/** Takes `(a, b := 1) AS TABLE …`, which follows a macro's name. A macro with several forms has them between commas. */
export function macrosAfterName(cursor: Cursor): Macro[] {
  const macros: Macro[] = [];
  for (let list = cursor.group(); list; list = cursor.accept(",") ? cursor.group() : undefined) {
    const parameters = splitAt(list, ",").map(([name]) => name?.text.toLowerCase() ?? "");
    cursor.accept("AS");
    cursor.accept("TABLE");
    const body = [];
    const startsNextForm = () => cursor.key() === "," && cursor.peek(1)?.kind === "group" && isDefinition(cursor, 2);
    for (let token = cursor.peek(); token && !startsNextForm(); token = cursor.peek()) {
      body.push(token);
      cursor.take();
    }
    macros.push({ parameters, body: usesOf(body) });
  }
  return macros;
}

/** In `SELECT a, (b) AS c FROM t`, what follows AS is an alias, which a comma, FROM or the end follows. */
function isDefinition(cursor: Cursor, distance: number): boolean {
  const afterAlias = cursor.peek(distance + 2);
  const isAlias =
    cursor.peek(distance + 1)?.kind !== "group" && (!afterAlias || afterAlias.key === "," || afterAlias.key === "FROM");
  return cursor.key(distance) === "AS" && (cursor.key(distance + 1) === "TABLE" || !isAlias);
}
