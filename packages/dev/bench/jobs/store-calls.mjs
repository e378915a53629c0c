// Usage: store-calls.mjs CALL [captured | traced]. For each message, makes that many calls in a row, and answers with their cost.
import { createRequire } from "node:module";
import { capture } from "@lineage/capture";
import { Lineage, MetricsCollector } from "@lineage/core";

// OpenTelemetry patches what is required, and not what is imported.
const require = createRequire(import.meta.url);
const [name, mode = "plain"] = process.argv.slice(2);
if (mode === "captured") capture({ rules: { partitions: true, dates: true, tableFiles: true } });

const INSTRUMENTATIONS = {
  s3: () => new (require("@opentelemetry/instrumentation-aws-sdk").AwsInstrumentation)(),
  kafka: () => new (require("@opentelemetry/instrumentation-kafkajs").KafkaJsInstrumentation)(),
  mongodb: () =>
    new (require("@opentelemetry/instrumentation-mongodb").MongoDBInstrumentation)({ requireParentSpan: false }),
};

// The spans are counted and dropped, so no export is in the figure.
let spans = 0;
if (mode === "traced") {
  const { NodeTracerProvider } = require("@opentelemetry/sdk-trace-node");
  const counter = { onStart() {}, onEnd: () => spans++, forceFlush: async () => {}, shutdown: async () => {} };
  new NodeTracerProvider({ spanProcessors: [counter] }).register();
  INSTRUMENTATIONS[name]();
}

const { env } = process;
const authClient = { getRequestHeaders: async () => ({ authorization: "Bearer made-up" }) };
const keyOf = (index) => `orders/2031/03/01/${index}.json`;

function bigQuery() {
  const { BigQuery } = require("@google-cloud/bigquery");
  return new BigQuery({ apiEndpoint: env.BIGQUERY_ENDPOINT, projectId: "acme", authClient });
}

/** Each connects, and gives the function that makes one call. */
const CALLS = {
  async s3() {
    const { S3 } = require("@aws-sdk/client-s3");
    const s3 = new S3({ endpoint: env.AWS_ENDPOINT_URL, forcePathStyle: true });
    const Bucket = mode;
    await s3.createBucket({ Bucket });
    return (index) => s3.putObject({ Bucket, Key: keyOf(index), Body: "{}" });
  },
  async gcs() {
    const { Storage } = require("@google-cloud/storage");
    const storage = new Storage({ apiEndpoint: env.GCS_ENDPOINT, projectId: "acme", authClient });
    const [bucket] = await storage.createBucket(mode);
    await bucket.file(keyOf(0)).save("{}");
    return () => bucket.file(keyOf(0)).download();
  },
  async bigQueryInsert() {
    const table = bigQuery().dataset("shop").table("orders");
    return (index) => table.insert({ index });
  },
  async bigQueryQuery() {
    const client = bigQuery();
    return () => client.query("orders");
  },
  async kafka() {
    const { Kafka, Partitioners } = require("kafkajs");
    const kafka = new Kafka({ brokers: [env.KAFKA_BROKERS], logLevel: 0 });
    const producer = kafka.producer({ createPartitioner: Partitioners.DefaultPartitioner });
    await producer.connect();
    return () => producer.send({ topic: "orders", messages: [{ value: "{}" }] });
  },
  async mongodb() {
    const { MongoClient } = require("mongodb");
    const orders = new MongoClient(env.MONGODB_URL).db("shop").collection(mode);
    return (index) => orders.insertOne({ index });
  },
};

const collector = new MetricsCollector();
const call = await collector.step("Connect", CALLS[name]);
let made = 0;

process.on("message", async (count) => {
  spans = 0;
  const cpuAtStart = process.cpuUsage();
  const start = performance.now();
  await collector.step("Call", async () => {
    for (let left = count; left > 0; left--) await call(made++);
  });
  const wall = (performance.now() - start) * 1000;
  const { user, system } = process.cpuUsage(cpuAtStart);
  const { sources, sinks } = Lineage.report(collector.results(), { steps: ["Call"] });
  process.send({ wall: wall / count, cpu: (user + system) / count, names: sources.length + sinks.length, spans });
});
process.on("disconnect", () => process.exit());
process.send("ready");
