import { startKafka } from "@lineage/data-servers";
import { checkExamples, examplesIn } from "../../dev/doc-tests/test/examples";
import { countsUnderRun } from "../test/counts.js";
import { testDriver } from "../test/driver-cases.js";
import { runProgram } from "../test/support.js";

let server;
beforeAll(async () => (server = await startKafka()));
afterAll(() => server?.stop());

const env = () => ({ ...server.env, KAFKAJS_NO_PARTITIONER_WARNING: "1" });

testDriver(
  {
    packages: ["kafkajs"],
    env,
    locate: (location) => location.replace("CLUSTER", `\`${new URL(server.url).host}\``),
    async setUp({ Kafka }) {
      const settings = { brokers: [process.env.KAFKA_BROKERS], logLevel: 0, connectionTimeout: 60_000 };
      const kafka = new Kafka(settings);
      const admin = kafka.admin();
      const producer = kafka.producer({ allowAutoTopicCreation: false, maxInFlightRequests: 1 });
      await Promise.all([admin.connect(), producer.connect()]);
      const filled = ["orders", "logs.web", "logs.app"];
      const topics = [...filled, "empty", "paid", "refunds", "audit", "ledger", "undone", "echo"];
      const isNew = await admin.createTopics({ topics: topics.map((topic) => ({ topic })) });
      const messages = [{ key: "SECRET", value: "SECRET", headers: { token: "SECRET" } }];
      if (isNew) await producer.sendBatch({ topicMessages: filled.map((topic) => ({ topic, messages })) });

      // Runs a consumer of a new group until its handlers call `done`.
      const consume = async (subscription, handlers) => {
        const consumer = kafka.consumer({ groupId: `group-${Math.random()}`, maxWaitTimeInMs: 50 });
        await consumer.connect();
        await consumer.subscribe({ topics: subscription, fromBeginning: true });
        const result = await new Promise((done) => consumer.run(handlers(done)));
        await consumer.disconnect();
        return result;
      };
      const close = () => Promise.all([admin.disconnect(), producer.disconnect()]);
      return { Kafka, settings, kafka, admin, producer, messages, consume, close };
    },
    cases: {
      send: {
        run: async ({ producer, messages }) => (await producer.send({ topic: "paid", messages }))[0].topicName,
        writes: ["kafka:CLUSTER.paid"],
      },
      "a batch for two topics, unacknowledged": {
        run: ({ producer, messages }) =>
          producer.sendBatch({ acks: 0, topicMessages: ["refunds", "audit"].map((topic) => ({ topic, messages })) }),
        writes: ["kafka:CLUSTER.refunds", "kafka:CLUSTER.audit"],
      },
      "transactions, committed and aborted": {
        async run({ kafka, messages }) {
          const producer = kafka.producer({ transactionalId: `id-${Math.random()}`, idempotent: true });
          await producer.connect();
          const first = await producer.transaction();
          await first.send({ topic: "ledger", messages });
          await first.commit();
          const second = await producer.transaction();
          await second.sendBatch({ topicMessages: [{ topic: "undone", messages }] });
          await second.abort();
          await producer.disconnect();
        },
        writes: ["kafka:CLUSTER.ledger", "kafka:CLUSTER.undone"],
      },
      "brokers from a function, which is called no more often": {
        async run({ Kafka, settings, messages }) {
          let calls = 0;
          const brokers = async () => (calls++, settings.brokers);
          const producer = new Kafka({ ...settings, brokers }).producer();
          await producer.connect();
          await producer.send({ topic: "paid", messages });
          await producer.disconnect();
          return calls;
        },
        writes: ["kafka:CLUSTER.paid"],
      },
      "consuming, by the first message": {
        run: ({ consume }, commit) =>
          consume(["orders"], (done) => ({ eachMessage: async ({ message }) => done([commit(), `${message.value}`]) })),
        reads: ["kafka:CLUSTER.orders"],
      },
      "consuming by a pattern, in batches": {
        run: ({ consume }) =>
          consume([/^logs\./], (done) => ({ eachBatch: async ({ batch }) => done(batch.messages.length) })),
        reads: ["kafka:CLUSTER.`logs.web`", "kafka:CLUSTER.`logs.app`"],
      },
      "what a handler writes goes to the step that ran the consumer": {
        run: ({ consume, producer, messages }) =>
          consume(["orders"], (done) => ({
            eachMessage: async () => done((await producer.send({ topic: "echo", messages })).length),
          })),
        reads: ["kafka:CLUSTER.orders"],
        writes: ["kafka:CLUSTER.echo"],
      },
      "a step that ends as soon as run resolves, on a topic with no message": {
        async run({ kafka }, commit) {
          const consumer = kafka.consumer({ groupId: `group-${Math.random()}`, maxWaitTimeInMs: 50 });
          await consumer.subscribe({ topic: "empty" });
          await consumer.run({ eachMessage: async () => {} });
          commit();
          await consumer.disconnect();
        },
        reads: ["kafka:CLUSTER.empty"],
      },
      "administration, and a consumer that never runs": {
        async run({ kafka, admin }) {
          const consumer = kafka.consumer({ groupId: "idle" });
          await consumer.subscribe({ topic: "orders" });
          await consumer.disconnect();
          return admin.fetchTopicOffsets("orders");
        },
      },
      "a message that is too large": {
        run: ({ producer }) => producer.send({ topic: "paid", messages: [{ value: Buffer.alloc(2e6, "SECRET") }] }),
        fails: true,
      },
      "a batch from a producer that is not connected": {
        run: ({ kafka, messages }) => kafka.producer().sendBatch({ topicMessages: [{ topic: "paid", messages }] }),
        fails: true,
      },
    },
  },
  ["kafka-brokers-unknown"],
);

test("of several brokers, the first in sort order names the cluster, not the one that answered", async () => {
  const broker = server.env.KAFKA_BROKERS;
  const source = `
    const { Kafka } = require("kafkajs");
    class Own extends Kafka {}
    const brokers = ["${broker.replace("127.0.0.1", "localhost")}", "${broker}"];
    const producer = new Own({ brokers, logLevel: 0 }).producer();
    producer.connect().then(() => producer.send({ topic: "paid", messages: [{ value: "" }] })).then(producer.disconnect);`;
  expect(await runProgram({ source, env: env() })).toMatchObject({ sinks: [`kafka:\`${broker}\`.paid`], problems: [] });
});

test("a producer and a consumer that were made before capture started are a problem", async () => {
  const source = `
    import { Kafka } from "kafkajs";
    import { capture } from "@lineage/capture";
    import { Lineage, MetricsCollector } from "@lineage/core";
    const kafka = new Kafka({ brokers: [process.env.KAFKA_BROKERS], logLevel: 0 });
    const producer = kafka.producer();
    const consumer = kafka.consumer({ groupId: "early", maxWaitTimeInMs: 50 });
    await Promise.all([producer.connect(), consumer.subscribe({ topic: "orders", fromBeginning: true })]);
    capture();
    const collector = new MetricsCollector({ onProblem() {} });
    await collector.step("Send", () => producer.send({ topic: "paid", messages: [{ value: "" }] }));
    await collector.step("Take", () => new Promise((done) => consumer.run({ eachMessage: async () => done() })));
    await Promise.all([producer.disconnect(), consumer.disconnect()]);
    console.log(JSON.stringify(Lineage.report(collector.results()).problems));`;
  const { stdout } = await runProgram({ source, format: "esm", env: env() }, false);
  expect(JSON.parse(stdout)).toEqual(["Send", "Take"].map((step) => ({ step, code: "loaded-before-capture" })));
});

test("the manual's consumer sends its run once it has stopped", async () => {
  const source = `
    import { Kafka } from "kafkajs";
    const kafka = new Kafka({ brokers: [process.env.KAFKA_BROKERS], logLevel: 0 });
    const [admin, producer] = [kafka.admin(), kafka.producer()];
    await Promise.all([admin.connect(), producer.connect()]);
    await admin.createTopics({ topics: [{ topic: "clicks" }] });
    await producer.send({ topic: "clicks", messages: [{ value: "first" }, { value: "last" }] });
    await Promise.all([admin.disconnect(), producer.disconnect()]);`;
  await runProgram({ source, format: "esm", env: env() }, false);
  expect(examplesIn("docs/runners.md", "kafka")).toHaveLength(1);
  checkExamples("docs/runners.md", "kafka", env());
});

test("under lineage run, a topic has the messages that were sent", async () => {
  const counts = await countsUnderRun(`
    const { Kafka } = require("kafkajs");
    const producer = new Kafka({ brokers: ["${new URL(server.url).host}"], logLevel: 0 }).producer();
    await producer.connect();
    await producer.send({ topic: "paid", messages: [{ value: "a" }, { value: "b" }] });
    await producer.sendBatch({ topicMessages: ["paid", "audit"].map((topic) => ({ topic, messages: [{ value: "c" }] })) });
    await producer.disconnect();`);
  expect(counts).toEqual({ paid: 3, audit: 1 });
});
