import { urlStore } from "../readers/custom.js";
import { cassandraUrl, db2Url } from "../readers/dialects.js";
import { bigtable, spanner } from "../readers/google.js";
import { ORACLE_PORT, oracleJdbc, oracleUrl } from "../readers/oracle.js";
import { type Database, database, tableOn } from "../readers/sql.js";
import { SQL_SERVER_PORT, sqlServerAddress, sqlServerUrl } from "../readers/sql-server.js";
import { duckdbTable, duckdbUrl } from "../readers/duckdb.js";
import { sqliteTable, sqliteUrl } from "../readers/sqlite.js";
import type { Store } from "../store.js";
import { FABRIC, REDSHIFT, SYNAPSE } from "./warehouses.js";
import { FILE_SCHEMES } from "./file-schemes.js";

export const POSTGRES = database({
  title: "PostgreSQL",
  schemes: ["postgres+", "postgresql+"],
  port: "5432",
  defaultHost: "localhost",
  levels: ["database", "schema", "table"],
  defaults: { schema: "public" },
  folding: "lower",
  dataplex: "postgresql:{address}.{database}.{schema}.{table}",
  namespace: "postgres://{address}",
  cloudSql: "cloudsql_postgresql",
  relatives: [REDSHIFT],
  driver: /postgres|psql/i,
});

export const MYSQL = database({
  title: "MySQL",
  schemes: ["mysql+", "mysql2"],
  port: "3306",
  defaultHost: "localhost",
  levels: ["database", "table"],
  dataplex: "mysql:{address}.{database}.{table}",
  namespace: "mysql://{address}",
  cloudSql: "cloudsql_mysql",
  driver: /mysql/i,
});

export const SQL_SERVER = database({
  title: "SQL Server",
  schemes: ["sqlserver+", "mssql+"],
  port: SQL_SERVER_PORT,
  levels: ["database", "schema", "table"],
  defaults: { schema: "dbo" },
  dataplex: "sqlserver:{address}.{database}.{schema}.{table}",
  namespace: "mssql://{address}",
  cloudSql: "cloudsql_sqlserver",
  relatives: [SYNAPSE, FABRIC],
  driver: /sql server|sqloledb|msoledbsql|sqlncli|msodbcsql|sqlclient|freetds/i,
  parse: sqlServerUrl,
  address: sqlServerAddress,
});

// There is no default schema: it would be the user's name.
const ORACLE = database({
  title: "Oracle",
  schemes: ["oracle+"],
  port: ORACLE_PORT,
  levels: ["service", "schema", "table"],
  folding: "upper",
  dataplex: "oracle:{address}.{service}.{schema}.{table}",
  namespace: "oracle://{address}",
  parse: oracleUrl,
});

/** OpenLineage has no convention for Cloud SQL, so the system is the namespace. */
function onCloudSql({ title, cloudSql = "", name: levels, folding }: Database): Store {
  const name = `{project}.{region}.{instance}.${levels}`;
  const dataplex = `${cloudSql}:${name}`;
  return {
    title: `Cloud SQL for ${title}`,
    schemes: [],
    holds: "tables",
    folding,
    dataplex,
    namespace: cloudSql,
    name,
  };
}

/** Databases that applications write to. */
export const DATABASES: Store[] = [
  POSTGRES,
  MYSQL,
  database({
    title: "MariaDB",
    schemes: ["mariadb+"],
    port: "3306",
    defaultHost: "localhost",
    levels: ["database", "table"],
    namespace: "mariadb://{address}",
    driver: /mariadb/i,
  }),
  SQL_SERVER,
  ...[POSTGRES, MYSQL, SQL_SERVER].map(onCloudSql),
  {
    ...ORACLE,
    readOther: (text, name) => {
      const [prefix] = /^(?:jdbc:)?oracle:(?:thin|oci8?):/i.exec(text) ?? [];
      return prefix ? tableOn(ORACLE, oracleJdbc(text.slice(prefix.length)), name) : undefined;
    },
  },
  // As in Oracle, the default schema would be the user's name.
  database({
    title: "Db2",
    schemes: ["db2+", "ibm_db_sa"],
    port: "50000",
    levels: ["database", "schema", "table"],
    folding: "upper",
    foldsConnection: true,
    dataplex: "db2:{address}.{database}.{schema}.{table}",
    namespace: "db2://{address}",
    driver: /db2/i,
    parse: db2Url,
  }),
  // Neither convention has SQLite. This is what OpenLineage's Java client makes of jdbc:sqlite:/path.
  {
    title: "SQLite",
    schemes: ["sqlite", "sqlite3"],
    holds: "tables",
    folding: "always lower",
    namespace: "sqlite:{file}",
    name: "{table}",
    readOther: sqliteUrl,
    connect: ({ database: file }, name) => sqliteTable(file, name),
  },
  {
    title: "DuckDB",
    schemes: ["duckdb"],
    holds: "tables",
    folding: "always lower",
    namespace: "duckdb:{file}",
    name: "{schema}.{table}",
    readOther: duckdbUrl,
    connect: ({ database: file, schema }, name) => duckdbTable(file, schema, name),
  },
  database({
    title: "Cassandra",
    schemes: ["cassandra+"],
    port: "9042",
    levels: ["keyspace", "table"],
    folding: "lower",
    dataplex: "cassandra:{address}.{keyspace}.{table}",
    namespace: "cassandra://{address}",
    parse: cassandraUrl,
  }),
  database({
    title: "CrateDB",
    schemes: ["crate+"],
    port: "5432",
    levels: ["database", "schema", "table"],
    defaults: { schema: "doc" },
    folding: "lower",
    namespace: "crate://{address}",
  }),
  database({
    title: "OceanBase",
    schemes: ["oceanbase+"],
    port: "2881",
    levels: ["database", "table"],
    namespace: "oceanbase://{address}",
  }),
  database({
    title: "Milvus",
    schemes: ["milvus"],
    port: "19530",
    levels: ["database", "table"],
    defaults: { database: "default" },
    namespace: "milvus://{address}",
  }),
  {
    title: "Spanner",
    schemes: ["spanner+", "cloudspanner"],
    holds: "tables",
    dataplex: "spanner:{project}.{configuration}.{instance}.{database}.{schema}.{table}",
    namespace: "spanner://{project}:{instance}",
    name: "{database}.{schema}.{table}",
    read: spanner,
    readOther: (text, name) => {
      const [prefix] = /^jdbc:cloudspanner:\/(?!\/)/i.exec(text) ?? [];
      return prefix ? spanner(text.slice(prefix.length), name, "spanner") : undefined;
    },
  },
  {
    title: "Bigtable",
    schemes: ["bigtable"],
    holds: "tables",
    dataplex: "bigtable:{project}.{instance}.{table}",
    namespace: "bigtable://{project}/{instance}",
    name: "{table}",
    read: bigtable,
  },
  urlStore({ title: "MongoDB", schemes: ["mongodb", "mongodb+srv"], holds: "tables", port: "27017" }),
  urlStore({ title: "Neo4j", schemes: ["neo4j+", "bolt+"], holds: "tables", port: "7687" }),
  urlStore({ title: "Redis", schemes: FILE_SCHEMES.redis, holds: "files", port: "6379" }),
];
