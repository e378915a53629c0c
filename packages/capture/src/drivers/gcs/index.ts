import type { Readable, Writable } from "node:stream";
import { unescape } from "node:querystring";
import { nameOfObject } from "@lineage/datasets";
import type { Driver, DriverTools } from "../../index.js";
import { hooksForEsmBuild } from "./esm-build.js";

const PACKAGE = { package: "@google-cloud/storage", versions: "^7.14.0 || ^8.0.0 || ^9.0.0" };

interface File {
  name: string;
  bucket: { name: string };
}

interface Storage {
  apiEndpoint: string;
  /** Later versions have moved it to their transport. */
  authClient?: object;
  storageTransport: { authClient: object };
}

const nameOf = ({ bucket, name }: File) => nameOfObject("gs", bucket.name, name);

/** A callback gets the file that was made, and a promise gives a list that starts with it. */
const madeBy = (result: unknown) => [result].flat()[0] as File;

/** Downloads and uploads of every kind use the two streams, and `move` is a copy and a delete. */
function patchFile(prototype: object, { observe, bind, read, write }: DriverTools): void {
  observe(prototype, "createReadStream", ({ self }) => (stream) => {
    const onResponse = bind(({ status, statusCode = status }: { status: number; statusCode?: number }) => {
      if (statusCode < 300) read(nameOf(self as File));
    });
    (stream as Readable).on("response", onResponse);
  });

  observe(prototype, "createWriteStream", ({ self, args }) => (stream) => {
    // No object exists until the last part of an upload is in.
    if ((args[0] as { isPartialUpload?: boolean } | undefined)?.isPartialUpload) return;
    const onFinish = bind(() => write(nameOf(self as File)));
    (stream as Writable).on("finish", onFinish);
  });

  observe(prototype, "copy", ({ self }) => (result) => {
    read(nameOf(self as File));
    write(nameOf(madeBy(result)));
  });

  observe(
    prototype,
    "delete",
    ({ self }) =>
      () =>
        write(nameOf(self as File)),
  );

  // The older versions have no such method.
  if (!("moveFileAtomic" in prototype)) return;
  observe(prototype, "moveFileAtomic", ({ self }) => (result) => {
    read(nameOf(self as File));
    write(nameOf(self as File));
    write(nameOf(madeBy(result)));
  });
}

function patchBucket(prototype: object, { observe, read, write }: DriverTools): void {
  observe(prototype, "combine", ({ args }) => (result) => {
    const made = madeBy(result);
    // Only the name of a source is sent: it must be in the bucket of the result.
    for (const source of args[0] as (File | string)[]) {
      read(nameOf({ bucket: made.bucket, name: typeof source === "string" ? source : source.name }));
    }
    write(nameOf(made));
  });
}

/** The host of the service, by the auth client of each `Storage`. */
const hosts = new WeakMap<object, string>();

/** `TransferManager.uploadFileInChunks` makes no `File`. It ends with a POST to `https://BUCKET.HOST/KEY?uploadId=…`. */
function patchStorage(prototype: object, { claimRequests, observe, write }: DriverTools): void {
  claimRequests(/\bgcloud-node-storage\//);
  const watch = (storage: Storage) => {
    const authClient = storage.authClient ?? storage.storageTransport.authClient;
    hosts.set(authClient, new URL(storage.apiEndpoint).hostname);
    observe(Object.getPrototypeOf(authClient) as object, "request", ({ self, args }) => {
      const host = hosts.get(self as object);
      const { method, url } = args[0] as { method?: string; url?: unknown };
      if (!host || method !== "POST" || !String(url).includes("?uploadId=")) return undefined;
      const { hostname, pathname } = new URL(String(url));
      return () => write(nameOfObject("gs", hostname.slice(0, -host.length - 1), unescape(pathname.slice(1))));
    });
  };
  observe(prototype, "bucket", ({ self }) => {
    watch(self as Storage);
    return undefined;
  });
}

const CLASSES = { File: patchFile, Bucket: patchBucket, Storage: patchStorage };

function patch(exports: Record<keyof typeof CLASSES, { prototype: object }>, tools: DriverTools): void {
  patchFile(exports.File.prototype, tools);
  patchBucket(exports.Bucket.prototype, tools);
  patchStorage(exports.Storage.prototype, tools);
}

export const driver: Driver = {
  name: "gcs",
  hooks: [{ ...PACKAGE, file: "build/cjs/src/index.js", patch }, ...hooksForEsmBuild(PACKAGE, CLASSES)],
};
