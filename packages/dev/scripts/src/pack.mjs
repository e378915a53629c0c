// Writes every package's tarball, and prints the lines that install them. Usage: npm run pack [-- DIR]
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { published, root } from "./workspace.mjs";

const given = process.argv[2];
const out = given ? resolve(process.env.INIT_CWD ?? ".", given) : join(root, "tarballs");
const pnpm = join(root, "node_modules/pnpm/bin/pnpm.cjs");

const tarballs = published.map(({ id, folder, manifest: { name, version, dependencies } }) => {
  const file = join(out, `lineage-${id}-${version}.tgz`);
  // Unlike npm, pnpm turns workspace:* into a version.
  execFileSync(process.execPath, [pnpm, "pack", "--out", file], { cwd: folder, encoding: "utf8" });
  return { name, file, alone: !dependencies };
});

/** The root package, built, and with no script: npm may refuse to run the `prepare` that an install from git needs. */
function packWhole() {
  execFileSync(process.execPath, [join(root, "packages/dev/scripts/src/assemble.mjs")]);
  const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  for (const key of ["scripts", "devDependencies", "packageManager"]) Reflect.deleteProperty(manifest, key);
  const folder = mkdtempSync(join(tmpdir(), "lineage-pack-"));
  for (const part of ["dist", "README.md", "LICENSE"])
    cpSync(join(root, part), join(folder, part), { recursive: true });
  writeFileSync(join(folder, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
  execFileSync("npm", ["pack", "--silent", "--pack-destination", out], { cwd: folder });
  rmSync(folder, { recursive: true });
  return join(out, `lineage-${manifest.version}.tgz`);
}

const whole = packWhole();

/** @param {string} text */
const quote = (text) => `"${process.platform === "win32" ? text : text.replace(/["$`\\]/g, "\\$&")}"`;

/** @type {(field: string, tarball: { name: string, file: string }) => string} */
const setting = (field, { name, file }) => quote(`${field}.${name}=file:${file}`);

console.log(`Wrote ${tarballs.length + 1} tarballs to ${out}. Paste these lines in a folder that has a package.json.`);
console.log(`\n# All of Lineage as one package, with the command:\nnpm install ${quote(whole)}`);
for (const [manager, overrides] of Object.entries({ npm: "overrides", pnpm: "pnpm.overrides" })) {
  console.log(`\n# With ${manager}, either of these stands alone:`);
  for (const { file } of tarballs.filter(({ alone }) => alone)) console.log(`${manager} add ${quote(file)}`);
  console.log(`# For any other, first keep ${manager} from asking a registry for @lineage:`);
  console.log(`npm pkg set ${tarballs.map((tarball) => setting(overrides, tarball)).join(" ")}`);
  console.log("# Then add each package that you use:");
  for (const tarball of tarballs) console.log(`npm pkg set ${setting("dependencies", tarball)} && ${manager} install`);
}
