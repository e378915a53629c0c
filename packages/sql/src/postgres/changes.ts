import type { InsertStmt, MergeStmt, Node, RangeVar } from "libpg-query";
import type { Change } from "../statement.js";

type Action = Omit<Change, "table">;

function updateOf(targets: readonly Node[] = []): Action {
  return {
    kind: "update",
    columns: targets.flatMap((node) => ("ResTarget" in node ? [node.ResTarget.name ?? ""] : [])),
  };
}

function actionsOfInsert({ onConflictClause: onConflict }: InsertStmt): Action[] {
  if (!onConflict) return [{ kind: "insert" }];
  const insert: Action = { kind: "insert", skipsRows: true };
  return onConflict.action === "ONCONFLICT_UPDATE" ? [insert, updateOf(onConflict.targetList)] : [insert];
}

function actionsOfMerge({ mergeWhenClauses = [] }: MergeStmt): Action[] {
  return mergeWhenClauses.flatMap((node): Action[] => {
    const { commandType, targetList } = "MergeWhenClause" in node ? node.MergeWhenClause : {};
    if (commandType === "CMD_INSERT") return [{ kind: "insert" }];
    if (commandType === "CMD_DELETE") return [{ kind: "delete" }];
    return commandType === "CMD_UPDATE" ? [updateOf(targetList)] : [];
  });
}

const of = (target: RangeVar | undefined, changes: Action[]) => target && { target, changes };

/** The table that an INSERT, UPDATE, DELETE or MERGE changes, and how. Nothing for any other part of a tree. */
export function changesOf(part: object): { target: RangeVar; changes: Action[] } | undefined {
  const node = part as Node;
  if ("InsertStmt" in node) return of(node.InsertStmt.relation, actionsOfInsert(node.InsertStmt));
  if ("UpdateStmt" in node) return of(node.UpdateStmt.relation, [updateOf(node.UpdateStmt.targetList)]);
  if ("DeleteStmt" in node) return of(node.DeleteStmt.relation, [{ kind: "delete" }]);
  if ("MergeStmt" in node) return of(node.MergeStmt.relation, actionsOfMerge(node.MergeStmt));
  return undefined;
}
