import { refuse } from "../errors.js";
import { either, type Place, type Reader } from "../store.js";
import { decode, parseParameters, upTo, withoutTrailingSlashes } from "../url.js";
import { withoutUserInfo } from "../user-info.js";
import { splitIdentifiers } from "./identifiers.js";

/** Older projects are scoped by a domain, as in `example.org:metrics`. */
const DOMAIN = String.raw`[a-z\d-]+(?:\.[a-z\d-]+)+`;
const PROJECT = String.raw`(?:${DOMAIN}:)?[a-z\d-]+`;

const RESOURCE = new RegExp(
  String.raw`^(?:\/\/(?:bigquery|pubsub|bigtable|bigtableadmin|www)\.googleapis\.com\/(?:(?:bigquery\/)?v\d\/)?)?` +
    String.raw`projects\/(${PROJECT})\/(?:(topics|subscriptions)\/([^/]+)|(datasets|instances)\/([\w-]+)(?:\/(tables|databases)\/([^/]+))?)\/?$`,
  "i",
);

/** Tried in order, since `a.b:c.d` could also be read as a dataset and a table with a colon. */
const BIGQUERY_IDS = [
  new RegExp(String.raw`^(${DOMAIN}:[a-z\d-]+)(?:[.:/](\w+)(?:[./](.+))?)?$`, "i"),
  /^([a-z\d-]+)(?:[.:/](\w+)(?:[./](.+))?)?$/i,
];

/** `project:dataset.table` or `example.org:project.dataset.table` with no scheme, but not `sqlite:shop.db`. */
const LEGACY_ID = new RegExp(
  String.raw`^(?=[a-z][^:])(?:${PROJECT}:|${DOMAIN}:[a-z][a-z\d-]*\.)\w+\.(?!(?:db|duckdb|sqlite3?|csv|json|txt|parquet)$)[\w-]+(?:\$\w+)?$`,
);

function bigQueryTable(project: string, dataset?: string, written?: string, name?: string): Place {
  if (dataset === undefined) return { system: "bigquery", segments: [project.toLowerCase()], lacks: "table" };
  // A partition ($20310301) or a snapshot (@1700000000000) is still the table.
  const undecorated = (table?: string) => table?.replace(/(?:\$\w+|@-?\d+(?:--?\d*)?)$/, "");
  const table = either(undecorated(written), undecorated(name));
  const segments = [project.toLowerCase(), dataset];
  if (table === undefined) return { system: "bigquery", segments, lacks: "table" };
  if (!/^[\p{L}\p{M}\p{N}\p{Pc}\p{Pd} ]+\*?$/u.test(table)) refuse("its BigQuery table is malformed");
  return { system: "bigquery", segments: [...segments, table] };
}

function bigQueryId(id: string): [project: string, dataset?: string, table?: string] {
  const bare = id.replaceAll("`", "").replace(/^\[(.*)\]$/, "$1");
  const [, project, dataset, table] = BIGQUERY_IDS.map((form) => form.exec(bare)).find(Boolean) ?? [];
  return project ? [project, dataset, table] : refuse("expected a BigQuery id such as project.dataset.table");
}

/** Google's format needs the instance's configuration, which no location has. So these are `custom:` names. */
function spannerTable(project: string, instance: string, database: string | undefined, name?: string): Place {
  if (database !== undefined && !/^[\w-]+$/.test(database)) refuse("its Spanner database is malformed");
  const given = name === undefined ? [] : splitIdentifiers(name).filter((part) => part !== undefined);
  // The default schema has no name, so a table has two parts or three.
  const parts = database === undefined || given.length > 2 ? given : [database, ...given];
  const segments = [`spanner://${project}:${instance}`.toLowerCase(), ...parts];
  if (name === undefined) return { system: "custom", segments, lacks: "table" };
  if (parts.length < 2 || parts.length > 3) refuse("give name as database.table or database.schema.table");
  return { system: "custom", segments };
}

function resourceName(text: string, name: string | undefined): Place | undefined {
  const [, written, subtype, topic, kind, parent, child, table] = RESOURCE.exec(text) ?? [];
  if (!written) return undefined;
  const project = written.toLowerCase();
  if (subtype) {
    const id = either(topic, name) ?? "";
    if (!/^[\w.~+%-]+$/.test(id)) refuse("its Pub/Sub topic or subscription is malformed");
    return { system: "pubsub", subtype: subtype.toLowerCase().slice(0, -1), segments: [project, id] };
  }
  if (child === "databases") return spannerTable(project, parent ?? "", table, name);
  if (kind?.toLowerCase() === "datasets") return bigQueryTable(project, parent, table, name);
  const segments = [project, parent ?? ""];
  const id = either(table, name);
  if (id === undefined) return { system: "bigtable", segments, lacks: "table" };
  if (!/^[\w.-]+$/.test(id)) refuse("its Bigtable table is malformed");
  return { system: "bigtable", segments: [...segments, id] };
}

/** A resource name or a legacy BigQuery id, if the text is one. */
export function googleName(text: string, name: string | undefined): Place | undefined {
  if (text.startsWith("projects/") || text.startsWith("//")) return resourceName(text, name);
  if (text.startsWith("/") || !text.includes(":") || !LEGACY_ID.test(text)) return undefined;
  const [project, dataset, table] = bigQueryId(text);
  return bigQueryTable(project, dataset, table, name);
}

function idOf(rest: string): string {
  // A snapshot decorator ends in digits, as no host does.
  const hasSnapshot = rest.includes("@") && /^[^@]*[./][^@.:/]*@-?\d[\d-]*\/?(?:$|[?#;][^@]*$)/.test(rest);
  const text = hasSnapshot ? rest : withoutUserInfo(rest, false);
  return withoutTrailingSlashes(decode(upTo(text, /[?#;]/)));
}

/** The JDBC driver's `https://host:443;ProjectId=acme;DefaultDataset=web` gives `acme/web`. */
function idInProperties(rest: string): string {
  const parameter = parseParameters(rest.slice(rest.indexOf(";")));
  const project = parameter("projectid") ?? refuse("it has no ProjectId");
  const dataset = parameter("defaultdataset");
  if (dataset === undefined) return project;
  return dataset.includes(".") ? dataset : `${project}/${dataset}`;
}

/** `bq://project.dataset.table`. `name` may give the table, or more of the id. */
export const bigquery: Reader = (rest, name) => {
  const id = rest.includes(";") && /;\s*ProjectId=/i.test(rest) ? idInProperties(rest) : idOf(rest);
  const resource = resourceName(id, name);
  if (resource) return resource.system === "bigquery" ? resource : refuse("its resource is not BigQuery's");
  if (!id) return bigQueryTable(...bigQueryId(name ?? ""));
  const [project, dataset, table] = bigQueryId(id);
  const bare = name?.replaceAll("`", "");
  if (table !== undefined || !bare || !/[.:]/.test(bare)) return bigQueryTable(project, dataset, table, bare);
  return bigQueryTable(...bigQueryId(/^\w+\.[^.:]+$/.test(bare) ? `${project}.${bare}` : bare));
};

/** A store whose locations are a resource name, or the same without its words, as in `pubsub://project/topic`. */
function resourceReader(system: string, expected: string, spell: (parts: string[]) => string): Reader {
  return (rest, name) => {
    const id = idOf(rest);
    const parts = id.split("/");
    const short = parts.length === 1 && name ? [id, name] : parts;
    const place = resourceName(id, name) ?? resourceName(spell(short), short === parts ? name : undefined);
    return place?.system === system ? place : refuse(`expected ${expected} or a resource name`);
  };
}

export const pubsub = resourceReader(
  "pubsub",
  "pubsub://project/topic",
  ([project = "", ...topic]) => `projects/${project}/topics/${topic.join("/")}`,
);

export const bigtable = resourceReader(
  "bigtable",
  "bigtable://project/instance/table",
  ([project = "", instance = "", ...table]) =>
    `projects/${project}/instances/${instance}${table.length ? `/tables/${table.join("/")}` : ""}`,
);

const SPANNER_ID = new RegExp(String.raw`^(${PROJECT})[:/]([\w-]+)(?:\/([^/]+))?$`, "i");

/** `spanner://project:instance/database`, or a database's resource name. */
export const spanner: Reader = (rest, name) => {
  const id = idOf(rest).replace(/^(?:[^/]*\/)?projects\/([^/]+)\/instances\/([^/]+)(?:\/databases)?/, "$1/$2");
  const [, project, instance, database] = SPANNER_ID.exec(id) ?? [];
  if (!project || !instance) refuse("expected spanner://project:instance/database or a resource name");
  return spannerTable(project, instance, database, name);
};

/** The segments of a Cloud SQL instance, from its connection name or the path of its socket. */
export function cloudSqlInstance(text: string): string[] | undefined {
  const match = CLOUD_SQL.exec(text);
  return match?.slice(1).map((part) => part.toLowerCase());
}

const CLOUD_SQL = new RegExp(String.raw`(?:^|\/)(${PROJECT}):([a-z\d-]+):([a-z\d-]+)(?:\/(?:\.s\.PGSQL\.\d+)?)?$`, "i");
