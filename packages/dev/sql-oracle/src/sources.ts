// Follows an expression of the server's tree down to the columns of tables. It shares no code with `columnsOf`.
import { nodesIn, type TreeNode } from "./node-tree.js";

/** A query, within those around it. */
export interface Level {
  readonly query: TreeNode;
  readonly outer?: Level | undefined;
}

/** Gives `schema.table.column` for a table's number and a column's, or all its columns for 0. */
export type ColumnNames = (table: number, column: number) => string[];

/** How a part of the tree was reached. */
interface Path {
  /** Whether it was through a condition or a key, so that no value flows from here. */
  readonly steers?: boolean;
  /** The field that is taken of it, as in `(t).a`. */
  readonly field?: number;
}

const STEERS: Path = { steers: true };
const whole = ({ steers }: Path): Path => (steers ? STEERS : {});

// The server's own numbers: RTEKind, SubLinkType, ParamKind and SetOperation.
const [TABLE, SUBQUERY, JOIN, FUNCTION, TABLE_FUNCTION, VALUES, WITH_QUERY] = [0, 1, 2, 3, 4, 5, 6];
const EXISTS = 0;
const ONE_OF_SEVERAL_SET = 3;
const EXCEPT = 3;

/** These list every column of a join or a table, whether or not the statement names it. */
const NOT_WRITTEN_BY_ANYONE = ["joinaliasvars", "exclRelTlist"];

function found<T>(value: T | undefined): T {
  if (value === undefined) throw new Error("The server's tree lacks a part that it refers to");
  return value;
}

function up(level: Level, steps: number): Level {
  return steps === 0 ? level : up(found(level.outer), steps - 1);
}

/** The columns that a query gives: those after SELECT, or after RETURNING. */
export function returnedBy(query: TreeNode): TreeNode[] {
  const list = query.number("resultRelation") === 0 ? "targetList" : "returningList";
  return query.nodes(list).filter((entry) => !entry.is("resjunk"));
}

/** The expressions that a list of sorting or grouping keys refers to. */
export function keysOf(clauses: readonly TreeNode[], query: TreeNode): TreeNode[] {
  const references = new Set(clauses.map((clause) => clause.number("tleSortGroupRef")));
  return query.nodes("targetList").filter((entry) => references.has(entry.number("ressortgroupref")));
}

/** Calls `visit` for a node and all that it holds, each with the query that it is in. */
export function walk(node: TreeNode, outer: Level | undefined, visit: (node: TreeNode, level: Level) => void): void {
  const level = node.kind === "QUERY" ? { query: node, outer } : found(outer);
  visit(node, level);
  for (const child of node.children(...NOT_WRITTEN_BY_ANYONE)) walk(child, level, visit);
}

export class Sources {
  readonly flowing = new Set<string>();
  readonly steering = new Set<string>();
  /** What has been followed already. It ends the search in a recursive query. */
  readonly #seen = new Map<TreeNode, Set<string>>();

  constructor(private readonly columnNames: ColumnNames) {}

  add(nodes: readonly TreeNode[], level: Level, path: Path = {}): this {
    for (const node of nodes) this.#expression(node, level, path);
    return this;
  }

  #expression(node: TreeNode, level: Level, path: Path): void {
    const follow = (nodes: readonly TreeNode[], next = whole(path)) => void this.add(nodes, level, next);
    switch (node.kind) {
      case "VAR":
        this.#column(up(level, node.number("varlevelsup")), node.number("varno"), node.number("varattno"), path);
        return;
      case "TARGETENTRY":
        follow(node.nodes("expr"), path);
        return;
      case "FIELDSELECT":
        follow(node.nodes("arg"), { ...path, field: node.number("fieldnum") });
        return;
      case "ROWEXPR":
        follow(path.field ? node.nodes("args").slice(path.field - 1, path.field) : node.nodes("args"));
        return;
      case "CASEEXPR":
        follow(node.nodes("arg"), STEERS);
        follow(node.nodes("args", "defresult"));
        return;
      case "CASEWHEN":
        follow(node.nodes("expr"), STEERS);
        follow(node.nodes("result"));
        return;
      case "GROUPINGFUNC":
        follow(node.nodes("args"), STEERS);
        return;
      case "AGGREF":
        follow(node.nodes("args", "aggfilter"), STEERS);
        follow([...node.nodes("aggdirectargs"), ...node.nodes("args").filter((each) => !each.is("resjunk"))]);
        return;
      case "WINDOWFUNC":
        follow([...node.nodes("aggfilter"), ...this.#keysOfWindow(node, level)], STEERS);
        follow(node.nodes("args"));
        return;
      case "SUBLINK":
        this.#subquery(node, level, path, 0);
        return;
      case "PARAM":
        this.#parameter(node, level, path);
        return;
      default:
        follow(node.children());
        return;
    }
  }

  #keysOfWindow(call: TreeNode, { query }: Level): TreeNode[] {
    const window = found(query.nodes("windowClause").find((each) => each.number("winref") === call.number("winref")));
    return keysOf(window.nodes("partitionClause", "orderClause"), query);
  }

  /** Whatever a subquery names may be said to steer its result. */
  #subquery(link: TreeNode, outer: Level, path: Path, column: number): void {
    const query = found(link.node("subselect"));
    walk(query, outer, (node, level) => node.kind === "VAR" && this.#expression(node, level, STEERS));
    if (link.number("subLinkType") === EXISTS) return;
    this.add(link.nodes("testexpr"), outer, whole(path));
    const columns = column === 0 ? returnedBy(query).map((_, at) => at + 1) : [column];
    for (const each of columns) this.#returned({ query, outer }, each, path);
  }

  /** In `SET (a, b) = (SELECT …)`, each column is set to a parameter that numbers the subquery and its column. */
  #parameter(parameter: TreeNode, level: Level, path: Path): void {
    if (parameter.number("paramkind") !== ONE_OF_SEVERAL_SET) return;
    const id = parameter.number("paramid");
    walk(level.query, level.outer, (node, { query }) => {
      const isMeant = node.kind === "SUBLINK" && query === level.query && node.number("subLinkId") === id >> 16;
      if (isMeant) this.#subquery(node, level, path, id & 0xffff);
    });
  }

  #returned(level: Level, column: number, path: Path): void {
    this.add([found(returnedBy(level.query)[column - 1])], level, path);
  }

  /** A column of the item at `place` in a query's range table. Column 0 is the whole row. */
  #column(level: Level, place: number, column: number, path: Path): void {
    if (column === 0 && path.field) {
      this.#column(level, place, path.field, whole(path));
      return;
    }
    const { query } = level;
    const item = found(query.nodes("rtable")[place - 1]);
    const seen = this.#seen.get(item) ?? new Set();
    const key = [column, path.steers, path.field].join();
    if (seen.has(key)) return;
    this.#seen.set(item, seen.add(key));

    const operation = query.node("setOperations");
    if (query.node("onConflict")?.number("exclRelIndex") === place) {
      const proposed = query.nodes("targetList").filter((entry) => column === 0 || entry.number("resno") === column);
      this.add(proposed, level, whole(path));
    } else if (operation) {
      this.#setOperation(operation, level, column, path);
    } else if (item.number("rtekind") === TABLE) {
      const columns = path.steers ? this.steering : this.flowing;
      for (const name of this.columnNames(item.number("relid"), column)) columns.add(name);
    } else if (column === 0) {
      const { length } = found(item.node("eref")).names("colnames");
      for (let each = 1; each <= length; each++) this.#column(level, place, each, path);
    } else {
      this.#derivedColumn(item, level, column, path);
    }
  }

  #setOperation(operation: TreeNode, level: Level, column: number, path: Path): void {
    if (operation.kind === "RANGETBLREF") {
      const side = found(level.query.nodes("rtable")[operation.number("rtindex") - 1]);
      this.#derivedColumn(side, level, column, path);
      return;
    }
    this.#setOperation(found(operation.node("larg")), level, column, path);
    this.#setOperation(found(operation.node("rarg")), level, column, operation.number("op") === EXCEPT ? STEERS : path);
  }

  #derivedColumn(item: TreeNode, level: Level, column: number, path: Path): void {
    const at = column - 1;
    switch (item.number("rtekind")) {
      case SUBQUERY:
        this.#returned({ query: found(item.node("subquery")), outer: level }, column, path);
        return;
      case JOIN:
        return void this.add(nodesIn(item.list("joinaliasvars")[at]), level, path);
      case FUNCTION: {
        const byColumn = item
          .nodes("functions")
          .flatMap((call) => Array<TreeNode>(call.number("funccolcount")).fill(call));
        return void this.add(byColumn.slice(at, column), level, whole(path));
      }
      case TABLE_FUNCTION: {
        const table = found(item.node("tablefunc"));
        const own = nodesIn([table.list("colexprs")[at], table.list("coldefexprs")[at]]);
        return void this.add([...table.nodes("docexpr", "rowexpr", "ns_uris"), ...own], level, whole(path));
      }
      case VALUES: {
        const cells = item.list("values_lists").flatMap((row) => nodesIn(row).slice(at, column));
        return void this.add(cells, level, path);
      }
      case WITH_QUERY:
        this.#columnOfWith(item, up(level, item.number("ctelevelsup")), column, path);
        return;
      default:
        throw new Error(`The oracle does not know a range of kind ${item.number("rtekind")}`);
    }
  }

  #columnOfWith(item: TreeNode, outer: Level, column: number, path: Path): void {
    const definition = found(
      outer.query.nodes("cteList").find((each) => each.text("ctename") === item.text("ctename")),
    );
    const level = { query: found(definition.node("ctequery")), outer };
    const names = definition.names("ctecolnames");
    if (column <= names.length) {
      this.#returned(level, column, path);
      return;
    }
    // SEARCH adds one column, and CYCLE two after it.
    const search = column === names.length + 1 ? definition.node("search_clause") : undefined;
    const keys = search?.names("search_col_list") ?? found(definition.node("cycle_clause")).names("cycle_col_list");
    for (const key of keys) this.#returned(level, names.indexOf(key) + 1, whole(path));
  }
}
