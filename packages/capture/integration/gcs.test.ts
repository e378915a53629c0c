import { once } from "node:events";
import { createServer } from "node:http";
import { startGcs } from "@lineage/data-servers";
import { testDriver } from "../test/driver-cases.js";
import { runProgram } from "../test/support.js";

/** What fake-gcs-server does not do: an atomic move, and a copy in two requests, of which the second is refused. */
const stub = createServer(({ url }, response) => {
  response.writeHead(url!.includes("rewriteToken") ? 403 : 200, { "content-type": "application/json" });
  response.end(JSON.stringify(url!.includes("/rewriteTo/") ? { rewriteToken: "more" } : {}));
});

let server;
beforeAll(async () => {
  server = await startGcs();
  await once(stub.listen(0, "127.0.0.1"), "listening");
});
afterAll(() => (stub.close(), server?.stop()));

testDriver({
  packages: ["@google-cloud/storage", "node:fs", "node:stream/promises", "node:module"],
  env: () => ({ ...server.env, STUB_ENDPOINT: `http://127.0.0.1:${(stub.address() as any).port}` }),
  async setUp({ Storage, TransferManager }, fs, { pipeline }, { createRequire }) {
    const { OAuth2Client } = createRequire(fs.realpathSync("node_modules/@google-cloud/storage/package.json"))(
      "google-auth-library",
    );
    const madeUp = new OAuth2Client();
    madeUp.setCredentials({ access_token: "made-up-SECRET" });
    const settings = {
      apiEndpoint: process.env.GCS_ENDPOINT,
      projectId: "acme",
      authClient: madeUp,
      retryOptions: { autoRetry: false },
    };
    const storage = new Storage(settings);
    const [buckets] = await storage.getBuckets();
    if (!buckets.length) for (const name of ["lake", "vault"]) await storage.createBucket(name);
    const lake = storage.bucket("lake");
    for (const name of ["in/a.csv", "in/b ü%41#.csv", "old/1", "old/2"]) await lake.file(name).save("SECRET");
    fs.writeFileSync("local.csv", "SECRET");

    const stubbed = new Storage({ ...settings, apiEndpoint: process.env.STUB_ENDPOINT }).bucket("lake");

    // An upload in chunks goes to a host that is named after the bucket. This auth client answers it, and sends nothing.
    const data = "<InitiateMultipartUploadResult><UploadId>u</UploadId></InitiateMultipartUploadResult>";
    const answer = { status: 200, data, headers: new Map([["etag", "1"]]) };
    const authClient = { getRequestHeaders: async () => new Headers(), request: async () => answer };
    const offline = new Storage({ ...settings, authClient, apiEndpoint: "http://localhost" }).bucket("lake");
    return { storage, lake, stubbed, offline, TransferManager, fs, pipeline };
  },
  cases: {
    download: {
      run: async ({ lake }) => String(await lake.file("in/b ü%41#.csv").download()),
      reads: ["gcs:lake.`in/b ü%41#.csv`"],
    },
    "download to a file, with a callback": {
      run: ({ lake }, commit) =>
        new Promise((resolve) => {
          lake.file("in/a.csv").download({ destination: "downloaded.csv" }, (error) => resolve([commit(), error]));
        }),
      reads: ["gcs:lake.`in/a.csv`"],
    },
    "a read stream, by its first chunk": {
      run: ({ lake }, commit) =>
        new Promise((resolve) => {
          const stream = lake.file("in/a.csv").createReadStream({ start: 0, end: 2 });
          stream.on("data", (chunk) => resolve([commit(), String(chunk)]));
        }),
      reads: ["gcs:lake.`in/a.csv`"],
    },
    "save, resumable and not": {
      async run({ lake }) {
        await lake.file("out/resumable").save("SECRET");
        await lake.file("out/simple").save("SECRET", { resumable: false });
      },
      writes: ["gcs:lake.out/resumable", "gcs:lake.out/simple"],
    },
    upload: {
      run: async ({ lake }) => (await lake.upload("local.csv", { destination: "out/uploaded" }))[1].md5Hash,
      writes: ["gcs:lake.out/uploaded"],
    },
    "a write stream, by its finish": {
      run: ({ lake }, commit) =>
        new Promise((resolve) => {
          const stream = lake.file("out/streamed").createWriteStream();
          stream.on("finish", () => resolve(commit())).end("SECRET");
        }),
      writes: ["gcs:lake.out/streamed"],
    },
    "copy between buckets": {
      run: async ({ lake }) => (await lake.file("in/a.csv").copy("gs://vault/a b/%41.csv"))[0].name,
      reads: ["gcs:lake.`in/a.csv`"],
      writes: ["gcs:vault.`a b/%41.csv`"],
    },
    move: {
      run: async ({ lake }) => (await lake.file("old/1").move("out/moved"))[0].name,
      reads: ["gcs:lake.old/1"],
      writes: ["gcs:lake.old/1", "gcs:lake.out/moved"],
    },
    "an atomic move": {
      run: async ({ stubbed }) => (await stubbed.file("a").moveFileAtomic("b/c"))[0].name,
      reads: ["gcs:lake.a"],
      writes: ["gcs:lake.a", "gcs:lake.b/c"],
    },
    compose: {
      run: async ({ lake }) => (await lake.combine(["in/a.csv", lake.file("in/b ü%41#.csv")], "out/both"))[0].name,
      reads: ["gcs:lake.`in/a.csv`", "gcs:lake.`in/b ü%41#.csv`"],
      writes: ["gcs:lake.out/both"],
    },
    delete: { run: async ({ lake }) => void (await lake.file("old/2").delete()), writes: ["gcs:lake.old/2"] },
    "a download and an upload in chunks": {
      async run({ lake, offline, TransferManager }) {
        await new TransferManager(lake).downloadFileInChunks("in/a.csv", { destination: "chunks.csv" });
        const manager = new TransferManager(offline);
        return (await manager.uploadFileInChunks("local.csv", { uploadName: "out/a b", validation: false })).status;
      },
      reads: ["gcs:lake.`in/a.csv`"],
      writes: ["gcs:lake.`out/a b`"],
    },
    "list, metadata, and a stream that is never read": {
      async run({ lake }) {
        lake.file("in/a.csv").createReadStream().destroy();
        const [files] = await lake.getFiles({ prefix: "in/" });
        await lake.file("in/a.csv").setMetadata({ metadata: { note: "SECRET" } });
        return [files.length, await lake.file("in/a.csv").exists()];
      },
    },
    "the first part of an upload": {
      async run({ lake, pipeline }) {
        const chunkSize = 256 * 1024;
        const stream = lake.file("never").createWriteStream({ isPartialUpload: true, chunkSize });
        await pipeline([Buffer.alloc(chunkSize)], stream);
      },
    },
    "delete of a missing object, which is ignored": {
      run: async ({ lake }) => void (await lake.file("missing").delete({ ignoreNotFound: true })),
      writes: ["gcs:lake.missing"],
    },
    "delete of a missing object": { run: ({ lake }) => lake.file("missing").delete(), fails: true },
    "download of a missing object": { run: ({ lake }) => lake.file("missing").download(), fails: true },
    "copy of a missing object": { run: ({ lake }) => lake.file("missing").copy("never"), fails: true },
    "a large copy that fails halfway": {
      run: ({ stubbed }) => stubbed.file("large").copy("never"),
      fails: true,
    },
    "save to a missing bucket": {
      run: ({ storage }) => storage.bucket("missing").file("never").save("SECRET", { resumable: false }),
      fails: true,
    },
  },
});

test.each([
  ["before", ""],
  ["after", "capture();"],
])("a call in the first line of a module is seen, if capture starts %s the import", async (when, start) => {
  const source = `
    import { Storage } from "@google-cloud/storage";
    import { capture } from "@lineage/capture";
    import { Lineage, MetricsCollector } from "@lineage/core";
    ${start}
    const authClient = { getRequestHeaders: async () => ({ authorization: "Bearer made-up" }) };
    const storage = new Storage({ apiEndpoint: process.env.GCS_ENDPOINT, projectId: "acme", authClient });
    await storage.bucket("lake").file("first").save("text");
    console.log(...Lineage.query(MetricsCollector.unscoped.results(), "sinks"));`;
  const { stdout } = await runProgram({ source, format: "esm", env: server.env }, when === "before");
  expect(stdout).toBe("gcs:lake.first\n");
});
