import { refuse } from "../errors.js";
import { either, type Reader } from "../store.js";
import { firstHost, splitAuthority, upTo, withoutTrailingSlashes } from "../url.js";

export const KAFKA_PORT = "9092";

/** `kafka://broker,broker/topic`, or a list of listeners, each with its own prefix. */
export const kafka: Reader = (rest, name) => {
  const [authority, tail] = splitAuthority(rest.replace(/,\s*\w+:\/\//g, ","), false);
  const brokers = authority.replace(/,\s*$/, "").split(",");
  const broker = firstHost(brokers, () => KAFKA_PORT);
  const topic = either(withoutTrailingSlashes(upTo(tail, /[?#;]/).slice(1)), name);
  if (topic === undefined) return { system: "kafka", segments: [broker], lacks: "topic" };
  if (!/^[\w.-]+$/.test(topic)) refuse("a Kafka topic has only letters, digits, dots, hyphens and underscores");
  return { system: "kafka", segments: [broker, topic] };
};
