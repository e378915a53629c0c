import { unescape } from "node:querystring";
import { nameOfObject } from "@lineage/datasets";
import type { Driver, DriverTools } from "../../index.js";
import { recentNames } from "../shared/recent-names.js";

interface Input {
  Bucket: string;
  Key: string;
  CopySource: string;
  RenameSource: string;
  Delete: { Objects: { Key: string }[] };
}

interface Outcome {
  output: { Errors?: { Key?: string }[] };
  response: { headers?: Record<string, string> };
}

type Handler = (request: { input: Input }) => Promise<Outcome>;

interface Client {
  middlewareStack: {
    add(middleware: (next: Handler, context: { commandName: string }) => Handler, options: object): void;
  };
}

/** The path in a header such as `/lake/a%20b.csv?versionId=3`, which is `lake/a b.csv`. */
function decodeSource(header: string, { response }: Outcome): string {
  const path = header.replace(/^\/|\?versionId=.*/gs, "");
  // Amazon reads a plus as a space here, as in the keys of its event notifications. Other servers keep it.
  return unescape(response.headers?.server === "AmazonS3" ? path.replaceAll("+", " ") : path);
}

function bucketOf(path: string): string {
  const slash = path.indexOf("/");
  return slash < 0 ? path : path.slice(0, slash);
}

const nameOf = recentNames((path) => {
  const bucket = bucketOf(path);
  return nameOfObject("s3", bucket, path.slice(bucket.length + 1));
});

function record(tools: DriverTools, command: string, input: Input, outcome: Outcome): void {
  /** `path` is `bucket/key`. */
  const touch = (access: "read" | "write", path: string) => {
    const isAddress = bucketOf(path).includes(":");
    if (isAddress) tools.problem("invalid-location", "s3: an access point's ARN or a URL does not name its bucket.");
    else tools[access](nameOf(path));
  };
  const inBucket = (key: string) => `${input.Bucket}/${key}`;

  switch (command) {
    case "GetObjectCommand":
    case "SelectObjectContentCommand":
      touch("read", inBucket(input.Key));
      break;
    case "PutObjectCommand":
    case "CompleteMultipartUploadCommand":
    case "DeleteObjectCommand":
      touch("write", inBucket(input.Key));
      break;
    case "CopyObjectCommand":
      touch("read", decodeSource(input.CopySource, outcome));
      touch("write", inBucket(input.Key));
      break;
    case "UploadPartCopyCommand":
      touch("read", decodeSource(input.CopySource, outcome));
      break;
    case "RenameObjectCommand": {
      const source = decodeSource(input.RenameSource, outcome);
      const path = source.startsWith(inBucket("")) ? source : inBucket(source);
      touch("read", path);
      touch("write", path);
      touch("write", inBucket(input.Key));
      break;
    }
    case "DeleteObjectsCommand": {
      // One call may delete several versions of a key, and each failure is of one.
      const deleted = new Map<string | undefined, number>();
      for (const { Key } of input.Delete.Objects) deleted.set(Key, (deleted.get(Key) ?? 0) + 1);
      for (const { Key } of outcome.output.Errors ?? []) deleted.set(Key, (deleted.get(Key) ?? 0) - 1);
      for (const [key = "", count] of deleted) if (count > 0) touch("write", inBucket(key));
      break;
    }
  }
}

function patch({ S3Client }: { S3Client: { prototype: Client } }, tools: DriverTools): void {
  tools.claimRequests(/\bapi\/s3[#/]/);
  const recordSafely = tools.guard(record);
  const middleware = (next: Handler, { commandName }: { commandName: string }): Handler => {
    return async (request) => {
      const outcome = await next(request);
      recordSafely(tools, commandName, request.input, outcome);
      return outcome;
    };
  };

  const equipped = new WeakSet<Client>();
  tools.observe(S3Client.prototype, "send", ({ self }) => {
    const client = self as Client;
    if (equipped.has(client)) return undefined;
    equipped.add(client);
    // The last step comes after signing, which is as far as a presigner goes, and after the job's own changes to a key.
    client.middlewareStack.add(middleware, { step: "deserialize", priority: "high", name: "lineage", override: true });
    // A client with `cacheMiddleware` keeps the stacks that it built before capture started.
    if ("handlers" in client) client.handlers = undefined;
    return undefined;
  });
}

/** `lib-storage` sends its commands through the same client. */
export const driver: Driver = {
  name: "s3",
  hooks: [{ package: "@aws-sdk/client-s3", versions: "^3.600.0", file: "dist-cjs/index.js", patch }],
};
