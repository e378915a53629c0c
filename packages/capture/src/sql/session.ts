import type { SharedTools } from "../kit/driver.js";
import type { SqlCall, SqlLink, SqlSession } from "../kit/sql-session.js";
import { Gate } from "./gate.js";

/** A driver's tools, and two that only sessions have. */
export interface SqlTools extends SharedTools {
  /** The full name of the current step. */
  stepName(): string;
  /** Says that an answer is awaited, and gives the function that says it has come. See kit/owed.ts. */
  owe(giveUp: () => void): () => void;
}

/** What statements mean on one kind of server. To follow one is to record it, and note what it changes for later ones. */
export interface DialectSession {
  readonly database?: string | undefined;
  sending?(text: string, streams: boolean): void;
  /** Gives what must end before a call can be followed, such as the loading of a parser. */
  ready?(call: SqlCall): Promise<unknown> | undefined;
  /** Runs in the call's step. If it gives a promise, the job's result and the next call wait for that. */
  follow(call: SqlCall): Promise<unknown> | undefined;
  closed?(): void;
}

const ignore = () => undefined;

/** What all dialects share: calls are followed in order, each before the job has its result. */
export class Session implements SqlSession {
  readonly #gate = new Gate();
  readonly #tools: SharedTools;
  readonly #dialect: DialectSession;
  readonly #reportFault: (error: unknown) => undefined;
  /** How many calls have ended and are not followed. Any of them may have begun a transaction, so nothing is asked. */
  #unfollowed = 0;
  readonly sending: SqlSession["sending"];

  constructor(tools: SharedTools, link: SqlLink, open: (link: SqlLink) => DialectSession) {
    const { server } = link;
    const isIdle = () => this.#unfollowed === 0 && server?.isIdle() === true;
    this.#dialect = open({ ...link, server: server && { isIdle, ask: (sql) => server.ask(sql) } });
    this.#tools = tools;
    this.#reportFault = tools.guard((error: unknown) => {
      this.#unfollowed++;
      throw error;
    });
    this.sending = tools.guard((text: string, streams?: boolean) => this.#dialect.sending?.(text, streams ?? false));
  }

  get database(): string | undefined {
    return this.#dialect.database;
  }

  get isWaiting(): boolean {
    return !this.#gate.isOpen;
  }

  ran(call: SqlCall, handOver: () => void = ignore): void {
    const inStep = this.#tools.currentStep();
    const follow = () => this.#follow(call);
    this.#unfollowed++;
    this.#gate.pass(() => {
      const following = inStep(() => {
        const ready = this.#dialect.ready?.(call);
        return ready ? ready.then(follow, this.#reportFault) : follow();
      });
      this.#gate.after(following, () => inStep(handOver));
    });
  }

  inTurn(task: () => void): void {
    this.#gate.pass(task);
  }

  closed(): void {
    this.#gate.pass(this.#tools.guard(() => this.#dialect.closed?.()));
  }

  /** It neither throws nor rejects. */
  #follow(call: SqlCall): Promise<unknown> | undefined {
    this.#unfollowed--;
    try {
      return this.#dialect.follow(call)?.catch(this.#reportFault);
    } catch (error) {
      this.#reportFault(error);
      return;
    }
  }
}
