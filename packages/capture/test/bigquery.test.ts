import { type QueryOutcome, startBigQuery } from "@lineage/data-servers";
import { RunningJobs } from "../src/drivers/bigquery/running-jobs.js";
import { testDriver } from "./driver-cases.js";
import { runProgram } from "./support.js";

const TEMPORARY = `acme._script${"ab".repeat(20)}.staging`;
const orders = ["acme.shop.orders"];

/** The stand-in reads no SQL, so a word stands for each query. */
const OUTCOMES: Record<string, QueryOutcome> = {
  "SELECT 'SECRET'": { referencedTables: ["acme.shop.orders", "other.web.events_*", "acme._hidden.rates"] },
  orders: { referencedTables: orders },
  slow: { referencedTables: orders, slow: true },
  retried: { referencedTables: orders, retried: true },
  merge: { statementType: "MERGE", target: "acme.shop.totals", referencedTables: [...orders, "acme.shop.totals"] },
  rebuild: { statementType: "CREATE_TABLE_AS_SELECT", target: "acme.shop.orders", referencedTables: orders },
  rename: { statementType: "ALTER_TABLE", target: "acme.shop.old", renamedTo: "acme.shop.new" },
  metadata: { referencedTables: ["acme.region-us.INFORMATION_SCHEMA.JOBS", "acme.shop.__TABLES__"] },
  script: {
    children: [
      { statementType: "CREATE_TABLE_AS_SELECT", target: TEMPORARY, referencedTables: orders },
      { statementType: "DELETE", target: "acme.shop.caught", fails: true },
      { statementType: "INSERT", target: "acme.shop.totals", referencedTables: [TEMPORARY, "acme.shop.totals"] },
    ],
  },
  "a; fails": { fails: true, children: [{ statementType: "INSERT", target: "acme.shop.totals" }, { fails: true }] },
  unlisted: { children: [{ referencedTables: orders }, { referencedTables: orders }], unlisted: 1 },
  limited: { referencedTables: orders, limited: true },
  fifty: { referencedTables: Array(50).fill("acme.shop.orders") },
  "drop schema": { statementType: "DROP_SCHEMA", targetDataset: "acme.old" },
  "rename, half told": { statementType: "ALTER_TABLE", renamedTo: "acme.shop.new" },
  external: { statementType: "CREATE_EXTERNAL_TABLE", target: "acme.shop.outside" },
  model: { statementType: "EXPORT_MODEL" },
  cached: { referencedTables: orders, cacheHit: true },
  export: { statementType: "EXPORT_DATA", referencedTables: orders },
  refused: { referencedTables: orders, lookUp: "refused" },
  hangs: { referencedTables: orders, lookUp: "hangs" },
  fails: { referencedTables: orders, fails: true },
  "fails late": { referencedTables: orders, fails: true, slow: true },
};

let server;
beforeAll(async () => (server = await startBigQuery(OUTCOMES)));
afterAll(() => server?.stop());

const UNKNOWN = ["bigquery-unknown"];

testDriver({
  packages: ["@google-cloud/bigquery", "node:fs"],
  env: () => server.env,
  async setUp({ BigQuery }, fs) {
    const authClient = { getRequestHeaders: async () => ({ authorization: "Bearer made-up-SECRET" }) };
    const settings = {
      apiEndpoint: process.env.BIGQUERY_ENDPOINT,
      projectId: "acme",
      location: "europe-west1",
      authClient,
    };
    const bigquery = new BigQuery(settings);
    fs.writeFileSync("local.csv", "SECRET");
    const runJob = async (configuration) => {
      const [job] = await bigquery.createJob({ configuration });
      return (await job.promise())[0].status;
    };
    return { BigQuery, settings, bigquery, shop: bigquery.dataset("shop"), runJob };
  },
  cases: {
    "a query, without the anonymous table of its result": {
      run: async ({ bigquery }) => (await bigquery.query({ query: "SELECT 'SECRET'", params: ["SECRET"] }))[0],
      reads: ["bigquery:acme.shop.orders", "bigquery:other.web.events_*", "bigquery:acme._hidden.rates"],
    },
    "a query with a callback, in a region": {
      run: ({ bigquery }, commit) =>
        new Promise((resolve) => {
          bigquery.query({ query: "orders", location: "asia-east1" }, (error, rows) =>
            resolve([commit(), error, rows]),
          );
        }),
      reads: ["bigquery:acme.shop.orders"],
    },
    "a query that takes a while, as a stream": {
      run: ({ bigquery }) => bigquery.createQueryStream("slow").toArray(),
      reads: ["bigquery:acme.shop.orders"],
    },
    "a query into a partition of a table": {
      async run({ bigquery, shop }) {
        const [job] = await bigquery.createQueryJob({ query: "orders", destination: shop.table("copy$20310301") });
        return (await job.getQueryResults())[0];
      },
      reads: ["bigquery:acme.shop.orders"],
      writes: ["bigquery:acme.shop.copy"],
    },
    "a query whose start was retried": {
      run: async ({ bigquery }) => (await (await bigquery.createQueryJob("retried"))[0].getQueryResults())[0],
      reads: ["bigquery:acme.shop.orders"],
    },
    "a query of files": {
      run: ({ runJob }) =>
        runJob({ query: { query: "metadata", tableDefinitions: { t: { sourceUris: ["gs://b/f"] } } } }),
      reads: ["gcs:b.f"],
    },
    "DML, whose target is no source": {
      run: async ({ bigquery }) => void (await bigquery.query("merge")),
      reads: ["bigquery:acme.shop.orders"],
      writes: ["bigquery:acme.shop.totals"],
    },
    DDL: {
      run: async ({ bigquery }) => void [await bigquery.query("rebuild"), await bigquery.query("rename")],
      reads: ["bigquery:acme.shop.orders", "bigquery:acme.shop.old"],
      writes: ["bigquery:acme.shop.orders", "bigquery:acme.shop.old", "bigquery:acme.shop.new"],
    },
    "a script, without its temporary table and the statement that failed": {
      run: async ({ bigquery }) => void (await bigquery.query("script")),
      reads: ["bigquery:acme.shop.orders"],
      writes: ["bigquery:acme.shop.totals"],
    },
    "a script that is polled": {
      run: ({ runJob }) => runJob({ query: { query: "script" } }),
      reads: ["bigquery:acme.shop.orders"],
      writes: ["bigquery:acme.shop.totals"],
    },
    "load from a bucket": {
      run({ runJob }) {
        const destinationTable = { projectId: "example.com:acme", datasetId: "shop", tableId: "loaded" };
        return runJob({ load: { sourceUris: ["gs://lake/a.csv", "gs://lake/b/*.csv"], destinationTable } });
      },
      reads: ["gcs:lake.`a.csv`", "gcs:lake.`b/*.csv`"],
      writes: ["bigquery:`example.com:acme`.shop.loaded"],
    },
    "load from a local file": {
      run: async ({ shop }) => (await shop.table("local").load("local.csv"))[0].status,
      writes: ["bigquery:acme.shop.local"],
    },
    extract: {
      run({ runJob }) {
        const sourceTable = { projectId: "acme", datasetId: "shop", tableId: "orders" };
        return runJob({ extract: { sourceTable, destinationUris: ["gs://lake/orders.csv"] } });
      },
      reads: ["bigquery:acme.shop.orders"],
      writes: ["gcs:lake.`orders.csv`"],
    },
    "copy, of one table and of several": {
      async run({ shop }) {
        await shop.table("a").copy(shop.table("b"));
        await shop.table("e").copyFrom([shop.table("c"), shop.table("d")]);
      },
      reads: ["bigquery:acme.shop.a", "bigquery:acme.shop.c", "bigquery:acme.shop.d"],
      writes: ["bigquery:acme.shop.b", "bigquery:acme.shop.e"],
    },
    "insert, into another project": {
      run: ({ bigquery }) => bigquery.dataset("web", { projectId: "other" }).table("clicks").insert({ n: "SECRET" }),
      writes: ["bigquery:other.web.clicks"],
    },
    "insert by a client that learns its project from its keys": {
      run({ BigQuery, settings }) {
        const bigquery = new BigQuery({ ...settings, projectId: undefined });
        bigquery.authClient.getProjectId = async () => "found";
        return bigquery.dataset("shop").table("größe").insert({ n: 1 });
      },
      writes: ["bigquery:found.shop.größe"],
    },
    "insert of which a part is refused": {
      run: ({ shop }) =>
        shop.table("some").insert([{ invalid: true }, {}], { skipInvalidRows: true, partialRetries: 0 }),
      writes: ["bigquery:acme.shop.some"],
      fails: true,
    },
    "insert that is refused whole": {
      run: ({ shop }) => shop.table("never").insert([{ invalid: true }, {}], { partialRetries: 0 }),
      fails: true,
    },
    "a table's rows": {
      run: async ({ shop }) => (await shop.table("rows").getRows())[0],
      reads: ["bigquery:acme.shop.rows"],
    },
    "making and deleting a table": {
      run: async ({ shop }) => void [await shop.createTable("made", {}), await shop.table("gone").delete()],
      writes: ["bigquery:acme.shop.made", "bigquery:acme.shop.gone"],
    },
    "metadata, and a dry run": {
      async run({ bigquery, shop }) {
        await shop.table("orders").getMetadata();
        await bigquery.query("metadata");
        await bigquery.createQueryJob({ query: "merge", dryRun: true });
      },
    },
    "looking at a job that another program started": {
      async run({ bigquery, settings }) {
        const body = JSON.stringify({ configuration: { query: { query: "merge" } } });
        // With the client's mark, so that this stand-in for the other program is no HTTP dataset.
        const request = { method: "POST", body, headers: { "user-agent": "gcloud-node-bigquery/9" } };
        const started = await fetch(`${settings.apiEndpoint}/bigquery/v2/projects/acme/jobs`, request);
        const job = bigquery.job(((await started.json()) as any).jobReference.jobId);
        return [(await job.getMetadata())[0].status, (await job.getQueryResults())[0]];
      },
    },
    "a script that fails after a statement has committed": {
      run: async ({ bigquery }) => (await bigquery.createQueryJob("a; fails"))[0].getQueryResults(),
      writes: ["bigquery:acme.shop.totals"],
      fails: true,
    },
    "the same script, polled": {
      run: ({ runJob }) => runJob({ query: { query: "a; fails" } }),
      writes: ["bigquery:acme.shop.totals"],
      fails: true,
    },
    "the same script, whose error names no job": {
      run: ({ bigquery }) => bigquery.query("a; fails"),
      problems: UNKNOWN,
      fails: true,
    },
    "a limit on requests while the program waits": {
      async run({ bigquery }) {
        const [job] = await bigquery.createQueryJob("limited");
        return (await job.getQueryResults().catch(() => job.getQueryResults()))[0];
      },
      reads: ["bigquery:acme.shop.orders"],
    },
    "fewer statements listed than the script had": {
      run: async ({ bigquery }) => void (await bigquery.query("unlisted")),
      reads: ["bigquery:acme.shop.orders"],
      problems: UNKNOWN,
    },
    "as many tables as the statistics can list": {
      run: async ({ bigquery }) => void (await bigquery.query("fifty")),
      reads: ["bigquery:acme.shop.orders"],
      problems: UNKNOWN,
    },
    "dropping a dataset, by SQL and by a call": {
      run: async ({ bigquery }) =>
        void [await bigquery.query("drop schema"), await bigquery.dataset("gone").delete({ force: true })],
      writes: ["bigquery:acme.old", "bigquery:acme.gone"],
    },
    "a rename whose statistics lack the old name": {
      run: async ({ bigquery }) => void (await bigquery.query("rename, half told")),
      writes: ["bigquery:acme.shop.new"],
      problems: UNKNOWN,
    },
    "an external table that a call makes": {
      run: async ({ shop }) =>
        void (await shop.createTable("outside", { externalDataConfiguration: { sourceUris: ["gs://b/f"] } })),
      reads: ["gcs:b.f"],
      writes: ["bigquery:acme.shop.outside"],
    },
    "an external table that SQL makes": {
      run: async ({ bigquery }) => void (await bigquery.query("external")),
      writes: ["bigquery:acme.shop.outside"],
      problems: UNKNOWN,
    },
    "EXPORT MODEL": { run: async ({ bigquery }) => void (await bigquery.query("model")), problems: UNKNOWN },
    "a result from the cache": { run: async ({ bigquery }) => (await bigquery.query("cached"))[0], problems: UNKNOWN },
    "a query without a job": {
      run: async ({ bigquery }) =>
        (await bigquery.query({ query: "orders", jobCreationMode: "JOB_CREATION_OPTIONAL" }))[0],
      problems: UNKNOWN,
    },
    "EXPORT DATA": {
      run: async ({ bigquery }) => void (await bigquery.query("export")),
      reads: ["bigquery:acme.shop.orders"],
      problems: UNKNOWN,
    },
    "statistics that are refused": {
      run: async ({ bigquery }) => (await bigquery.query("refused"))[0],
      problems: UNKNOWN,
    },
    "a query that fails": { run: ({ bigquery }) => bigquery.query("fails"), fails: true },
    "a query that fails after a while": { run: ({ bigquery }) => bigquery.query("fails late"), fails: true },
    "a copy that fails": { run: ({ shop }) => shop.table("missing").copy(shop.table("never")), fails: true },
    "insert into a missing table": { run: ({ shop }) => shop.table("missing").insert({ n: 1 }), fails: true },
  },
});

function runWithClient(body: string) {
  const source = `
    const { BigQuery } = require("@google-cloud/bigquery");
    const authClient = { getRequestHeaders: async () => ({ authorization: "Bearer made-up" }) };
    const bigquery = new BigQuery({ apiEndpoint: process.env.BIGQUERY_ENDPOINT, projectId: "acme", authClient });
    ${body}`;
  return runProgram({ source, env: server.env });
}

test("a job that the program does not wait for is a problem", async () => {
  const ran = await runWithClient(`bigquery.createQueryJob("merge");`);
  expect(ran).toMatchObject({ status: 0, sinks: [], messages: [expect.stringContaining("did not wait")] });
});

test("a look-up that is never answered does not keep the result from the job", async () => {
  const ran = await runWithClient(`
    const wait = setTimeout;
    globalThis.setTimeout = (work, ms, ...rest) => wait(work, Math.min(ms, 200), ...rest);
    bigquery.query("hangs").then(([rows]) => process.stdout.write(JSON.stringify(rows), () => process.exit()));`);
  expect(ran).toMatchObject({ stdout: '[{"n":1}]', messages: [expect.stringContaining("could not be fetched")] });
});

test("what the job's callback throws after a look-up is still an uncaught exception", async () => {
  const ran = await runWithClient(`
    process.on("uncaughtException", (error, origin) => console.log(error.message, origin));
    bigquery.request({ method: "POST", uri: "/queries", json: { query: "orders" } }, () => { throw new Error("own"); });`);
  expect(ran).toMatchObject({ stdout: "own uncaughtException\n", sources: ["bigquery:acme.shop.orders"] });
});

test("past 10,000 jobs that have not been seen to end, one more is a problem and is not kept", () => {
  const tools = { problem: jest.fn(), onStop: jest.fn() };
  const running = new RunningJobs(tools as any);
  for (let id = 0; id <= 10_000; id++) running.add({ projectId: "acme", jobId: String(id) });
  expect(tools.problem).toHaveBeenCalledTimes(1);
  expect(running.finish("10000", jest.fn())).toBeUndefined();
  tools.onStop.mock.calls[0][0]();
});
