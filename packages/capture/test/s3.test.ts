// What SeaweedFS, the server of the slower suite, does not do. The answers here follow Amazon's API reference.
import { once } from "node:events";
import { createServer } from "node:http";
import { NO_LOOK_UPS } from "@lineage/data-servers";
import { testDriver } from "./driver-cases.js";
import { runProgram } from "./support.js";

const COPIED = '<CopyObjectResult><ETag>"1"</ETag></CopyObjectResult>';
const ANSWERS = {
  "/lake/copy": COPIED,
  "/other/copy": COPIED,
  "/lake/broken": "<Error><Code>AccessDenied</Code><Message>Denied</Message></Error>",
  "/lake/": "<DeleteResult><Error><Key>locked</Key><Code>AccessDenied</Code></Error></DeleteResult>",
};

const server = createServer((request, response) => {
  const [path] = request.url!.split("?");
  response.setHeader("server", path.startsWith("/other/") ? "Another" : "AmazonS3");
  request.resume().on("end", () => response.end(ANSWERS[path]));
});
beforeAll(() => once(server.listen(0, "127.0.0.1"), "listening"));
afterAll(() => void server.close());

const env = () => ({ ...NO_LOOK_UPS, AWS_ENDPOINT_URL: `http://127.0.0.1:${(server.address() as any).port}` });

testDriver({
  packages: ["@aws-sdk/client-s3"],
  env,
  async setUp({ S3 }) {
    const s3 = new S3({
      endpoint: process.env.AWS_ENDPOINT_URL,
      region: "us-east-1",
      credentials: { accessKeyId: "MADEUPKEY", secretAccessKey: "made-up-SECRET" },
      forcePathStyle: true,
    });
    return { s3, close: () => s3.destroy() };
  },
  cases: {
    "a key that looks like a query": {
      run: async ({ s3 }) => void (await s3.putObject({ Bucket: "lake", Key: "report&key=1.csv", Body: "" })),
      writes: ["s3:lake.`report&key=1.csv`"],
    },
    select: {
      async run({ s3 }) {
        const formats = { InputSerialization: { CSV: {} }, OutputSerialization: { CSV: {} } };
        const query = { Expression: "SELECT 'SECRET' FROM S3Object", ExpressionType: "SQL" };
        const { Payload } = await s3.selectObjectContent({ Bucket: "lake", Key: "a.csv", ...query, ...formats });
        for await (const event of Payload) return event;
      },
      reads: ["s3:lake.`a.csv`"],
    },
    "rename, from a source with its bucket and from one without": {
      async run({ s3 }) {
        await s3.renameObject({ Bucket: "lake", RenameSource: "lake/a%20b", Key: "c" });
        await s3.renameObject({ Bucket: "lake", RenameSource: "d", Key: "e" });
      },
      reads: ["s3:lake.`a b`", "s3:lake.d"],
      writes: ["s3:lake.`a b`", "s3:lake.c", "s3:lake.d", "s3:lake.e"],
    },
    "copy of a version, with a plus in its key": {
      async run({ s3 }) {
        await s3.copyObject({ CopySource: "lake/a+b%2Bc?versionId=3", Bucket: "lake", Key: "copy" });
        await s3.copyObject({ CopySource: "other/a+b", Bucket: "other", Key: "copy" });
      },
      reads: ["s3:lake.`a b+c`", "s3:other.a+b"],
      writes: ["s3:lake.copy", "s3:other.copy"],
    },
    "copy from an access point": {
      async run({ s3 }) {
        const CopySource = "arn:aws:s3:us-east-1:123456789012:accesspoint/door/object/ann@example.com/a";
        await s3.copyObject({ CopySource, Bucket: "lake", Key: "copy" });
      },
      writes: ["s3:lake.copy"],
      problems: ["invalid-location"],
    },
    "copy that fails with status 200": {
      run: ({ s3 }) => s3.copyObject({ CopySource: "lake/a", Bucket: "lake", Key: "broken" }),
      fails: true,
    },
    "delete of two versions of a key, of which one fails": {
      async run({ s3 }) {
        const Objects = ["1", "2"].map((VersionId) => ({ Key: "locked", VersionId }));
        return (await s3.deleteObjects({ Bucket: "lake", Delete: { Objects } })).Errors;
      },
      writes: ["s3:lake.locked"],
    },
    "delete of several, of which one fails": {
      async run({ s3 }) {
        const Delete = { Objects: [{ Key: "locked" }, { Key: "free" }] };
        return (await s3.deleteObjects({ Bucket: "lake", Delete })).Errors;
      },
      writes: ["s3:lake.free"],
    },
  },
});

test("a client that has cached its middleware is followed for just as long as each capture runs", async () => {
  const source = `
    import { S3 } from "@aws-sdk/client-s3";
    import { capture } from "@lineage/capture";
    import { Lineage, MetricsCollector } from "@lineage/core";
    const s3 = new S3({ endpoint: process.env.AWS_ENDPOINT_URL, forcePathStyle: true, cacheMiddleware: true });
    const remove = (Key) => s3.deleteObject({ Bucket: "lake", Key });
    for (const Key of ["first", "second"]) {
      await remove("before " + Key);
      const capturing = capture();
      await remove(Key);
      capturing.stop();
    }
    console.log(...Lineage.query(MetricsCollector.unscoped.results(), "sinks"));`;
  const { stdout } = await runProgram({ source, format: "esm", env: env() }, false);
  expect(stdout).toBe("s3:lake.first s3:lake.second\n");
});
