// What capture adds to one HTTP request.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { promisify } from "node:util";
import { median, print, whole } from "./measure.js";

const JOB = join(__dirname, "../../jobs/http-requests.mjs");

/** Prints the figures, from a server in this process. */
export async function http(): Promise<void> {
  console.log("CPU that capture adds to a request in a step, against the same request and step without it");
  const server = createServer((request, response) => request.resume().on("end", () => response.end("{}")));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  try {
    for (const client of ["fetch", "node:http"]) {
      const { stdout } = await promisify(execFile)(process.execPath, [JOB, client, url]);
      const pairs = JSON.parse(stdout) as Record<"plain" | "captured", number>[];
      const added = median(pairs.map(({ plain, captured }) => captured - plain));
      const base = median(pairs.map(({ plain }) => plain));
      print(client, `${added.toFixed(1)} µs more, on ${whole(base)} µs`, "at most 20 µs");
    }
  } finally {
    server.close();
  }
}
