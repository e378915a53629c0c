// Works out each product's revenue from the orders and an API's price list.
import pg from "pg";

const db = new pg.Client(process.env.DATABASE_URL);
await db.connect();

const response = await fetch(`${process.env.API_URL}/prices`);
const prices = await response.text();
await db.query(
  `INSERT INTO revenue
   SELECT product, sum(quantity * price::int) FROM orders JOIN json_each_text($1) AS p (product, price) USING (product)
   GROUP BY product`,
  [prices],
);
await db.end();
