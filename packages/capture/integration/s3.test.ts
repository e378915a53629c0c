import { startS3 } from "@lineage/data-servers";
import { testDriver } from "../test/driver-cases.js";

let server;
beforeAll(async () => (server = await startS3()));
afterAll(() => server?.stop());

testDriver({
  packages: ["@aws-sdk/client-s3", "@aws-sdk/lib-storage", "@aws-sdk/s3-request-presigner"],
  env: () => server.env,
  async setUp(sdk, { Upload }, { getSignedUrl }) {
    const settings = {
      endpoint: process.env.AWS_ENDPOINT_URL,
      region: "us-east-1",
      credentials: { accessKeyId: "MADEUPKEY", secretAccessKey: "made-up-SECRET" },
      forcePathStyle: true,
      requestChecksumCalculation: "WHEN_REQUIRED",
      // One socket, so that each step waits for the one that another has just used.
      requestHandler: { httpAgent: { maxSockets: 1 } },
    };
    const s3 = new sdk.S3(settings);
    const { Buckets = [] } = await s3.listBuckets({});
    if (!Buckets.length) for (const Bucket of ["lake", "vault"]) await s3.createBucket({ Bucket });
    for (const Key of ["in/a.csv", "in/a b+ü%41#?.csv", "old/1", "old/2", "old/3"]) {
      await s3.putObject({ Bucket: "lake", Key, Body: "SECRET" });
    }
    return { sdk, s3, settings, Upload, getSignedUrl, close: () => s3.destroy() };
  },
  cases: {
    get: {
      async run({ sdk, s3 }) {
        const { Body } = await s3.send(new sdk.GetObjectCommand({ Bucket: "lake", Key: "in/a.csv" }));
        return Body.transformToString();
      },
      reads: ["s3:lake.`in/a.csv`"],
    },
    put: {
      run: async ({ s3 }) => (await s3.putObject({ Bucket: "lake", Key: "out/a b%41#.csv", Body: "SECRET" })).ETag,
      writes: ["s3:lake.`out/a b%41#.csv`"],
    },
    "put with a callback": {
      run: ({ s3 }, commit) =>
        new Promise((resolve) => {
          s3.putObject({ Bucket: "lake", Key: "out/callback", Body: "SECRET" }, (error, { ETag }) => {
            commit();
            resolve([error, ETag]);
          });
        }),
      writes: ["s3:lake.out/callback"],
    },
    "copy between buckets": {
      async run({ s3 }) {
        const CopySource = `/lake/in/${encodeURIComponent("a b+ü%41#?.csv")}`;
        return (await s3.copyObject({ CopySource, Bucket: "vault", Key: "copy.csv" })).CopyObjectResult.ETag;
      },
      reads: ["s3:lake.`in/a b+ü%41#?.csv`"],
      writes: ["s3:vault.`copy.csv`"],
    },
    "multipart with a copied part": {
      async run({ s3 }) {
        const target = { Bucket: "vault", Key: "parts" };
        const { UploadId } = await s3.createMultipartUpload(target);
        const part = await s3.uploadPartCopy({ ...target, UploadId, PartNumber: 1, CopySource: "lake/in/a.csv" });
        const MultipartUpload = { Parts: [{ PartNumber: 1, ETag: part.CopyPartResult.ETag }] };
        return (await s3.completeMultipartUpload({ ...target, UploadId, MultipartUpload })).ETag;
      },
      reads: ["s3:lake.`in/a.csv`"],
      writes: ["s3:vault.parts"],
    },
    "multipart that is aborted": {
      async run({ s3 }) {
        const target = { Bucket: "vault", Key: "aborted" };
        const { UploadId } = await s3.createMultipartUpload(target);
        await s3.uploadPart({ ...target, UploadId, PartNumber: 1, Body: "SECRET" });
        await s3.abortMultipartUpload({ ...target, UploadId });
      },
    },
    "lib-storage, in one part and in two": {
      async run({ s3, Upload }) {
        const upload = (Key, Body) => new Upload({ client: s3, params: { Bucket: "lake", Key, Body } }).done();
        return [(await upload("small", "SECRET")).ETag, (await upload("large", Buffer.alloc(6e6, "SECRET"))).ETag];
      },
      writes: ["s3:lake.small", "s3:lake.large"],
    },
    "delete, of one and of several": {
      async run({ s3 }) {
        await s3.deleteObject({ Bucket: "lake", Key: "old/1" });
        await s3.deleteObjects({
          Bucket: "lake",
          Delete: { Objects: [{ Key: "old/2" }, { Key: "old/3" }], Quiet: true },
        });
      },
      writes: ["s3:lake.old/1", "s3:lake.old/2", "s3:lake.old/3"],
    },
    "a key that the job's own middleware changes, on a client that caches its stack": {
      async run({ sdk, settings }) {
        const s3 = new sdk.S3({ ...settings, cacheMiddleware: true });
        const addPrefix = (next) => (args) => next({ input: { ...args.input, Key: `tenant/${args.input.Key}` } });
        s3.middlewareStack.add(addPrefix, { step: "initialize" });
        for (const Key of ["1", "2"]) await s3.putObject({ Bucket: "lake", Key, Body: "SECRET" });
        s3.destroy();
      },
      writes: ["s3:lake.tenant/1", "s3:lake.tenant/2"],
    },
    "list, head and presigning": {
      async run({ sdk, s3, getSignedUrl }) {
        const object = { Bucket: "lake", Key: "in/a.csv" };
        const { KeyCount } = await s3.listObjectsV2({ Bucket: "lake", Prefix: "in/" });
        const { ContentLength } = await s3.headObject(object);
        const options = { signingDate: new Date(0) };
        const commands = [new sdk.GetObjectCommand(object), new sdk.PutObjectCommand(object)];
        return [KeyCount, ContentLength, await Promise.all(commands.map((each) => getSignedUrl(s3, each, options)))];
      },
    },
    "get of a missing object": { run: ({ s3 }) => s3.getObject({ Bucket: "lake", Key: "missing" }), fails: true },
    "copy of a missing object": {
      run: ({ s3 }) => s3.copyObject({ CopySource: "lake/missing", Bucket: "vault", Key: "never" }),
      fails: true,
    },
    "put with the wrong key": {
      async run({ sdk, settings }) {
        const credentials = { accessKeyId: "MADEUPKEY", secretAccessKey: "wrong-SECRET" };
        await new sdk.S3({ ...settings, credentials }).putObject({ Bucket: "lake", Key: "never", Body: "SECRET" });
      },
      fails: true,
    },
  },
});
