// `fetch`, undici and `node:http(s)` announce their requests on diagnostics channels, so nothing is patched. This driver
// is not in drivers/, because it alone must know what the others have claimed.
import type { Driver, DriverTools } from "../kit/driver.js";
import { watchNodeHttp } from "./node-http.js";
import type { RecordRequest } from "./request.js";
import { watchUndici } from "./undici.js";

function patch(_exports: unknown, tools: DriverTools): void {
  let recorder: RecordRequest | undefined;
  const record: RecordRequest = (request) => {
    // Loaded here, so that a job with no request does not pay for it.
    recorder ??= (module.require("./record.js") as typeof import("./record.js")).createRecorder(tools);
    recorder(request);
  };
  watchNodeHttp(tools, record);
  watchUndici(tools, record);
}

export const driver: Driver = { name: "http", hooks: [{ package: "node:http", versions: "*", patch }] };
