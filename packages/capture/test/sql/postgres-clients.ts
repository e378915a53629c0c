/** The PostgreSQL clients that are tested, by the name under which each is installed. */
export const CLIENTS = ["pg", "pg-oldest", "postgres", "postgres-3"];

/** Installs a client under the name by which a job imports it. */
export const aliasesOf = (client: string) => ({ [client.startsWith("pg") ? "pg" : "postgres"]: client });

const PG = `
  import pg from "pg";
  function open({ max = 1, ssl, url = process.env.DATABASE_URL } = {}) {
    const pool = new pg.Pool({ connectionString: url, max, ssl: ssl && { rejectUnauthorized: false } });
    const queryOn = (client) => async (text, values) => (await client.query(text, values)).rows;
    async function reserve() {
      const client = await pool.connect();
      return { query: queryOn(client), release: () => client.release() };
    }
    async function transaction(work) {
      const { query, release } = await reserve();
      await query("BEGIN");
      await work(query);
      await query("COMMIT");
      release();
    }
    return { query: queryOn(pool), reserve, transaction, end: () => pool.end() };
  }`;

const POSTGRES = `
  import postgres from "postgres";
  function open({ max = 1, ssl, url = process.env.DATABASE_URL, ...rest } = {}) {
    const sql = postgres(url, { max, ssl: ssl && "require", prepare: false, onnotice() {}, ...rest });
    const queryOn = (each) => async (text, values = []) => [...(await each.unsafe(text, values))];
    async function reserve() {
      const reserved = await sql.reserve();
      return { query: queryOn(reserved), release: () => reserved.release() };
    }
    const transaction = (work) => sql.begin((inside) => work(queryOn(inside)));
    return { query: queryOn(sql), reserve, transaction, end: () => sql.end() };
  }`;

/** An ES module in which `open(settings)` gives a pool with `query`, `reserve`, `transaction` and `end`. */
export const clientJob = (client: string, body: string) => `${client.startsWith("pg") ? PG : POSTGRES}\n${body}`;
