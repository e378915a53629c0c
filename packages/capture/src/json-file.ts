// Reads a JSON file that people edit, such as the config or a lock, so that each mistake in it comes with its line.
import type { Node, ParseError } from "jsonc-parser";

/** The keys and indexes that lead to a value. In an object, a number is the position of an entry. */
export type JsonPath = readonly (string | number)[];

/** It is needed only once there is a mistake. */
function loadParser(): typeof import("jsonc-parser") {
  return module.require("jsonc-parser") as typeof import("jsonc-parser");
}

function atLine(text: string, offset: number | undefined): string {
  return offset === undefined ? "" : `, at line ${text.slice(0, offset).split(/\r\n|\r|\n/).length}`;
}

function decode(bytes: Uint8Array): string {
  try {
    // The decoder drops a byte-order mark.
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new Error("it is not UTF-8 text; save it as UTF-8", { cause });
  }
}

/** The message of `JSON.parse` quotes the text, which may hold a password, and does not always say where. */
function syntaxErrorIn(text: string): SyntaxError {
  if (!text.trim()) return new SyntaxError("it is not valid JSON: it is empty");
  const { parseTree, printParseErrorCode } = loadParser();
  const errors: ParseError[] = [];
  try {
    parseTree(text, errors, { disallowComments: true });
  } catch {
    // It is nested too deeply, and what was found until then serves.
  }
  const [first] = errors;
  if (!first) return new SyntaxError("it is not valid JSON");

  const before = text.slice(0, first.offset).trimEnd();
  const saying = (offset: number, cause = "") => new SyntaxError(`it is not valid JSON${atLine(text, offset)}${cause}`);
  if (printParseErrorCode(first.error) === "InvalidCommentToken") return saying(first.offset, ": JSON has no comments");
  const isAfterLastItem = before.endsWith(",") && /[\]}]/.test(text.charAt(first.offset));
  return isAfterLastItem ? saying(before.length, ": no comma may follow the last item") : saying(first.offset);
}

/** The path that a message starts with: `jobs[0].reads must be…`, or `rules.aliases, entry 2: …`. */
function pathIn(message: string): JsonPath {
  const [, argument = "", entry] = /^([\w$.[\]]+)(?:, entry (\d+))?/.exec(message) ?? [];
  const path = Array.from(argument.matchAll(/\[(\d+)\]|[\w$]+/g), ([key, index]) => (index ? Number(index) : key));
  return entry ? [...path, Number(entry) - 1] : path;
}

/** Where the value at a path starts, or else the nearest value above it. */
function offsetOf(text: string, path: JsonPath): number | undefined {
  let value: Node | undefined;
  try {
    value = loadParser().parseTree(text);
  } catch {
    // It is nested too deeply.
    return undefined;
  }
  let offset: number | undefined;
  for (const step of path) {
    const members = value?.children ?? [];
    // Of two equal keys, JSON.parse takes the last.
    const member =
      typeof step === "number" ? members[step] : members.findLast(({ children }) => children?.[0]?.value === step);
    if (!member) break;
    offset = member.offset;
    value = member.type === "property" ? member.children?.[1] : member;
  }
  return offset;
}

/**
 * Parses a file's bytes, and gives what `check` makes of the value. An error of `check` gains a line if it has a `path`, or
 * if its message starts with one.
 */
export function readJson<T>(bytes: Uint8Array, check: (json: unknown) => T): T {
  const text = decode(bytes);
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw syntaxErrorIn(text);
  }
  try {
    return check(json);
  } catch (cause) {
    const { message, path = pathIn(message) } = cause as Error & { path?: JsonPath };
    throw new Error(message + atLine(text, offsetOf(text, path)), { cause });
  }
}
