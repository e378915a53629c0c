/** The quick suites: `packages/<name>/test/*.test.ts`. They need only Node. */
export default {
  testMatch: ["<rootDir>/packages/{,dev/}*/test/**/*.test.ts"],
  modulePathIgnorePatterns: ["/dist/", "/\\.cache/"],
  moduleNameMapper: {
    // The page's script has no source but what the build bundles.
    "^\\./built-script\\.js$": "<rootDir>/packages/graph/dist/cjs/page/built-script.js",
    "^(\\.\\.?/.*)\\.js$": "$1",
    "^@lineage/([a-z-]+)$": ["<rootDir>/packages/$1/src/index.ts", "<rootDir>/packages/dev/$1/src/index.ts"],
    "^@lineage/([a-z-]+)/([a-z-]+)$": "<rootDir>/packages/$1/src/$2.ts",
  },
  transform: { "\\.ts$": ["ts-jest", { tsconfig: "<rootDir>/packages/dev/scripts/tsconfig.jest.json" }] },
  setupFiles: ["<rootDir>/packages/dev/scripts/src/seed-properties.cjs"],
  // Jest's default leaves a core free, which on two cores is half of them.
  maxWorkers: "100%",
  testTimeout: 60_000,
};
