// What capture adds to one call of each driver of a store or a broker, against a server on this machine.
import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { type Server, startBigQuery, startGcs, startKafka, startMongoDb, startS3 } from "@lineage/data-servers";
import { median, print, whole } from "./measure.js";

const JOB = join(__dirname, "../../jobs/store-calls.mjs");
const CALLS_IN_A_TURN = 20;
const WARM_UP_MS = 1500;
const MEASURE_MS = 3000;

const startStandIn = () => startBigQuery({ orders: { referencedTables: ["acme.shop.orders"] } });

const CALLS: [label: string, call: string, start: () => Promise<Server>][] = [
  ["S3 put", "s3", startS3],
  ["Cloud Storage download", "gcs", startGcs],
  ["BigQuery insert, on the stand-in", "bigQueryInsert", startStandIn],
  ["BigQuery query (one more request), on the stand-in", "bigQueryQuery", startStandIn],
  ["Kafka send", "kafka", startKafka],
  ["MongoDB insert", "mongodb", startMongoDb],
];

/** The clients for which OpenTelemetry has an instrumentation. */
const TRACED = ["s3", "kafka", "mongodb"];

/** Microseconds for a call, and the number of datasets recorded so far. */
interface Turn {
  wall: number;
  cpu: number;
  names: number;
  spans: number;
}

async function startJob(args: string[], { env }: Server): Promise<{ turn: () => Promise<Turn>; end: () => void }> {
  const child = fork(JOB, args, { env, execArgv: [] });
  const ended = new AbortController();
  child.once("exit", () => ended.abort());
  const answer = async () => (await once(child, "message", { signal: ended.signal }))[0] as Turn;
  await answer();
  return {
    turn() {
      child.send(CALLS_IN_A_TURN);
      return answer();
    },
    end: () => child.disconnect(),
  };
}

/** Two processes take short turns, so that a slow moment of the machine or the server falls on both. */
async function compare(label: string, call: string, mode: "captured" | "traced", server: Server): Promise<void> {
  const plain = await startJob([call], server);
  const captured = await startJob([call, mode], server);
  const takeTurns = async (ms: number) => {
    const pairs: [Turn, Turn][] = [];
    const end = Date.now() + ms;
    while (Date.now() < end) {
      // Each goes first as often as the other.
      pairs.push([await plain.turn(), await captured.turn()]);
      const early = await captured.turn();
      pairs.push([await plain.turn(), early]);
    }
    return pairs;
  };
  await takeTurns(WARM_UP_MS);
  const pairs = await takeTurns(MEASURE_MS);
  plain.end();
  captured.end();
  const hasWorked = ({ names, spans }: Turn) => (mode === "captured" ? names === 1 : spans >= CALLS_IN_A_TURN);
  if (pairs.some(([without, under]) => hasWorked(without) || !hasWorked(under))) {
    throw new Error(`${label}: expected a dataset or spans when ${mode}, and none otherwise`);
  }

  const base = median(pairs.map(([without]) => without.wall));
  const added = (key: "wall" | "cpu") => median(pairs.map(([without, under]) => under[key] - without[key]));
  const share = ((100 * added("wall")) / base).toFixed(1);
  print(
    label,
    `${share}%: ${whole(added("wall"))} µs on ${whole(base)} µs, ${whole(added("cpu"))} µs of CPU`,
    mode === "captured" ? "under 5%" : "more than capture",
  );
}

/** Prints the figures, from private servers. */
export async function stores(): Promise<void> {
  console.log("Added to a call by capture in a step, against the same call and step without it");
  for (const [label, call, start] of CALLS) {
    const server = await start().catch((error: unknown) => print(label, String(error).split("\n")[0] ?? ""));
    if (!server) continue;
    try {
      await compare(label, call, "captured", server);
      if (TRACED.includes(call)) await compare("  OpenTelemetry's instrumentation", call, "traced", server);
    } finally {
      await server.stop();
    }
  }
}
