import { Metrics } from "@lineage/core";
import { createRecorder, fromUri } from "@lineage/datasets";
import { FACTS_NAMESPACE, pathOfFact } from "@lineage/facts";

const SERVER = "postgres://db/shop";
const recorder = createRecorder();

export const table = (name: string) => fromUri(SERVER, name);
export const read = (...names: string[]) => names.forEach((name) => recorder.read(SERVER, name));
export const write = (...names: string[]) => names.forEach((name) => recorder.write(SERVER, name));

export function note(...facts) {
  for (const { metric, path } of facts.map(pathOfFact)) Metrics.boundedTrie(FACTS_NAMESPACE, metric).add(path);
}

/** `orders.total` is a column, `orders` any column, and `job` the job's code. */
function endOf(text: string) {
  const [name, column] = text.split(".");
  return text === "job" ? text : { dataset: table(name), column };
}

export const flow = (from: string, how: string, to: string) => ({
  kind: "flow",
  from: endOf(from),
  to: endOf(to),
  how,
});

/** Sums a view into `revenue`, with a rate that the job reads from a file. */
export function sumRevenue() {
  read("orders", "paid");
  recorder.read("/srv/rates.json");
  write("revenue");
  recorder.write("/srv/done.txt");
  note(
    { kind: "type", dataset: table("paid"), type: "view" },
    { kind: "view", view: table("paid"), table: table("orders") },
    { kind: "field", dataset: table("revenue"), column: "total", position: 2, type: "numeric" },
    { kind: "field", dataset: table("revenue"), column: "rate", position: 1 },
    flow("orders.amount", "copied", "paid.amount"),
    flow("orders.state", "filters", "paid"),
    flow("paid.amount", "aggregated", "revenue.total"),
    flow("paid.day", "filters", "revenue"),
    flow("job", "may", "revenue.rate"),
  );
}

/** As many tables, each copied from another with this many columns. */
export function copyTables(tables: number, columns: number) {
  for (let at = 0; at < tables; at++) {
    read(`from${at}`);
    write(`to${at}`);
    for (let position = 0; position < columns; position++) {
      const column = `column_${position}`;
      note(flow(`from${at}.${column}`, "copied", `to${at}.${column}`));
      note(
        ...[`from${at}`, `to${at}`].map((name) => ({
          kind: "field",
          dataset: table(name),
          column,
          position,
          type: "text",
        })),
      );
    }
  }
}
