export class LocationError extends Error {
  override name = "LocationError";
}

/** `reason` is always our own text. Any piece of a location might be a secret, so none is quoted. */
export function refuse(reason: string): never {
  throw new LocationError(`Cannot name the location: ${reason}`);
}
