import type { Fact } from "@lineage/facts";
import type { Fqn } from "@lineage/fqn";
import type { Move } from "../../lives.js";
import type { Table } from "../../tables.js";
import { keyOf } from "./answer.js";
import type { Expansion } from "./expansion.js";

/** How a connection's tables become datasets. */
export interface Naming {
  /** Nothing for a temporary table, or one of the server's own. */
  datasetOf(table: Table): Fqn | undefined;
  /** Present under the rule `partitions`. It is asked about the tables that the catalog does not have. */
  readonly formerRootOf?: ((table: Table) => Table | undefined) | undefined;
}

/** An expansion as it is recorded: with only datasets, and each partition under its topmost parent's name. */
export class Sight {
  readonly reads: readonly Table[];
  readonly writes: readonly Table[];
  readonly moves: readonly Move[];
  readonly facts: Fact[] = [];

  constructor(
    readonly expansion: Expansion,
    private readonly naming: Naming,
  ) {
    this.reads = this.#recorded(expansion.reads);
    this.writes = this.#recorded(expansion.writes);
    // A parent stays when its partitions come and go.
    this.moves = expansion.moves.filter(({ table }) => !this.#rootOf(table) && naming.datasetOf(table));
    for (const { table, type } of expansion.types.values()) {
      const dataset = this.#rootOf(table) ? undefined : naming.datasetOf(table);
      if (dataset) this.facts.push({ kind: "type", dataset, type });
    }
    for (const each of expansion.views.values()) {
      const view = this.datasetOf(each.view);
      for (const table of Array.from(each.tables, this.datasetOf)) {
        if (view && table) this.facts.push({ kind: "view", view, table });
      }
    }
  }

  readonly datasetOf = (table: Table): Fqn | undefined => {
    return this.naming.datasetOf(table) && this.naming.datasetOf(this.standsFor(table));
  };

  /** The table under whose name this one is recorded. */
  standsFor(table: Table): Table {
    return this.#rootOf(table) ?? table;
  }

  #rootOf(table: Table): Table | undefined {
    const { formerRootOf } = this.naming;
    if (!formerRootOf) return undefined;
    const key = keyOf(table.schema, table.name);
    return this.expansion.roots.get(key) ?? (this.expansion.relations.has(key) ? undefined : formerRootOf(table));
  }

  #recorded(tables: Iterable<Table>): Table[] {
    const recorded = new Map<string, Table>();
    for (const table of tables) {
      const { schema, name } = this.standsFor(table);
      if (this.naming.datasetOf(table)) recorded.set(keyOf(schema, name), { schema, name });
    }
    return [...recorded.values()];
  }
}
