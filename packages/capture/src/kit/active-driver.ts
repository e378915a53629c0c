import { existsSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Driver, DriverTools, Hook } from "./driver.js";
import { watchLoads } from "./loads.js";
import { findInstalled, type Installed } from "./packages.js";
import { report, reportFault } from "./problems.js";
import type { DriverSettings } from "./settings.js";
import type { Sink } from "./sink.js";
import { createTools } from "./tools.js";

/** A driver whose code is loaded only once it is needed. */
export interface LazyDriver {
  readonly name: string;
  /** The packages that its hooks name. `node:fs` and the like count as loaded from the start. */
  readonly packages: readonly string[];
  /** Whether a hook is for an ES module. Then the driver is needed as soon as its package is installed. */
  readonly esm?: boolean;
  readonly load: () => Driver;
}

function accepts({ versions }: Hook, version: string): boolean {
  if (versions === "*") return true;
  // Loaded here, so that a job with no driver but that of files does not pay for it.
  const satisfies = module.require("semver/functions/satisfies") as typeof import("semver").satisfies;
  return satisfies(version, versions, { includePrerelease: true });
}

function noExports(): never {
  throw new TypeError("wrapExports needs a hook on a CommonJS file");
}

/** A driver from its start to its stop. It patches each file that a hook names, as that file is loaded. */
export class ActiveDriver {
  readonly #lazy: LazyDriver;
  readonly #kit: ReturnType<typeof createTools>;
  /** For each copy of a package that has been met, the hooks that accept its version. */
  readonly #hooks = new Map<Installed, readonly Hook[]>();
  #driver: Driver | undefined;
  #stopped = false;

  constructor(lazy: LazyDriver, sink: Sink, settings: DriverSettings) {
    this.#lazy = lazy;
    this.#kit = createTools(lazy.name, sink, settings);
    const { guard, onStop } = this.#kit.tools;

    for (const name of new Set(lazy.packages)) guard(() => this.#start(name))();
    const patchFile = guard(this.#patchFile.bind(this));
    onStop(
      watchLoads((installed, loaded, earlier) => {
        if (lazy.packages.includes(installed.name)) patchFile(installed, loaded, earlier);
      }),
    );
  }

  get packages(): readonly string[] {
    return this.#lazy.packages;
  }

  /** A copy that a load hook has kept from Node's loader is never met. */
  hasMet(installed: Installed): boolean {
    return this.#hooks.has(installed);
  }

  stop(): void {
    this.#stopped = true;
    this.#kit.stop();
  }

  /** Patches what no load will be heard of: Node's own modules, and ES modules. */
  #start(name: string): void {
    if (name.startsWith("node:")) {
      if (isBuiltin(name)) this.#hooksFor({ name, version: process.versions.node, root: "" });
    } else if (this.#lazy.esm) {
      for (const installed of findInstalled(name)) this.#hooksFor(installed);
    }
  }

  #patchFile(installed: Installed, loaded: NodeJS.Module, earlier: boolean): void {
    const wrapExports: DriverTools["wrapExports"] = (replace) => {
      if (earlier)
        report(
          "loaded-before-capture",
          `${installed.name} was loaded before capture started, so names may be missing.`,
          installed.name,
        );
      this.#kit.tools.wrap(loaded, "exports", replace);
    };
    for (const hook of this.#hooksFor(installed)) {
      const isItsFile = hook.file !== undefined && join(installed.root, hook.file) === loaded.filename;
      if (isItsFile) this.#patch(hook, installed, loaded.exports, wrapExports);
    }
  }

  /** The first time that a copy is met, this also checks its version and starts the hooks that wait for no file. */
  #hooksFor(installed: Installed): readonly Hook[] {
    const known = this.#hooks.get(installed);
    if (known) return known;
    // Loading the driver may load more of the package, and so lead back here.
    this.#hooks.set(installed, []);

    const { name, version } = installed;
    this.#driver ??= this.#lazy.load();
    const all = this.#driver.hooks.filter((hook) => hook.package === name);
    const hooks = all.filter((hook) => accepts(hook, version));
    this.#hooks.set(installed, hooks);
    if (!hooks.length) {
      const supported = [...new Set(all.map((hook) => hook.versions))].join(" or ");
      report(
        "unsupported-version",
        `${name} ${version} is not captured: the supported versions are ${supported}.`,
        name,
      );
    }
    for (const hook of hooks) this.#prepare(hook, installed);
    return hooks;
  }

  #prepare(hook: Hook, installed: Installed): void {
    if (hook.file === undefined) {
      this.#patch(hook, installed, undefined);
      return;
    }
    const file = join(installed.root, hook.file);
    if (!existsSync(file)) {
      const { name, version } = installed;
      report("unsupported-version", `${name} ${version} is not captured in full: it has no file ${hook.file}.`, name);
    } else if (hook.esm) {
      this.#patchModule(hook, installed, file);
    }
  }

  /**
   * `require` gives an ES module at once, where Node can do that, so that the job's very next call is seen. Under a
   * loader such as tsx, it may give another instance than the job's `import` does. So both are patched.
   */
  #patchModule(hook: Hook, installed: Installed, file: string): void {
    let required: unknown;
    try {
      required = module.require(file);
    } catch {
      // Before Node 20.19, and for a module that is still being loaded. The import below serves, or reports.
    }
    if (required) this.#patch(hook, installed, required);
    import(pathToFileURL(file).href).then(
      (imported: unknown) => {
        if (imported !== required) this.#patch(hook, installed, imported);
      },
      (error: unknown) => reportFault(this.#lazy.name, error),
    );
  }

  #patch(
    hook: Hook,
    { version, root }: Installed,
    exports: unknown,
    wrapExports: DriverTools["wrapExports"] = noExports,
  ): void {
    if (this.#stopped) return;
    const { tools } = this.#kit;
    tools.guard(() => hook.patch(exports, { ...tools, version, folder: root, wrapExports }))();
  }
}
