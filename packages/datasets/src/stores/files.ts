import { s3Arn } from "../readers/arn.js";
import { azure } from "../readers/azure.js";
import { inMemory, urlStore } from "../readers/custom.js";
import { dbfs, hdfs, HDFS_PORT } from "../readers/hdfs.js";
import { fileUrl } from "../readers/local.js";
import { bucketReader } from "../readers/objects.js";
import { web } from "../readers/web.js";
import type { Reader, Store } from "../store.js";
import { hostAndPort, splitAuthority } from "../url.js";
import { FILE_SCHEMES } from "./file-schemes.js";
import { WEB_DATABASES } from "./warehouses.js";

/** With a table's name, `https://acme-prod.snowflakecomputing.com` is a database. Without, it is a web address. */
const webOrDatabase: Reader = (rest, name, scheme) => {
  const namesTable = name !== undefined || (rest.includes("/colls/") && /\/colls\/[^/]+$/.test(rest));
  if (!namesTable) return web(rest, name, scheme);
  const address = hostAndPort(splitAuthority(rest, true)[0]);
  const read = WEB_DATABASES.find(({ hosts }) => hosts?.test(address))?.read ?? web;
  return read(rest, name, scheme);
};

/** A document system, whose namespace ends in the first part of the path. */
function documents(title: string, schemes: readonly [string], container: string): Store {
  const namespace = `${schemes[0]}://{address}/{${container}}`;
  const options = { port: "443", keepsPort: true, hasFiles: true };
  return urlStore({ title, schemes, holds: "files", namespace, name: "{path}", ...options });
}

/** Stores of objects, files and documents. */
export const FILES: Store[] = [
  {
    title: "Cloud Storage",
    schemes: FILE_SCHEMES.gcs,
    holds: "files",
    plainPaths: true,
    dataplex: "gcs:{bucket}.{path}",
    namespace: "gs://{bucket}",
    name: "{path}",
    read: bucketReader("gcs"),
  },
  {
    title: "S3",
    schemes: FILE_SCHEMES.s3,
    holds: "files",
    plainPaths: true,
    dataplex: "s3:{bucket}.{path}",
    namespace: "s3://{bucket}",
    name: "{path}",
    read: bucketReader("s3"),
    readOther: s3Arn,
  },
  {
    title: "Azure Storage",
    schemes: FILE_SCHEMES.azure,
    holds: "files",
    plainPaths: true,
    dataplex: "abs:{account}.{container}.{path}",
    namespace: "abfss://{container}@{account}.dfs.core.windows.net",
    name: "{path}",
    read: azure,
  },
  {
    title: "HDFS",
    schemes: FILE_SCHEMES.hdfs,
    holds: "files",
    plainPaths: true,
    port: HDFS_PORT,
    dataplex: "hdfs:{address}.{path}",
    namespace: "hdfs://{address}",
    name: "/{path}",
    read: hdfs,
  },
  {
    title: "DBFS",
    schemes: FILE_SCHEMES.dbfs,
    holds: "files",
    plainPaths: true,
    dataplex: "dbfs:{workspace}.{path}",
    namespace: "dbfs://{workspace}",
    name: "/{path}",
    read: dbfs,
    readOther: (text, name) =>
      /^dbfs:\/(?!\/)/i.test(text) ? dbfs(text.slice("dbfs:".length), name, "dbfs") : undefined,
  },
  {
    title: "Local files",
    schemes: FILE_SCHEMES.local,
    holds: "files",
    hosts: /^localhost$/,
    dataplex: "filesystem:{host}.{path}",
    namespace: "file",
    name: "/{path}",
    readOther: (text, name) => (/^file:/i.test(text) ? fileUrl(text.slice("file:".length), name) : undefined),
  },
  {
    title: "Files on another host",
    schemes: [],
    holds: "files",
    dataplex: "filesystem:{host}.{path}",
    namespace: "file://{host}",
    name: "/{path}",
  },
  urlStore({ title: "HTTP", schemes: FILE_SCHEMES.http, holds: "files", port: "80", read: webOrDatabase }),
  urlStore({ title: "HTTPS", schemes: FILE_SCHEMES.https, holds: "files", port: "443", read: webOrDatabase }),
  urlStore({ title: "FTP", schemes: FILE_SCHEMES.ftp, holds: "files", port: "21", hasFiles: true }),
  urlStore({ title: "SFTP", schemes: FILE_SCHEMES.sftp, holds: "files", port: "22", hasFiles: true }),
  documents("Box", FILE_SCHEMES.box, "enterprise"),
  documents("FileNet", FILE_SCHEMES.filenet, "repository"),
  documents("SharePoint", FILE_SCHEMES.sharepoint, "site"),
  {
    title: "In memory",
    schemes: ["inmemory"],
    holds: "tables",
    namespace: "inmemory://",
    name: "{id}",
    read: inMemory,
  },
];
