// The page's data repeats itself: each edge and each run names its datasets again. Packed, every value is there once.

/** A value, or an array or object whose parts are the places of earlier entries. */
type Entry = string | number | boolean | null | number[] | Record<string, number>;

/** Lists the distinct values in JSON data, parts first. The last is the data itself. */
export function pack(data: unknown): Entry[] {
  const entries: Entry[] = [];
  const places = new Map<string, number>();

  function entryOf(value: unknown): Entry {
    if (Array.isArray(value)) return value.map(placeOf);
    if (typeof value !== "object" || value === null) return value as Entry;
    const members = Object.entries(value).filter(([, member]) => member !== undefined);
    return Object.fromEntries(members.map(([key, member]) => [key, placeOf(member)]));
  }

  function placeOf(value: unknown): number {
    const entry = entryOf(value);
    const text = JSON.stringify(entry);
    const place = places.get(text) ?? entries.push(entry) - 1;
    places.set(text, place);
    return place;
  }
  placeOf(data);
  return entries;
}

/** The data that was packed. Its equal parts are one object, so it must not be changed. */
export function unpack(entries: readonly Entry[]): unknown {
  const values: unknown[] = [];
  for (const entry of entries) {
    if (Array.isArray(entry)) values.push(entry.map((place) => values[place]));
    else if (typeof entry !== "object" || entry === null) values.push(entry);
    else values.push(Object.fromEntries(Object.entries(entry).map(([key, place]) => [key, values[place]])));
  }
  return values.at(-1);
}
