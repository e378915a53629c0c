export function checkString(value: unknown, argument: string): string {
  if (typeof value !== "string") throw new TypeError(`${argument} must be a string`);
  return value;
}

export function checkFunction(value: unknown, argument: string): void {
  if (typeof value !== "function") throw new TypeError(`${argument} must be a function`);
}

export function checkArray(value: unknown, argument: string): unknown[] {
  if (!Array.isArray(value)) throw new TypeError(`${argument} must be an array`);
  return value;
}

export function checkObject(value: unknown, argument: string): Record<string, unknown> {
  const isObject = typeof value === "object" && value !== null && !Array.isArray(value);
  if (!isObject) throw new TypeError(`${argument} must be an object`);
  return value as Record<string, unknown>;
}

/** Checks each item of an array, holes included, and names it by its index. */
export function checkItems<T>(value: unknown, argument: string, check: (item: unknown, argument: string) => T): T[] {
  return Array.from(checkArray(value, argument), (item, index) => check(item, `${argument}[${index}]`));
}

export function checkBoolean(value: unknown, argument: string): boolean {
  if (typeof value !== "boolean") throw new TypeError(`${argument} must be a boolean`);
  return value;
}
