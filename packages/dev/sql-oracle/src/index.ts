export { casesFromServer } from "./cases.js";
export type { Case, Cases } from "./cases.js";
export { askColumnsOf, judge } from "./score.js";
export type { Verdict } from "./score.js";
export { judgeSqlglot } from "./sqlglot.js";
