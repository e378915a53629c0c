// A producer or a consumer is an object of closures, so one that was made before capture started cannot be followed.
// Each has a Cluster of its own, though, and that is how its use is noticed.
import type { DriverTools } from "../../index.js";

type Factory = (options: object) => object;

const noted = new WeakSet<object>();
let madeUnderCapture = new WeakSet<object>();

/** Notes each cluster that this `Kafka` makes from now on. */
export function noteClusters(kafka: object): void {
  if (noted.has(kafka)) return;
  noted.add(kafka);
  const factories = kafka as Record<symbol, Factory>;
  const key = Object.getOwnPropertySymbols(kafka).find((each) =>
    each.description?.endsWith(":createCluster"),
  ) as symbol;
  const create = factories[key] as Factory;
  factories[key] = (options) => {
    const cluster = create(options);
    madeUnderCapture.add(cluster);
    return cluster;
  };
}

/** Every send and every fetch looks up the partitions of its topics. */
export function reportEarlierClusters({ prototype }: { prototype: object }, tools: DriverTools): void {
  tools.onStop(() => (madeUnderCapture = new WeakSet()));
  tools.observe(prototype, "findTopicPartitionMetadata", ({ self }) => {
    if (madeUnderCapture.has(self as object)) return undefined;
    tools.problem(
      "loaded-before-capture",
      "A kafkajs client was made before capture started, so its topics are missing.",
    );
    return undefined;
  });
}
