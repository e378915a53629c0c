import type * as Tree from "libpg-query";
import { addDrop, addRename, type Draft, type Effect, emptyDraft, RUNS_CODE, type Statement } from "../statement.js";
import { addCreated, addQuery, addReturned, argumentOf, nameOf, nameOfUsed, stringsOf } from "./query.js";
import { redefines, redefinitionsOf } from "./redefines.js";

type KeysOf<T> = T extends unknown ? keyof T : never;
type Readers = {
  [Kind in KeysOf<Tree.Node>]?: (draft: Draft, node: Extract<Tree.Node, Record<Kind, unknown>>[Kind]) => void;
};

const QUERIES = new Set(["SelectStmt", "InsertStmt", "UpdateStmt", "DeleteStmt", "MergeStmt"]);
const TABLE_KINDS = new Set<unknown>(["OBJECT_TABLE", "OBJECT_VIEW", "OBJECT_MATVIEW", "OBJECT_FOREIGN_TABLE"]);
const COLUMN_CHANGES = new Set<unknown>(["AT_AddColumn", "AT_DropColumn", "AT_AlterColumnType"]);
/** Other settings do not decide what a statement touches, and their values may be secrets. */
const SETTINGS = new Set(["search_path", "role", "session_authorization", "session_replication_role", "all"]);

function readCopy(draft: Draft, { relation, is_from, query, filename }: Tree.CopyStmt): void {
  const table = relation && nameOf(relation);
  if (table && is_from) {
    draft.writes.push(table);
    draft.target = table;
    draft.changes = [{ table, kind: "insert", isCopy: true }];
  } else if (table) {
    draft.reads.push(table);
    draft.only = [table];
  }
  if (filename !== undefined) draft.usesServerFile = true;
  addQuery(draft, query);
  addReturned(draft, query);
}

function readCreate(draft: Draft, node: Tree.CreateStmt, kind: "table" | "foreign-table" = "table"): void {
  const { relation, oncommit, if_not_exists: mayExist = false, partbound, inhRelations: [parent] = [] } = node;
  const partitionOf = partbound && parent && "RangeVar" in parent ? nameOf(parent.RangeVar) : undefined;
  if (relation) addCreated(draft, relation, { kind, mayExist, partitionOf, startsEmpty: true }, oncommit);
  for (const each of node.tableElts ?? []) {
    if ("TableLikeClause" in each) (draft.models ??= []).push(nameOf(each.TableLikeClause.relation ?? {}));
  }
}

function readCreateAs(draft: Draft, { into, query, objtype, if_not_exists = false }: Tree.CreateTableAsStmt): void {
  const kind = objtype === "OBJECT_MATVIEW" ? "materialized-view" : "table";
  if (into?.rel) addCreated(draft, into.rel, { kind, mayExist: if_not_exists }, into.onCommit);
  addStatement(draft, query);
  if (into?.skipData) delete draft.calls;
}

function readTruncate(draft: Draft, { relations = [], behavior }: Tree.TruncateStmt): void {
  for (const node of relations) {
    if (!("RangeVar" in node)) continue;
    const table = nameOfUsed(draft, node.RangeVar);
    draft.writes.push(table);
    (draft.changes ??= []).push({ table, kind: "truncate", cascades: behavior === "DROP_CASCADE" });
  }
}

function readDo(draft: Draft, { args = [] }: Tree.DoStmt): void {
  const options = args.flatMap((node) => ("DefElem" in node ? [node.DefElem] : []));
  const valueOf = (name: string) =>
    stringsOf(options.flatMap(({ defname, arg }) => (defname === name && arg ? [arg] : [])))[0];
  draft.block = { language: valueOf("language") ?? "plpgsql", code: valueOf("as") ?? "" };
  draft.unclear = RUNS_CODE;
}

function readDrop(draft: Draft, { removeType, objects = [], missing_ok = false }: Tree.DropStmt): void {
  if (removeType === "OBJECT_SCHEMA") {
    for (const schema of stringsOf(objects)) draft.effects.push({ kind: "drop-schema", schema });
  }
  if (!TABLE_KINDS.has(removeType)) return;
  for (const object of objects) if ("List" in object) addDrop(draft, stringsOf(object.List.items), missing_ok);
}

function readRename(draft: Draft, { renameType, relation, subname = "", newname = "" }: Tree.RenameStmt): void {
  if (renameType === "OBJECT_SCHEMA") {
    draft.effects.push({ kind: "drop-schema", schema: subname }, { kind: "create-schema", schema: newname });
    draft.unclear = "a renamed schema moves tables that the statement does not name";
  }
  if (!relation) return;
  if (renameType === "OBJECT_COLUMN") draft.writes.push(nameOf(relation));
  if (TABLE_KINDS.has(renameType)) addRename(draft, nameOf(relation), nameOf({ ...relation, relname: newname }), true);
}

function fillsColumn({ subtype, def }: Tree.AlterTableCmd): boolean {
  if (subtype !== "AT_AddColumn") return subtype === "AT_AlterColumnType" || subtype === "AT_AttachPartition";
  const constraints = def && "ColumnDef" in def ? (def.ColumnDef.constraints ?? []) : [];
  return constraints.some((node) => "Constraint" in node && node.Constraint.raw_expr !== undefined);
}

function readAlterTable(draft: Draft, { relation, objtype, cmds = [] }: Tree.AlterTableStmt): void {
  if (!relation || !TABLE_KINDS.has(objtype)) return;
  for (const node of cmds) {
    if (!("AlterTableCmd" in node)) continue;
    const { subtype, def } = node.AlterTableCmd;
    const partition = def && "PartitionCmd" in def ? def.PartitionCmd.name : undefined;
    if (COLUMN_CHANGES.has(subtype) || partition) draft.writes.push(nameOf(relation));
    if (partition && subtype === "AT_AttachPartition") draft.reads.push(nameOf(partition));
  }
  if (!cmds.some((node) => "AlterTableCmd" in node && fillsColumn(node.AlterTableCmd))) draft.fillsNothing = true;
}

function readCreateSchema(draft: Draft, { schemaname, authrole, schemaElts = [] }: Tree.CreateSchemaStmt): void {
  const schema = schemaname ?? authrole?.rolename;
  if (schema !== undefined) draft.effects.push({ kind: "create-schema", schema });
  if (schemaElts.length > 0) draft.unclear = "a CREATE SCHEMA holds statements of its own";
}

function readExplain(draft: Draft, { query, options = [] }: Tree.ExplainStmt): void {
  const runs = options.some((option) => {
    if (!("DefElem" in option) || option.DefElem.defname !== "analyze") return false;
    const { arg } = option.DefElem;
    if (arg && "Integer" in arg) return Boolean(arg.Integer.ival);
    return !/^(?:false|off)$/i.test(stringsOf(arg && [arg]).join());
  });
  if (runs) addStatement(draft, query);
  // Its rows are the lines of the plan.
  delete draft.target;
}

function readSet(draft: Draft, { kind, name = "all", args = [], is_local = false }: Tree.VariableSetStmt): void {
  const setting = name.toLowerCase();
  if (!SETTINGS.has(setting) || kind === "VAR_SET_CURRENT") return;
  const constants = args.map(argumentOf).flatMap((value) => (value && "constant" in value ? [value.constant] : []));
  const values = kind === "VAR_SET_VALUE" ? constants : undefined;
  draft.effects.push({ kind: "set", setting, values, local: is_local });
}

function transactionEffect({ kind, savepoint_name: name = "" }: Tree.TransactionStmt): Effect | undefined {
  if (kind === "TRANS_STMT_BEGIN" || kind === "TRANS_STMT_START") return { kind: "begin" };
  if (kind === "TRANS_STMT_COMMIT" || kind === "TRANS_STMT_PREPARE") return { kind: "commit" };
  if (kind === "TRANS_STMT_ROLLBACK") return { kind: "rollback" };
  if (kind === "TRANS_STMT_SAVEPOINT") return { kind: "savepoint", name };
  if (kind === "TRANS_STMT_RELEASE") return { kind: "release", name };
  if (kind === "TRANS_STMT_ROLLBACK_TO") return { kind: "rollback-to", name };
  return undefined;
}

/** A kind of statement that is not here moves no rows: GRANT, CREATE INDEX, VACUUM, FETCH and the like. */
const READERS: Readers = {
  CopyStmt: readCopy,
  CreateStmt: readCreate,
  CreateForeignTableStmt: (draft, { base = {} }) => readCreate(draft, base, "foreign-table"),
  CreateTableAsStmt: readCreateAs,
  ViewStmt(draft, { view, query, replace = false }) {
    if (view) addCreated(draft, view, { kind: "view", mayExist: replace });
    addQuery(draft, query);
    draft.creates &&= { ...draft.creates, calls: draft.calls };
    delete draft.calls;
  },
  RefreshMatViewStmt(draft, { relation, skipData }) {
    if (!relation) return;
    const table = nameOf(relation);
    draft.writes.push(table);
    if (!skipData) draft.changes = [{ table, kind: "refresh" }];
  },
  TruncateStmt: readTruncate,
  DropStmt: readDrop,
  RenameStmt: readRename,
  AlterTableStmt: readAlterTable,
  AlterObjectSchemaStmt(draft, { objectType, relation, newschema }) {
    if (!relation || !TABLE_KINDS.has(objectType)) return;
    addRename(draft, nameOf(relation), nameOf({ ...relation, schemaname: newschema }), false);
  },
  CreateSchemaStmt: readCreateSchema,
  DeclareCursorStmt: (draft, { query }) => addQuery(draft, query),
  ExplainStmt: readExplain,
  PrepareStmt(draft, { name = "", query }) {
    if (query) draft.effects.push({ kind: "prepare", name, statement: readStatement(query) });
  },
  ExecuteStmt(draft, { name = "", params = [] }) {
    draft.effects.push({ kind: "execute", name });
    const inArguments = emptyDraft();
    addQuery(inArguments, { List: { items: params } });
    if (inArguments.calls) draft.calls = inArguments.calls;
  },
  DeallocateStmt(draft, { name }) {
    if (name !== undefined) draft.effects.push({ kind: "deallocate", name });
  },
  VariableSetStmt: readSet,
  DiscardStmt(draft, { target }) {
    if (target === "DISCARD_ALL") draft.effects.push({ kind: "discard-all" });
    if (target === "DISCARD_TEMP") draft.effects.push({ kind: "discard-temporary" });
  },
  TransactionStmt(draft, node) {
    const effect = transactionEffect(node);
    if (effect) draft.effects.push(effect);
    if (node.chain) draft.effects.push({ kind: "begin" });
  },
  CallStmt(draft, { funccall }) {
    if (funccall) addQuery(draft, { FuncCall: funccall });
    draft.unclear = RUNS_CODE;
  },
  DoStmt: readDo,
};

function addStatement(draft: Draft, node: Tree.Node | undefined): void {
  // A node is an object with one key, its kind.
  for (const [kind, body] of Object.entries(node ?? {})) {
    const reader = READERS[kind as keyof Readers] as ((draft: Draft, body: unknown) => void) | undefined;
    if (QUERIES.has(kind)) addQuery(draft, node);
    else reader?.(draft, body);
  }
}

export function readStatement(node: Tree.Node): Statement {
  const draft = emptyDraft();
  addStatement(draft, node);
  if (redefines(node)) draft.redefines = true;
  const redefinitions = redefinitionsOf(node);
  if (redefinitions.length > 0) draft.redefinitions = redefinitions;
  return draft;
}
