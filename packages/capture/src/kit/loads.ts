import Module from "node:module";
import { type Installed, packageOf } from "./packages.js";
import { replaceMethod } from "./patch.js";

/** Hears of a file of a package that has been loaded, just now or `earlier`. It must not throw. */
export type LoadListener = (installed: Installed, loaded: NodeJS.Module, earlier: boolean) => void;

const listeners = new Set<LoadListener>();
let unhook: (() => void) | undefined;
let loading: unknown;

/** Whether Node's CommonJS loader is at work on this file, so that whoever reads it now reads code. */
export function isBeingLoaded(file: string): boolean {
  return file === loading;
}

function announce(loaded: NodeJS.Module, audience: Iterable<LoadListener>, earlier: boolean): void {
  // Tools put entries of their own making in the cache, which may have no file.
  const installed = typeof loaded.filename === "string" ? packageOf(loaded.filename) : undefined;
  if (!installed) return;
  for (const listener of audience) listener(installed, loaded, earlier);
}

/**
 * Every CommonJS file passes through `load`, by `require` or by `import`, so no loader thread is needed. But `load` notes
 * the exports for `import` before it returns, which is too soon to replace them. So a file is announced as `_compile`
 * returns, and only failing that, as where a tool has a `_compile` of its own, as `load` does.
 */
function hook(): () => void {
  const announced = new WeakSet<object>();
  function announceOnce(loaded: NodeJS.Module): void {
    if (announced.has(loaded)) return;
    announced.add(loaded);
    announce(loaded, listeners, false);
  }

  const undoCompile = replaceMethod(Module.prototype, "_compile", (original) => {
    return function (...args) {
      const result = original.apply(this, args);
      announceOnce(this as NodeJS.Module);
      return result;
    };
  });
  const undoLoad = replaceMethod(Module.prototype, "load", (original) => {
    return function (...args) {
      const outer = loading;
      loading = args[0];
      try {
        const result = original.apply(this, args);
        announceOnce(this as NodeJS.Module);
        return result;
      } finally {
        loading = outer;
      }
    };
  });
  return () => {
    undoLoad();
    undoCompile();
  };
}

/** Tells the listener of each CommonJS file that is loaded already, then of each new one. Gives the way to stop. */
export function watchLoads(listener: LoadListener): () => void {
  unhook ??= hook();
  listeners.add(listener);
  for (const loaded of Object.values(require.cache)) {
    if (loaded?.loaded) announce(loaded, [listener], true);
  }
  return () => {
    listeners.delete(listener);
    if (listeners.size > 0) return;
    unhook?.();
    unhook = undefined;
  };
}
