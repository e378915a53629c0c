import { type PostgresServer, startPostgresServer } from "@lineage/postgres-server";
import { checkExamples, examplesIn, pages } from "../../dev/doc-tests/test/examples";

let server: PostgresServer;
beforeAll(async () => {
  server = await startPostgresServer();
  await server.sql("CREATE DATABASE shop");
});
afterAll(() => server?.stop());

test.each(pages.filter((page) => examplesIn(page, "postgres").length))("the examples in %s run as shown", (page) => {
  checkExamples(page, "postgres", { PGHOST: server.host, PGPORT: server.port, PGUSER: "postgres", PGDATABASE: "shop" });
});
