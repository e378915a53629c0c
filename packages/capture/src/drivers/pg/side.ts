import type { SqlLink } from "../../index.js";
import type { Client, ClientClass } from "./types.js";

/** Our own clients, whose queries are not the job's. */
export const sideClients = new WeakSet<object>();

const AS_TEXT = { getTypeParser: () => (text: string) => text };
const ignore = () => undefined;

/** Makes side connections with the settings of a client of the job's. */
export function sideOf(Client: ClientClass, client: Client): SqlLink["query"] {
  return async (text, timeoutMs) => {
    const { host, port, database, user, password, ssl, sslNegotiation, enableChannelBinding } = client;
    // With a stream of the job's own, such as a tunnel, the host and port may be another server's.
    const isDirect = host.startsWith("/") || client.connection.stream.remotePort === port;
    if (!isDirect) throw new Error("The job does not connect to its host and port itself");
    const security = { password, ssl, sslnegotiation: sslNegotiation, enableChannelBinding };
    const side = new Client({ host, port, database, user, ...security, application_name: "lineage" });
    sideClients.add(side.on("error", ignore));
    const timer = setTimeout(() => side.connection.stream.destroy(), timeoutMs);
    try {
      await side.connect();
      const results = (await side.query({ text, rowMode: "array", types: AS_TEXT })) as { rows: string[][] }[];
      return results.flatMap(({ rows }) => rows);
    } finally {
      // The job's result is held until the connection is closed, so that its slot on the server is free again.
      await side.end().catch(ignore);
      clearTimeout(timer);
    }
  };
}
