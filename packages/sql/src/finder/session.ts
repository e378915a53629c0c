// Statements that move no rows, and change what later ones do: transactions and a few settings.
import type { Draft, Effect } from "../statement.js";
import { columnName } from "./columns.js";
import type { Cursor } from "./tokens.js";

/** The settings that decide whether foreign keys act and triggers fire, or when a look-up is safe. */
const FOLLOWED = /^(?:foreign_keys|recursive_triggers|foreign_key_checks|autocommit|(?:tx|transaction)_\w+)$/;
const OFF = ["0", "off", "no", "false"];

export function setting(name: string, value: "on" | "off" = "on"): Effect {
  return { kind: "set", setting: name, values: [value], local: false };
}

export function readBegin(draft: Draft): void {
  draft.effects.push({ kind: "begin" });
}

function savepointName(cursor: Cursor): string {
  const last = cursor.takeRest().at(-1);
  return last ? columnName(last) : "";
}

/** Takes what follows COMMIT, END or ROLLBACK. */
export function readEnd(draft: Draft, cursor: Cursor): void {
  if (cursor.key(-1) !== "ROLLBACK") draft.effects.push({ kind: "commit" });
  else if (cursor.seek("TO")) draft.effects.push({ kind: "rollback-to", name: savepointName(cursor) });
  else draft.effects.push({ kind: "rollback" });
}

/** Takes what follows SAVEPOINT or RELEASE. */
export function readSavepoint(draft: Draft, cursor: Cursor): void {
  const kind = cursor.key(-1) === "RELEASE" ? "release" : "savepoint";
  draft.effects.push({ kind, name: savepointName(cursor) });
}

/** A value that only the server can work out is taken for "on". */
function addSetting(draft: Draft, name: Cursor, value: Cursor): void {
  const parts = name.takeRest().map(columnName);
  const [first = "", second] = parts;
  // `@checks` is a variable of the job's own, and `@@checks` is two tokens.
  const isOwnVariable = first.length > 1 && first.startsWith("@") && second === undefined;
  const called = (parts.at(-1) ?? "").replace("@", "");
  if (isOwnVariable || !FOLLOWED.test(called) || parts.some((part) => /^@?(?:global|persist)/.test(part))) return;
  const [only, more] = value.takeRest();
  if (only) draft.effects.push(setting(called, !more && OFF.includes(columnName(only)) ? "off" : "on"));
}

/** Takes what follows MySQL's SET. */
export function readSettings(draft: Draft, cursor: Cursor): void {
  // With no SESSION or GLOBAL, it holds for the next transaction alone.
  if (cursor.key() === "TRANSACTION") draft.effects.push(setting("transaction_isolation"));
  for (const assignment of cursor.list()) {
    const name = assignment.until("=", ":");
    assignment.skipAny("=", ":");
    addSetting(draft, name, assignment);
  }
}

/** Takes `foreign_keys = off` or `foreign_keys(off)`. */
export function readPragma(draft: Draft, cursor: Cursor): void {
  const tokens = cursor.takeRest();
  const value = tokens.at(-1);
  const hasBrackets = value?.kind === "group";
  if (!value || (!hasBrackets && tokens.at(-2)?.key !== "=")) return;
  const name = tokens.slice(0, hasBrackets ? -1 : -2);
  addSetting(draft, cursor.over(name), cursor.over(hasBrackets ? value.inside : [value]));
}
