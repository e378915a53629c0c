// For sibling packages only. Anything here may change in any release.
export { statementsOf } from "./cache.js";
export type { Definition, ForeignKey, TriggerDefinition, ViewDefinition } from "./finder/definition.js";
export { definitionOf } from "./finder/statements.js";
export type { Surroundings } from "./columns/resolution.js";
export { columnsOfStatement } from "./columns/resolve.js";
export type { ResolvedColumns } from "./columns/resolve.js";
export { UnresolvedColumns } from "./columns/types.js";
export type { Catalog, Column, OutputColumn } from "./columns/types.js";
export { baseOfView, bodyOfBlock, bodyOfRoutine, bodyOfRule } from "./postgres/bodies.js";
export type { Body, ViewBase } from "./postgres/bodies.js";
export { isPostgresParserLoaded, loadPostgresParser } from "./postgres/parser.js";
export { PreparedStatements } from "./prepared.js";
export { RUNS_CODE } from "./statement.js";
export type {
  Argument,
  Change,
  Dialect,
  Effect,
  Redefinition,
  RoutineCall,
  Statement,
  TableName,
} from "./statement.js";
