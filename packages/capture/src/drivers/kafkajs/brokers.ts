import { fromUri } from "@lineage/datasets";
import type { Fqn } from "@lineage/fqn";
import type { DriverTools } from "../../index.js";
import { recentNames } from "../shared/recent-names.js";

type Brokers = string[] | (() => string[] | Promise<string[]>);

export interface Exports {
  Kafka: (new (config: { brokers: Brokers }) => object) & { prototype: object };
}

/** A producer or a consumer, with the instrumentation events that are used here. */
export interface Client {
  events: { REQUEST: string; GROUP_JOIN: string };
  on(event: string, listener: (event: { payload: { broker: string; memberAssignment: object } }) => void): () => void;
}

/** The brokers that each `Kafka` was given. Where a function gives them, its last answer: we never call it. */
const brokersOf = new WeakMap<object, () => readonly string[]>();

/** kafkajs keeps the brokers in a closure, so they can be seen only on their way into the constructor. */
export function watchConstructor(exports: Exports, { onStop }: DriverTools): void {
  const original = exports.Kafka;
  const watched = new Proxy(original, {
    construct(target, [config]: [{ brokers: Brokers } | undefined], newTarget) {
      const given = config?.brokers;
      let brokers = given as string[];
      const remember = async () => (brokers = await (given as () => Promise<string[]>)());
      const get = (from: object, key: PropertyKey): unknown => (key === "brokers" ? remember : Reflect.get(from, key));
      const passed = config && typeof given === "function" ? new Proxy(config, { get }) : config;
      const kafka = Reflect.construct(target, [passed], newTarget) as object;
      brokersOf.set(kafka, () => brokers);
      return kafka;
    },
  });
  exports.Kafka = watched;
  onStop(() => {
    if (exports.Kafka === watched) exports.Kafka = original;
  });
}

/** Gives the cluster's brokers, as the same list until they change, once the client has connected. */
function locator(kafka: object, client: Client, { problem }: DriverTools): () => readonly string[] {
  const brokers = brokersOf.get(kafka);
  if (brokers) return brokers;

  let first: string[] = [];
  const stopListening = client.on(client.events.REQUEST, ({ payload }) => {
    if (first.length === 0) first = [payload.broker];
    stopListening();
  });
  return () => {
    problem(
      "kafka-brokers-unknown",
      "The job took the Kafka class before capture started, so topics are named by the first broker that answered.",
    );
    return first;
  };
}

/** Names a client's topics. */
export function topicNamer(kafka: object, client: Client, tools: DriverTools): (topic: string) => Fqn {
  const locate = locator(kafka, client, tools);
  let cluster: { brokers: readonly string[]; nameOf: (topic: string) => Fqn } | undefined;
  return (topic) => {
    const brokers = locate();
    if (cluster?.brokers !== brokers) {
      cluster = { brokers, nameOf: recentNames((each) => fromUri(`kafka://${brokers.join(",")}`, each)) };
    }
    return cluster.nameOf(topic);
  };
}
