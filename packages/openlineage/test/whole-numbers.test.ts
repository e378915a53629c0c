import { checkInteger } from "../src/check";

test("a whole number in range passes, and the error for any other names the range", () => {
  expect([checkInteger(1, "n", 1, 3), checkInteger(3, "n", 1, 3)]).toEqual([1, 3]);
  for (const value of [0, 4, 1.5])
    expect(() => checkInteger(value, "n", 1, 3)).toThrow("n must be a whole number from 1 to 3");
  expect(() => checkInteger(0, "n", 1)).toThrow("n must be a whole number of at least 1");
});
