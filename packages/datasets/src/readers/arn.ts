import { withoutSignature } from "../secrets.js";
import { refuse } from "../errors.js";
import { either, type Place } from "../store.js";
import { inBucket, joinPath, splitFirst } from "./objects.js";

/** `arn:aws:s3:::bucket/key` */
export function s3Arn(text: string, name: string | undefined): Place | undefined {
  const [prefix, regionAndAccount] = /^arn:aws[a-z-]*:s3:([^:]*:[^:]*):/.exec(text) ?? [];
  if (!prefix) return undefined;
  if (regionAndAccount !== ":") refuse("the ARN of an access point does not say which bucket it serves");
  const [bucket, key] = splitFirst(text.slice(prefix.length));
  return inBucket("s3", bucket, joinPath(withoutSignature(key), name));
}

/** `arn:aws:glue:region:account:table/database/table`. Of a database or a catalog, `name` gives the rest. */
export function glueArn(text: string, name: string | undefined): Place | undefined {
  if (!/^arn:aws[a-z-]*:glue:/.test(text)) return undefined;
  // Glue stores every name in lower case.
  const [, region, account, path = ""] =
    /^[^:]+:[^:]+:glue:([a-z\d-]+):(\d{12})(?::catalog|:(?:database|table)\/(.+))?$/.exec(text.toLowerCase()) ?? [];
  if (!region || !account) refuse("expected the ARN of a Glue table, database or catalog");

  const inArn = path ? path.split("/") : [];
  const given =
    name === undefined
      ? []
      : name
          .toLowerCase()
          .replace(/^table\/(?=.*\/)/, "")
          .split(/[./]/);
  const isMalformed = (parts: string[]) => parts.length > 2 || parts.some((part) => !/^[\p{L}\p{N}_$-]+$/u.test(part));
  if (isMalformed(inArn) || isMalformed(given)) refuse("its Glue database or table is malformed");

  const database = given.at(-2) ?? inArn[0];
  const table = either(inArn[1], given.at(-1));
  const catalog = { system: "aws_glue", subtype: "table", segments: [region, account] };
  if (table === undefined) return { ...catalog, segments: [region, account, ...inArn], lacks: "table" };
  if (database === undefined) refuse("it has no database; give name as database.table");
  return { ...catalog, segments: [region, account, database, table] };
}
