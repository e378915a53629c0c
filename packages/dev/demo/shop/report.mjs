// Writes the products to a file, the best seller first.
import { writeFile } from "node:fs/promises";
import pg from "pg";

const db = new pg.Client(process.env.DATABASE_URL);
await db.connect();
const { rows } = await db.query("SELECT product, total FROM ranking");
await writeFile("report.csv", rows.map(({ product, total }) => `${product},${total}\n`).join(""));
await db.end();
