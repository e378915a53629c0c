import quick from "./jest.config.mjs";

/** The suites that need a real server or another language: `packages/<name>/integration/*.test.ts`. */
export default {
  ...quick,
  testMatch: ["<rootDir>/packages/{,dev/}*/integration/**/*.test.ts"],
  testTimeout: 300_000,
  // Each suite starts servers of its own, and spends much of its time waiting for them.
  maxWorkers: 2,
};
