// What it costs a service that each of its routes is a step.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BIN } from "./command.js";
import { median, print, whole } from "./measure.js";

const JOB = join(__dirname, "../../jobs/service.cjs");
const HOST = "127.0.0.1";
const CONNECTIONS = 10;
const TURNS = { warmUp: 4, measured: 9, requests: 2000 };

type Framework = "express" | "fastify";
type Mode = "plain" | "steps" | "traced";

interface Service {
  /** Asks for `/ROUTE/1` and so on. Each connection has `depth` requests in flight. */
  load(route: string, requests: number, depth?: number): Promise<void>;
  /** Microseconds of CPU so far, bytes of heap, and OpenTelemetry's spans. */
  figures(): Promise<{ cpu: number; heap: number; spans: number }>;
  /** Throws unless this many attempts were counted. */
  stop(attempts: number): Promise<void>;
}

let lastId = 0;

async function loadOneConnection(port: number, route: string, requests: number, depth: number): Promise<void> {
  const socket = connect(port, HOST).setEncoding("latin1");
  const request = () => `GET /${route}/${++lastId} HTTP/1.1\r\nHost: localhost\r\n\r\n`;
  let sent = 0;
  let answered = 0;
  let rest = "";
  function send(): void {
    socket.write(Array.from({ length: depth }, request).join(""));
    sent += depth;
  }
  socket.on("data", (chunk: string) => {
    const parts = (rest + chunk).split("\r\n\r\nok");
    rest = parts.pop() ?? "";
    answered += parts.length;
    if (answered === requests) socket.end();
    else if (answered === sent) send();
  });
  send();
  await once(socket, "close");
  if (answered !== requests) throw new Error(`Only ${answered} of ${requests} requests were answered`);
}

async function startService(framework: Framework, mode: Mode, flags: string[] = []): Promise<Service> {
  const cwd = mkdtempSync(join(tmpdir(), "lineage-bench-"));
  const under = mode === "steps" ? [BIN, "run", "--steps", "--quiet", "--", process.execPath] : [];
  const child = spawn(process.execPath, [...under, ...flags, JOB, framework, mode], {
    cwd,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const closed = once(child, "close");
  const port = Number(String((await Promise.race([once(child.stdout, "data"), closed]))[0]));
  const figures = async () => (await fetch(`http://${HOST}:${port}/figures`)).json() as ReturnType<Service["figures"]>;
  return {
    async load(route, requests, depth = 1) {
      const each = () => loadOneConnection(port, route, requests / CONNECTIONS, depth);
      await Promise.all(Array.from({ length: CONNECTIONS }, each));
    },
    figures,
    async stop(attempts) {
      // The counts are saved each second.
      await new Promise((resolve) => setTimeout(resolve, attempts ? 1500 : 0));
      child.kill();
      await closed;
      const events = attempts ? readFileSync(join(cwd, ".lineage/events.jsonl"), "utf8") : "";
      rmSync(cwd, { recursive: true });
      if (attempts && !events.includes(`"attempts":${attempts},`)) throw new Error(`Expected ${attempts} attempts`);
    },
  };
}

/** The services take short turns, so that a slow moment of the machine falls on all alike. */
async function compare(framework: Framework): Promise<void> {
  const modes: Mode[] = ["plain", "steps", "traced"];
  const contenders = await Promise.all(
    modes.map(async (mode) => ({ mode, service: await startService(framework, mode), costs: [] as number[] })),
  );
  for (let turn = -TURNS.warmUp; turn < TURNS.measured; turn++) {
    for (const { mode, service, costs } of contenders) {
      const before = await service.figures();
      await service.load("trivial", TURNS.requests);
      const after = await service.figures();
      if (mode === "traced" && after.spans - before.spans < 2 * TURNS.requests) throw new Error("Spans are missing");
      if (turn >= 0) costs.push((after.cpu - before.cpu) / TURNS.requests);
    }
  }
  // Only a route that records has events, by which to see that routes were steps.
  for (const { mode, service } of contenders) {
    await service.load("records", CONNECTIONS);
    await service.stop(mode === "steps" ? CONNECTIONS : 0);
  }

  const [plain = NaN, steps = NaN, traced = NaN] = contenders.map(({ costs }) => median(costs));
  const loss = (cost: number) =>
    `${(100 * (1 - plain / cost)).toFixed(1)}%: ${cost.toFixed(1)} µs, from ${plain.toFixed(1)}`;
  print(`${framework} under lineage run --steps`, loss(steps), "under 10%");
  print("  OpenTelemetry's instrumentation", loss(traced));
}

/** Prints the throughput that a trivial route loses. */
export async function routes(): Promise<void> {
  console.log(
    `Throughput that a trivial route loses, by the service's CPU time for a request, on Node ${process.version}`,
  );
  await compare("express");
  await compare("fastify");
}

/** Prints how the heap grows. Express takes minutes, so it is measured only with `FRAMEWORK=express`. */
export async function routeMemory(): Promise<void> {
  const framework = process.env.FRAMEWORK === "express" ? "express" : "fastify";
  console.log(`Heap of a service on ${framework} under lineage run --steps, whose route records and sometimes fails`);
  const service = await startService(framework, "steps", ["--expose-gc"]);
  let served = 0;
  for (const total of [100_000, 500_000, 1_000_000]) {
    await service.load("records", total - served, 50);
    served = total;
    const { heap } = await service.figures();
    print(`After ${whole(total)} requests`, `${(heap / 2 ** 20).toFixed(2)} MB`, "flat");
  }
  await service.stop(served);
}
