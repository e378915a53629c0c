import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import { HOST } from "./launch.js";

/** What a server has been sent. */
export interface Traffic {
  connections: number;
  /** All but Lineage's look-ups. */
  statements: string[];
  lookUps: number;
  /** Those that came inside a transaction, or while a statement was in flight. */
  lookUpsOutOfTurn: number;
}

/** A proxy that notes what passes through it. */
export interface CountingProxy {
  readonly port: number;
  readonly seen: Traffic;
  readonly close: () => void;
}

/** Calls `take` with the type and the body of each message in a stream. The client's first has no type. */
function messages(startsBare: boolean, take: (type: string, body: string) => void) {
  let rest = Buffer.alloc(0);
  let at = startsBare ? 0 : 1;
  return (data: Buffer) => {
    rest = Buffer.concat([rest, data]);
    while (rest.length >= at + 4 && rest.length >= at + rest.readUInt32BE(at)) {
      const end = at + rest.readUInt32BE(at);
      take(rest.toString("latin1", 0, at), rest.toString("utf8", at + 4, end));
      rest = rest.subarray(end);
      at = 1;
    }
  };
}

/** Starts a proxy on loopback, in front of the server on `port`. It cannot read a connection that uses TLS. */
export async function startProxy(port: number): Promise<CountingProxy> {
  const seen: Traffic = { connections: 0, statements: [], lookUps: 0, lookUpsOutOfTurn: 0 };
  const proxy = createServer((client) => {
    seen.connections++;
    let status = "";
    let inFlight = 1;
    const upstream = connect(port, HOST).on("error", () => client.destroy());
    client.on("error", () => upstream.destroy());
    const fromClient = messages(true, (type, body) => {
      if (type === "Q" && body.startsWith("SET LOCAL statement_timeout")) {
        seen.lookUps++;
        if (status !== "I" || inFlight > 0) seen.lookUpsOutOfTurn++;
      } else if (type === "Q" || type === "P") {
        seen.statements.push(body.split("\0")[type === "P" ? 1 : 0] ?? "");
      }
      if (type === "Q" || type === "S") inFlight++;
    });
    const fromServer = messages(false, (type, body) => {
      if (type === "Z") [status, inFlight] = [body, inFlight - 1];
    });
    client.on("data", fromClient).pipe(upstream.on("data", fromServer)).pipe(client);
  });
  await once(proxy.listen(0, HOST), "listening");
  return { seen, port: (proxy.address() as AddressInfo).port, close: () => void proxy.close() };
}
