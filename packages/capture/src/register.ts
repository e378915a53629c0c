// The one entry that starts something by being imported: node --import @lineage/capture/register app.js
import { capture } from "./capture.js";
import { captureOptionsOf, findConfig } from "./config.js";
import { isLoaderThread } from "./kit/threads.js";

if (!isLoaderThread()) capture(captureOptionsOf(findConfig(process.cwd())));
