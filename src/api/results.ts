// The fields of the command's JSON. A figure that can pass 2^53 is a decimal string.

interface Range<Value> {
  readonly min: Value;
  readonly max: Value;
}

interface CountedObject {
  readonly apgcode: string;
  readonly name?: string;
  readonly count: number;
  readonly period: number;
  /** Of a spaceship, such as "c/4 diagonal". */
  readonly speed?: string;
  /** In its smallest phase. */
  readonly population: number;
}

interface Periodic {
  readonly kind: 'still life' | 'oscillator' | 'spaceship';
  readonly period: number;
  /** The move in one period. */
  readonly dx: number;
  readonly dy: number;
  readonly apgcode?: string;
  readonly name?: string;
  readonly speed?: string;
  readonly populationRange?: Range<number>;
  readonly heat?: number;
  readonly volatility?: number;
  /** The least and greatest rules in which it works: those that only count neighbours, and those of Hensel. */
  readonly rules?: Range<string>;
  readonly isotropicRules?: Range<string>;
}

interface DiesOut {
  readonly kind: 'dies out';
  readonly lifespan: string;
}

interface Settles {
  readonly kind: 'settles';
  /** The generations until only the objects are left. */
  readonly lifespan: string;
  /** At that generation. */
  readonly population: string;
  /** A count for each apgcode, commonest first. */
  readonly census: Readonly<Record<string, number>>;
  /** The same objects, with more about each. */
  readonly objects: readonly CountedObject[];
}

interface Unknown {
  readonly kind: 'unknown';
  readonly reason: string;
  /** Present if it is proven to grow for ever. The fields after it describe the growth further. */
  readonly growth?: {
    readonly type: 'gun' | 'puffer' | 'rake' | 'other';
    readonly period: number;
    readonly dx: number;
    readonly dy: number;
    /** What a period adds, by apgcode. */
    readonly emits: Readonly<Record<string, number>>;
  };
  readonly speed?: string;
  readonly interval?: number;
  readonly objects?: readonly CountedObject[];
}

export type Identification = Periodic | DiesOut | Settles | Unknown;
export type Census = Settles | Unknown;

/** One exact account of a difference. All that it has holds together. */
interface Match {
  /** The generation of the expected pattern. */
  readonly generation?: string;
  /** Other edges than the expected pattern has. */
  readonly edges?: 'wrap' | 'dead' | 'none';
  /** From the expected cells to the actual ones. */
  readonly shift?: { readonly dx: string; readonly dy: string };
}

export interface Comparison {
  readonly same: boolean;
  /** The cells that only the actual pattern has. */
  readonly added: string;
  /** The cells that only the expected pattern has. */
  readonly removed: string;
  /** The cells that have another state, if there are any. */
  readonly changed?: string;
  /** The first square that differs, in reading order. Both count from 1, at the top left of the grid or the board. */
  readonly first?: { readonly row: string; readonly column: string };
  /** Present if the actual pattern is exactly what some mistake would give. */
  readonly matches?: readonly Match[];
  /** For people, such as "matches generation 9 (8 cells differ, first at row 4, column 7)". */
  readonly summary: string;
}

interface Soups {
  readonly first: string;
  readonly soups: string;
}

export interface SearchResult {
  readonly rule: string;
  readonly symmetry: string;
  readonly seed: string;
  /** How many were searched. */
  readonly soups: string;
  /** A count for each apgcode, commonest first. */
  readonly census: Readonly<Record<string, number>>;
  /** The numbers of the first few soups that made each object. */
  readonly samples: Readonly<Record<string, readonly string[]>>;
  /** The soups whose end is not proven. Nothing of them is counted. */
  readonly unsolved: readonly string[];
  /** Those of the unsolved that grew out of all bounds. */
  readonly exploded: readonly string[];
  readonly longestLived: readonly { readonly soup: string; readonly lifespan: number }[];
  /** The soups that were searched, and those that were asked for and are still to do. */
  readonly ranges: readonly Soups[];
  readonly gaps: readonly Soups[];
  /** Of this format. */
  readonly version: number;
}
