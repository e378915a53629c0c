import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { rootCertificates } from "node:tls";

const cwd = mkdtempSync(join(tmpdir(), "lineage-descriptors-"));
afterAll(() => rmSync(cwd, { recursive: true }));

test("a file of certificates that is open as OpenSSL opens it is not taken for the job's", () => {
  writeFileSync(join(cwd, "ca.crt"), rootCertificates[0]);
  writeFileSync(join(cwd, "other"), "");
  const descriptors = JSON.stringify(join(__dirname, "../dist/cjs/parent/descriptors.js"));
  writeFileSync(join(cwd, "list.js"), `console.log(require(${descriptors}).inheritedDescriptors().join())`);
  // Node does not mark a descriptor as high as 200, so it stands in for OpenSSL's.
  const command = `NODE_EXTRA_CA_CERTS=ca.crt "${process.execPath}" list.js 9<ca.crt 200<ca.crt 201<other`;
  const listed = execFileSync("bash", ["-c", command], { cwd, encoding: "utf8" }).trim().split(",");
  expect(["9", "200", "201"].filter((number) => listed.includes(number))).toEqual(["9", "201"]);
});
