import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** Each matches an absolute path that is written with `/`. */
const NO_DATA = [
  // The system's pseudo-files, and Windows' pipes. Files in /dev/shm are real.
  /^\/(?:proc|sys|dev(?!\/shm\/))(?:\/|$)|^\/\/[.?]\/pipe\//,
  // What drivers read to learn which system they are on.
  /^\/usr\/bin\/ldd$|^\/(?:etc|usr\/lib)\/[a-z]+-release$/,
  // Packages, and the cache of tsx.
  /\/node_modules(?:\/|$)|\/(?:[tT]e?mp|T)\/tsx-[^/]+\//,
  // The archives from which Yarn's Plug'n'Play loads packages.
  /\/(?:\.yarn|[bB]erry)\/cache\/[^/]+-[\da-f]{10}-\w+\.zip$/,
  // Our own files.
  /\/\.lineage(?:\/|$)|\/lineage\.config\.json$/,
  // Where drivers keep their credentials.
  /\/\.aws\/|\/\.config\/gcloud\/|\/\.pgpass$/,
];

const IS_NO_DATA = new RegExp(NO_DATA.map(({ source }) => source).join("|"));

/** The files that drivers are told to take their credentials from. */
const CREDENTIAL_FILES = new Set(
  [
    "AWS_CONFIG_FILE",
    "AWS_SHARED_CREDENTIALS_FILE",
    "AWS_WEB_IDENTITY_TOKEN_FILE",
    "GOOGLE_APPLICATION_CREDENTIALS",
    "PGPASSFILE",
  ].flatMap((variable) => {
    const file = process.env[variable];
    return file ? [resolve(file)] : [];
  }),
);

function textOf(argument: unknown): string | undefined {
  if (typeof argument === "string") return argument;
  if (argument instanceof Uint8Array) return Buffer.from(argument).toString();
  if (!(argument instanceof URL)) return undefined;
  try {
    return fileURLToPath(argument);
  } catch {
    // The job's own call is about to fail for the same reason.
    return undefined;
  }
}

/** An empty, `.` or `..` part, or a slash at the end. */
const UNTIDY = /(?:^|\/)\.\.?(?:\/|$)|\/(?:\/|$)/;

/** As `resolve`, which is slow, and has nothing to do for most paths. */
function toAbsolute(path: string): string {
  if (process.platform === "win32" || UNTIDY.test(path)) return resolve(path);
  if (path.startsWith("/")) return path;
  const folder = process.cwd();
  return folder === "/" ? `/${path}` : `${folder}/${path}`;
}

/** The absolute path in an argument of `fs`, or undefined if it is no path, or that of no data. */
export function dataPath(argument: unknown): string | undefined {
  const text = textOf(argument);
  if (!text) return undefined;
  const path = toAbsolute(text);
  const portable = process.platform === "win32" ? path.replaceAll("\\", "/") : path;
  return IS_NO_DATA.test(portable) || CREDENTIAL_FILES.has(path) ? undefined : path;
}
