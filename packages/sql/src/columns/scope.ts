import type { WindowDef } from "libpg-query";
import type { TableName } from "../statement.js";
import type { Resolution } from "./resolution.js";
import { UnresolvedColumns } from "./types.js";
import { type Field, isSame, PARAMETER, type Value, valueOfColumn } from "./value.js";

const SYSTEM_COLUMNS = new Set(["ctid", "tableoid", "xmin", "xmax", "cmin", "cmax"]);

/** Something in a FROM: a table, a subquery, a function or a join. */
export interface Relation {
  /** What its columns are qualified with: `o` in `FROM shop.orders o`. A join mostly has none. */
  readonly name: string | undefined;
  readonly fields: readonly Field[];
  /** For a table, which also has system columns such as `ctid`. */
  readonly table?: TableName;
  /** The value of any column besides `fields`, where there may be more, as in `FROM my_function(a)`. */
  readonly otherColumns?: Value | undefined;
  /** In `a JOIN b`, a bare name and `*` mean the join's columns, while `a.x` still means `a`'s. */
  readonly needsQualifier?: boolean;
}

/** What one level of a query adds to the names that are visible. */
interface Level {
  /** `FROM orders o, items` */
  readonly relations?: readonly Relation[];
  /** `WITH recent AS (…)`. Each is resolved when it is first asked for. */
  readonly withQueries?: ReadonlyMap<string, () => readonly Field[]>;
  /** `WINDOW w AS (…)` */
  readonly windows?: readonly WindowDef[];
}

/** The names that are visible at one place in a statement, and what they mean. An inner name hides an outer one. */
export class Scope {
  constructor(
    readonly resolution: Resolution,
    private readonly level: Level = {},
    private readonly outer?: Scope,
  ) {}

  inner(level: Level): Scope {
    return new Scope(this.resolution, level, this);
  }

  withQuery(name: string): readonly Field[] | undefined {
    return this.level.withQueries?.get(name)?.() ?? this.outer?.withQuery(name);
  }

  hasRelation(name: string): boolean {
    return this.#relation([name]) !== undefined;
  }

  window(name: string): WindowDef {
    const window = this.level.windows?.find((each) => each.name === name);
    if (!window) throw new UnresolvedColumns(`there is no window "${name}"`);
    return window;
  }

  /** The value of `a`, `t.a` or `shop.t.a`, or of `t` as a whole row. */
  valueOf(parts: readonly string[]): Value {
    const name = parts.at(-1) ?? "";
    const value = parts.length === 1 ? this.#bareName(name) : this.#qualifiedName(parts.slice(0, -1), name);
    return this.resolution.use(value ?? this.#variable(parts));
  }

  /** The value of `t.*` where it is one value, as in `count(t.*)`. */
  wholeRow(qualifier: readonly string[]): Value {
    const relation = this.#relation(qualifier);
    return this.resolution.use(relation ? this.#rowOf(relation) : this.#variable(qualifier));
  }

  /** The columns of `t.*`, or with no qualifier of `*`. */
  star(qualifier: readonly string[]): Field[] {
    const relations = qualifier.length === 0 ? this.#unqualified() : [this.#relation(qualifier)];
    const fields: Field[] = [];
    for (const relation of relations) {
      if (!relation) throw new UnresolvedColumns(`nothing in FROM is called "${qualifier.join(".")}"`);
      if (relation.otherColumns) throw new UnresolvedColumns("a * stands for the columns of a function");
      this.resolution.checkWidth(fields.length + relation.fields.length);
      fields.push(...relation.fields);
    }
    for (const { value } of fields) this.resolution.use(value);
    return fields;
  }

  /** The column of this name in the innermost FROM, if it is known to have one. */
  ownColumn(name: string): Value | undefined {
    const found = this.#unqualified().flatMap((relation) => this.#columnsCalled(name, relation));
    if (found.length > 1) throw new UnresolvedColumns(`the column "${name}" is ambiguous`);
    return found[0];
  }

  #unqualified(): Relation[] {
    return this.level.relations?.filter(({ needsQualifier }) => !needsQualifier) ?? [];
  }

  #columnsCalled(name: string, { fields, table }: Relation): Value[] {
    // Comparing names is far cheaper than the other steps.
    this.resolution.spend(1 + (fields.length >> 4));
    const found = fields.filter((field) => field.name === name).map(({ value }) => value);
    const isSystemColumn = table && found.length === 0 && SYSTEM_COLUMNS.has(name);
    return isSystemColumn ? [valueOfColumn(this.resolution.column(table, name))] : found;
  }

  #bareName(name: string): Value | undefined {
    const column = this.#knownColumn(name);
    if (column) return column;
    const relation = this.#relation([name]);
    if (relation) return this.#rowOf(relation);
    return this.#columnOfFunction(name);
  }

  #knownColumn(name: string): Value | undefined {
    const own = this.ownColumn(name);
    if (own || !this.outer) return own;
    const outer = this.outer.#knownColumn(name);
    if (outer && this.#otherColumns().length > 0) {
      throw new UnresolvedColumns(`"${name}" may be a column of a function, or of an outer query`);
    }
    return outer;
  }

  #otherColumns(): Value[] {
    return this.#unqualified().flatMap(({ otherColumns }) => otherColumns ?? []);
  }

  /** A name that nothing else has must be a function's column. */
  #columnOfFunction(name: string): Value | undefined {
    const outer = this.outer && this.outer.#columnOfFunction(name);
    const [first, ...others] = [...this.#otherColumns(), ...(outer ? [outer] : [])];
    const differs = (other: Value) => !first || !isSame(first, other);
    if (others.some(differs)) throw new UnresolvedColumns(`"${name}" may be a column of more than one function`);
    return first;
  }

  #qualifiedName(qualifier: readonly string[], name: string): Value | undefined {
    const relation = this.#relation(qualifier);
    if (!relation) return undefined;
    const [value = relation.otherColumns, second] = this.#columnsCalled(name, relation);
    if (second) throw new UnresolvedColumns(`the column "${name}" is ambiguous`);
    if (!value) throw new UnresolvedColumns(`"${qualifier.join(".")}" has no column "${name}"`);
    return value;
  }

  #relation(qualifier: readonly string[]): Relation | undefined {
    const schema = qualifier.at(-2);
    const { relations = [] } = this.level;
    this.resolution.spend(relations.length);
    const [found, second] = relations.filter(({ name, table }) => {
      if (name !== qualifier.at(-1)) return false;
      // `shop.orders.id` can mean `FROM orders`.
      return schema === undefined || (table !== undefined && (table.at(-2) ?? schema) === schema);
    });
    if (second) throw new UnresolvedColumns(`the name "${qualifier.join(".")}" is ambiguous`);
    return found ?? (this.outer && this.outer.#relation(qualifier));
  }

  #rowOf({ fields, otherColumns }: Relation): Value {
    const row = this.resolution.row(fields);
    return otherColumns ? this.resolution.combine("computed", [row, otherColumns]) : row;
  }

  #variable(parts: readonly string[]): Value {
    if (this.resolution.surroundings.hasVariables) return PARAMETER;
    throw new UnresolvedColumns(`there is no column "${parts.join(".")}"`);
  }
}
