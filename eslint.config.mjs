import { readFileSync } from "node:fs";
import { join } from "node:path";
import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import tseslint from "typescript-eslint";
import { published } from "./packages/dev/scripts/src/workspace.mjs";

/** A package imports only what its manifest declares. A test holds the manifests to their layers. */
function importRules({ id, folder, manifest }) {
  const declared = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });
  const allowed = ["\\.", ...declared.map((name) => `${name}(/|$)`)];
  // A package that runs in browsers leaves Node's types out.
  const usesNode = !readFileSync(join(folder, "tsconfig.json"), "utf8").includes('"types": []');
  if (usesNode) allowed.push("node:");
  const patterns = [
    {
      regex: `^(?!${allowed.join("|")})`,
      message: `The manifest of ${id} lets it import: ${declared.join(", ") || "nothing"}.`,
    },
    { regex: "^\\.\\./.*/(src|dist)(/|$)", message: "Packages meet only through their entries." },
  ];
  return { files: [`packages/${id}/src/**`], rules: { "no-restricted-imports": ["error", { patterns }] } };
}

/** Our drivers have nothing that a user's own lacks: their folder, drivers/shared, Node, and public entries. */
const driverRules = {
  files: ["packages/capture/src/drivers/**"],
  rules: {
    "no-restricted-imports": [
      "error",
      {
        patterns: [
          {
            regex: "^(?!\\./|\\.\\./shared/|\\.\\./\\.\\./index\\.js$|node:|@lineage/[a-z-]+$)",
            message: "A driver uses only DriverTools and public entries.",
          },
        ],
      },
    ],
  },
};

export default defineConfig(
  globalIgnores(["**/dist/", "**/.cache/", "**/coverage/"]),
  js.configs.recommended,
  {
    files: ["packages/{,dev/}*/src/**/*.{ts,mts}"],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      "no-restricted-syntax": ["error", { selector: "ExportAllDeclaration", message: "List exports by hand." }],
      "@typescript-eslint/no-namespace": ["error", { allowDeclarations: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-require-imports": [
        "error",
        { allow: ["^libpg-query$", "^picomatch/posix$", "^node:v8$"] },
      ],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
    },
  },
  {
    files: ["**/*.{ts,mts}"],
    ignores: ["packages/{,dev/}*/src/**"],
    extends: [tseslint.configs.recommended],
    // Tests pass what the types forbid, and load packages afresh.
    rules: { "@typescript-eslint/no-explicit-any": "off", "@typescript-eslint/no-require-imports": "off" },
  },
  // Node's globals are not declared to ESLint; the type checker covers the scripts.
  { files: ["**/*.{js,mjs,cjs}"], rules: { "no-undef": "off" } },
  published.map(importRules),
  driverRules,
);
