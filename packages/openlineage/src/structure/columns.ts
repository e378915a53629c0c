// The `schema` and `columnLineage` facets, in the shape that Marquez needs: it makes an edge only where both ends are in a
// schema, wants a type for every field, shows any source of a field as a plain edge, and ignores a view's own lineage.
import type { Dataset } from "../types.js";
import { type Edge, type Known, listIn, transformationsOf } from "./known.js";

/** An edge whose source is a column, and that is certain. */
type ColumnEdge = Edge & { from: { dataset: Dataset; column: string }; to: { dataset: Dataset; column?: string } };

function isColumnEdge(edge: Edge): edge is ColumnEdge {
  return edge.how !== "may" && edge.from !== "job" && edge.from.column !== undefined && edge.to !== "job";
}

/** For each dataset, the fields of its `schema`: its known columns in order, and then any other that an edge names. */
export function schemasOf({ fields, edges }: Known): Map<Dataset, object[]> {
  const typesOf = new Map<Dataset, Map<string, string>>();
  for (const [dataset, columns] of fields) {
    const inOrder = [...columns].sort(([, a], [, b]) => a.position - b.position);
    typesOf.set(dataset, new Map(inOrder.map(([name, { type = "unknown" }]) => [name, type])));
  }
  for (const end of edges.flatMap(({ from, to }) => [from, to])) {
    if (end === "job" || end.column === undefined) continue;
    const types = listIn(typesOf, end.dataset, () => new Map<string, string>());
    if (!types.has(end.column)) types.set(end.column, "unknown");
  }
  return new Map(
    Array.from(typesOf, ([dataset, types]) => [dataset, Array.from(types, ([name, type]) => ({ name, type }))]),
  );
}

/** The edges, and after each that starts at a view's column, those from the columns behind it. */
function withBaseColumns(
  edges: readonly ColumnEdge[],
  into: ReadonlyMap<Dataset, ColumnEdge[]>,
  { views }: Known,
): ColumnEdge[] {
  const keyOf = ({ from, to, how }: ColumnEdge) =>
    JSON.stringify([from.dataset.namespace, from.dataset.name, from.column, to.column, how]);
  const all = new Map(edges.map((edge) => [keyOf(edge), edge]));
  for (const edge of all.values()) {
    const { dataset, column } = edge.from;
    for (const behind of views.has(dataset) ? (into.get(dataset) ?? []) : []) {
      if (behind.to.column !== column) continue;
      const isSteered = behind.how === "steers" && edge.how !== "filters";
      const joined = { ...edge, from: behind.from, how: edge.how === "copied" || isSteered ? behind.how : edge.how };
      if (!all.has(keyOf(joined))) all.set(keyOf(joined), joined);
    }
  }
  return [...all.values()];
}

function inputFieldOf({ from: { dataset, column }, how }: ColumnEdge): object {
  return { namespace: dataset.namespace, name: dataset.name, field: column, ...transformationsOf(how) };
}

/** For each output with certain edges, the content of its `columnLineage`. Filters stand apart, in `dataset`. */
export function columnLineagesOf(known: Known, outputs: readonly Dataset[]): Map<Dataset, object> {
  const into = new Map<Dataset, ColumnEdge[]>();
  for (const edge of known.edges.filter(isColumnEdge)) listIn(into, edge.to.dataset, (): ColumnEdge[] => []).push(edge);

  const lineages = new Map<Dataset, object>();
  for (const output of outputs.filter((each) => into.has(each))) {
    const fields = new Map<string, { inputFields: object[] }>();
    const dataset: object[] = [];
    for (const edge of withBaseColumns(into.get(output) ?? [], into, known)) {
      const { column } = edge.to;
      const sources = column === undefined ? dataset : listIn(fields, column, () => ({ inputFields: [] })).inputFields;
      sources.push(inputFieldOf(edge));
    }
    lineages.set(output, { fields: Object.fromEntries(fields), ...(dataset.length > 0 && { dataset }) });
  }
  return lineages;
}
