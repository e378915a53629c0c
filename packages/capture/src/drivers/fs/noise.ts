// Files that a job opens and that are not its data. Unlike those of data-path.ts, they are counted, and `include` brings
// them back. Each pattern matches an absolute path that is written with `/`.

/** One expression, since every file is tested. */
function anyOf(patterns: readonly RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join("|"));
}

/** By the file's own name. */
const FILES = anyOf([
  // Variables
  /^\.env|\.env$/,
  // Keys and certificates
  /\.(?:pem|key|crt|cer|der|csr|p8|p12|pfx|jks|keystore|ppk)$/,
  /^id_(?:rsa|dsa|ecdsa|ed25519)(?:\.pub)?$|^service[-_]?[aA]ccount(?:[-_]?[kK]ey)?\.json$/,
  // Package managers
  /^(?:package(?:-lock)?|npm-shrinkwrap)\.json$|^pnpm-(?:lock|workspace)\.yaml$|^yarn\.lock$|^\.pnp\./,
  // The settings of tools
  /^[jt]sconfig(?:\.[\w.-]+)?\.json$|\.config\.[cm]?[jt]s$|^knexfile\.[cm]?[jt]s$|^nodemon\.json$|\.prisma$/,
  /^\.[\w-]+rc(?:\.(?:json5?|ya?ml|toml|[cm]?js))?$|^\.[\w-]*ignore$|^\.(?:editorconfig|gitattributes|gitconfig)$/,
  // What a log's rotation keeps for itself
  /^\.[\da-f]{40}-audit\.json$/,
]);

/** By the folder. */
const PLACES = anyOf([
  // Keys and certificates
  /\/\.(?:ssh|gnupg|azure|kube|docker)\/|^\/(?:var\/)?run\/secrets\//,
  // Tools' own folders and caches
  /\/\.(?:git|yarn|npm)\/|\/(?:\.cache\/yarn|Caches\/Yarn|Yarn\/(?:Berry|Cache))\//,
  // What tells of the system
  /^(?:\/private)?\/etc\/(?:ssl|pki|ca-certificates|fonts)\/|^\/usr\/share\/(?:zoneinfo|ca-certificates)\//,
  /^(?:\/private)?\/etc\/(?:passwd|group|hosts|hostname|localtime|timezone|services|protocols|shells|issue|[fm]tab)$/,
  /^(?:\/private)?\/etc\/(?:(?:resolv|nsswitch|host|gai)\.conf|mime\.types|debian_version)$/,
  /^\/(?:etc|var\/lib\/dbus)\/machine-id$/,
]);

/** `run.log`, or as it is rotated: `run.log.1`, `run.log.2031-03-01`. */
const LOG = /\.log(?:[.-]\d[\d-]*)?$|\/nohup\.out$|^\/var\/log\//;

function portable(path: string): string {
  return process.platform === "win32" ? path.replaceAll("\\", "/") : path;
}

export function isLog(path: string): boolean {
  return LOG.test(portable(path));
}

/** Whether a file is noise however it is used. A log is not: one that is read is data. */
export function isNoise(absolutePath: string): boolean {
  const path = portable(absolutePath);
  return FILES.test(path.slice(path.lastIndexOf("/") + 1)) || PLACES.test(path);
}
