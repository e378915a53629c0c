// The facets that say more of a run's datasets than their names: views, columns and counts.
import type { Problem } from "@lineage/core";
import type { Fact, TypeFact } from "@lineage/facts";
import { formatFqn, type Fqn } from "@lineage/fqn";
import { standardFacet } from "../facets.js";
import { sizeOf } from "../limits.js";
import type { Dataset, Facet, OutputStatistics } from "../types.js";
import { columnLineagesOf, schemasOf } from "./columns.js";
import { type Known, knownOf, listIn } from "./known.js";
import { lineageEntries } from "./lineage-entries.js";

export const FACET_DROPPED: Problem = {
  code: "openlineage-facet-dropped",
  message:
    "What is known of columns or views was left out of an OpenLineage event: there was too much. Its datasets are all there.",
};

const DATASET_TYPES: Record<TypeFact["type"], object> = {
  view: { datasetType: "VIEW" },
  "materialized-view": { datasetType: "TABLE", subType: "MATERIALIZED" },
  "foreign-table": { datasetType: "TABLE", subType: "EXTERNAL" },
};

/** An event's datasets, and its `lineage` job facet if it has one. */
export interface Sides {
  inputs: Dataset[];
  outputs: Dataset[];
  lineage?: Facet;
}

export interface Structure {
  producer: string;
  facts: readonly Fact[];
  statistics: readonly OutputStatistics[];
  /** How the event names a dataset. */
  nameOf: (fqn: Fqn) => Dataset | undefined;
  /** Columns go in a run's last event alone, since they cost a catalog several times what datasets do. */
  isLast: boolean;
  /** The most bytes for the job facet and the datasets of one event. */
  bytes: number;
}

const keyOf = ({ namespace, name }: Dataset) => JSON.stringify([namespace, name]);

/** Rows add up over steps, if every step's are known. A file has one size, however many steps wrote it. */
export function totalOf(all: readonly OutputStatistics[]): Pick<OutputStatistics, "rowCount" | "size"> {
  const rowCounts = all.flatMap(({ rowCount }) => rowCount ?? []);
  const sizes = all.flatMap(({ size }) => size ?? []);
  const isWhole = all.every(({ rowCount, size }) => (rowCount ?? size) !== undefined);
  return {
    ...(rowCounts.length > 0 && isWhole && { rowCount: rowCounts.reduce((sum, count) => sum + count) }),
    ...(sizes.length > 0 && { size: Math.max(...sizes) }),
  };
}

function describe(
  { inputs, outputs }: Sides,
  known: Known,
  counts: Map<Dataset, OutputStatistics[]>,
  { producer, isLast }: Structure,
): Sides {
  const schemas = isLast ? schemasOf(known) : undefined;
  const columnLineages = isLast ? columnLineagesOf(known, outputs) : undefined;

  function asInput(dataset: Dataset): Dataset {
    const facets = { ...dataset.facets };
    const type = known.types.get(dataset);
    const fields = schemas?.get(dataset);
    if (type) facets.datasetType = standardFacet(producer, "DatasetTypeDatasetFacet", "1-0-1", DATASET_TYPES[type]);
    if (fields) facets.schema = standardFacet(producer, "SchemaDatasetFacet", "1-2-0", { fields });
    return Object.keys(facets).length > 0 ? { ...dataset, facets } : dataset;
  }

  function asOutput(dataset: Dataset): Dataset {
    const output = { ...asInput(dataset) };
    const columnLineage = columnLineages?.get(dataset);
    const total = totalOf(counts.get(dataset) ?? []);
    if (columnLineage) {
      output.facets = {
        ...output.facets,
        columnLineage: standardFacet(producer, "ColumnLineageDatasetFacet", "1-2-0", columnLineage),
      };
    }
    if (Object.keys(total).length > 0) {
      output.outputFacets = {
        outputStatistics: standardFacet(producer, "OutputStatisticsOutputDatasetFacet", "1-0-2", total),
      };
    }
    return output;
  }

  const sides: Sides = { inputs: inputs.map(asInput), outputs: outputs.map(asOutput) };
  if (known.edges.length + known.views.size > 0) {
    const entries = lineageEntries(known, inputs, outputs);
    sides.lineage = standardFacet(producer, "LineageJobFacet", "1-0-0", { entries }, "LineageFacet");
  }
  return sides;
}

/** Every piece of a split event has the whole job facet, and the smallest holds one input and one output. */
function fits({ inputs, outputs, lineage = {} as Facet }: Sides, bytes: number): boolean {
  if (bytes === Infinity) return true;
  const left = bytes - sizeOf({ lineage });
  return left > bytes / 2 && [...inputs, ...outputs].every((dataset) => sizeOf(dataset) <= left / 2);
}

/** The datasets with their facets. What does not fit is dropped: first the columns, then all. No dataset ever is. */
export function withStructure(bare: Sides, structure: Structure, problems: Problem[]): Sides {
  const { facts, statistics, nameOf, bytes } = structure;
  if (statistics.length === 0 && facts.every(({ kind }) => kind === "subject")) return bare;

  // A rolled-up dataset stands for others than the one of its name.
  const byKey = new Map(
    [...bare.inputs, ...bare.outputs].filter((each) => !each.facets).map((each) => [keyOf(each), each]),
  );
  const shared = (dataset: Dataset) => (dataset.facets ? dataset : (byKey.get(keyOf(dataset)) ?? dataset));
  const sides = { inputs: bare.inputs.map(shared), outputs: bare.outputs.map(shared) };
  const found = new Map<string, Dataset | undefined>();
  function datasetOf(fqn: Fqn): Dataset | undefined {
    return listIn(found, formatFqn(fqn), () => {
      const named = nameOf(fqn);
      return named && byKey.get(keyOf(named));
    });
  }

  const counts = new Map<Dataset, OutputStatistics[]>();
  for (const each of statistics) {
    const dataset = datasetOf(each.dataset);
    if (dataset) listIn(counts, dataset, (): OutputStatistics[] => []).push(each);
  }

  // With some flows lost, the rest would pass for all of a dataset's, and an answer would be too narrow.
  const overflows = facts.flatMap((fact) => (fact.kind === "overflow" ? [fact.of] : []));
  if (overflows.length > 0) problems.push(FACET_DROPPED);
  const withoutColumns = facts.filter(({ kind }) => kind !== "flow" && kind !== "field");
  for (const kept of overflows.includes("flow") ? [withoutColumns] : [facts, withoutColumns]) {
    const described = describe(sides, knownOf(kept, datasetOf), counts, structure);
    if (fits(described, bytes)) return described;
    if (!problems.includes(FACET_DROPPED)) problems.push(FACET_DROPPED);
  }
  return bare;
}
