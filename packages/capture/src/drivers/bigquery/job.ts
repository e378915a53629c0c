import type { Fqn } from "@lineage/fqn";
import type { DriverTools } from "../../index.js";

export interface TableReference {
  projectId: string;
  datasetId: string;
  tableId: string;
}

export interface JobReference {
  projectId: string;
  jobId: string;
  location?: string;
}

/** The parts of the REST API's Job resource that name data. */
export interface Job {
  jobReference: JobReference;
  status?: { state?: string; errorResult?: object };
  configuration?: {
    dryRun?: boolean;
    query?: { destinationTable?: TableReference; tableDefinitions?: Record<string, { sourceUris?: string[] }> };
    load?: { sourceUris?: string[]; destinationTable?: TableReference };
    extract?: { sourceTable?: TableReference; destinationUri?: string; destinationUris?: string[] };
    copy?: { sourceTable?: TableReference; sourceTables?: TableReference[]; destinationTable?: TableReference };
  };
  statistics?: { numChildJobs?: string; query?: QueryStatistics };
}

interface QueryStatistics {
  statementType?: string;
  cacheHit?: boolean;
  referencedTables?: TableReference[];
  ddlTargetTable?: TableReference;
  ddlDestinationTable?: TableReference;
  ddlTargetDataset?: Omit<TableReference, "tableId">;
  ddlOperationPerformed?: string;
}

type Location = TableReference | string | undefined;

/** Statements whose statistics list their target among the referenced tables, whether or not they read it. */
const CHANGES_TARGET = /^(?:INSERT|UPDATE|DELETE|MERGE|TRUNCATE_TABLE)$/;

/** Statements whose statistics leave out the files that they read or write. */
const HIDES_FILES = /^(?:EXPORT_DATA|EXPORT_MODEL|LOAD_DATA|CREATE_EXTERNAL_TABLE)$/;

/** The statistics list no more tables than this, and do not say whether there were more. */
const MAX_REFERENCED = 50;

/** Not so the anonymous table of a result, a temporary table, or a view of metadata. */
function isData({ datasetId, tableId }: TableReference): boolean {
  const isTemporary =
    /^_(?:script)?[\da-f]{32,}$/.test(datasetId) || (datasetId[0] === "_" && tableId.startsWith("anon"));
  const isMetadata = /\bINFORMATION_SCHEMA\b/.test(`${datasetId}.${tableId}`) || /^__[A-Z_]+__$/.test(tableId);
  return !isTemporary && !isMetadata;
}

/** The resource name of a table that holds data, or a URI as it is. */
export function toUri(location: Location): string | undefined {
  if (typeof location !== "object") return location;
  const { projectId, datasetId, tableId } = location;
  return isData(location) ? `projects/${projectId}/datasets/${datasetId}/tables/${tableId}` : undefined;
}

function toUris(...locations: (Location | Location[])[]): string[] {
  return locations.flat().flatMap((location) => toUri(location) ?? []);
}

export function reportUnknown({ problem }: DriverTools, reason: string): void {
  problem("bigquery-unknown", `What a BigQuery job read or wrote is not known in full: ${reason}.`);
}

/** A whole dataset, with all the tables in it. */
export function nameOfDataset({ projectId, datasetId }: Omit<TableReference, "tableId">): Fqn {
  return { system: "bigquery", segments: [projectId, datasetId] };
}

/** Why a query's statistics may not name all that it touched. */
function gapIn(statistics: QueryStatistics | undefined): string | undefined {
  if (!statistics) return "it has no statistics";
  const {
    statementType = "",
    cacheHit,
    referencedTables,
    ddlTargetTable,
    ddlDestinationTable,
    ddlTargetDataset,
  } = statistics;
  if (cacheHit && !referencedTables) return "its result came from the cache";
  if (HIDES_FILES.test(statementType)) return `the statistics of ${statementType.replaceAll("_", " ")} name no files`;
  if (referencedTables?.length === MAX_REFERENCED) return `its statistics list only ${MAX_REFERENCED} tables`;
  if (ddlDestinationTable && !ddlTargetTable) return "its statistics lack the old name of a renamed table";
  if (statementType === "DROP_SCHEMA" && !ddlTargetDataset) return "its statistics lack the dataset that it dropped";
  return undefined;
}

/** Records what a job that has succeeded read and wrote. A script's own job names nothing: its children do. */
export function recordJob(tools: DriverTools, { configuration = {}, statistics }: Job): void {
  const { query, load, extract, copy } = configuration;
  const { statementType = "", referencedTables, ...ddl } = statistics?.query ?? {};
  const gap = query && gapIn(statistics?.query);
  if (gap) reportUnknown(tools, gap);

  const targets = toUris(query?.destinationTable, ddl.ddlTargetTable, ddl.ddlDestinationTable);
  const referenced = toUris(referencedTables);
  const sources = toUris(
    CHANGES_TARGET.test(statementType) ? referenced.filter((uri) => !targets.includes(uri)) : referenced,
    Object.values(query?.tableDefinitions ?? {}).flatMap(({ sourceUris = [] }) => sourceUris),
    // A rename reads the old name.
    ddl.ddlDestinationTable && ddl.ddlTargetTable,
    load?.sourceUris,
    extract?.sourceTable,
    copy?.sourceTables ?? copy?.sourceTable,
  );
  const sinks = toUris(
    targets,
    load?.destinationTable,
    extract?.destinationUris ?? extract?.destinationUri,
    copy?.destinationTable,
  );
  for (const uri of sources) tools.read(uri);
  for (const uri of sinks) tools.write(uri);
  const droppedDataset = statementType === "DROP_SCHEMA" && ddl.ddlOperationPerformed !== "SKIP";
  if (droppedDataset && ddl.ddlTargetDataset) tools.write(nameOfDataset(ddl.ddlTargetDataset));
}
