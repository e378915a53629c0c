import { basename } from "node:path";
import { driverAbove, hasDriver, isCaptured, packageOf, report } from "@lineage/capture/internal";
import { callersOf, isDependency, responsibleOf } from "./callers.js";

/** Addons that open no file of data and no connection. One that is missing here is reported, so this need not be whole. */
const MOVES_NO_DATA = new RegExp(
  `^(?:${[
    // Hashes, ciphers, codecs and text
    "bcrypt argon2 sodium-native keccak secp256k1 blake3 farmhash xxhash(?:-addon)? sse4_crc32 kerberos mongodb-client-encryption",
    "@node-rs/(?:argon2|bcrypt|crc32|xxhash).* snappy lz4(?:-napi)? zlib-sync @mongodb-js/zstd iconv re2",
    "ssh2 bufferutil utf-8-validate (?:msgpackr|cbor)-extract",
    // Bundlers, compilers and their watchers
    "rollup rolldown lightningcss unrs-resolver oxc-.* @(?:rollup|rolldown|swc|rspack|oxc-[a-z]+)/.* @next/swc.*",
    "@tailwindcss/oxide.* @parcel/watcher.* fsevents",
    // They look at the process
    "@datadog/.* @newrelic/.* @sentry(?:-internal)?/.* pprof cpu-features microtime deasync fs-ext os-lock",
  ]
    .join(" ")
    .replaceAll(" ", "|")})$`,
);

/** `@duckdb/node-bindings` is a part of `@duckdb/node-api`. `libpq` is no part of `pg`, which loads it for `pg.native`. */
function familyOf(name: string): string {
  return name.replace(/\/.*/, "");
}

/** Reports an addon that has been loaded, unless it is a driver's. What it does is hidden from all of Node's modules. */
export function noteAddon(file: string, dlopen: () => unknown): void {
  if (driverAbove() !== undefined) return;
  const callers = callersOf(dlopen);
  const holder = packageOf(file);
  const installed = holder && isDependency(holder) ? holder.name : undefined;
  const subject = responsibleOf(callers) ?? installed ?? basename(file);
  if (MOVES_NO_DATA.test(subject) || MOVES_NO_DATA.test(installed ?? "")) return;

  const nearby = [...callers.packages, ...(holder ? [holder] : [])];
  const hooked = nearby.filter(({ name }) => hasDriver(name) && familyOf(name) === familyOf(subject));
  function judge(): void {
    if (hooked.some(isCaptured)) return;
    const message = `The job loaded the native code of ${subject}, which no driver follows: its datasets are missing.`;
    report("uncaptured-driver", message, subject);
  }
  // A driver meets its package only once a file of that has loaded, and this may be a part of the first.
  if (hooked.length) process.nextTick(judge);
  else judge();
}
