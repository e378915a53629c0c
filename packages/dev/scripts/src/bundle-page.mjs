// Bundles the script of the page that `toHtml` writes, and puts it in both builds of the graph package as a string.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const { outputFiles } = await build({
  entryPoints: ["src/page/browser/main.ts"],
  bundle: true,
  write: false,
  minify: true,
  platform: "browser",
  target: "es2022",
  logLevel: "error",
  // Every page holds a copy of the layout library, whose licence asks for its notice to go with it.
  legalComments: "none",
  banner: { js: readFileSync("node_modules/@dagrejs/dagre/dist/dagre.esm.js.LEGAL.txt", "utf8") },
  plugins: [
    {
      // From their sources, so that only what the page uses of them is bundled.
      name: "siblings",
      setup(bundler) {
        bundler.onResolve({ filter: /^@lineage\// }, ({ path }) => {
          const [, id, entry = "index"] = path.split("/");
          return {
            path: fileURLToPath(new URL(`../../../${id}/src/${entry}.ts`, import.meta.url)),
            sideEffects: false,
          };
        });
      },
    },
  ],
});

const script = outputFiles.map(({ text }) => text).join("");
if (/<\/script|<!--/i.test(script)) throw new Error("The page's script has text that would end its element early");

const declarations = { cjs: "exports.SCRIPT", esm: "export const SCRIPT" };
for (const [format, declaration] of Object.entries(declarations)) {
  mkdirSync(`dist/${format}/page`, { recursive: true });
  writeFileSync(`dist/${format}/page/built-script.js`, `${declaration} = ${JSON.stringify(script)};\n`);
}
