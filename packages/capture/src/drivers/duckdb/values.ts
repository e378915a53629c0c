// Works out the paths that an argument stands for, where that takes no more than constants, parameters and variables.
import { Cursor, splitAt, type Tokens } from "./tokens.js";

/** A text, or a list of texts. Undefined is a value that only DuckDB knows. */
export type Value = readonly string[] | undefined;

/** What the names in an expression stand for. Each key is in lower case. */
export interface Bindings {
  /** By name or by number. */
  readonly parameters: ReadonlyMap<string, Value>;
  /** Those of `SET VARIABLE`. */
  readonly variables: ReadonlyMap<string, Value>;
  /** The arguments of the macro whose body this is. */
  readonly macro?: ReadonlyMap<string, Value>;
}

function listOf(items: Tokens, bindings: Bindings): Value {
  const values = splitAt(items, ",").map((item) => valueOf(item, bindings));
  return values.every((value) => value !== undefined) ? values.flat() : undefined;
}

function joined(pieces: readonly Tokens[], bindings: Bindings): Value {
  const values = pieces.map((piece) => valueOf(piece, bindings));
  return values.every((value) => value?.length === 1) ? [values.flat().join("")] : undefined;
}

function resultOf(name: string, args: Tokens, bindings: Bindings): Value {
  switch (name) {
    case "GETVARIABLE":
      return bindings.variables.get(valueOf(args, bindings)?.[0]?.toLowerCase() ?? "");
    case "LIST_VALUE":
    case "ARRAY":
      return listOf(args, bindings);
    case "CONCAT":
      return joined(splitAt(args, ","), bindings);
    case "CAST":
      return valueOf(new Cursor(args).until("AS"), bindings);
    default:
      return undefined;
  }
}

export function valueOf(expression: Tokens, bindings: Bindings): Value {
  const pieces = splitAt(expression, "||");
  if (pieces.length > 1) return joined(pieces, bindings);

  const [first, second, ...more] = new Cursor(expression).until("::");
  if (!first || more.length > 0) return undefined;
  if (second) return resultOf(first.key, second.inside, bindings);
  switch (first.kind) {
    case "string":
      return [first.text];
    case "parameter":
      return bindings.parameters.get(first.text);
    case "list":
      return listOf(first.inside, bindings);
    case "group":
      return valueOf(first.inside, bindings);
    default: {
      const name = first.text.toLowerCase();
      if (bindings.macro?.has(name)) return bindings.macro.get(name);
      // DuckDB takes `read_csv("a.csv")` for a text.
      return first.kind === "quoted" ? [first.text] : undefined;
    }
  }
}

/** The values of a call's arguments. One that is given by position has the name at that position. */
export function argumentsOf(args: Tokens, nameAt: (index: number) => string, bindings: Bindings): Map<string, Value> {
  const entries = splitAt(args, ",").map((argument, index): [string, Value] => {
    const [name, sign, ...value] = argument;
    const isNamed = name !== undefined && (sign?.key === ":=" || sign?.key === "=>");
    return isNamed ? [name.text.toLowerCase(), valueOf(value, bindings)] : [nameAt(index), valueOf(argument, bindings)];
  });
  return new Map(entries);
}

/** The value of what the job has bound to a parameter. */
export function valueOfBound(bound: unknown): Value {
  if (typeof bound === "string") return [bound];
  const items: unknown = (bound as { items?: unknown } | null | undefined)?.items;
  return Array.isArray(items) && items.every((item) => typeof item === "string") ? items : undefined;
}
