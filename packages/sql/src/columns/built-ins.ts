// What must be known of PostgreSQL's own functions, since a catalog of tables does not say it.

const words = (text: string) => text.trim().split(/\s+/);

export const AGGREGATES: ReadonlySet<string> = new Set(
  words(`
    any_value array_agg avg bit_and bit_or bit_xor bool_and bool_or corr count covar_pop covar_samp every json_agg
    json_agg_strict json_object_agg json_object_agg_strict json_object_agg_unique json_object_agg_unique_strict jsonb_agg
    jsonb_agg_strict jsonb_object_agg jsonb_object_agg_strict jsonb_object_agg_unique jsonb_object_agg_unique_strict max
    min range_agg range_intersect_agg regr_avgx regr_avgy regr_count regr_intercept regr_r2 regr_slope regr_sxx regr_sxy
    regr_syy stddev stddev_pop stddev_samp string_agg sum var_pop var_samp variance xmlagg`),
);

/** Functions that give one column, which in a FROM is named after the function or its alias. */
export const SCALAR_FUNCTIONS: ReadonlySet<string> = new Set(
  words(`
    abs concat current_database current_schema date_trunc format generate_series generate_subscripts json_build_array
    json_build_object json_object_keys jsonb_build_array jsonb_build_object jsonb_object_keys jsonb_path_query length
    lower md5 now pg_listening_channels pg_ls_dir random regexp_match regexp_matches regexp_split_to_array
    regexp_split_to_table repeat round row_to_json split_part string_to_array string_to_table to_char to_json to_jsonb
    to_tsquery to_tsvector plainto_tsquery phraseto_tsquery websearch_to_tsquery upper`),
);

/** Functions that name their own columns. */
export const COLUMNS_OF_FUNCTIONS: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries({
    aclexplode: "grantor grantee privilege_type is_grantable",
    json_array_elements: "value",
    json_array_elements_text: "value",
    json_each: "key value",
    json_each_text: "key value",
    jsonb_array_elements: "value",
    jsonb_array_elements_text: "value",
    jsonb_each: "key value",
    jsonb_each_text: "key value",
    pg_get_keywords: "word catcode barelabel catdesc baredesc",
    pg_options_to_table: "option_name option_value",
    pg_partition_ancestors: "relid",
    pg_partition_tree: "relid parentrelid isleaf level",
    ts_debug: "alias description token dictionaries dictionary lexemes",
    ts_parse: "tokid token",
    ts_stat: "word ndoc nentry",
    ts_token_type: "tokid alias description",
    _pg_expandarray: "x n",
  }).map(([name, columns]) => [name, words(columns)]),
);

/** Functions that give rows of the type of their first argument: `jsonb_populate_recordset(NULL::orders, $1)`. */
export const POPULATES_RECORD = /^jsonb?_populate_record(?:set)?$/;

/** Types that are no rows, so that `unnest` of an array of one gives one column. */
export const SCALAR_TYPES: ReadonlySet<string> = new Set(
  words(`
    bool bpchar bytea cidr date float4 float8 inet int2 int4 int8 interval json jsonb name numeric oid text time timestamp
    timestamptz timetz uuid varchar`),
);

/** Functions that give an array of such a type. */
export const SCALAR_ARRAY_FUNCTIONS: ReadonlySet<string> = new Set(
  words("regexp_match regexp_split_to_array string_to_array"),
);

/** A function's name if it can be one of PostgreSQL's own, and otherwise an empty one. */
export function builtInName(parts: readonly string[]): string {
  const [name = "", schema = "pg_catalog"] = parts.toReversed();
  return schema === "pg_catalog" || schema === "information_schema" ? name : "";
}
