import { Lineage } from "@lineage/core";
import { createRecorder } from "@lineage/datasets";
import { type RunEvent, toRunEvents, trackRun } from "@lineage/openlineage";
import { sumRevenue } from "../test/structure-support";
import { job, memoryTransport, reportOf, runId } from "../test/support";

const { read, write } = createRecorder();

function touch() {
  for (let i = 0; i < 200; i++) read(`s3://vault/scans/${i}.png`);
  read("postgres://pg.test/shop", "invoices");
  write("bq://shop.ledger.invoices");
  write('/srv/out/"größe" 𝒳.txt');
  Lineage.getSinks().add(["no name"]);
}

/** Events of every type, bare and with every facet, whole and split. */
export async function everyEvent(): Promise<RunEvent[]> {
  const transport = memoryTransport();
  const options = { job, transport, onProblem() {} };
  await trackRun(options, () => {});
  await trackRun({ ...options, limits: { links: 1 } }, touch);
  await trackRun({ ...options, parent: { job, runId }, sendErrorMessage: true }, async (_, run) => {
    touch();
    await run.flush();
    throw new Error("disk\nfull");
  }).catch(() => {});
  const facets = { runFacets: { team_shift: { night: true } }, jobFacets: { team_owner: { name: "billing" } } };
  await trackRun({ ...options, ...facets, steps: true, streaming: true }, (metrics) => metrics.step("Copy", touch));
  await trackRun(options, sumRevenue);
  const others = (["ABORT", "OTHER"] as const).flatMap((eventType) =>
    toRunEvents(reportOf(touch), { ...options, eventType }),
  );
  return [...transport.events, ...others];
}
