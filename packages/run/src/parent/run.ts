import { dirname, join } from "node:path";
import { captureOptionsOf, type Config, findConfig } from "@lineage/capture/internal";
import type { LineageReport, Problem } from "@lineage/core";
import type { OutputStatistics } from "@lineage/openlineage";
import {
  childEnvironment,
  isDisabled as sendsNothing,
  LISTING_LIMITS,
  LOCAL_FILE,
  MAX_TABLES,
  type OpenRun,
  startRun,
  toRunReport,
} from "@lineage/openlineage/internal";
import { isDisabled, isInRun } from "../environment.js";
import type { LeftOut } from "../left-out.js";
import { usesPermissions } from "../permission.js";
import type { Command } from "../programs.js";
import { inspect } from "../programs/inspect.js";
import { DEFAULT_RULES } from "../rules.js";
import { withDeclared } from "./declared.js";
import { withGaps } from "./gaps.js";
import { jobNameOf } from "./job-name.js";
import { type Ending, runJob } from "./job.js";
import { claimKilledRuns, noteRunning } from "./killed-runs.js";
import { endKilledRun } from "./late-end.js";
import { News } from "./news.js";
import { workingFolder } from "./processes.js";
import { NOTHING, toReport } from "./report.js";
import { SignalRelay } from "./signals.js";
import { makeSpoolFolder } from "./spool-folder.js";
import { Spool } from "./spool.js";

/** How a command's run is named and sent. The rest is in the nearest `lineage.config.json`. */
export interface RunCommandOptions {
  /** The job's name. The default is that of the command's script. */
  job?: string | undefined;
  /** The job's namespace. The default is `OPENLINEAGE_NAMESPACE`, then the config's, then `default`. */
  namespace?: string | undefined;
  /** Sends each step as a child run. The default is the config's. */
  steps?: boolean | undefined;
  /**
   * Descriptors past 2 for the command to take over, each under its own number, such as those of `inheritedDescriptors`.
   * They are closed in this process.
   */
  descriptors?: readonly number[] | undefined;
  /** Gets the first problem that keeps lineage from being written or sent, as it happens. */
  onTrouble?: (problem: Problem) => void;
}

/** What a command's run has found. */
export interface RunOutcome {
  /** The job's name. */
  job: string;
  /** The folder that it ran in, or undefined if that had been deleted. */
  folder: string | undefined;
  /** How the command ended. */
  ending: Ending;
  /** Whether `LINEAGE_DISABLED` was `true`, so that nothing was captured or sent. */
  disabled: boolean;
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

/** The environment outranks the config, unless it only holds what an outer `lineage run` has put there. */
function namespaceOf(options: RunCommandOptions, config: Config): string | undefined {
  const isSetOutside = Boolean(process.env.OPENLINEAGE_NAMESPACE) && !isInRun();
  return options.namespace ?? (isSetOutside ? undefined : config.namespace);
}

function openSpool(config: Config, steps: boolean, openRun: OpenRun): Spool | undefined {
  try {
    const tableLimits = { ...LISTING_LIMITS, bound: MAX_TABLES };
    const options = { ...captureOptionsOf(config), rules: { ...DEFAULT_RULES, ...config.rules } };
    return new Spool(makeSpoolFolder({ options, tableLimits, steps }));
  } catch (error) {
    const message = `The job runs without capture, because no temporary folder can be made (${(error as NodeJS.ErrnoException).code ?? "error"}).`;
    openRun.reportProblem({ code: "spool-failed", message });
    return undefined;
  }
}

/** Sends RUNNING whenever there is news. Gives the function that stops it. */
function reportProgress(spool: Spool, openRun: OpenRun): () => void {
  const startMs = performance.now();
  const news = new News(openRun.hasSteps);
  let timer = setTimeout(look, LOOK_AFTER_MS.least);

  function look(): void {
    const report = toReport(spool.gather(false), false, openRun);
    if (news.take(report)) void openRun.flush(() => report);
    const waitMs = (performance.now() - startMs) / 4;
    timer = setTimeout(look, Math.min(Math.max(waitMs, LOOK_AFTER_MS.least), LOOK_AFTER_MS.most));
  }
  return () => clearTimeout(timer);
}

async function runUncaptured(command: Command, options: RunCommandOptions, signals: SignalRelay): Promise<RunOutcome> {
  const job = options.job ?? jobNameOf(command);
  const folder = workingFolder();
  const ending = await runJob(command, { env: process.env, signals, descriptors: options.descriptors ?? [] });
  const { results, statistics, leftOut, problems, processes, childRuns, programs } = NOTHING;
  const report = toRunReport(results, { ended: true, listTables: true, steps: false });
  return { job, folder, ending, disabled: true, report, statistics, leftOut, problems, processes, childRuns, programs };
}

/**
 * Runs a command as one OpenLineage run, as `lineage run` does: in this process's folder and environment, and with its
 * standard streams. Until the run has ended, the signals that this process gets go to the command.
 *
 * @throws An error that names a mistake in the config, as a rejection and before the command starts.
 */
export async function runCommand(command: Command, options: RunCommandOptions = {}): Promise<RunOutcome> {
  const run = isDisabled() ? runUncaptured : runCaptured;
  const signals = new SignalRelay();
  try {
    return await run(command, options, signals);
  } finally {
    // A relay that is left would keep this process alive for ever.
    signals.stop();
  }
}

async function runCaptured(command: Command, options: RunCommandOptions, signals: SignalRelay): Promise<RunOutcome> {
  const folder = workingFolder();
  // The shell still knows where a deleted folder was, and so which config was above it.
  const config = findConfig(folder ?? (process.env.PWD?.startsWith("/") ? process.env.PWD : "/"));
  const localFile = join(folder ?? ".", LOCAL_FILE);
  const steps = options.steps ?? config.events.steps ?? false;
  const findings = inspect(command, { cwd: folder ?? "/", path: process.env.PATH });
  const isUnderPermissions = usesPermissions(command, process.env);

  const ownProblems: Problem[] = [];
  let warned = false;
  function warnOnce(problem: Problem): void {
    if (warned || !TROUBLE.has(problem.code)) return;
    warned = true;
    options.onTrouble?.(problem);
  }

  const sending = { ...config.events, producer: config.producer, localFile };
  const keepsNotes = !sendsNothing();
  // They end before this run starts, so that it is the job's latest.
  const killedRuns = keepsNotes ? claimKilledRuns(dirname(localFile)) : [];
  const lateEnds = killedRuns.map((killed) => endKilledRun(killed, { ...sending, onProblem: warnOnce }));

  const openRun = startRun({
    ...sending,
    steps,
    job: { name: options.job ?? jobNameOf(command), namespace: namespaceOf(options, config) },
    onProblem(problem) {
      warnOnce(problem);
      // Each event meets the same problems again.
      const isKnown = TROUBLE.has(problem.code) || ownProblems.some(({ code }) => code === problem.code);
      if (!isKnown) ownProblems.push(problem);
    },
  });

  const spool = isUnderPermissions ? undefined : openSpool(config, steps, openRun);
  const stopProgress = spool && reportProgress(spool, openRun);
  let removeNote: (() => void) | undefined;
  // Nothing is awaited before this: see `release` in descriptors.ts.
  const ending = await runJob(command, {
    env: { ...process.env, ...childEnvironment(openRun), ...spool?.variables() },
    signals,
    descriptors: options.descriptors ?? [],
    onStart(pid) {
      const { job, runId, parent } = openRun;
      if (keepsNotes)
        removeNote = noteRunning(dirname(localFile), { job, runId, parent, steps, spool: spool?.folder }, pid);
    },
  });
  stopProgress?.();

  const seen = spool?.gather(true) ?? NOTHING;
  const told = withDeclared(seen, config, openRun.job.name);
  const gathered = ending.started ? withGaps(told, { ...findings, isUnderPermissions }) : seen;
  const damage = gathered.problems.find(({ code }) => code === "spool-failed");
  if (damage) openRun.reportProblem(damage);
  // A job that failed may have rolled back what it counted.
  const statistics = ending.eventType === "COMPLETE" ? gathered.statistics : [];
  const report = { ...toReport(gathered, true, openRun), statistics };
  const errorMessage = ending.eventType === "COMPLETE" ? undefined : `The job ${ending.text}.`;
  // The end is sent before signals are let through: a scheduler often sends a second one right after the first.
  await Promise.all([openRun.end(ending.eventType, () => report, errorMessage), ...lateEnds]);
  removeNote?.();
  spool?.remove();

  const { processes, childRuns, programs, leftOut } = gathered;
  const problems = [...gathered.problems, ...ownProblems].map(({ code, message }) => ({ code, message }));
  const found = { report, statistics, leftOut, problems, processes, childRuns, programs };
  return { job: openRun.job.name, folder, ending, disabled: false, ...found };
}
