// A driver may know a name only once a server has answered, and the process may end first.
import type { Sink } from "./sink.js";

const debts = new Set<() => void>();

function giveUpAll(): void {
  for (const giveUp of debts) giveUp();
}

/**
 * Notes that an answer is awaited, and gives the function to call once it has come. If the process exits first, `giveUp`
 * records what it can. If it is killed, only a sink that outlives it can tell.
 */
export function owe(sink: Sink, giveUp: () => void): () => void {
  const answered = sink.owe?.();
  // Ahead of the listeners that save what was recorded.
  if (debts.size === 0) process.prependListener("exit", giveUpAll);
  debts.add(giveUp);
  return () => {
    debts.delete(giveUp);
    if (debts.size === 0) process.off("exit", giveUpAll);
    answered?.();
  };
}
