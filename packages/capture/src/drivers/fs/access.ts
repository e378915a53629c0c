import { constants } from "node:fs";

/**
 * What opening a file says of its use. A file that is open for both may be only read or only written: `update` leaves
 * both to be seen, and `replace` has written it already, by emptying it.
 */
export type Access = "read" | "write" | "update" | "replace";

/** Reads the flags of `fs.open`. Where they are left out, a callback may stand in their place. */
export function accessOf(flags: unknown): Access {
  if (typeof flags === "number") {
    if (flags & constants.O_WRONLY) return "write";
    if (!(flags & constants.O_RDWR)) return "read";
    return flags & constants.O_TRUNC ? "replace" : "update";
  }
  if (typeof flags !== "string") return "read";
  if (!flags.includes("+")) return flags.includes("r") ? "read" : "write";
  return flags.includes("w") ? "replace" : "update";
}
