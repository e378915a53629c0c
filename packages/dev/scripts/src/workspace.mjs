import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/**
 * @typedef {object} Manifest
 * @property {string} name
 * @property {string} version
 * @property {boolean} [private]
 * @property {string} [types]
 * @property {string[]} files
 * @property {Record<string, unknown>} exports
 * @property {Record<string, string>} [dependencies]
 * @property {Record<string, string>} [peerDependencies]
 */

export const root = fileURLToPath(new URL("../../../..", import.meta.url));

/** The packages that users install. */
export const published = readdirSync(join(root, "packages"))
  .map((id) => ({ id, folder: join(root, "packages", id) }))
  .filter(({ folder }) => existsSync(join(folder, "package.json")))
  .map(({ id, folder }) => {
    /** @type {Manifest} */
    const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    return { id, folder, manifest };
  })
  .filter(({ manifest }) => !manifest.private);

/**
 * Each entry that users import, with the name under which the root package has it. `@lineage/capture/register` is
 * `lineage/capture/register` there, and `@lineage/core` is `lineage` itself.
 */
export const entries = published.flatMap(({ id, manifest }) =>
  Object.keys(manifest.exports)
    .filter((subpath) => !subpath.startsWith("./internal") && subpath !== "./package.json")
    .map((subpath) => {
      const suffix = subpath.slice(1);
      const path = id + suffix;
      return {
        specifier: manifest.name + suffix,
        rootSubpath: path === "core" ? "." : `./${path}`,
        rootFile: path.replaceAll("/", "-"),
      };
    }),
);
