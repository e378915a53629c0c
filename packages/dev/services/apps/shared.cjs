// What every service here has: a small pool, and a way to tell its port.
const { Pool } = require("pg");

const pool = new Pool({ connectionString: process.env.DATABASE_URL, max: 2 });

const waiting = [];
let timer;

module.exports = {
  pool,
  read: (table) => pool.query(`select * from public.${table}`),
  write: (table) => pool.query(`insert into public.${table} values (1)`),
  /** Calls back in the context of whoever called first, as a shared connection with no driver does. */
  throughSharedClient(callback) {
    waiting.push(callback);
    timer ??= setInterval(() => waiting.splice(0).forEach((each) => each()), 1);
  },
  announce: (server) => console.log(server.address().port),
};
