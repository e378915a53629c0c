// Mongoose holds calls back until its connection is up, and then makes some of them from the step that connected.
// These hooks record nothing: they keep each call in its own step, where the driver of `mongodb` sees it.
import { Metrics } from "@lineage/core";
import type { DriverTools, Hook, Method } from "../../index.js";

/** A function or the name of a method, and its arguments. */
type HeldCall = [method: Method | string, args: unknown[]];

type Collection = Record<string, Method> & { queue: HeldCall[] };

function patchCursor({ prototype }: { prototype: object }, { wrap }: DriverTools): void {
  wrap(prototype, "once", (original) => {
    return function (event, listener) {
      const waitsForCursor = event === "cursor" && typeof listener === "function";
      return original.call(this, event, waitsForCursor ? Metrics.bind(listener) : listener);
    };
  });
}

/** A call stays as it is while it waits, because Mongoose looks for it in the queue when it times out. */
function patchCollection({ prototype }: { prototype: object }, { observe }: DriverTools): void {
  const inStepOf = new WeakMap<HeldCall, Method>();

  observe(prototype, "addQueue", ({ self, args: [method] }) => {
    if (typeof method !== "string") return undefined;
    return () => {
      const collection = self as Collection;
      const call = Metrics.bind((...args: unknown[]) => collection[method]?.(...args));
      inStepOf.set(collection.queue.at(-1) as HeldCall, call);
    };
  });

  observe(prototype, "doQueue", ({ self }) => {
    for (const held of (self as Collection).queue) held[0] = inStepOf.get(held) ?? held[0];
    return undefined;
  });
}

const MONGOOSE = { package: "mongoose", versions: ">=8.0.0" };

export const MONGOOSE_HOOKS: readonly Hook[] = [
  { ...MONGOOSE, file: "lib/collection.js", patch: patchCollection },
  { ...MONGOOSE, file: "lib/cursor/queryCursor.js", patch: patchCursor },
  { ...MONGOOSE, file: "lib/cursor/aggregationCursor.js", patch: patchCursor },
];
