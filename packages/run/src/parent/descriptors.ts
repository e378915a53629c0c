import { closeSync, constants, existsSync, lstatSync, readdirSync, realpathSync } from "node:fs";
import { SPOOL_VARIABLE } from "../environment.js";
import { readProc, readProcLink } from "./processes.js";

interface Descriptor {
  number: number;
  /** Such as `/srv/lock`, `pipe:[1234]` or `anon_inode:[eventpoll]`. */
  target: string;
  isWritable: boolean;
}

function descriptorsOf(pid: number | "self"): Descriptor[] {
  try {
    return readdirSync(`/proc/${pid}/fd`).flatMap((name) => {
      const target = readProcLink(`${pid}/fd/${name}`);
      const link = lstatSync(`/proc/${pid}/fd/${name}`, { throwIfNoEntry: false });
      if (target === undefined || !link) return [];
      return { number: Number(name), target, isWritable: (link.mode & constants.S_IWUSR) !== 0 };
    });
  } catch {
    // The process is another user's, or this is not Linux.
    return [];
  }
}

const CLOSE_ON_EXEC = 0o2000000;

function holdsCertificates(path: string): boolean {
  const named = [process.env.NODE_EXTRA_CA_CERTS, process.env.SSL_CERT_FILE];
  const isNamed = named.some((file) => file && existsSync(file) && realpathSync(file) === path);
  return isNamed || /\/(?:ssl|pki|ca-certificates)\//.test(path);
}

function closesOnExec(number: number): boolean {
  // Such as "flags:  02100000", in octal.
  const [, flags = "0"] = /^flags:\s*(\d+)/m.exec(readProc(`self/fdinfo/${number}`) ?? "") ?? [];
  return (parseInt(flags, 8) & CLOSE_ON_EXEC) !== 0;
}

/**
 * Node 24 reads certificates in a thread as it starts, so their file may be open for a moment. Its number will soon be
 * another file's. Node marks the low descriptors that it inherits to close on exec, and OpenSSL does not mark its own.
 * So the 9 of `lineage run -- node job.js 9<ca.crt` is the job's, and an unmarked 17 on the same file is not.
 */
function belongsToOpenSsl({ number, target, isWritable }: Descriptor): boolean {
  if (isWritable || !holdsCertificates(target)) return false;
  if (!closesOnExec(number)) return true;
  // The mark may be that of a file which has taken the number since it was listed.
  const isReused = readProcLink(`self/fd/${number}`) !== target;
  return isReused;
}

/**
 * The descriptors past 2 that this process was started with, such as the 9 of `9>lock`, or its IPC channel. Call it before
 * the process opens anything, its standard streams included. It finds them only on Linux.
 */
export function inheritedDescriptors(): number[] {
  const all = descriptorsOf("self");
  const spool = process.env[SPOOL_VARIABLE];
  let ofParent: Descriptor[] | undefined;

  function isOwn({ target, isWritable }: Descriptor): boolean {
    if (target.startsWith("anon_inode:") || (spool && target.startsWith(`${spool}/`))) return true;
    // Node holds both ends of its own pipes. So does a recipe of `make -j`, but then make holds them too.
    const hasOtherEnd = all.some((other) => other.target === target && other.isWritable !== isWritable);
    if (!target.startsWith("pipe:") || !hasOtherEnd) return false;
    ofParent ??= descriptorsOf(process.ppid);
    return !ofParent.some((other) => other.target === target);
  }
  return all.filter((each) => each.number > 2 && !isOwn(each) && !belongsToOpenSsl(each)).map(({ number }) => number);
}

/** The descriptors that arguments name, as the shell's `<(gunzip -c a.gz)` does. */
function namedIn(args: readonly string[]): number[] {
  return args.flatMap((argument) => {
    const [path, number] = /\/(?:dev|proc\/self)\/fd\/(\d{1,3})$/.exec(argument) ?? [];
    return path !== undefined && Number(number) > 2 && existsSync(path) ? Number(number) : [];
  });
}

/** The `stdio` of a command that has this process's standard streams, and each descriptor under its own number. */
export function streamsFor(args: readonly string[], given: readonly number[]): ("inherit" | "ignore" | number)[] {
  const streams: ("inherit" | "ignore" | number)[] = ["inherit", "inherit", "inherit"];
  for (const descriptor of [...given, ...namedIn(args)]) {
    while (streams.length < descriptor) streams.push("ignore");
    streams[descriptor] = descriptor;
  }
  return streams;
}

function channelDescriptor(): number | undefined {
  return (process.channel as { fd?: number } | undefined)?.fd;
}

/** The variables by which Node finds its IPC channel, if that is given. Node has taken them out of `process.env`. */
export function channelVariables(given: readonly number[]): Record<string, string> {
  const channel = channelDescriptor();
  if (channel === undefined || !given.includes(channel)) return {};
  const [, mode = "json"] = /(?:^|\0)NODE_CHANNEL_SERIALIZATION_MODE=(\w+)/.exec(readProc("self/environ") ?? "") ?? [];
  return { NODE_CHANNEL_FD: String(channel), NODE_CHANNEL_SERIALIZATION_MODE: mode };
}

/**
 * Lets go of what the command now has, so that a pipe ends when the command closes it. Call it before the event loop
 * turns, or this process would read the first messages of the IPC channel.
 */
export function release(given: readonly number[]): void {
  const channel = channelDescriptor();
  for (const descriptor of given) {
    try {
      if (descriptor === channel) process.disconnect();
      else closeSync(descriptor);
    } catch {
      // It is closed already.
    }
  }
}
