export { checkBoolean, checkFunction, checkItems, checkObject, checkString } from "@lineage/core/internal";

export function checkInteger(value: number, argument: string, min: number, max = Number.MAX_SAFE_INTEGER): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  const range = max === Number.MAX_SAFE_INTEGER ? `of at least ${min}` : `from ${min} to ${max}`;
  throw new RangeError(`${argument} must be a whole number ${range}`);
}
