import type { Argument, Effect } from "@lineage/sql/internal";
import { parseSearchPath } from "./search-path.js";
import { type SessionState, type Settings, TEMPORARY } from "./state.js";

/** The texts that PostgreSQL takes for true. */
const TRUE = /^\s*(?:t|y|on|1)/i;

function settingsOf(setting: string, values: readonly string[] | undefined): Settings {
  const [first] = values ?? [];
  if (setting === "search_path") return { path: values };
  if (setting === "role") return { role: first === "none" ? undefined : first };
  if (setting === "session_authorization") return { user: first, role: undefined };
  if (setting === "session_replication_role") return { isReplica: first?.toLowerCase() === "replica" };
  // RESET ALL leaves the role alone.
  return setting === "all" ? { path: undefined, isReplica: undefined } : {};
}

function textOf(argument: Argument, parameters: readonly unknown[]): string | undefined {
  if (!argument) return undefined;
  const value = "constant" in argument ? argument.constant : parameters[argument.parameter - 1];
  return typeof value === "string" || typeof value === "boolean" ? String(value) : undefined;
}

function setConfig(state: SessionState, effect: Effect & { kind: "set-config" }, parameters: readonly unknown[]): void {
  const setting = textOf(effect.setting, parameters)?.toLowerCase();
  if (setting === undefined || setting === "all" || Object.keys(settingsOf(setting, [])).length === 0) return;
  const text = textOf(effect.value, parameters);
  const local = textOf(effect.local, parameters);
  const isLocal = TRUE.test(local ?? "");
  if (text === undefined || local === undefined) state.set({ path: "unknown" }, isLocal);
  else state.set(settingsOf(setting, setting === "search_path" ? parseSearchPath(text) : [text]), isLocal);
}

/** Follows an effect that names no table. `parameters` are those that the driver sent with the statement. */
export function applyEffect(state: SessionState, effect: Effect, parameters: readonly unknown[]): void {
  switch (effect.kind) {
    case "set":
      state.set(settingsOf(effect.setting, effect.values), effect.local);
      break;
    case "set-config":
      setConfig(state, effect, parameters);
      break;
    case "begin":
      state.begin();
      break;
    case "commit":
      state.commit();
      break;
    case "rollback":
      state.rollback();
      break;
    case "savepoint":
      state.savepoint(effect.name);
      break;
    case "release":
      state.release(effect.name);
      break;
    case "rollback-to":
      state.rollbackTo(effect.name);
      break;
    case "create-schema":
    case "drop-schema":
      state.change({ schema: effect.schema, exists: effect.kind === "create-schema" });
      break;
    case "discard-all":
      state.set({ path: undefined, role: undefined, user: undefined, isReplica: undefined }, false);
      state.change({ schema: TEMPORARY, exists: false });
      break;
    case "discard-temporary":
      state.change({ schema: TEMPORARY, exists: false });
      break;
  }
}
