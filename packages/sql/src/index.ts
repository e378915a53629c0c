export { columnsOf } from "./columns/columns-of.js";
export type { Column, Columns, OutputColumn } from "./columns/types.js";
export type { Dialect } from "./statement.js";
export { tablesOf } from "./tables.js";
export type { Tables } from "./tables.js";
