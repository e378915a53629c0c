import type { AlterTableCmd, CreateStmt, DropStmt, Node, RangeVar } from "libpg-query";
import type { Redefinition, TableName } from "../statement.js";
import { nameOf, stringsOf } from "./query.js";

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

const SWITCHES: Partial<Record<string, Redefinition["how"]>> = { Enable: "enabled", Disable: "removed" };
const ROUTINES = new Set<unknown>(["OBJECT_FUNCTION", "OBJECT_PROCEDURE", "OBJECT_ROUTINE"]);

/** The tables that the foreign keys of a column or a constraint refer to. */
function referredToBy(node: Node): RangeVar[] {
  if ("ColumnDef" in node) return (node.ColumnDef.constraints ?? []).flatMap(referredToBy);
  return "Constraint" in node && node.Constraint.pktable ? [node.Constraint.pktable] : [];
}

function joinsOthers({ inhRelations = [], tableElts = [] }: CreateStmt): boolean {
  return inhRelations.length > 0 || tableElts.flatMap(referredToBy).length > 0;
}

function keysAddedBy(node: Node): Redefinition[] {
  return referredToBy(node).map((table) => ({ of: nameOf(table), runsOn: "delete", how: "added" }));
}

function alteredBy({ subtype = "AT_AddColumn", name = "*", def }: AlterTableCmd, of: TableName): Redefinition[] {
  const [, verb = "", object] = /^AT_(Enable|Disable)\w*?(Trig|Rule)/.exec(subtype) ?? [];
  const how = SWITCHES[verb];
  if (how) return [{ of, runsOn: "change", how, trigger: object === "Trig" ? name : undefined }];
  if (subtype === "AT_DropConstraint") return [{ runsOn: "delete", how: "removed" }];
  const attached = subtype === "AT_AttachPartition" && def && "PartitionCmd" in def && def.PartitionCmd.name;
  if (attached) return [{ of: nameOf(attached), runsOn: "change", how: "added" }];
  return def ? keysAddedBy(def) : [];
}

function droppedBy({ removeType: type, behavior }: DropStmt, object: Node): Redefinition[] {
  const how = "removed";
  if ("ObjectWithArgs" in object && ROUTINES.has(type)) {
    const routine: Redefinition = { of: stringsOf(object.ObjectWithArgs.objname), runsOn: "use", how };
    // CASCADE drops its triggers, on whichever tables they are.
    return behavior === "DROP_CASCADE" ? [routine, { runsOn: "change", how }] : [routine];
  }
  const name = "List" in object ? stringsOf(object.List.items) : [];
  if (type === "OBJECT_TRIGGER") return [{ of: name.slice(0, -1), runsOn: "change", how, trigger: name.at(-1) }];
  if (type === "OBJECT_RULE") return [{ of: name.slice(0, -1), runsOn: "change", how }];
  if (type === "OBJECT_TABLE") return [{ of: name, runsOn: "change", how }];
  return type === "OBJECT_VIEW" ? [{ of: name, runsOn: "use", how }] : [];
}

/** The code that a statement adds and removes, as far as its text says. */
export function redefinitionsOf(node: Node): Redefinition[] {
  const made = (of: RangeVar | undefined, runsOn: Redefinition["runsOn"], replaces?: boolean, trigger?: string) => {
    return [{ of: of && nameOf(of), runsOn, how: replaces ? "replaced" : "added", trigger } as const];
  };
  if ("ViewStmt" in node) return made(node.ViewStmt.view, "use", node.ViewStmt.replace);
  if ("RuleStmt" in node) return made(node.RuleStmt.relation, "change", node.RuleStmt.replace);
  if ("CreateTrigStmt" in node) {
    const { relation, replace, trigname } = node.CreateTrigStmt;
    return made(relation, "change", replace, trigname);
  }
  if ("CreateFunctionStmt" in node) {
    const { funcname, replace } = node.CreateFunctionStmt;
    return [{ of: stringsOf(funcname), runsOn: "use", how: replace ? "replaced" : "added" }];
  }
  if ("CreateStmt" in node) return (node.CreateStmt.tableElts ?? []).flatMap(keysAddedBy);
  if ("DropStmt" in node) return (node.DropStmt.objects ?? []).flatMap((each) => droppedBy(node.DropStmt, each));
  if ("RenameStmt" in node && PLAIN_OBJECTS.has(node.RenameStmt.renameType)) {
    const { relation = {}, renameType } = node.RenameStmt;
    return [{ of: nameOf(relation), runsOn: renameType === "OBJECT_VIEW" ? "use" : "change", how: "removed" }];
  }
  const { relation = {}, cmds = [] } = "AlterTableStmt" in node ? node.AlterTableStmt : {};
  return cmds.flatMap((each) => ("AlterTableCmd" in each ? alteredBy(each.AlterTableCmd, nameOf(relation)) : []));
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
