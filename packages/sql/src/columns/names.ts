// The name that PostgreSQL gives a column that has no AS.
import type { Node } from "libpg-query";
import { stringsOf } from "../postgres/query.js";
import type { Resolution } from "./resolution.js";

/** A weak name gives way to that of a cast around it: `1::int` is `int4`, but `a::int` is `a`. */
interface Name {
  readonly text: string | undefined;
  readonly isWeak?: boolean;
}

const NAMES_BY_KIND: Partial<Record<string, string>> = {
  A_ArrayExpr: "array",
  CoalesceExpr: "coalesce",
  GroupingFunc: "grouping",
  JsonArrayAgg: "json_arrayagg",
  JsonArrayConstructor: "json_array",
  JsonArrayQueryConstructor: "json_array",
  JsonObjectAgg: "json_objectagg",
  JsonObjectConstructor: "json_object",
  JsonParseExpr: "json",
  JsonScalarExpr: "json_scalar",
  JsonSerializeExpr: "json_serialize",
  MergeSupportFunc: "merge_action",
  RowExpr: "row",
  XmlSerialize: "xmlserialize",
};

/** From `SVFOP_CURRENT_TIME_N` to `current_time`, and from `IS_GREATEST` to `greatest`. */
function nameOfOperation(operation = ""): Name {
  return { text: operation.replace(/^(?:SVFOP|IS)_|_(?:N|OP)$/g, "").toLowerCase() };
}

function strongOr(name: Name, text: string | undefined): Name {
  return name.text === undefined || name.isWeak ? { text, isWeak: true } : name;
}

function figure(node: Node | undefined, resolution: Resolution): Name {
  if (!node) return { text: undefined };
  if ("ColumnRef" in node) return { text: stringsOf(node.ColumnRef.fields).at(-1) };
  if ("FuncCall" in node) return { text: stringsOf(node.FuncCall.funcname).at(-1) };
  if ("A_Expr" in node) return { text: node.A_Expr.kind === "AEXPR_NULLIF" ? "nullif" : undefined };
  if ("CollateClause" in node) return figure(node.CollateClause.arg, resolution);
  if ("CaseExpr" in node) return strongOr(figure(node.CaseExpr.defresult, resolution), "case");
  if ("TypeCast" in node) {
    const { arg, typeName } = node.TypeCast;
    return strongOr(figure(arg, resolution), stringsOf(typeName?.names).at(-1));
  }
  if ("A_Indirection" in node) {
    const field = stringsOf(node.A_Indirection.indirection).at(-1);
    return field === undefined ? figure(node.A_Indirection.arg, resolution) : { text: field };
  }
  if ("SubLink" in node) {
    const { subLinkType } = node.SubLink;
    if (subLinkType === "EXISTS_SUBLINK") return { text: "exists" };
    if (subLinkType === "ARRAY_SUBLINK") return { text: "array" };
    return { text: subLinkType === "EXPR_SUBLINK" ? resolution.subqueryNames.get(node.SubLink) : undefined };
  }
  if ("MinMaxExpr" in node) return nameOfOperation(node.MinMaxExpr.op);
  if ("SQLValueFunction" in node) return nameOfOperation(node.SQLValueFunction.op);
  if ("JsonFuncExpr" in node) return nameOfOperation(node.JsonFuncExpr.op);
  if ("XmlExpr" in node && node.XmlExpr.op !== "IS_DOCUMENT") return nameOfOperation(node.XmlExpr.op);
  return { text: NAMES_BY_KIND[Object.keys(node).join()] };
}

/** The expression must have been resolved, since a subquery is named after its column. */
export function nameOfExpression(node: Node | undefined, resolution: Resolution): string {
  return figure(node, resolution).text ?? "?column?";
}
