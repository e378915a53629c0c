import type { CreateStmt, Node } from "libpg-query";

const DEFINING_KINDS = new Set([
  "AlterExtensionContentsStmt",
  "AlterExtensionStmt",
  "AlterFunctionStmt",
  "AlterObjectSchemaStmt",
  "AlterOwnerStmt",
  "AlterTableStmt",
  "CreateExtensionStmt",
  "CreateFunctionStmt",
  "CreateTrigStmt",
  "DefineStmt",
  "DropOwnedStmt",
  "ImportForeignSchemaStmt",
  "RuleStmt",
]);

/** To drop or rename one of these changes only what its own name means. */
const PLAIN_OBJECTS = new Set<unknown>(["OBJECT_TABLE", "OBJECT_VIEW", "OBJECT_MATVIEW", "OBJECT_INDEX"]);

function isForeignKey(node: Node): boolean {
  if ("ColumnDef" in node) return (node.ColumnDef.constraints ?? []).some(isForeignKey);
  return "Constraint" in node && node.Constraint.contype === "CONSTR_FOREIGN";
}

function joinsOthers({ inhRelations = [], tableElts = [] }: CreateStmt): boolean {
  return inhRelations.length > 0 || tableElts.some(isForeignKey);
}

/** Whether a statement may change what the server does for relations or routines other than those that it names. */
export function redefines(node: Node): boolean {
  if ("CreateStmt" in node) return joinsOthers(node.CreateStmt);
  if ("CreateForeignTableStmt" in node) return joinsOthers(node.CreateForeignTableStmt.base ?? {});
  if ("RenameStmt" in node) return !PLAIN_OBJECTS.has(node.RenameStmt.renameType);
  if ("DropStmt" in node)
    return !PLAIN_OBJECTS.has(node.DropStmt.removeType) || node.DropStmt.behavior === "DROP_CASCADE";
  return Object.keys(node).some((kind) => DEFINING_KINDS.has(kind));
}
