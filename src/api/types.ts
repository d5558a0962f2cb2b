/** A whole number. A `number` must be a safe integer. */
export type Whole = number | bigint;

/** A rectangle of squares. x grows to the right and y downwards. */
export interface Area<Length extends Whole = bigint> {
  readonly left: Length;
  readonly top: Length;
  readonly width: Length;
  readonly height: Length;
}

/** A square that is not empty. Under Life its state is 1. */
export type Cell = [x: number, y: number, state: number];

/** The state is 1 unless it is given. */
export type CellLike =
  | readonly [x: Whole, y: Whole, state?: Whole]
  | readonly Whole[]
  | { readonly x: Whole; readonly y: Whole; readonly state?: Whole };

/** A character or a value for each square. */
export type Row = string | Iterable<Whole | boolean>;

export interface RuleFileOption {
  /** The text of the `.rule`, `.table` or `.tree` file that the rule names. The library itself reads no files. */
  readonly ruleFile?: string;
}

export interface NoticeOption {
  /** Hears each sentence that the command would print as a warning. */
  readonly onNotice?: (sentence: string) => void;
}

export interface Notes {
  readonly name?: string;
  readonly author?: string;
  readonly comments?: readonly string[];
}

export interface BuildOptions extends Notes, RuleFileOption {
  /** Such as `B36/S23`, or with a board, `B3/S23:T20,20`. The default is Life on the endless board. */
  readonly rule?: string;
  readonly generation?: Whole;
}

export interface EngineOptions {
  /** The default is `auto`. */
  readonly engine?: 'auto' | 'tiles' | 'hashlife';
  /** The default is 1024. */
  readonly maxMemoryMb?: number;
}

export interface RunOptions extends EngineOptions {
  /** Hears how far the run has come, from 0 to 1, every few milliseconds and at the end. */
  readonly onProgress?: (fraction: number, generation: bigint) => void;
}

export interface AsyncRunOptions extends RunOptions {
  /** An `AbortSignal`. */
  readonly signal?: { readonly aborted: boolean; readonly reason?: unknown };
}

export interface SoupOptions {
  /** Decides the soups, as on Catagolue. The default is "life". */
  readonly seed?: string;
  /** One of two states, without B0. The default is B3/S23. */
  readonly rule?: string;
  readonly symmetry?: 'C1' | 'C2' | 'C4' | 'D2' | 'D4' | 'D8';
}

export interface SearchOptions extends SoupOptions, Pick<AsyncRunOptions, 'signal'> {
  readonly soups: Whole;
  /** The number of the first soup. The default is 0. */
  readonly first?: Whole;
  /** Searches even if nearly all soups explode. */
  readonly anyway?: boolean;
  readonly onProgress?: (fraction: number) => void;
}
