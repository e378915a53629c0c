import type { RunEvent } from "../types.js";

/** Takes events to a catalog. */
export interface Transport {
  /**
   * Fulfils once the catalog has the event. `signal` aborts when the caller gives up; heeding it is optional. Up to four
   * events of a run that is split, or sent with its steps, can be on their way at once.
   */
  send(event: RunEvent, options?: { signal?: AbortSignal }): Promise<void>;
}

/** The longest delay that `setTimeout` takes. A longer one fires at once. */
export const MAX_DELAY_MS = 2 ** 31 - 1;

/** A failure whose message is our own, and so is known to hold no secret. */
export class SendError extends Error {
  /** @param status - What the catalog answered, if it did. */
  constructor(
    reason: string,
    readonly status?: number,
  ) {
    super(`An OpenLineage event was not sent: ${reason}.`);
  }
}

/** A failure that is safe to quote. Another transport's own error may hold its credentials. */
export function reasonOf(error: unknown): SendError {
  return error instanceof SendError ? error : new SendError("the transport threw");
}

/** Such as " with ECONNRESET", for an error of Node's or one that `fetch` wrapped, and otherwise empty. */
export function withCode(error: unknown): string {
  const { code, cause } = Object(error) as { code?: unknown; cause?: { code?: unknown } };
  const found = cause?.code ?? code;
  return typeof found === "string" && /^[A-Z][A-Z\d_]*$/.test(found) ? ` with ${found}` : "";
}

export function isDisabled(): boolean {
  const { LINEAGE_DISABLED, OPENLINEAGE_DISABLED } = process.env;
  return [LINEAGE_DISABLED, OPENLINEAGE_DISABLED].some((value) => value?.trim().toLowerCase() === "true");
}
