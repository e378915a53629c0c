// Loads each day's orders into PostgreSQL.
import { readdir, readFile } from "node:fs/promises";
import pg from "pg";

const db = new pg.Client(process.env.DATABASE_URL);
await db.connect();

for (const day of await readdir("exports/orders")) {
  const orders = await readFile(`exports/orders/${day}/orders.json`, "utf8");
  await db.query(
    "INSERT INTO orders SELECT $1, product, quantity FROM json_to_recordset($2) AS o (product text, quantity int)",
    [day, orders],
  );
}
await db.end();
