export { capture } from "./capture.js";
export type { Capture } from "./capture.js";
export type {
  Call,
  Driver,
  DriverTools,
  FileUse,
  Hook,
  InStep,
  LocalFile,
  Method,
  Recording,
  Touch,
} from "./kit/driver.js";
export type { DriverSettings } from "./kit/settings.js";
export type { SqlCall, SqlLink, SqlRow, SqlSession } from "./kit/sql-session.js";
export type { CaptureOptions } from "./options.js";
