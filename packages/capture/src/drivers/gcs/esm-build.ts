// `import` gives a second build of @google-cloud/storage, made of ES modules, whose loading Node does not announce. A
// hook with `esm` would load all of it into every process. But it imports two CommonJS files, and those are announced:
// a helper of its own, and @google-cloud/promisify, to which it hands each class as soon as that is defined.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { DriverTools, Hook } from "../../index.js";

type Patch = (prototype: object, tools: DriverTools) => void;

interface Class {
  readonly name: string;
  readonly prototype: object;
}

/** Hooks that patch the named classes of that build before the job's first call, whenever it is imported. */
export function hooksForEsmBuild(storage: Pick<Hook, "package" | "versions">, patches: Record<string, Patch>): Hook[] {
  /** The classes that a supported copy is about to define. */
  const awaited = new Map<string, Patch>();

  function onHelper(helper: unknown, tools: DriverTools): void {
    const folder = Object.values(require.cache).find((loaded) => loaded?.exports === helper)?.path;
    const index = join(folder as string, "index.js");
    const patchAll = (exports: Record<string, Class>) => {
      for (const [name, patch] of Object.entries(patches)) patch((exports[name] as Class).prototype, tools);
      awaited.clear();
    };
    try {
      patchAll(module.require(index) as Record<string, Class>);
    } catch {
      // The build is in the midst of loading, which is the usual case. Or Node, before 20.19, can only import it.
      for (const [name, patch] of Object.entries(patches)) awaited.set(name, patch);
      import(pathToFileURL(index).href).then(tools.guard(patchAll), () => awaited.clear());
    }
  }

  function onPromisify(exports: object, tools: DriverTools): void {
    tools.observe(exports, "promisifyAll", ({ args }) => {
      const { name, prototype } = args[0] as Class;
      awaited.get(name)?.(prototype, tools);
      awaited.delete(name);
      return undefined;
    });
  }

  return [
    { ...storage, file: "build/esm/src/package-json-helper.cjs", patch: onHelper },
    { package: "@google-cloud/promisify", versions: "*", file: "build/src/index.js", patch: onPromisify },
  ];
}
