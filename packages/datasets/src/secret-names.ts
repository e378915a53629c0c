// The names of parameters that hold secrets. Every repetition is bounded or anchored, so that the time stays linear.

const KEY = "(?:access|account|api|private|secret)[_.-]?key";

/** How the name of a secret parameter ends. Each ends in two plain letters, on which `WORTH_A_LOOK` relies. */
export const SECRET_NAMES = [
  ...["sig", "signature", "credential", "credentials", "token", "secret", KEY, `${KEY}_?id`],
  ...[String.raw`\bpass`, "passphrase", "password", "passwd", "pwd"],
];
const SECRET_NAME = `(?:${SECRET_NAMES.join("|")})`;

/** The ones that no dataset is partitioned by, as it may well be by `token=` or `account_key=`. */
const SURELY_SECRET_NAME = String.raw`(?:sig|password|passwd|pwd|accountkey|(?:access|api|private|secret)[_.-]?key(?:_?id)?|(?:amz|goog)-(?:signature|credential)|(?:access|auth|sas|security|session)[_.-]?token|client[_.-]?secret)`;

/** Google's and SQLCipher's key, and Hadoop's token. Anywhere else these are common words. */
export const QUERY_NAMES = ["key", "delegation"];
const SECRET_ONLY_IN_QUERY = `[?&](?:${QUERY_NAMES.join("|")})=`;

export const SURELY_SECRET = new RegExp(String.raw`${SURELY_SECRET_NAME}\s{0,8}=`, "i");
export const SECRET_IN_QUERY = new RegExp(
  String.raw`[?&;#]\s{0,8}[\w.-]{0,40}?${SECRET_NAME}\s{0,8}=|${SECRET_ONLY_IN_QUERY}`,
  "i",
);
export const SECRET_AFTER_SEPARATOR = new RegExp(String.raw`[?&;#,:\s][\w.-]{0,40}?${SECRET_NAME}\s{0,8}=`, "i");
export const USER_PARAMETER = /[?&;#,:\s](?:user(?:name| ?id)?|uid)\s{0,8}=/i;

export const SECRET_ANYWHERE = new RegExp(String.raw`${SECRET_NAME}\s{0,8}=|${SECRET_ONLY_IN_QUERY}`, "i");
export const SECRET_BEFORE_COLON = new RegExp(String.raw`[?&;#,\s][\w.-]{0,40}?${SECRET_NAME}\s{0,8}:`, "i");
