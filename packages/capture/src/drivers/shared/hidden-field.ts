/** As a WeakMap, for objects that are made by the million. */
export interface HiddenField<T> {
  get(target: object): T | undefined;
  set(target: object, value: T): void;
}

/** A constructor that returns its argument, so that a subclass adds its fields to that object. */
const Existing = function (target: object) {
  return target;
} as unknown as new (target: object) => object;

/**
 * Keeps a value on a driver's object in a private field, which the job cannot see. An entry in a WeakMap for each query
 * would cost the garbage collector more than all else that is done for the query.
 */
export function hiddenField<T>(): HiddenField<T> {
  return class Field extends Existing {
    #value: T | undefined;

    static get(target: object): T | undefined {
      return #value in target ? target.#value : undefined;
    }

    static set(target: object, value: T): void {
      const field = #value in target ? target : new Field(target);
      field.#value = value;
    }
  };
}
