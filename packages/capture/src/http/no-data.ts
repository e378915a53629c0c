// The requests that are about the job, and not a part of its work. Each is known by a mark that a client of the same
// service's data would not have. One that is missing here shows as one dataset too many, which `ignore` takes away.
import type { Request } from "./request.js";

function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join("|"));
}

const USER_AGENT = anyOf(
  /^lineage-openlineage/,
  // Tracing
  /\bOTel-OTLP-Exporter-JavaScript\//,
  /^(?:dd-trace|NewRelic-NodeAgent|apm-agent-nodejs|elasticapm-node|libhoney-js)\//,
  // AWS's credentials
  /\bapi\/(?:sts|sso|sso-oidc|signin|cognito-identity)#/,
);

const ORIGIN = anyOf(
  // Error reports
  /\/\/(?:notify|sessions|otlp)\.bugsnag\.com$/,
  /\.ingest\.(?:\w+\.)?sentry\.io$/,
  // Traces
  /\/\/dc\.services\.visualstudio\.com$|\.in\.applicationinsights\.azure\.com$/,
  // Credentials, and what a cloud tells a machine of itself
  /\/\/(?:oauth2|sts|iamcredentials)\.googleapis\.com$/,
  /\/\/(?:169\.254\.169\.254|169\.254\.170\.23?|\[fd00:ec2::(?:254|23)\]|metadata\.google\.internal\.?)$/,
);

/** For services that may be on any host. */
const PATH = anyOf(/^\/computeMetadata\/v1\//, /^\/latest\/(?:api\/token$|meta-data\/iam\/)/);

/** A business's own API may have any of these paths, so each counts only beside the service's origin or its own header. */
const SENT_TO: readonly { path: RegExp; origin?: RegExp; header?: string }[] = [
  { path: /\/api\/\d+\/(?:envelope|store)\//, header: "x-sentry-auth" },
  { path: /^\/api\/1\/item\/$/, origin: /\/\/api\.rollbar\.com$/, header: "x-rollbar-access-token" },
  { path: /^\/v1\/notices(?:\/js)?$/, origin: /\/\/(?:eu-)?api\.honeybadger\.io$/ },
  { path: /^\/api\/v3\/projects\/\d+\/notices\b/, origin: /\/\/api\.airbrake\.io$/ },
  // Datadog's agent, and Zipkin
  { path: /^\/(?:v0\.\d|telemetry\/proxy|evp_proxy|profiling)\//, origin: /:8126$/, header: "datadog-meta-lang" },
  { path: /^\/api\/v2\/spans$/, origin: /:9411$/ },
  { path: /^\/oauth2\/v4\/token$/, origin: /\/\/www\.googleapis\.com$/ },
];

/** OpenLineage's endpoint, and Sentry's with its key. */
const POSTED_PATH = anyOf(/\/api\/v1\/lineage$/, /\/api\/\d+\/envelope\/\?.*\bsentry_key=/);

function isSentToKnownService(request: Request): boolean {
  return SENT_TO.some(({ path, origin, header }) => {
    if (!path.test(request.path)) return false;
    return Boolean(origin?.test(request.origin)) || (header !== undefined && request.header(header) !== "");
  });
}

/** Google's library sends JSON to its APIs, and a form only to get a token, from any host that a key file names. */
function isGoogleTokenRequest(request: Request, userAgent: string): boolean {
  const isFromGoogleAuth = userAgent.includes("google-api-nodejs-client/");
  return isFromGoogleAuth && request.header("content-type").startsWith("application/x-www-form-urlencoded");
}

/** A container's credentials may come from a local port. Reading a variable is slow, so it is read once. */
const CONTAINER_CREDENTIALS = process.env.AWS_CONTAINER_CREDENTIALS_FULL_URI;

/** Whether a request sends lineage, a trace or an error report, or asks for a cloud's credentials. */
export function movesNoData(request: Request, userAgent: string): boolean {
  const { method, origin, path } = request;
  if (USER_AGENT.test(userAgent) || ORIGIN.test(origin) || PATH.test(path)) return true;
  if (method === "GET") return CONTAINER_CREDENTIALS !== undefined && origin + path === CONTAINER_CREDENTIALS;
  if (method === "POST" && POSTED_PATH.test(path)) return true;
  return isSentToKnownService(request) || isGoogleTokenRequest(request, userAgent);
}
