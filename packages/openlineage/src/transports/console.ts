import { checkObject } from "../check.js";
import type { RunEvent } from "../types.js";
import { isDisabled, type Transport } from "./transport.js";

/** Prints each event to standard output as a line of JSON. It prints nothing if `OPENLINEAGE_DISABLED` is `true`. */
export class ConsoleTransport implements Transport {
  readonly #disabled = isDisabled();

  /** Prints the event. */
  send(event: RunEvent): Promise<void> {
    return new Promise((resolve) => {
      checkObject(event, "event");
      if (!this.#disabled) console.log(JSON.stringify(event));
      resolve();
    });
  }
}
