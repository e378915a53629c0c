import { startMongoDb } from "@lineage/data-servers";
import { countsUnderRun } from "../test/counts.js";
import { testDriver } from "../test/driver-cases.js";
import { runProgram } from "../test/support.js";

let server;
beforeAll(async () => {
  server = await startMongoDb({ replicaSet: "set" });
  const source = `
    import { MongoClient } from "mongodb";
    const { host } = new URL(process.env.MONGODB_URL);
    const admin = new MongoClient(process.env.MONGODB_URL, { directConnection: true }).db("admin");
    await admin.command({ replSetInitiate: { _id: "set", members: [{ _id: 0, host }] } });
    while (!(await admin.command({ hello: 1 })).isWritablePrimary) await new Promise((go) => setTimeout(go, 100));
    await admin.command({ createUser: "etl", pwd: "p@ss/SECRET", roles: ["root"] });
    process.exit();`;
  expect(await runProgram({ source, format: "esm", env: server.env }, false)).toMatchObject({ status: 0 });
});
afterAll(() => server?.stop());

/** The job calls the server localhost, and the server calls itself 127.0.0.1. The name is the job's. */
const cluster = () => server.url.replace("127.0.0.1", "etl:p%40ss%2FSECRET@localhost");

const inShop = (...names: string[]) => names.map((name) => `/shop/${name}`);

testDriver({
  packages: ["mongodb", "mongoose"],
  env: () => ({ URL: `${cluster()}/shop?authSource=admin&replicaSet=set&appName=SECRET` }),
  locate: (path) => `custom:\`mongodb://localhost:${new URL(server.url).port}${path}\``,
  async setUp({ MongoClient }, { Mongoose }) {
    // One connection, so that each step waits for the one that another has just used.
    const client = new MongoClient(process.env.URL, { maxPoolSize: 1 });
    const db = client.db();
    await db.dropDatabase();
    for (const name of ["orders", "users", "taken", "stock", "old", "before", "edited", "pruned", "books"]) {
      await db.collection(name).insertMany([1, 2, 3].map((_id) => ({ _id, note: "SECRET" })));
    }
    const at = (name) => db.collection(name);
    return { MongoClient, Mongoose, client, db, at, close: () => client.close() };
  },
  cases: {
    "find, over several batches": {
      run: ({ at }) => at("orders").find({ note: "SECRET" }, { batchSize: 1 }).toArray(),
      reads: inShop("orders"),
    },
    "count and distinct": {
      run: async ({ at }) => [
        await at("orders").countDocuments(),
        await at("users").estimatedDocumentCount(),
        await at("a.b c").distinct("note"),
      ],
      reads: inShop("orders", "users", "a.b c"),
    },
    "insert, update and delete": {
      run: async ({ at }) => [
        await at("new").insertOne({ _id: "SECRET" }),
        await at("edited").updateMany({}, { $set: { note: "SECRET 2" } }),
        await at("pruned").deleteMany({ _id: "none" }),
      ],
      writes: inShop("new", "edited", "pruned"),
    },
    "an unacknowledged insert": {
      run: ({ at }) => at("quiet").insertOne({ _id: 1 }, { writeConcern: { w: 0 } }),
      writes: inShop("quiet"),
    },
    findOneAndUpdate: {
      run: ({ at }) => at("stock").findOneAndUpdate({ _id: 1 }, { $set: { n: 1 } }),
      reads: inShop("stock"),
      writes: inShop("stock"),
    },
    "$lookup, $graphLookup and $unionWith, nested and in a $facet": {
      run: ({ at }) =>
        at("orders")
          .aggregate([
            { $lookup: { from: "users", as: "u", pipeline: [{ $unionWith: "guests" }] } },
            { $lookup: { as: "d", pipeline: [{ $documents: [{ from: "SECRET" }] }] } },
            new Map([
              ["$unionWith", { coll: "returns", pipeline: [{ $lookup: { from: "fees", as: "f", pipeline: [] } }] }],
            ]),
            { $addFields: { fake: { $literal: { $lookup: { from: "SECRET" } } } } },
            {
              $facet: {
                tree: [
                  {
                    $graphLookup: { from: "parts", startWith: 1, connectFromField: "a", connectToField: "b", as: "t" },
                  },
                ],
              },
            },
          ])
          .toArray(),
      reads: inShop("orders", "users", "guests", "returns", "fees", "parts"),
    },
    "$out and $merge, also into another database": {
      async run({ at }) {
        const stages = [
          { $out: "out" },
          { $out: { db: "reports", coll: "out" } },
          { $merge: "merged" },
          { $merge: { into: "merged into" } },
          { $merge: { into: { db: "reports", coll: "merged" } } },
        ];
        for (const stage of stages) await at("orders").aggregate([stage]).toArray();
      },
      reads: inShop("orders"),
      writes: [...inShop("out", "merged", "merged into"), "/reports/out", "/reports/merged"],
    },
    "mapReduce, as a raw command": {
      async run({ db }) {
        const functions = { map: "function () { emit(1, 1) }", reduce: "function () { return 1 }" };
        await db.command({ mapReduce: "orders", ...functions, out: { inline: 1 } });
        await db.command({ mapReduce: "users", ...functions, out: { replace: "reduced", db: "reports" } });
      },
      reads: inShop("orders", "users"),
      writes: ["/reports/reduced"],
    },
    "mapreduce in lower case, and a capped copy": {
      async run({ db }) {
        const functions = { map: "function () { emit(1, 1) }", reduce: "function () { return 1 }" };
        await db.command({ mapreduce: "orders", ...functions, out: "lowered" });
        await db.command({ cloneCollectionAsCapped: "users", toCollection: "capped", size: 4096 });
      },
      reads: inShop("orders", "users"),
      writes: inShop("lowered", "capped"),
    },
    "the server's own database": {
      run: async ({ client }) => void (await client.db("local").collection("startup_log").findOne()),
    },
    "a client's bulk write, which stops at its first error": {
      run({ client }) {
        const insert = (name) => ({ name: "insertOne", namespace: `shop.${name}`, document: { _id: 1 } });
        return client.bulkWrite(["bulk.a", "taken", "never"].map(insert));
      },
      writes: inShop("bulk.a"),
      fails: true,
    },
    "a client's bulk write that goes on": {
      run({ client }) {
        const insert = (name) => ({ name: "insertOne", namespace: `shop.${name}`, document: { _id: 1 } });
        return client.bulkWrite(["taken", "bulk.b"].map(insert), { ordered: false });
      },
      writes: inShop("bulk.b"),
      fails: true,
    },
    "a transaction that is aborted": {
      run: ({ client, at }) =>
        client.withSession(async (session) => {
          session.startTransaction();
          await at("books").insertOne({ _id: 4 }, { session });
          await session.abortTransaction();
        }),
      writes: inShop("books"),
    },
    "change streams, of a collection, a database and the cluster": {
      async run({ client, at }) {
        for (const watched of [at("users"), client.db("idle"), client]) {
          const stream = watched.watch([], { maxAwaitTimeMS: 1 });
          await stream.tryNext();
          await stream.close();
        }
      },
      reads: [...inShop("users"), "/idle", ""],
    },
    "drop and rename": {
      run: async ({ client, at }) => [
        await at("old").drop(),
        (await at("before").rename("after")).collectionName,
        await client.db("scratch").dropDatabase(),
      ],
      reads: inShop("before"),
      writes: [...inShop("old", "before", "after"), "/scratch"],
    },
    "indexes, lists, explain and the server's own collections": {
      async run({ db, at }) {
        await db.createCollection("made");
        await at("made").createIndex({ note: 1 });
        await db.listCollections().toArray();
        await at("orders").find().explain();
        await db.command({ aggregate: "orders", pipeline: [{ $out: "never" }], explain: true });
        await at("system.views").findOne();
      },
    },
    "the job's client gets no command events that it did not ask for": {
      async run({ MongoClient }) {
        let events = 0;
        const client = new MongoClient(process.env.URL).on("commandStarted", () => events++);
        await client.db().collection("users").findOne();
        await client.close();
        return [events, client.monitorCommands];
      },
      reads: inShop("users"),
    },
    "Mongoose, with a model that is only read": {
      async run({ Mongoose }) {
        const mongoose = await new Mongoose().connect(process.env.URL, { maxPoolSize: 1 });
        const User = mongoose.model("User", new mongoose.Schema({ _id: Number }));
        const Review = mongoose.model("Review", new mongoose.Schema({ user: { type: Number, ref: "User" } }));
        await Promise.all([User.init(), Review.init(), Review.create({ user: 1 })]);
        const { user } = await Review.findOne().populate("user").lean();
        await mongoose.disconnect();
        return user;
      },
      reads: inShop("reviews", "users"),
      writes: inShop("reviews"),
    },
    "an insert that is refused in part": {
      run: ({ at }) => at("half").insertMany([{ _id: 1 }, { _id: 1 }]),
      writes: inShop("half"),
      fails: true,
    },
    "a duplicate key": { run: ({ at }) => at("taken").insertOne({ _id: 1 }), fails: true },
    "a pipeline that the server refuses": {
      run: ({ at }) =>
        at("orders")
          .aggregate([{ $nonsense: 1 }, { $out: "never" }])
          .toArray(),
      fails: true,
    },
  },
});

test("what Mongoose holds back until it has connected goes to the step that asked, not to the one that connected", async () => {
  const source = `
    import mongoose from "mongoose";
    import { Metrics } from "@lineage/core";
    const model = (name) => mongoose.model(name, new mongoose.Schema({}), name);
    await Promise.all([
      Metrics.step("Find", () => model("a").find().exec()),
      Metrics.step("Create", () => model("b").create({})),
      Metrics.step("Insert", () => model("c").insertMany([{}])),
      Metrics.step("Aggregate", () => model("d").aggregate([{ $limit: 1 }]).exec()),
      Metrics.step("Cursor", () => model("e").find().cursor().next()),
      Metrics.step("Pipeline", () => model("f").aggregate([{ $limit: 1 }]).cursor().next()),
      Metrics.step("Connect", () => mongoose.connect(process.env.MONGODB_URL + "/early")),
    ]);
    await mongoose.disconnect();`;
  const { steps } = await runProgram({ source, format: "esm", env: server.env });
  const name = (collection) => [`custom:\`${server.url}/early/${collection}\``];
  expect(steps).toEqual({
    Find: { sources: name("a"), sinks: [] },
    Create: { sources: [], sinks: name("b") },
    Insert: { sources: [], sinks: name("c") },
    Aggregate: { sources: name("d"), sinks: [] },
    Cursor: { sources: name("e"), sinks: [] },
    Pipeline: { sources: name("f"), sinks: [] },
  });
});

test("under lineage run, a collection has the documents that were inserted, changed or deleted", async () => {
  const counts = await countsUnderRun(`
    const client = new (require("mongodb").MongoClient)("${cluster()}/counts?authSource=admin&replicaSet=set");
    const at = (name) => client.db().collection(name);
    await at("a").insertMany([{ n: 1 }, { n: 2 }, { n: 3 }]);
    await at("a").updateMany({}, { $set: { n: 1 } });
    await at("a").updateOne({ n: 9 }, { $set: { m: 1 } }, { upsert: true });
    await at("a").findOneAndDelete({ n: 9 });
    await at("none").deleteMany({});
    await at("a").aggregate([{ $out: "unknown" }]).toArray();
    await client.close();`);
  expect(counts).toEqual({ "/counts/a": 7, "/counts/none": 0, "/counts/unknown": undefined });
});
