import { checkNoLogin, withoutSignature } from "../secrets.js";
import type { Reader } from "../store.js";
import { decode, hostAndPort, splitAuthority, upTo } from "../url.js";
import { inAccount } from "./azure.js";
import { urlReader } from "./custom.js";
import { googleName } from "./google.js";
import { inBucket, joinPath, splitFirst } from "./objects.js";

/** The hosts that serve buckets. Group 1 is the bucket, where the host has it and the path does not. */
const BUCKET_HOSTS: [system: string, host: RegExp][] = [
  ["s3", /^(?:(.+)\.)?bucket\.vpce-[\w-]+\.s3\.[\w-]+\.vpce\.amazonaws\.com$/],
  [
    "s3",
    /^(?:(.+)\.)?s3(?:-(?!accesspoint|control|object-lambda|outposts)[\w-]+|express-[\w-]+)?(?:\.dualstack)?(?:\.[a-z]+(?:-[a-z]+)+-\d+)?\.amazonaws\.com(?:\.cn)?$/,
  ],
  ["gcs", /^(?:(.+)\.)?(?:commondata)?storage(?:-download|-upload|\.mtls|\.[\w-]+\.rep)?\.googleapis\.com$/],
  ["gcs", /^storage(?:\.mtls)?\.cloud\.google\.com$/],
];

const AZURE_HOST =
  /^[\w-]+\.(?:privatelink\.)?(?:blob|dfs)\.core\.(?:windows\.net|chinacloudapi\.cn|usgovcloudapi\.net)$|^(?:[\w-]+-)?onelake\.(?:blob|dfs)\.fabric\.microsoft\.com$/;

/** The JSON API of Cloud Storage, and Firebase's. */
const GCS_API_HOST = /^(?:www|storage(?:\.mtls)?|firebasestorage)\.googleapis\.com$/;
const GCS_API_PATH = /^(?:(?:download\/|upload\/)?storage\/v1|v0)\/b\/([^/]+)(?:\/o(?:\/(.*))?)?$/s;

/** Google Drive tells its files apart by a parameter, which other addresses lose: `drive.google.com/open?id=…`. */
const DRIVE_HOST = /^(?:drive|docs|drive\.usercontent)\.google\.com$/;
const DRIVE_PATH = /^(?:a\/[^/]+\/)?(?:u\/\d+\/)?(?:open|uc|download)$/;
const DRIVE_ID = /[?&]id=([\w-]+)(?:[&#]|$)/;

const http = urlReader({ port: "80", hasFiles: true });
const https = urlReader({ port: "443", hasFiles: true });

/** The web addresses of objects and Google's resources. Any other is a `custom:` name. */
export const web: Reader = (rest, name, scheme) => {
  const [authority, tail] = splitAuthority(rest, true);
  checkNoLogin(tail);
  const host = hostAndPort(authority).replace(/:\d+$/, "");
  const path = tail.startsWith("/") ? withoutSignature(decode(upTo(tail, /[?#]/).slice(1)), tail) : "";

  if (AZURE_HOST.test(host)) return inAccount(host, joinPath(path, name));
  const driveId = DRIVE_HOST.test(host) && DRIVE_PATH.test(path) && DRIVE_ID.exec(tail)?.[1];
  if (driveId) return https(`drive.google.com/file/d/${driveId}`, name, "https");
  const api = GCS_API_HOST.test(host) && GCS_API_PATH.exec(path);
  if (api) return inBucket("gcs", api[1] ?? "", joinPath(api[2] ?? "", name));
  for (const [system, pattern] of BUCKET_HOSTS) {
    const match = pattern.exec(host);
    if (!match) continue;
    const [bucket, key] = match[1] ? [match[1], path] : splitFirst(path);
    return inBucket(system, bucket, joinPath(key, name));
  }
  return googleName(`//${host}/${path}`, name) ?? (scheme === "http" ? http : https)(rest, name, scheme);
};
