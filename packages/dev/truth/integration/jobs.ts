/** A small job of the kind that its programs are made for. `$DAY` in a path or a text stands for the day of the run. */
export interface Job {
  /** The published packages that do its work. */
  programs: string[];
  files: Record<string, string>;
  /** The tables that its database starts with. */
  sql?: string;
  /** Shell text that makes what else it needs. It is not watched. */
  prepare?: string;
  command: string[];
  /** For each problem that is due, what it may hide. Model-labelled, and false unless one of those is really missed. */
  hides?: Record<string, RegExp>;
}

const SALES = "id,city,total\n1,Oslo,10\n2,Lima,20\n";
const ORDERS = "create table orders (id int primary key, total int); insert into orders values (1, 10), (2, 20)";

const square = (x: number) => ({
  type: "Feature",
  properties: { id: x },
  geometry: { type: "Polygon", coordinates: [[0, 1, 1, 0, 0].map((dx, at) => [x + dx, at === 2 || at === 3 ? 1 : 0])] },
});
const DISTRICTS = JSON.stringify({ type: "FeatureCollection", features: [square(1), square(2)] });

export const JOBS: Record<string, Job> = {
  "gtfs imports a feed": {
    programs: ["gtfs"],
    files: {
      "feed/agency.txt": "agency_id,agency_name,agency_url,agency_timezone\na,Bus,http://bus.invalid,Europe/Oslo\n",
      "feed/stops.txt": "stop_id,stop_name,stop_lat,stop_lon\ns,Square,59.9,10.7\n",
      "feed/routes.txt": "route_id,agency_id,route_short_name,route_type\nr,a,1,3\n",
    },
    command: ["gtfs-import", "--gtfsPath", "feed", "--sqlitePath", "transit.db"],
  },

  "knex migrates and seeds": {
    programs: ["knex"],
    sql: ORDERS,
    files: {
      ".env": "TOKEN=made-up\n",
      "knexfile.js": `process.loadEnvFile(); module.exports = { client: "pg", connection: process.env.DATABASE_URL };`,
      "migrations/1_totals.js": `
        exports.up = (knex) => knex.schema.createTable("totals", (table) => { table.date("day"); table.integer("sum"); });
        exports.down = (knex) => knex.schema.dropTable("totals");`,
      "seeds/totals.js": `
        exports.seed = async (knex) => knex("totals").insert({ day: "$DAY", ...(await knex("orders").sum("total").first()) });`,
    },
    command: ["sh", "-c", "knex migrate:latest && knex seed:run"],
  },

  "node-pg-migrate copies a table": {
    programs: ["node-pg-migrate"],
    sql: ORDERS,
    files: { "migrations/1700000000000_large.sql": "create table large as select * from orders where total > 10;" },
    command: ["node-pg-migrate", "up"],
  },

  "dbmate migrates": {
    programs: ["dbmate"],
    sql: ORDERS,
    files: {
      "db/migrations/1_large.sql": "-- migrate:up\ncreate table large as select * from orders;\n-- migrate:down\n",
    },
    command: ["dbmate", "--no-dump-schema", "up"],
    hides: { "uncaptured-program:dbmate": /^table |\.sql$/ },
  },

  "pg-boss works off a queue": {
    programs: ["pg-boss"],
    files: {
      "job.mjs": `
        import { PgBoss } from "pg-boss";
        const boss = new PgBoss({ connectionString: process.env.DATABASE_URL, supervise: false, schedule: false });
        await boss.start();
        await boss.createQueue("mail");
        await boss.send("mail", { day: "$DAY" });
        const [job] = await boss.fetch("mail");
        await boss.complete("mail", job.id);
        await boss.stop({ graceful: false });`,
    },
    command: ["node", "job.mjs"],
  },

  "Prisma sums orders": {
    programs: ["@prisma/client", "@prisma/adapter-pg"],
    sql: `${ORDERS}; create table totals (day text primary key, sum int)`,
    files: {
      "schema.prisma": `
        generator client {
          provider = "prisma-client-js"
          output = "./client"
        }
        datasource db {
          provider = "postgresql"
        }
        model orders {
          id Int @id
          total Int
        }
        model totals {
          day String @id
          sum Int
        }`,
      "job.js": `
        const { PrismaPg } = require("@prisma/adapter-pg");
        const { PrismaClient } = require("./client");
        const prisma = new PrismaClient({ adapter: new PrismaPg({ connectionString: process.env.DATABASE_URL }) });
        prisma.orders.aggregate({ _sum: { total: true } })
          .then(({ _sum }) => prisma.totals.create({ data: { day: "$DAY", sum: _sum.total } }))
          .finally(() => prisma.$disconnect());`,
    },
    prepare: "prisma generate",
    command: ["node", "job.js"],
  },

  "mapshaper joins and converts": {
    programs: ["mapshaper"],
    files: { "districts.json": DISTRICTS, "sales-$DAY.csv": SALES },
    prepare: "mkdir out",
    command: ["mapshaper", "districts.json", "-join", "sales-$DAY.csv", "keys=id,id", "-o", "out/sales.shp"],
  },

  "a shell script chains two converters": {
    programs: ["csvtojson", "topojson-server"],
    files: {
      "districts.json": DISTRICTS,
      "sales-$DAY.csv": SALES,
      "night.sh": `
        set -eu
        echo "started $(date)" >> night.log
        csvtojson < sales-$DAY.csv > sales-$DAY.json
        geo2topo districts.json -o districts.topojson | tee -a night.log`,
    },
    command: ["bash", "night.sh"],
  },

  "Eleventy builds a site": {
    programs: ["@11ty/eleventy"],
    files: {
      "package.json": `{ "scripts": { "build": "eleventy" } }`,
      "eleventy.config.js": `module.exports = (config) => { config.addPassthroughCopy("style.css"); };`,
      "_data/cities.json": `["Oslo", "Lima"]`,
      "_includes/page.njk": "<main>{{ content | safe }}</main>",
      "index.md": "---\nlayout: page.njk\n---\n{{ cities | join }} on $DAY",
      "about.md": "# About",
      "style.css": "main { margin: 0 }",
    },
    command: ["npm", "run", "-s", "build"],
  },

  "tar packs and unpacks": {
    programs: ["tar"],
    files: {
      "exports/sales.csv": SALES,
      "exports/districts.json": DISTRICTS,
      "job.mjs": `
        import { mkdirSync } from "node:fs";
        import { create, extract } from "tar";
        await create({ gzip: true, file: "backup-$DAY.tgz" }, ["exports"]);
        mkdirSync("restored");
        await extract({ file: "backup-$DAY.tgz", cwd: "restored" });`,
    },
    command: ["node", "job.mjs"],
  },

  "minio uploads and downloads": {
    programs: ["minio"],
    files: {
      "sales-$DAY.csv": SALES,
      "job.mjs": `
        import { Client } from "minio";
        const { AWS_ENDPOINT_URL, AWS_ACCESS_KEY_ID: accessKey, AWS_SECRET_ACCESS_KEY: secretKey } = process.env;
        const { hostname, port } = new URL(AWS_ENDPOINT_URL);
        const client = new Client({ endPoint: hostname, port: Number(port), useSSL: false, accessKey, secretKey });
        if (!(await client.bucketExists("lake"))) await client.makeBucket("lake");
        await client.fPutObject("lake", "sales/$DAY.csv", "sales-$DAY.csv");
        await client.fGetObject("lake", "sales/$DAY.csv", "copy.csv");`,
    },
    command: ["node", "job.mjs"],
  },

  "sharp makes a thumbnail": {
    programs: ["sharp"],
    files: {
      "job.mjs": `import sharp from "sharp"; await sharp("photo.png").resize(4).toFile("small.png");`,
      "draw.mjs": `
        import sharp from "sharp";
        await sharp({ create: { width: 8, height: 8, channels: 3, background: "red" } }).toFile("photo.png");`,
    },
    prepare: "node draw.mjs",
    command: ["node", "job.mjs"],
    hides: { "uncaptured-driver:sharp": /\.png$/ },
  },

  "level indexes a file": {
    programs: ["level"],
    files: {
      "sales-$DAY.csv": SALES,
      "job.mjs": `
        import { readFileSync } from "node:fs";
        import { Level } from "level";
        const index = new Level("index");
        for (const line of readFileSync("sales-$DAY.csv", "utf8").trim().split("\\n")) await index.put(line[0], line);
        await index.close();`,
    },
    command: ["node", "job.mjs"],
    hides: { "uncaptured-driver:classic-level": /^file index\// },
  },

  "axios and exceljs make a report": {
    programs: ["axios", "exceljs"],
    files: {
      "job.js": `
        const { Workbook } = require("exceljs");
        require("axios").get(process.env.API + "/orders?day=$DAY&key=made-up").then(({ data }) => {
          const book = new Workbook();
          book.addWorksheet("Orders").addRows(data);
          return book.xlsx.writeFile("report-$DAY.xlsx");
        });`,
    },
    command: ["node", "job.js"],
  },

  "got fills a cache in ioredis": {
    programs: ["got", "ioredis"],
    files: {
      "job.mjs": `
        import got from "got";
        import Redis from "ioredis";
        const redis = new Redis(process.env.REDIS_URL);
        await redis.set("orders:$DAY", await got(process.env.API + "/orders").text());
        await redis.quit();`,
    },
    command: ["node", "job.mjs"],
    hides: { "uncaptured-driver:ioredis": /^server / },
  },

  "undici publishes a file": {
    programs: ["undici"],
    files: {
      "sales-$DAY.csv": SALES,
      "job.mjs": `
        import { createReadStream } from "node:fs";
        import { request } from "undici";
        const { body } = await request(process.env.API + "/sales/$DAY", { method: "PUT", body: createReadStream("sales-$DAY.csv") });
        await body.dump();`,
    },
    command: ["node", "job.mjs"],
  },
};
