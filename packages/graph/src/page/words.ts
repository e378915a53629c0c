export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** `2031-03-01 02:00`, of a time in ISO 8601 and UTC. */
export function minuteOf(time: string): string {
  return `${dayOf(time)} ${time.slice("2031-03-01T".length, "2031-03-01T02:00".length)}`;
}

export function dayOf(time: string): string {
  return time.slice(0, "2031-03-01".length);
}

/** The words that are given, with a separator between them. */
export function joined(separator: string, ...words: (string | false | undefined)[]): string {
  return words.filter(Boolean).join(separator);
}
