import type { SharedTools, Touch } from "../kit/driver.js";
import type { SqlCall, SqlSession } from "../kit/sql-session.js";
import { Gate } from "./gate.js";
import type { Table, Touched } from "./tables.js";

type Ask = Parameters<SqlSession["connected"]>[0];

/** What statements mean on one kind of server. To follow one is to note what it changes for those after it. */
export interface DialectSession {
  readonly database?: string | undefined;
  /** Gets each call only once the one before has its answer. */
  follow(call: SqlCall): Touched | Promise<Touched>;
  /** Gives nothing for a table that is no dataset, or has no name. */
  touchOf(table: Table): Touch | undefined;
  failedLater?(): void;
  /** Gives what to wait for before the job gets a new connection. */
  connected?(ask: Ask, patienceMs: number): Promise<unknown> | undefined;
}

const ignore = () => undefined;

/** What all dialects share: a call's names are recorded in its step, before the job has its result. */
export class Session implements SqlSession {
  readonly #gate = new Gate();
  readonly #tools: SharedTools;
  readonly #dialect: DialectSession;
  readonly #reportFault: (error: unknown) => void;

  constructor(tools: SharedTools, dialect: DialectSession) {
    this.#tools = tools;
    this.#dialect = dialect;
    this.#reportFault = tools.guard((error: unknown) => {
      throw error;
    });
  }

  get database(): string | undefined {
    return this.#dialect.database;
  }

  get isWaiting(): boolean {
    return !this.#gate.isOpen;
  }

  ran(call: SqlCall, handOver: () => void = ignore): void {
    const inStep = this.#tools.currentStep();
    const handOverInStep = () => inStep(handOver);
    this.#gate.pass(() => {
      const recording = inStep(() => this.#follow(call));
      this.#gate.after(recording, handOverInStep);
    });
  }

  failedLater(): void {
    this.#gate.pass(() => this.#dialect.failedLater?.());
  }

  inTurn(task: () => void): void {
    this.#gate.pass(task);
  }

  connected(ask: Ask, patienceMs: number, handOver: () => void): void {
    const answered = this.#tools.guard(() => this.#dialect.connected?.(ask, patienceMs))();
    this.#gate.after(answered, handOver);
  }

  /** Gives a promise if the names have to wait. It neither throws nor rejects. */
  #follow(call: SqlCall): Promise<unknown> | undefined {
    try {
      const touched = this.#dialect.follow(call);
      if (touched instanceof Promise) return touched.then((each) => this.#use(call, each)).catch(this.#reportFault);
      this.#use(call, touched);
    } catch (error) {
      this.#reportFault(error);
    }
    return undefined;
  }

  #use({ recordWhen }: SqlCall, touched: Touched): void {
    if (recordWhen) recordWhen(this.#tools.bind(() => this.#record(touched)));
    else this.#record(touched);
  }

  #record({ reads, writes, problems }: Touched): void {
    this.#tools.record({ reads: this.#touchesOf(reads), writes: this.#touchesOf(writes) });
    for (const { code, message } of problems) this.#tools.problem(code, message);
  }

  #touchesOf(tables: readonly Table[]): Touch[] {
    return tables.map((table) => this.#dialect.touchOf(table)).filter((touch) => touch !== undefined);
  }
}
