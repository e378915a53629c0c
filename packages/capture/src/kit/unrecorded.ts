let depth = 0;

/** Runs synchronous work whose file operations are not the job's: ours, or the parts of one that is being recorded. */
export function unrecorded<T>(work: () => T): T {
  depth++;
  try {
    return work();
  } finally {
    depth--;
  }
}

export function isUnrecorded(): boolean {
  return depth > 0;
}
