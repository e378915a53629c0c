import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { type Installed, packageOf, replaceMethod, report, watchLoads } from "@lineage/capture/internal";

/** Well-known packages through which a job reads or writes data, and for which there is no driver. */
const UNCAPTURED = new Set(
  [
    // SQL
    "@clickhouse/client @databricks/sql @duckdb/node-api @electric-sql/pglite @libsql/hrana-client",
    "@neondatabase/serverless @planetscale/database @prisma/client duckdb mariadb mssql mysql odbc oracledb pg-native",
    "presto-client snowflake-sdk sqlite3 tedious trino-client",
    // Other databases
    "@elastic/elasticsearch @influxdata/influxdb-client @opensearch-project/opensearch @redis/client",
    "@supabase/supabase-js cassandra-driver classic-level couchbase ioredis lmdb neo4j-driver",
    // Brokers
    "@confluentinc/kafka-javascript @platformatic/kafka amqplib mqtt nats node-rdkafka pulsar-client",
    // Files, elsewhere or through native code
    "basic-ftp minio nodejs-polars sharp ssh2-sftp-client",
    // Clouds
    "aws-sdk @aws-sdk/client-athena @aws-sdk/client-dynamodb @aws-sdk/client-firehose @aws-sdk/client-glue",
    "@aws-sdk/client-kinesis @aws-sdk/client-rds-data @aws-sdk/client-redshift-data @aws-sdk/client-sns",
    "@aws-sdk/client-sqs @azure/cosmos @azure/event-hubs @azure/service-bus @azure/storage-blob",
    "@azure/storage-file-datalake @google-cloud/bigquery-storage @google-cloud/bigtable @google-cloud/datastore",
    "@google-cloud/firestore @google-cloud/pubsub @google-cloud/spanner",
  ].flatMap((line) => line.split(" ")),
);

function packageAt(url: URL): Installed | undefined {
  try {
    return url.pathname.includes("/node_modules/") ? packageOf(fileURLToPath(url)) : undefined;
  } catch {
    // It is no file's URL, as the caller is about to be told.
    return undefined;
  }
}

/** Reports each data driver that the job loads, unless `isCaptured` says that the job has brought a driver for it. */
export function watchUncaptured(isCaptured: (name: string) => boolean): void {
  const met = new Set<string>();
  function meet(installed: Installed | undefined): void {
    const name = installed?.name ?? "";
    if (!UNCAPTURED.has(name) || met.has(name)) return;
    met.add(name);
    if (isCaptured(name)) return;
    report("uncaptured-driver", `The job loaded ${name}, which is not captured: its datasets are missing.`, name);
  }
  watchLoads(meet);

  // Node tells nobody that it loads an ES module, but it reads the file through these functions, by its URL.
  for (const [target, method] of [
    [fs.promises, "readFile"],
    [fs, "readFileSync"],
    [fs, "openSync"],
  ] as const) {
    replaceMethod(target, method, (original) => {
      return function (...args) {
        if (args[0] instanceof URL) meet(packageAt(args[0]));
        return original.apply(this, args);
      };
    });
  }
}
