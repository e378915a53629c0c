import { join } from "node:path";
import type { Driver, DriverTools } from "../../index.js";
import { keepStepOfCallback } from "../shared/pool-callbacks.js";
import type { Command, Connection, Packet, QueryClass } from "./types.js";
import { ConnectionWatch, type Sent, sentCommands } from "./watch.js";

const VERSIONS = "^3.0.0";

const watches = new WeakMap<object, ConnectionWatch>();

/** Later versions keep their methods in a base class, which pooled connections share. */
function ownerOf(method: string, { prototype }: { prototype: object }): object {
  let owner = prototype;
  while (!Object.hasOwn(owner, method)) owner = Object.getPrototypeOf(owner) as object;
  return owner;
}

function patchConnection(Connection: { prototype: object }, tools: DriverTools): void {
  const Query = () => module.require(join(tools.folder, "lib/commands/query.js")) as QueryClass;
  const add = tools.guard((connection: Connection, command: Command) => {
    let watch = watches.get(connection);
    if (!watch) {
      watch = new ConnectionWatch(tools, connection, Query, command.constructor.name === "ClientHandshake");
      watches.set(connection, watch);
      tools.claimConnection(connection.stream);
    }
    watch.add(command);
  });
  tools.wrap(ownerOf("addCommand", Connection), "addCommand", (original) => {
    return function (...args) {
      add(this as Connection, args[0] as Command);
      return original.apply(this, args);
    };
  });
}

/** Each packet from the server goes to its command through `execute`, which is made to run in the caller's step. */
function patchCommand(Command: { prototype: object }, tools: DriverTools): void {
  const isPutOff = tools.guard((command: Command, sent: Sent) => sent.watch.starting(command, sent));
  const receive = tools.guard((packet: Packet, command: Command, sent: Sent) =>
    sent.watch.received(packet, command, sent),
  );
  tools.wrap(Command.prototype, "execute", (original) => {
    return function (...args) {
      const command = this as Command;
      const sent = sentCommands.get(command);
      if (!sent) return original.apply(command, args);
      const packet = args[0] as Packet | undefined;
      return sent.inStep(() => {
        if (packet) receive(packet, command, sent);
        else if (!command.next && isPutOff(command, sent)) return false;
        return original.apply(command, args);
      });
    };
  });
}

function patchPool(Pool: { prototype: object }, tools: DriverTools): void {
  keepStepOfCallback(tools, ownerOf("getConnection", Pool), "getConnection");
}

export const driver: Driver = {
  name: "mysql2",
  hooks: [
    { package: "mysql2", versions: VERSIONS, file: "lib/connection.js", patch: patchConnection },
    { package: "mysql2", versions: VERSIONS, file: "lib/commands/command.js", patch: patchCommand },
    { package: "mysql2", versions: VERSIONS, file: "lib/pool.js", patch: patchPool },
  ],
};
