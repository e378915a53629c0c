import type { Fqn } from "@lineage/fqn";
import type { Driver, DriverTools } from "../../index.js";
import { type Client, type Exports, topicNamer, watchConstructor } from "./brokers.js";
import { noteClusters, reportEarlierClusters } from "./earlier.js";

interface Messages {
  topic: string;
  messages?: readonly unknown[];
}

/** A producer, or one of its transactions. */
interface Sender {
  send: (record: Messages) => Promise<unknown>;
  sendBatch: (batch: { topicMessages?: Messages[] }) => Promise<unknown>;
}

type Producer = Client & Sender & { transaction: () => Promise<Sender> };

/** These objects are many and short-lived, so they are changed in place: `wrap` would keep each until capture stops. */
function watchSender(sender: Sender, nameOf: (topic: string) => Fqn, tools: DriverTools): void {
  const { send, sendBatch } = sender;
  const record = tools.guard((records: readonly Messages[] = []) => {
    tools.record({
      writes: records.map(({ topic, messages }) => ({ dataset: nameOf(topic), rows: messages?.length })),
    });
  });
  sender.send = async (message) => {
    const result = await send(message);
    record([message]);
    return result;
  };
  sender.sendBatch = async (batch) => {
    const result = await sendBatch(batch);
    record(batch.topicMessages);
    return result;
  };
}

function patch(exports: Exports, tools: DriverTools): void {
  const { prototype } = exports.Kafka;
  watchConstructor(exports, tools);

  const onCreate = (method: string, watch: (kafka: object, result: unknown) => void) => {
    tools.observe(prototype, method, ({ self }) => {
      noteClusters(self as object);
      return (result) => watch(self as object, result);
    });
  };

  onCreate("admin", () => undefined);

  onCreate("producer", (kafka, result) => {
    const producer = result as Producer;
    const nameOf = topicNamer(kafka, producer, tools);
    watchSender(producer, nameOf, tools);
    const { transaction } = producer;
    producer.transaction = async () => {
      const sender = await transaction();
      tools.guard(watchSender)(sender, nameOf, tools);
      return sender;
    };
  });

  // `run` joins the group before it resolves or delivers a message, so the topics reach the step that called it. A join
  // lists the topics that this member got, with patterns expanded, and comes even on a day with no message.
  onCreate("consumer", (kafka, result) => {
    const consumer = result as Client;
    const nameOf = topicNamer(kafka, consumer, tools);
    const onJoin = tools.guard(({ payload }: { payload: { memberAssignment: object } }) => {
      for (const topic of Object.keys(payload.memberAssignment)) tools.read(nameOf(topic));
    });
    consumer.on(consumer.events.GROUP_JOIN, onJoin);
  });
}

/** A `socketFactory` of the job's may open the socket. It has been called by the time that `connect` returns. */
function claimSockets({ prototype }: { prototype: object }, { wrap, claimConnection }: DriverTools): void {
  wrap(prototype, "connect", (original) => {
    return function (...args) {
      const connecting = original.apply(this, args);
      claimConnection((this as { socket?: unknown }).socket);
      return connecting;
    };
  });
}

export const driver: Driver = {
  name: "kafkajs",
  hooks: [
    { package: "kafkajs", versions: "^2.0.0", file: "index.js", patch },
    { package: "kafkajs", versions: "^2.0.0", file: "src/cluster/index.js", patch: reportEarlierClusters },
    { package: "kafkajs", versions: "^2.0.0", file: "src/network/connection.js", patch: claimSockets },
  ],
};
