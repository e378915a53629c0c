import { checkString } from "./check.js";
import type { Fqn } from "@lineage/fqn";
import { partsOf, withFolders } from "./path.js";
import { namePrefix, nameWithAnyPort } from "./patterns.js";
import { Prefixes } from "./prefixes.js";
import { storeOf } from "./stores/index.js";
import { fieldsOf } from "./template.js";

/** How many levels lie between a server or a database and its tables. Under a folder, there may be any number. */
function levelsUnder(fqn: Fqn): number | "folders" {
  const store = storeOf(fqn);
  if (!store || store.name.includes("{path}")) return "folders";
  // A custom: name is the namespace, and then the levels.
  const length = fqn.system === "custom" ? 1 + fieldsOf(store.name).length : fieldsOf(store.dataplex ?? "").length;
  return length - fqn.segments.length;
}

const UNITY_CATALOG = "unitycatalog://";
const DATABRICKS = "databricks://";

/**
 * Both schemes are read as `unitycatalog://`, which is OpenLineage's convention. But dbt and Airflow say `databricks://`,
 * so an alias from the one scheme to the other gives their spelling.
 */
function nameTarget(from: string, to: string, argument: string): Fqn {
  const changesScheme = from.toLowerCase().startsWith(UNITY_CATALOG) && to.toLowerCase().startsWith(DATABRICKS);
  if (!changesScheme) return namePrefix(to, argument);
  const { system, segments } = namePrefix(UNITY_CATALOG + to.slice(DATABRICKS.length), argument);
  const [server = "", ...levels] = segments;
  return { system, segments: [server.replace(UNITY_CATALOG, DATABRICKS), ...levels] };
}

/** A function that gives a name with its start replaced, or the same object if no alias applies. */
export function compileAliases(aliases: Record<string, unknown>): (fqn: Fqn) => Fqn {
  const targets = new Prefixes<(rest: string[]) => Fqn>("port");
  // An alias is told by its position, since its text may hold a password.
  for (const [index, [from, to]] of Object.entries(aliases).entries()) {
    const argument = `rules.aliases, entry ${index + 1}`;
    const source = nameWithAnyPort(from, argument);
    const target = nameTarget(from, checkString(to, argument), argument);
    const levels = levelsUnder(target);
    if (levels !== levelsUnder(source)) {
      throw new TypeError(`${argument}: both sides must be of one kind, such as two folders, servers or databases`);
    }
    if (partsOf(source).includes("*"))
      throw new TypeError(`${argument}: only a root can have a *, other than for a port`);
    const withLevels = (rest: string[]) => ({ ...target, segments: [...target.segments, ...rest] });
    targets.set(source, levels === "folders" ? (rest) => withFolders(target, rest) : withLevels);
  }
  return (fqn) => {
    const parts = partsOf(fqn);
    const match = targets.longest(parts);
    return match ? match.value(parts.slice(match.length)) : fqn;
  };
}
