// What the server's tree says that a statement does with columns. A column is `schema.table.column`.
import type { TreeNode } from "./node-tree.js";
import { type ColumnNames, keysOf, type Level, returnedBy, Sources, walk } from "./sources.js";

export interface TrueOutput {
  /** A column of a table, or the name of one that is returned. */
  readonly name: string;
  readonly flowing: string[];
  readonly steering: string[];
}

export interface Truth {
  readonly returned: TrueOutput[];
  readonly written: TrueOutput[];
  /** The columns whose values reach a WHERE, an ON, a GROUP BY, a HAVING or an ORDER BY. */
  readonly filters: string[];
  readonly used: string[];
}

function outputOf(name: string, { flowing, steering }: Sources): TrueOutput {
  return { name, flowing: [...flowing], steering: [...steering] };
}

/** The expressions that a change puts into its table, each numbered as its column. */
function assignmentsOf(query: TreeNode): TreeNode[] {
  const upserted = query.node("onConflict")?.nodes("onConflictSet") ?? [];
  const merged = query.nodes("mergeActionList").flatMap((action) => action.nodes("targetList"));
  return [...query.nodes("targetList"), ...upserted, ...merged].filter((entry) => !entry.is("resjunk"));
}

function conditionsOf(node: TreeNode): TreeNode[] {
  if (node.kind === "FROMEXPR" || node.kind === "JOINEXPR") return node.nodes("quals");
  if (node.kind === "MERGEACTION") return node.nodes("qual");
  if (node.kind === "ONCONFLICTEXPR") return node.nodes("onConflictWhere");
  if (node.kind !== "QUERY") return [];
  return [...node.nodes("havingQual"), ...keysOf(node.nodes("groupClause", "sortClause"), node)];
}

export function truthOf(statement: TreeNode, columnNames: ColumnNames): Truth {
  const used = new Sources(columnNames);
  const filters = new Sources(columnNames);
  const written = new Map<string, Sources>();

  function noteWrites(level: Level): void {
    const target = level.query.nodes("rtable")[level.query.number("resultRelation") - 1];
    if (!target) return;
    for (const entry of assignmentsOf(level.query)) {
      const name = columnNames(target.number("relid"), entry.number("resno")).join();
      written.set(name, (written.get(name) ?? new Sources(columnNames)).add([entry], level));
    }
  }

  walk(statement, undefined, (node, level) => {
    if (node.kind === "VAR") used.add([node], level);
    if (node.kind === "QUERY") noteWrites(level);
    filters.add(conditionsOf(node), level);
  });
  return {
    returned: returnedBy(statement).map((entry) => {
      return outputOf(entry.text("resname"), new Sources(columnNames).add([entry], { query: statement }));
    }),
    written: [...written].map(([name, sources]) => outputOf(name, sources)),
    filters: [...filters.flowing],
    used: [...used.flowing],
  };
}
