// Says where the columns of a statement go, by way of all that it sets off in the server. An example:
//
//   INSERT INTO mailing SELECT lower(email) FROM german WHERE age > $1
//     german.email → mailing.address   computed    the statement itself         statements.ts, query.ts
//     german.age → mailing             filters
//     customers.email → german.email   copied      the view that it reads       relations.ts
//     mailing.address → audit.what     copied      NEW.address in a trigger     routines.ts
//
// An answer may be too wide, and never too narrow: what cannot be resolved passes everything on, as "may".
import type { Fact } from "@lineage/facts";
import type { Table } from "../../tables.js";
import type { Relation } from "../through/definitions.js";
import type { Run } from "../through/expansion.js";
import type { Sight } from "../through/sight.js";
import type { Use } from "../use.js";
import { Flows } from "./flows.js";
import { madeBefore, madeBy } from "./made.js";
import { followForeignKey, followInheritance, followView, followViewWrite, followWrite } from "./relations.js";
import { followRoutine } from "./routines.js";
import { followStatement, reshapedBy } from "./statements.js";
import { repeats, Tables, type Trace } from "./tables.js";

/** A sight is one object for as long as the statement's shape and the catalog are the same. */
const found = new WeakMap<Sight, { trace: Trace; facts: Fact[] }>();

function follow(run: Run, tables: Tables, flows: Flows): void {
  switch (run.kind) {
    case "statement":
      followStatement(run, tables, flows);
      return;
    case "routine":
      followRoutine(run, tables, flows);
      return;
    case "view":
      followView(run.view, tables, flows);
      return;
    case "view-write":
      followViewWrite(run, tables, flows);
      return;
    case "foreign-key":
      followForeignKey(run, tables, flows);
      return;
    case "inherits":
      followInheritance(run, tables, flows);
      return;
  }
}

/** Finds the columns of one connection's statements, which may be long after they ran. */
export class ColumnFacts {
  readonly #owed = new Set<Use>();
  /** For each table, the turn of the last statement that reshaped it while others awaited a look-up. */
  readonly #reshapedAt = new Map<string, number>();

  /** Whether a statement names a table whose columns are known only once an earlier statement's are. */
  mustWait(use: Use): boolean {
    if (this.#owed.size === 0) return false;
    const own = madeBy(use);
    const { reads, writes, models = [] } = use.statement;
    return [...reads, ...writes, ...models].some((name) => {
      const made = madeBefore(use, { schema: use.schemaOf(name) ?? "", name: name.at(-1) ?? "" });
      return made !== own && made?.isOwed === true;
    });
  }

  /** Hears of each statement as it ends, and whether it must await a look-up. */
  ran(use: Use, isOwed: boolean): void {
    if (this.#owed.size === 0) this.#reshapedAt.clear();
    for (const name of reshapedBy(use.statement)) this.#reshapedAt.set(name.at(-1) ?? "", use.turn);
    if (!isOwed) return;
    this.#owed.add(use);
    const made = madeBy(use);
    if (made) made.isOwed = true;
  }

  /** Hears that a statement awaits no look-up any more. */
  settled(use: Use): void {
    const made = this.#owed.delete(use) ? madeBy(use) : undefined;
    if (made) made.isOwed = false;
  }

  /** The sight's own facts, and after them the statement's fields and flows. A shape that was seen before gives the same list. */
  factsOf(use: Use, sight: Sight): Fact[] {
    const { expansion, datasetOf } = sight;
    const isReshaped = ({ name }: Table) => (this.#reshapedAt.get(name) ?? 0) > use.turn;
    const around = { use, datasetOf, isReshaped };
    const known = found.get(sight);
    if (known && repeats(around, known.trace)) return known.facts;

    const tables = new Tables(around);
    const flows = new Flows();
    for (const run of expansion.runs) follow(run, tables, flows);
    for (const table of expansion.writes) if ("columns" in table) followWrite(table as Relation, tables, flows);
    const facts = [...sight.facts, ...tables.facts, ...flows.facts()];
    if (!tables.isOutdated) found.set(sight, { trace: tables.trace, facts });
    return facts;
  }
}
