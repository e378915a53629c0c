import { AsyncLocalStorage } from "node:async_hooks";

const claims = new AsyncLocalStorage<string>();

/** Runs `work`, and whatever it starts, as a part of a call to this driver. */
export function beneath<T>(driver: string, work: () => T): T {
  return claims.run(driver, work);
}

/** The driver whose call led to the code that runs now, if there is one. */
export function driverAbove(): string | undefined {
  return claims.getStore();
}
