// What is known of one pattern file. The schemas are those of the cache, so numbers that can be huge are text.
import * as v from 'valibot';
import type { StateStyle } from '../render/stateStyles';
import type { Thumbnail } from '../render/thumbnail';

const text = v.optional(v.string());
const whole = v.optional(v.pipe(v.number(), v.integer()));
const digits = v.pipe(v.string(), v.regex(/^\d+$/));

/** What a file says of itself. */
const summary = v.object({
  name: text,
  author: text,
  comments: v.string(),
  rule: v.string(),
  /** Such as "HighLife". */
  ruleTitle: text,
  takesRuleFile: v.boolean(),
  width: digits,
  height: digits,
  population: digits,
});
export type Summary = v.InferOutput<typeof summary>;

/** What running it has shown. */
const finding = v.object({
  kind: v.string(),
  period: whole,
  interval: whole,
  dx: whole,
  dy: whole,
  apgcode: text,
  /** What the object is known as. */
  name: text,
  /** A few words for a card, such as "c/4 diagonal ship, p4". */
  label: v.string(),
  detail: text,
});
export type Finding = v.InferOutput<typeof finding>;

export const fileRecord = v.object({
  /** The time and size of the file of which all this is true. */
  modified: v.number(),
  bytes: v.number(),
  /** Either this or `problem` is present. */
  summary: v.optional(summary),
  problem: text,
  /** Which of `LANES` it was read in. */
  lane: v.optional(v.picklist([0, 1, 2])),
  /** Of the rule files under which it was run. */
  ruleDigest: text,
  /** How many rounds of identifying it has outlasted. */
  rounds: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
  finding: v.optional(finding),
});
export type FileRecord = v.InferOutput<typeof fileRecord>;

export interface Entry {
  /** As the platform opens it. */
  readonly address: string;
  /** From the folder that is browsed. */
  readonly path: string;
  readonly sortKey: string;
  /** Absent until the file has been read. */
  record?: FileRecord;
  /** Whether `record` has been compared with the disk since the file last may have changed. */
  isChecked: boolean;
  /** Changes with the file's contents and its rule's. No two entries share one. */
  revision: number;
}

export interface Sketch {
  readonly thumbnail: Thumbnail;
  readonly styles?: readonly StateStyle[];
  readonly isHexagonal: boolean;
}

export function nameInPath(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}
