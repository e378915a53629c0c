/** The schemes of each store of files. They stand apart from the stores, whose readers need Node, for a browser's sake. */
export const FILE_SCHEMES = {
  gcs: ["gs", "gcs"],
  s3: ["s3", "s3a", "s3n"],
  azure: ["abfs", "abfss", "wasb", "wasbs", "azfs"],
  hdfs: ["hdfs"],
  dbfs: ["dbfs"],
  local: ["file"],
  http: ["http"],
  https: ["https"],
  ftp: ["ftp"],
  sftp: ["sftp"],
  box: ["box"],
  filenet: ["filenet"],
  sharepoint: ["mssharepoint"],
  // Its keys are named as paths.
  redis: ["redis", "rediss"],
} as const;

/** Schemes with no store of their own that start with a bucket, a cluster or a repository, as `s3:` and `hdfs:` do. */
export const BUCKET_SCHEMES = new Set([
  ...["adl", "az", "b2", "cos", "cosn", "minio", "obs", "oss", "r2", "swift"],
  ...["alluxio", "o3fs", "ofs", "swebhdfs", "viewfs", "webhdfs"],
  ...["docker", "hf", "lakefs"],
]);

/** Schemes with no store of their own that start with a file server, as `ftp:` does. */
export const FILE_SERVER_SCHEMES = new Set(["cifs", "ftps", "nfs", "smb", "webdav"]);

const ALL = new Set([...Object.values(FILE_SCHEMES).flat(), ...BUCKET_SCHEMES, ...FILE_SERVER_SCHEMES]);

/** Whether an OpenLineage namespace, such as `s3://lake` or `box://h:443/1`, is known to hold files. */
export function holdsFiles(namespace: string): boolean {
  const [scheme = ""] = namespace.split(":", 1);
  return ALL.has(scheme);
}
