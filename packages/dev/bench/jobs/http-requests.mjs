// Usage: http-requests.mjs CLIENT URL. Sends requests in turns with and without capture, and prints the CPU of each turn.
import { Agent, request } from "node:http";
import { capture } from "@lineage/capture";
import { Lineage, MetricsCollector } from "@lineage/core";

const REQUESTS_IN_A_TURN = 1000;
const WARM_UP_TURNS = 5;
const TURNS = 20;

const [client, url] = process.argv.slice(2);
const agent = new Agent({ keepAlive: true });

const send = {
  fetch: async (path, method) => (await fetch(url + path, { method })).arrayBuffer(),
  "node:http": (path, method) =>
    new Promise((resolve) => {
      request(url + path, { agent, method }, (response) => response.resume().on("end", resolve)).end();
    }),
}[client];

let sent = 0;

/** Microseconds of CPU for a request. Each has a path of its own, and every other one is a POST. */
async function turn(isCaptured) {
  const rules = { partitions: true, dates: true, tableFiles: true, fileDates: true };
  const running = isCaptured ? capture({ drivers: ["http"], rules }) : undefined;
  const collector = new MetricsCollector();
  const start = process.cpuUsage();
  await collector.step("Call", async () => {
    for (let left = REQUESTS_IN_A_TURN; left > 0; left--)
      await send(`/v1/orders/${sent++}?page=2`, left % 2 ? "GET" : "POST");
  });
  const { user, system } = process.cpuUsage(start);
  running?.stop();
  const { sources, sinks } = Lineage.report(collector.results());
  if (sources.length + sinks.length !== (isCaptured ? 2 : 0))
    throw new Error("Expected names under capture, and only there");
  return (user + system) / REQUESTS_IN_A_TURN;
}

const pairs = [];
for (let at = 0; at < WARM_UP_TURNS + TURNS; at++) {
  // Each goes first as often as the other.
  const first = await turn(at % 2 === 0);
  const second = await turn(at % 2 === 1);
  pairs.push(at % 2 ? { plain: first, captured: second } : { plain: second, captured: first });
}
console.log(JSON.stringify(pairs.slice(WARM_UP_TURNS)));
agent.destroy();
