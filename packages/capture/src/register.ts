// The one entry that starts something by being imported: node --import @lineage/capture/register app.js
import { capture } from "./capture.js";
import { findConfig } from "./config.js";
import { isLoaderThread } from "./kit/threads.js";

if (!isLoaderThread()) {
  const { rules, ignore } = findConfig(process.cwd());
  capture({ rules, ignore });
}
