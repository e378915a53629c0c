// Which collections a command of MongoDB's wire protocol reads and writes.

export type Document = Record<string, unknown>;

/** One read or write. Without a collection it is of the whole database, and without either, of the whole cluster. */
export interface Access {
  readonly kind: "read" | "write";
  readonly database?: string;
  readonly collection?: string;
  /** How many documents a write inserted, changed or deleted, if its reply says. */
  readonly rows?: number | undefined;
}

/** The driver takes a `Map` wherever it takes a document. */
function fieldsOf(value: unknown): Document {
  if (value instanceof Map) return Object.fromEntries(value) as Document;
  return typeof value === "object" && value !== null ? (value as Document) : {};
}

/** `target` is a collection of `database`, or `{ db, coll }`. */
function access(kind: Access["kind"], database: string, target: unknown): Access {
  const { db = database, coll = target } = fieldsOf(target);
  if (typeof db === "string" && typeof coll === "string") return { kind, database: db, collection: coll };
  // Atlas Data Federation, for one, can write to S3 or to another cluster.
  throw Object.assign(new Error("a pipeline stage has a source or target that is no collection"), {
    name: "LocationError",
  });
}

/** Undefined if a count is missing, as from a write that asked for no acknowledgement. */
function sum(...counts: unknown[]): number | undefined {
  const total = counts.reduce<number>((sofar, count) => sofar + Number(count), 0);
  return Number.isNaN(total) ? undefined : total;
}

/** `namespace` is `database.collection`, of which only the collection may hold a dot. */
function accessByNamespace(kind: Access["kind"], namespace: unknown): Access {
  const [database = "", ...collection] = String(namespace).split(".");
  return access(kind, database, collection.join("."));
}

function ofStage(database: string, operator: string, argument: unknown): Access[] {
  const fields = fieldsOf(argument);
  switch (operator) {
    case "$lookup":
    case "$graphLookup":
    case "$unionWith": {
      // A stage that makes its own documents, with $documents, names no collection.
      const source = typeof argument === "string" || fields.coll ? argument : fields.from;
      return [...(source ? [access("read", database, source)] : []), ...ofPipeline(database, fields.pipeline)];
    }
    case "$facet":
      return Object.values(fields).flatMap((pipeline) => ofPipeline(database, pipeline));
    case "$out":
      return [access("write", database, argument)];
    case "$merge":
      return [access("write", database, fields.into ?? argument)];
    default:
      return [];
  }
}

function ofPipeline(database: string, pipeline: unknown): Access[] {
  if (!Array.isArray(pipeline)) return [];
  const stages = pipeline.flatMap((stage) => Object.entries(fieldsOf(stage)));
  return stages.flatMap(([operator, argument]) => ofStage(database, operator, argument));
}

function ofAggregate(database: string, { aggregate, pipeline, explain }: Document): Access[] {
  if (explain) return [];
  const stages = ofPipeline(database, pipeline);
  if (typeof aggregate === "string") return [access("read", database, aggregate), ...stages];
  const { $changeStream } = fieldsOf((pipeline as unknown[])[0]);
  if (!$changeStream) return stages;
  return [fieldsOf($changeStream).allChangesForCluster ? { kind: "read" } : { kind: "read", database }];
}

function ofMapReduce(database: string, collection: unknown, out: unknown): Access[] {
  const source = access("read", database, collection);
  const { inline, db = database, replace, merge, reduce } = fieldsOf(out);
  return inline ? [source] : [source, access("write", String(db), replace ?? merge ?? reduce ?? out)];
}

/** `MongoClient.bulkWrite`. Its reply lists the operations that failed, and an ordered one stops at the first. */
function ofBulkWrite({ ops, nsInfo, ordered }: Document, reply: Document): Access[] {
  const listOf = (list: unknown) => (fieldsOf(list).documents ?? list ?? []) as Document[];
  const results = listOf(fieldsOf(reply.cursor).firstBatch);
  const failed = new Set(results.filter(({ ok }) => !ok).map(({ idx }) => Number(idx)));
  const namespaces = new Set<unknown>();
  for (const [index, operation] of listOf(ops).entries()) {
    if (!failed.has(index)) namespaces.add(listOf(nsInfo)[Number(Object.values(operation)[0])]?.ns);
    else if (ordered !== false) break;
  }
  // The reply counts all collections together.
  const rows =
    namespaces.size === 1 ? sum(reply.nInserted, reply.nUpserted, reply.nModified, reply.nDeleted) : undefined;
  return [...namespaces].map((namespace) => ({ ...accessByNamespace("write", namespace), rows }));
}

/**
 * What a command did, given that the server answered `ok`. Making a collection or an index is no write, because Mongoose
 * does both for every model, even one that is only read.
 *
 * @param reply - Decodes the reply. It is not called for a read, whose reply may be large.
 */
export function accessesOf(database: string, command: Document, reply: () => Document): Access[] {
  const [name = ""] = Object.keys(command);
  const subject = command[name];
  switch (name) {
    case "find":
    case "count":
    case "distinct":
      return [access("read", database, subject)];
    case "insert":
    case "update":
    case "delete": {
      const { writeErrors, n, nModified, upserted = [] } = reply();
      const wasRefused = writeErrors !== undefined && Number(n) === 0;
      // For an update, `n` also counts the documents that matched and stayed as they were.
      const rows = name === "update" ? sum(nModified, (upserted as unknown[]).length) : sum(n);
      return wasRefused ? [] : [{ ...access("write", database, subject), rows }];
    }
    case "findAndModify":
    case "findandmodify": {
      const rows = sum(fieldsOf(reply().lastErrorObject).n);
      return [access("read", database, subject), { ...access("write", database, subject), rows }];
    }
    case "drop":
    case "convertToCapped":
      return [access("write", database, subject)];
    case "dropDatabase":
      return [{ kind: "write", database }];
    case "renameCollection":
      return [
        accessByNamespace("read", subject),
        accessByNamespace("write", subject),
        accessByNamespace("write", command.to),
      ];
    case "aggregate":
      return ofAggregate(database, command);
    case "mapReduce":
    case "mapreduce":
      return ofMapReduce(database, subject, command.out);
    case "cloneCollectionAsCapped":
      return [access("read", database, subject), access("write", database, command.toCollection)];
    case "bulkWrite":
      return ofBulkWrite(command, reply());
    default:
      return [];
  }
}
