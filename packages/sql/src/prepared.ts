import { sourceOf, withSource } from "./postgres/sources.js";
import type { Statement } from "./statement.js";

/** Follows a session's `PREPARE` statements, so that an `EXECUTE` has the tables of what it runs. */
export class PreparedStatements {
  readonly #byName = new Map<string, Statement>();

  /** So that an `EXECUTE` which is repeated gives the same object, by which callers remember their work. */
  #executed = new WeakMap<Statement, Statement>();

  /** What a statement really does, which differs for an `EXECUTE`. */
  resolve(statement: Statement): Statement {
    for (const effect of statement.effects) {
      if (effect.kind !== "execute") continue;
      const executed = this.#executed.get(statement) ?? executing(statement, this.#byName.get(effect.name));
      this.#executed.set(statement, executed);
      return executed;
    }
    return statement;
  }

  /** Takes each statement that succeeded, in order. */
  note({ effects }: Statement): void {
    for (const effect of effects) {
      if (effect.kind === "prepare") this.#byName.set(effect.name, effect.statement);
      else if (effect.kind === "deallocate") this.#byName.delete(effect.name);
      else if (effect.kind === "discard-all") this.#byName.clear();
      else continue;
      this.#executed = new WeakMap();
    }
  }

  /** `note` and `resolve` in one. */
  follow(statement: Statement): Statement {
    this.note(statement);
    return this.resolve(statement);
  }
}

function executing(statement: Statement, prepared: Statement | undefined): Statement {
  if (!prepared) return { ...statement, unclear: "an EXECUTE runs a statement whose text was not seen" };
  const executed: Statement = {
    ...prepared,
    ...statement,
    calls: [...(statement.calls ?? []), ...(prepared.calls ?? [])],
    reads: [...statement.reads, ...prepared.reads],
    writes: [...statement.writes, ...prepared.writes],
    // The parameters of the prepared statement are the EXECUTE's arguments, and not those that the driver sent.
    effects: [...statement.effects, ...prepared.effects].map((effect) =>
      effect.kind === "set-config" && effect.value && "parameter" in effect.value
        ? { ...effect, value: undefined }
        : effect,
    ),
    unclear: prepared.unclear,
  };
  return withSource(executed, sourceOf(prepared));
}
