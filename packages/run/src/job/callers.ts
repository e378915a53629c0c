import { isAbsolute } from "node:path";
import { fileURLToPath } from "node:url";
import { hasDriver, type Installed, packageOf } from "@lineage/capture/internal";

/** One `require` takes seven frames, and an addon may lie several packages down. */
const MAX_FRAMES = 100;

/** Packages that wrap `connect` or `require`, or find another's addon. They are on the stack for the sake of its caller. */
const GO_BETWEEN = new RegExp(
  "^(?:@lineage/.*|lineage|dd-trace|newrelic|elastic-apm-node|@opentelemetry/.*|@sentry/.*|shimmer" +
    "|tsx|ts-node|jiti|pirates|module-alias|(?:require|import)-in-the-middle" +
    "|bindings|node-gyp-build.*|require-addon|@neon-rs/load)$",
);

/** The part of a package that is built for one platform, as `@img/sharp-linux-x64` is of `sharp`. */
const FOR_ONE_PLATFORM = /[/-](?:linux|linuxmusl|darwin|win32|freebsd)-/;

export interface Callers {
  /** The packages between the call and the job's own code, the nearest first. */
  readonly packages: readonly Installed[];
  /** The modules of Node among them, such as `node:tls`. */
  readonly builtIns: readonly string[];
}

function filesOnStack(below: (...args: never[]) => unknown): string[] {
  // eslint-disable-next-line @typescript-eslint/unbound-method -- It is only put back.
  const { prepareStackTrace, stackTraceLimit } = Error;
  // Under --frozen-intrinsics neither can be set, and the stack stays a text.
  Reflect.set(Error, "prepareStackTrace", (_error: Error, sites: NodeJS.CallSite[]) => sites);
  Reflect.set(Error, "stackTraceLimit", MAX_FRAMES);
  try {
    const holder: { stack?: NodeJS.CallSite[] | string } = {};
    Error.captureStackTrace(holder, below);
    const { stack = "" } = holder;
    if (typeof stack === "string") return stack.match(/(?<=\(|at )(?:node:|file:|\/).*?(?=:\d+:\d+\)?$)/gm) ?? [];
    return stack.map((site) => site.getFileName() ?? "");
  } finally {
    Reflect.set(Error, "prepareStackTrace", prepareStackTrace);
    Reflect.set(Error, "stackTraceLimit", stackTraceLimit);
  }
}

export function isDependency({ root }: Installed): boolean {
  return root.includes("node_modules");
}

/** Who has called a function. It stops at the job's own code: what a job does in a client's callback is not the client's. */
export function callersOf(called: (...args: never[]) => unknown): Callers {
  const packages = new Set<Installed>();
  const builtIns: string[] = [];
  for (const file of filesOnStack(called)) {
    // Nor is what one package does on hearing another's event.
    if (file === "node:events" && packages.size) break;
    if (file.startsWith("node:")) builtIns.push(file);
    const path = file.startsWith("file:") ? fileURLToPath(file) : file;
    if (!isAbsolute(path) || path === __filename || /[\\/]\.pnp\.cjs$/.test(path)) continue;
    const installed = packageOf(path);
    // A package that has a driver may be linked from anywhere.
    if (!installed || !(isDependency(installed) || hasDriver(installed.name))) break;
    packages.add(installed);
  }
  return { packages: [...packages], builtIns };
}

/** The package that a user would say made the call. */
export function responsibleOf({ packages }: Callers): string | undefined {
  return packages.find(({ name }) => !GO_BETWEEN.test(name) && !FOR_ONE_PLATFORM.test(name))?.name;
}
