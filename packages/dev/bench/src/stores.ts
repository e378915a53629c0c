// What capture adds to one call of each driver of a store or a broker, against a server on this machine.
import assert from "node:assert/strict";
import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { type Server, startBigQuery, startGcs, startKafka, startMongoDb, startS3 } from "@lineage/data-servers";
import { median, print, whole } from "./measure.js";

const JOB = join(__dirname, "../../jobs/store-calls.mjs");
const CALLS_IN_A_TURN = 20;
/** For each job that takes turns. */
const [WARM_UP_MS, MEASURE_MS] = [1000, 1500];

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

interface Job {
  turn(): Promise<Turn>;
  end(): void;
}

async function startJob(args: string[], { env }: Server): Promise<Job> {
  const child = fork(JOB, args, { env, execArgv: ["--no-warnings"] });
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

type Mode = "plain" | "captured" | "traced";

/** Gives each job's turns. They are short, so that a slow moment of the machine or the server falls on all alike. */
async function takeTurns(jobs: Map<Mode, Job>, ms: number): Promise<Record<Mode, Turn[]>> {
  const turns: Record<Mode, Turn[]> = { plain: [], captured: [], traced: [] };
  const order = [...jobs];
  const end = Date.now() + ms;
  for (let round = 0; Date.now() < end; round++) {
    // Each has each place as often as the others.
    const first = round % order.length;
    for (const [mode, job] of [...order.slice(first), ...order.slice(0, first)]) turns[mode].push(await job.turn());
  }
  return turns;
}

function printAdded(label: string, plain: Turn[], under: Turn[], target: string): void {
  const base = median(plain.map(({ wall }) => wall));
  const added = (key: "wall" | "cpu") => median(under.map((turn, at) => turn[key] - (plain[at]?.[key] ?? NaN)));
  const share = ((100 * added("wall")) / base).toFixed(1);
  print(label, `${share}%: ${whole(added("wall"))} µs on ${whole(base)} µs, ${whole(added("cpu"))} µs of CPU`, target);
}

async function compare(label: string, call: string, server: Server): Promise<void> {
  const modes: Mode[] = TRACED.includes(call) ? ["plain", "captured", "traced"] : ["plain", "captured"];
  const jobs = new Map<Mode, Job>();
  try {
    for (const mode of modes) jobs.set(mode, await startJob([call, mode], server));
    await takeTurns(jobs, WARM_UP_MS * modes.length);
    const { plain, captured, traced } = await takeTurns(jobs, MEASURE_MS * modes.length);
    assert(
      plain.every(({ names, spans }) => names + spans === 0),
      `${label}: the plain job was watched`,
    );
    assert(
      captured.every(({ names }) => names === 1),
      `${label}: expected one dataset`,
    );
    assert(
      traced.every(({ spans }) => spans >= CALLS_IN_A_TURN),
      `${label}: expected a span for each call`,
    );
    printAdded(label, plain, captured, "under 5%");
    if (traced.length) printAdded("  OpenTelemetry's instrumentation", plain, traced, "more than capture");
  } finally {
    for (const job of jobs.values()) job.end();
  }
}

/** Prints the figures, from private servers. */
export async function stores(): Promise<void> {
  console.log("Added to a call by capture in a step, against the same call and step without it");
  for (const [label, call, start] of CALLS) {
    const server = await start().catch((error: unknown) => print(label, String(error).split("\n")[0] ?? ""));
    if (!server) continue;
    try {
      await compare(label, call, server);
    } finally {
      await server.stop();
    }
  }
}
