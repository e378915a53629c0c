import { type Fqn, parseFqnPrefix } from "@lineage/fqn";
import type { Store } from "../store.js";
import { kindOf } from "../template.js";
import { DATABASES } from "./databases.js";
import { FILES } from "./files.js";
import { STREAMS } from "./streams.js";
import { WAREHOUSES } from "./warehouses.js";

export const STORES: readonly Store[] = [...FILES, ...DATABASES, ...WAREHOUSES, ...STREAMS];

/** By scheme in lower case. One that takes a driver is there twice: as `mysql` and as `mysql+`. */
export const BY_SCHEME = new Map<string, Store>();

/** By system and subtype. Of several, those that have only some hosts come first. */
const BY_KIND = new Map<string, Store[]>();

for (const store of STORES) {
  for (const scheme of store.schemes) BY_SCHEME.set(scheme, store).set(scheme.replace(/\+$/, ""), store);
  if (store.dataplex === undefined) continue;
  const kind = kindOf(store.dataplex);
  const others = BY_KIND.get(kind) ?? [];
  BY_KIND.set(kind, store.hosts ? [store, ...others] : [...others, store]);
}

/** The store of a scheme in lower case, such as `mysql`, `mysql+pymysql`, `jdbc:mysql:loadbalance` or `jdbc:p6spy:mysql`. */
export function storeOfScheme(scheme: string): Store | undefined {
  const bare = scheme.replace(/^(?:jdbc|r2dbc):/, "");
  const store = BY_SCHEME.get(bare) ?? BY_SCHEME.get(bare.replace(/[+:].*/, "+"));
  if (store || bare === scheme || !bare.includes(":")) return store;
  // A driver that wraps another puts its own name first.
  const wrapped = storeOfScheme(`jdbc:${bare.slice(bare.indexOf(":") + 1)}`);
  return wrapped?.holds === "tables" ? wrapped : undefined;
}

/** Whether a fully qualified name can start with this word. */
export function isSystem(word: string): boolean {
  return word === "custom" || BY_KIND.has(word);
}

/** The store that a name is in. A `custom:` name starts with a scheme of its store. */
export function storeOf({ system, subtype, segments: [first = ""] }: Fqn): Store | undefined {
  if (system === "custom" && !subtype) {
    const [, scheme] = /^([\w+.-]+):\//.exec(first) ?? [];
    return scheme === undefined ? undefined : storeOfScheme(scheme);
  }
  const stores = BY_KIND.get(subtype ? `${system}:${subtype}` : system);
  return stores?.find(({ hosts }) => hosts?.test(first)) ?? stores?.at(-1);
}

/** Whether a name is that of a table, a collection or a topic, or of what holds them, and not of a file or a URL. */
export function isTable(fqn: Fqn): boolean {
  const store = storeOf(fqn);
  return store ? store.holds !== "files" : fqn.system !== "custom";
}

/** As {@link isTable}, for the parts by which a trie holds a name or the start of one. What is no name is no table. */
export function isTablePath(parts: readonly string[]): boolean {
  const [first = ""] = parts;
  // Mostly the system tells, and the rest need not be parsed.
  const isPlainSystem = first.endsWith(":") && first !== "custom:";
  if (isPlainSystem) return isTable({ system: first.slice(0, -1), segments: [] });
  try {
    return isTable(parseFqnPrefix(parts.join("")));
  } catch {
    return false;
  }
}
