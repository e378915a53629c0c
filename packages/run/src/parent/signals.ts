import { type ChildProcess, spawn } from "node:child_process";
import { stateOf } from "./processes.js";

const PASSED_ON: NodeJS.Signals[] = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGUSR1", "SIGUSR2", "SIGALRM"];

/**
 * Tells whether a signal was sent to this process alone, or to its whole group, as Ctrl-C is. In the second case the job
 * has it already, and many jobs take a second Ctrl-C for an order to quit without cleaning up.
 *
 * Node does not say who sent a signal. So an idle `cat` waits in the group: a signal to the group kills it, and after one
 * to this process alone it lives to end when it is told to.
 */
class GroupSignalProbe {
  readonly #cat = spawn("cat", { stdio: ["pipe", "ignore", "ignore"] });
  readonly #death = new Promise<NodeJS.Signals | null>((resolve) => {
    this.#cat.on("error", () => resolve(null));
    this.#cat.on("exit", (_code, signal) => resolve(signal));
  });

  constructor() {
    // Writing to a dead `cat` fails, and its death is the answer.
    this.#cat.stdin.on("error", () => undefined);
  }

  /** The signal that has killed the probe, or null if none has. It can be asked once. */
  ask(): Promise<NodeJS.Signals | null> {
    this.dismiss();
    return this.#death;
  }

  /** With its input closed, a living `cat` ends by itself. */
  dismiss(): void {
    this.#cat.stdin.end();
  }
}

/** Keeps this process alive through signals, and sees that the job gets each one once. */
export class SignalRelay {
  /** The signals that have come. */
  readonly received = new Set<NodeJS.Signals>();
  #job: ChildProcess | undefined;
  // On Windows, the console gives Ctrl-C to every process in it, and there are no other signals to pass on.
  #probe = process.platform === "win32" ? undefined : new GroupSignalProbe();

  readonly #relay = (signal: NodeJS.Signals): void => {
    this.received.add(signal);
    const probe = this.#probe;
    if (!probe) return;
    this.#probe = new GroupSignalProbe();
    void probe.ask().then((killedBy) => {
      if (killedBy !== signal) this.#job?.kill(signal);
    });
  };

  /**
   * At a readline prompt, Ctrl-Z is a key, and the job then stops only itself. The shell is waiting for this process, and
   * would never take the terminal back.
   */
  readonly #stopWithJob = (): void => {
    if (this.#isJobStopped() && stateOf("self")?.isInForeground) process.kill(process.pid, "SIGTSTP");
  };

  readonly #continueJob = (): void => {
    if (this.#isJobStopped()) this.#job?.kill("SIGCONT");
  };

  #isJobStopped(): boolean {
    const pid = this.#job?.pid;
    return pid !== undefined && stateOf(pid)?.isStopped === true;
  }

  constructor() {
    for (const signal of PASSED_ON) process.on(signal, this.#relay);
    process.on("SIGCHLD", this.#stopWithJob).on("SIGCONT", this.#continueJob);
  }

  passTo(job: ChildProcess): void {
    this.#job = job;
  }

  /** From now on a signal ends this process, as it does any other. */
  stop(): void {
    for (const signal of PASSED_ON) process.off(signal, this.#relay);
    process.off("SIGCHLD", this.#stopWithJob).off("SIGCONT", this.#continueJob);
    this.#probe?.dismiss();
    this.#probe = undefined;
  }
}
