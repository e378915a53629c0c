import type { Fqn } from "@lineage/fqn";

/**
 * What a driver may ask of the options and the config. Captures start and stop, so ask at each call. Each function takes a
 * name as the driver would record it, before the rules.
 */
export interface DriverSettings {
  /** Whether the columns of statements are wanted. */
  readonly columns: boolean;
  /** Whether the rule `partitions` is on. A driver applies it where only the server knows a partition's parent. */
  readonly partitions: boolean;
  /** Whether the name is at or under a location in `readOnly`. */
  readonly isReadOnly: (dataset: Fqn) => boolean;
  /** Whether it is at or under a location in `ignore`. Recording it does nothing then, so this only saves work. */
  readonly isIgnored: (dataset: Fqn) => boolean;
  /** Whether it is at or under a location in `include`. */
  readonly isIncluded: (dataset: Fqn) => boolean;
  /** Whether an alias gives it another name. */
  readonly isAliased: (dataset: Fqn) => boolean;
  /** Whether it is at or under a root, so that no more of it is recorded than the root spells. */
  readonly isUnderRoot: (dataset: Fqn) => boolean;
}
