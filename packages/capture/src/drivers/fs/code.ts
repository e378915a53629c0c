import { extname } from "node:path";

/** Code, and what its compilers read beside it. Reading the stack takes microseconds, so it is done only for such. */
const MAYBE_CODE = /(?:\.(?:[cm]?[jt]s|[jt]sx|map|wasm)|[\\/](?:package|[jt]sconfig[^\\/]*)\.json)$/;

/** What is mostly data. Where the ES module loader reads such a file, it gives a URL. */
const MAYBE_MODULE = new Set(["", ".json"]);

/** Node's loaders, and the packages that compile a job as it loads. */
const LOADER =
  /^node:internal\/(?:modules|source_map)\/|[\\/]node_modules[\\/](?:tsx|get-tsconfig|ts-node|jiti|(?:@cspotcode[\\/])?source-map-support)[\\/]/;

/** The files and functions in which a loader runs a module's own code. Whatever is read under them, the job reads. */
const RUNS_CODE_FILE = /^node:internal\/modules\/(?:esm\/module_job|run_main)$/;
const RUNS_CODE_FUNCTION = /(?:_compile|loadCJSModule|evalModule|\beval|executeModuleJob|onImport\.tracePromise.*)$/;

/** The whole stack, with the functions that await it. */
function callSites(): NodeJS.CallSite[] {
  const { stackTraceLimit } = Error;
  const prepareStackTrace: unknown = Reflect.get(Error, "prepareStackTrace");
  const holder: { stack?: NodeJS.CallSite[] } = {};
  try {
    // Reflect.set does not throw where the program has frozen Error. Then the stack is text, and tells nothing.
    Reflect.set(Error, "stackTraceLimit", Infinity);
    Reflect.set(Error, "prepareStackTrace", (_error: unknown, frames: unknown) => frames);
    Error.captureStackTrace(holder, callSites);
    return Array.isArray(holder.stack) ? holder.stack : [];
  } finally {
    Reflect.set(Error, "stackTraceLimit", stackTraceLimit);
    Reflect.set(Error, "prepareStackTrace", prepareStackTrace);
  }
}

/**
 * Whether the call that is being observed reads this file to load it as code. The nearest frame of a loader tells, however
 * many wrappers of `fs` lie in between, and whoever put them there:
 *
 *   ours ← any wrapper ← getSourceSync ← ModuleLoader.load      the loader is fetching a module
 *   ours ← any wrapper ← the job's code ← ModuleJob.run         the loader is running one, which reads a file
 */
export function isReadByLoader(path: string, byUrl: boolean): boolean {
  const isSuspect = MAYBE_CODE.test(path) || path === process.argv[1] || (byUrl && MAYBE_MODULE.has(extname(path)));
  if (!isSuspect) return false;
  const nearest = callSites().find((frame) => LOADER.test(frame.getFileName() ?? ""));
  if (!nearest) return false;
  const runsCode =
    RUNS_CODE_FILE.test(nearest.getFileName() ?? "") || RUNS_CODE_FUNCTION.test(nearest.getFunctionName() ?? "");
  return !runsCode;
}
