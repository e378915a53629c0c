import type { Flow } from "../columns/flows.js";
import type { Name } from "../short-name.js";
import type { Column, DatasetType } from "../types.js";
import { readColumnLineage, readLineageEntries } from "./lineage.js";
import { fieldsOf, isName, listOf, nameOf, wordOf } from "./values.js";

/** What an event's facets say of one dataset. */
export interface DatasetDetails {
  dataset: Name;
  isOutput: boolean;
  /** `plain` if a facet says that it is of no other type. */
  type: DatasetType | "plain" | undefined;
  aliases: Name[];
  columns: Column[];
  /** Whether it may have more columns. Lineage gives the type `unknown` to one that it knows only from a flow. */
  mayLackColumns: boolean;
  /** From `columnLineage`: the columns whose sources it gives, and the flows into them. */
  columnLineage: { described: string[]; flows: Flow[] } | undefined;
}

/** What an event says of datasets besides their names, and that is the same from run to run. */
export interface Details {
  datasets: DatasetDetails[];
  /** From the `lineage` facets. */
  flows: Flow[];
  /** The datasets that those facets give as targets, with sources or without. */
  targets: Name[];
}

function typeOf(facet: unknown): DatasetDetails["type"] {
  const type = wordOf(fieldsOf(facet).datasetType);
  const subType = wordOf(fieldsOf(facet).subType);
  if (type === "") return undefined;
  if (subType === "MATERIALIZED") return "materialized-view";
  if (type === "VIEW") return "view";
  return type === "TABLE" && subType === "EXTERNAL" ? "foreign-table" : "plain";
}

function columnsIn(schemaFacet: unknown): Column[] {
  return listOf(fieldsOf(schemaFacet).fields).flatMap((field) => {
    const { name, type } = fieldsOf(field);
    if (typeof name !== "string") return [];
    return [typeof type === "string" && type !== "unknown" ? { name, type } : { name }];
  });
}

function detailsOf(dataset: Name, isOutput: boolean): DatasetDetails[] {
  const { datasetType, symlinks, schema, columnLineage } = fieldsOf(fieldsOf(dataset).facets);
  if (!datasetType && !symlinks && !schema && !columnLineage) return [];
  const name = nameOf(dataset);
  return [
    {
      dataset: name,
      isOutput,
      type: typeOf(datasetType),
      aliases: listOf(fieldsOf(symlinks).identifiers).filter(isName).map(nameOf),
      columns: columnsIn(schema),
      mayLackColumns: !isOutput || listOf(fieldsOf(schema).fields).some((field) => fieldsOf(field).type === "unknown"),
      columnLineage: isOutput ? readColumnLineage(columnLineage, name) : undefined,
    },
  ];
}

/** A dataset's own `lineage` facet is what an entry of the job's facet would be. */
function ownEntry(dataset: Name): object[] {
  const { lineage } = fieldsOf(fieldsOf(dataset).facets);
  return lineage ? [{ ...fieldsOf(lineage), ...nameOf(dataset), type: "DATASET" }] : [];
}

/** @param onUnreadable - Called if the `lineage` facet has a part that cannot be read, and so may hide a dataset. */
export function readDetails(
  inputs: readonly Name[],
  outputs: readonly Name[],
  jobLineage: unknown,
  onUnreadable: () => void,
): Details | undefined {
  const hasFacets = (dataset: Name) => "facets" in dataset;
  if (!jobLineage && !inputs.some(hasFacets) && !outputs.some(hasFacets)) return undefined;
  const datasets = [
    ...inputs.flatMap((dataset) => detailsOf(dataset, false)),
    ...outputs.flatMap((dataset) => detailsOf(dataset, true)),
  ];
  const entries = [...listOf(fieldsOf(jobLineage).entries), ...[...inputs, ...outputs].flatMap(ownEntry)];
  if (datasets.length + entries.length === 0) return undefined;
  return { datasets, ...readLineageEntries(entries, onUnreadable) };
}
