// The catalog is asked only after a transaction, and by then may say something else than when a statement ran:
//
//   BEGIN; UPDATE t …; DROP TRIGGER audit ON t; COMMIT               code is lost, which is a problem
//   BEGIN; DROP TRIGGER audit ON t; UPDATE t …; CREATE TRIGGER …     the trigger that it shows did not fire
import type { Redefinition } from "@lineage/sql/internal";
import type { Table } from "../../tables.js";

interface Event extends Redefinition {
  readonly turn: number;
  /** The last turn of its transaction, once that has ended. */
  lastTurn?: number;
  mayStand: boolean;
  mayBeUndone: boolean;
}

const NONE: readonly Event[] = [];

/** One connection's changes to definitions, for as long as a statement before them awaits a look-up. */
export class Timeline {
  readonly #byName = new Map<string | undefined, Event[]>();
  #open: Event[] = [];

  get isEmpty(): boolean {
    return this.#byName.size === 0;
  }

  add(redefinition: Redefinition, turn: number): void {
    const event = { ...redefinition, turn, mayStand: false, mayBeUndone: false };
    const name = redefinition.of?.at(-1);
    const events = this.#byName.get(name) ?? [];
    this.#byName.set(name, events);
    events.push(event);
    this.#open.push(event);
  }

  /** Hears of a `ROLLBACK TO`. */
  partlyUndone(): void {
    for (const event of this.#open) event.mayBeUndone = true;
  }

  ended(isCommitted: boolean, lastTurn: number): void {
    for (const event of this.#open) {
      event.lastTurn = lastTurn;
      if (isCommitted) event.mayStand = true;
      else event.mayBeUndone = true;
    }
    this.#open = [];
  }

  forgetEnded(): void {
    if (this.#open.length === 0 && !this.isEmpty) this.#byName.clear();
  }

  /** Whether the name had code at that turn which the catalog no longer has. With no name: whether any table may have. */
  hasLost(turn: number, name: string | undefined, runsOn: Redefinition["runsOn"]): boolean {
    return (this.#byName.get(name) ?? NONE).some((event) => {
      if (event.runsOn !== runsOn) return false;
      if (event.turn > turn) return event.mayStand && (event.how === "removed" || event.how === "replaced");
      return event.turn < turn && turn <= (event.lastTurn ?? 0) && event.mayBeUndone && event.how !== "removed";
    });
  }

  /** Whether a trigger was disabled at that turn, or not yet made. */
  wasOff(turn: number, { schema, name }: Table, trigger: string): boolean {
    const events = (this.#byName.get(name) ?? NONE).filter((event) => {
      return (event.trigger === trigger || event.trigger === "*") && (event.of?.at(-2) ?? schema) === schema;
    });
    const before = events.findLast((event) => event.turn < turn);
    if (before?.how === "removed" && !before.mayBeUndone) return true;
    const after = events.find((event) => event.turn > turn);
    return after?.how === "added" && after.mayStand;
  }
}
