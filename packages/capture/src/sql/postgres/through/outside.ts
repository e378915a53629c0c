/**
 * The functions of the server and of its extensions that do touch data: they run SQL that they get as a string, or
 * use another server, or a file.
 */
const NAMES = [
  "dblink(?:_exec|_open|_fetch|_send_query|_get_result)?",
  "crosstab[234]?|connectby|xpath_table|ts_stat",
  "(?:query|table|schema|database)_to_xml(?:_and_xmlschema)?",
  "pg_read_file|pg_read_binary_file|pg_file_write|lo_import|lo_export",
  "pg_background_launch|table_import_from_s3|query_export_to_s3",
].join("|");

const NAME = new RegExp(`^(?:${NAMES})$`);
const CALL = new RegExp(`(?<![\\w."])(${NAMES})\\(`);

export const reachesOutside = (name: string) => NAME.test(name);

/** Such a function of the server's own in a view's definition. The catalog keeps no link to those. */
export const outsideCallIn = (definition: string) => CALL.exec(definition.replace(/'[^']*'/g, ""))?.[1];
