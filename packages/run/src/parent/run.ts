import { join } from "node:path";
import { captureOptionsOf, type Config, findConfig } from "@lineage/capture/internal";
import { type LineageReport, MetricsSnapshot, type Problem } from "@lineage/core";
import type { OutputStatistics } from "@lineage/openlineage";
import {
  childEnvironment,
  LISTING_LIMITS,
  LOCAL_FILE,
  MAX_TABLES,
  type OpenRun,
  type RunReport,
  startRun,
  toRunReport,
} from "@lineage/openlineage/internal";
import { isInRun } from "../environment.js";
import type { LeftOut } from "../left-out.js";
import { type Command, otherProgramOf } from "../programs.js";
import { DEFAULT_RULES } from "../rules.js";
import { withDeclared } from "./declared.js";
import { commandDropsCapture, gapsOf } from "./gaps.js";
import { jobNameOf } from "./job-name.js";
import { type Ending, runJob } from "./job.js";
import { SignalRelay } from "./signals.js";
import { type Gathered, Spool } from "./spool.js";

/** How a command's run is named and sent. The rest is in the nearest `lineage.config.json`. */
export interface RunCommandOptions {
  /** The job's name. The default is that of the command's script. */
  job?: string | undefined;
  /** The job's namespace. The default is `OPENLINEAGE_NAMESPACE`, then the config's, then `default`. */
  namespace?: string | undefined;
  /** Sends each step as a child run. The default is the config's. */
  steps?: boolean | undefined;
  /** Gets the first problem that keeps lineage from being written or sent, as it happens. */
  onTrouble?: (problem: Problem) => void;
}

/** What a command's run has found. */
export interface RunOutcome {
  /** The job's name. */
  job: string;
  /** How the command ended. */
  ending: Ending;
  /** What it read and wrote. */
  report: LineageReport;
  /** How much each step wrote to each output, where that is known. It is empty unless the command succeeded. */
  statistics: OutputStatistics[];
  /** The files that it used and that are no data. */
  leftOut: LeftOut;
  /** Its problems that have a message, other than those that are for `onTrouble`. */
  problems: Problem[];
  /** How many Node processes of the job were seen. */
  processes: number;
  /** How many other runs were started under this one. Each has its own datasets. */
  childRuns: number;
  /** The programs other than Node that it started. */
  programs: string[];
}

/** The problems that mean that lineage cannot be written or sent. */
const TROUBLE = new Set(["openlineage-bad-config", "openlineage-gave-up", "openlineage-send-failed", "spool-failed"]);

/** New datasets are looked for after a quarter of the time that the job has run, within these limits. */
const LOOK_AFTER_MS = { least: 2000, most: 60_000 };

const NOTHING: Gathered = {
  results: MetricsSnapshot.merge([]),
  committed: new Map(),
  attempts: new Map(),
  statistics: [],
  leftOut: { files: [], more: false },
  problems: [],
  processes: 0,
  childRuns: 0,
  programs: [],
};

/** The environment outranks the config, unless it only holds what an outer `lineage run` has put there. */
function namespaceOf(options: RunCommandOptions, config: Config): string | undefined {
  const isSetOutside = Boolean(process.env.OPENLINEAGE_NAMESPACE) && !isInRun();
  return options.namespace ?? (isSetOutside ? undefined : config.namespace);
}

function toReport({ results, committed, attempts, problems }: Gathered, ended: boolean, openRun: OpenRun): RunReport {
  const report = toRunReport(results, { ended, listTables: true, steps: openRun.hasSteps });
  const all = [...report.problems, ...problems].map(({ step, code }) => [`${step}\0${code}`, { step, code }] as const);
  return { ...report, committed, attempts, problems: [...new Map(all).values()] };
}

function openSpool(config: Config, openRun: OpenRun): Spool | undefined {
  try {
    const tableLimits = { ...LISTING_LIMITS, bound: MAX_TABLES };
    const options = { ...captureOptionsOf(config), rules: { ...DEFAULT_RULES, ...config.rules } };
    return new Spool({ options, tableLimits });
  } catch (error) {
    const message = `The job runs without capture, because no temporary folder can be made (${(error as NodeJS.ErrnoException).code ?? "error"}).`;
    openRun.reportProblem({ code: "spool-failed", message });
    return undefined;
  }
}

/** Sends RUNNING whenever there are new datasets. Gives the function that stops it. */
function reportProgress(spool: Spool, openRun: OpenRun): () => void {
  const startMs = performance.now();
  let sent = "[[],[]]";
  let timer = setTimeout(look, LOOK_AFTER_MS.least);

  function look(): void {
    const report = toReport(spool.gather(false), false, openRun);
    const datasets = JSON.stringify([report.sources, report.sinks]);
    if (datasets !== sent) void openRun.flush(() => report);
    sent = datasets;
    const waitMs = (performance.now() - startMs) / 4;
    timer = setTimeout(look, Math.min(Math.max(waitMs, LOOK_AFTER_MS.least), LOOK_AFTER_MS.most));
  }
  return () => clearTimeout(timer);
}

/**
 * Runs a command as one OpenLineage run, as `lineage run` does: in this process's folder and environment, and with its
 * standard streams. Until the run has ended, the signals that this process gets go to the command.
 *
 * @throws An error that names a mistake in the config, as a rejection and before the command starts.
 */
export async function runCommand(command: Command, options: RunCommandOptions = {}): Promise<RunOutcome> {
  const folder = process.cwd();
  const config = findConfig(folder);
  const dropsCapture = commandDropsCapture(command);

  const ownProblems: Problem[] = [];
  let warned = false;
  const openRun = startRun({
    ...config.events,
    producer: config.producer,
    steps: options.steps ?? config.events.steps,
    job: { name: options.job ?? jobNameOf(command), namespace: namespaceOf(options, config) },
    localFile: join(folder, LOCAL_FILE),
    onProblem(problem) {
      if (!TROUBLE.has(problem.code)) {
        // Each event meets the same problems again.
        if (!ownProblems.some(({ code }) => code === problem.code)) ownProblems.push(problem);
      } else if (!warned) {
        warned = true;
        options.onTrouble?.(problem);
      }
    },
  });

  const signals = new SignalRelay();
  const spool = openSpool(config, openRun);
  const stopProgress = spool && reportProgress(spool, openRun);
  const ending = await runJob(
    command,
    { ...process.env, ...childEnvironment(openRun), ...spool?.variables() },
    signals,
  );
  stopProgress?.();

  const seen = spool?.gather(true) ?? NOTHING;
  const told = ending.started ? withDeclared(seen, config, openRun.job.name) : seen;
  const program = ending.started ? otherProgramOf(command) : undefined;
  const gathered = { ...told, programs: [...new Set([program ?? [], told.programs].flat())] };
  spool?.remove();
  for (const gap of gapsOf(gathered, ending, dropsCapture)) openRun.reportProblem(gap);
  const damage = gathered.problems.find(({ code }) => code === "spool-failed");
  if (damage) openRun.reportProblem(damage);
  // A job that failed may have rolled back what it counted.
  const statistics = ending.eventType === "COMPLETE" ? gathered.statistics : [];
  const report = { ...toReport(gathered, true, openRun), statistics };
  const errorMessage = ending.eventType === "COMPLETE" ? undefined : `The job ${ending.text}.`;
  // The end is sent before signals are let through: a scheduler often sends a second one right after the first.
  await openRun.end(ending.eventType, () => report, errorMessage);
  signals.stop();

  const { processes, childRuns, programs, leftOut } = gathered;
  const problems = [...gathered.problems, ...ownProblems].map(({ code, message }) => ({ code, message }));
  return { job: openRun.job.name, ending, report, statistics, leftOut, problems, processes, childRuns, programs };
}
