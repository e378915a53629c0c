import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const DAYS = 365;

export const PRICES = { kettle: 30, mug: 8, teapot: 21 };

export const SCHEMA = `
  CREATE TABLE orders (day date, product text, quantity int);
  CREATE TABLE revenue (product text, total int);
  CREATE VIEW ranking AS SELECT product, total FROM revenue ORDER BY total DESC`;

/** It is inside this package, so that the scripts find `pg`. */
export const folder = fileURLToPath(new URL("../.cache/shop", import.meta.url));

/** Lays out the shop afresh: its scripts, and a year of orders in dated folders. */
export function createShop() {
  rmSync(folder, { recursive: true, force: true });
  cpSync(fileURLToPath(new URL("../shop", import.meta.url)), folder, { recursive: true });

  for (let day = 1; day <= DAYS; day++) {
    const date = new Date(Date.UTC(2025, 0, day)).toISOString().slice(0, 10);
    const orders = Object.keys(PRICES).map((product, index) => ({ product, quantity: 1 + (day % (index + 2)) }));
    mkdirSync(join(folder, "exports/orders", date), { recursive: true });
    writeFileSync(join(folder, "exports/orders", date, "orders.json"), JSON.stringify(orders));
  }

  // The servers have other ports each time. An alias gives each one name, as it would behind a tunnel.
  const aliases = {
    "postgres://127.0.0.1:*/postgres": "postgres://db/shop",
    "http://127.0.0.1:*": "https://prices.example",
  };
  const config = { namespace: "shop", rules: { aliases } };
  writeFileSync(join(folder, "lineage.config.json"), JSON.stringify(config, null, 2));
  // This is found before the one in the user's home, which may name a real catalog.
  writeFileSync(join(folder, "openlineage.yml"), "");
}
