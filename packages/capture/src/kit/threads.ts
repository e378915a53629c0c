import { isMainThread, parentPort } from "node:worker_threads";

/** Whether this is the thread in which Node runs loaders such as that of tsx. Node 20 runs preloaded files there too. */
export function isLoaderThread(): boolean {
  return !isMainThread && parentPort === null;
}
