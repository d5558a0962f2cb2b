// The messages between the page of a soup search and the host, and what the page keeps.
import * as v from 'valibot';
import { SOUP_LIMIT } from '../../search/ranges';
import { SYMMETRIES } from '../../search/soups';
import type { LongLived, Unsolved } from '../../search/tally';

/** A plan as the form spells it. */
const choice = v.object({ rule: v.string(), symmetry: v.picklist(SYMMETRIES), seed: v.string() });
export type Choice = v.InferOutput<typeof choice>;

const soup = v.pipe(v.number(), v.safeInteger(), v.minValue(0), v.maxValue(SOUP_LIMIT));

export const toSoups = v.variant('type', [
  v.object({ type: v.picklist(['ready', 'pause', 'resume', 'save', 'chooseEarlier', 'dismiss']) }),
  v.object({ type: v.literal('start'), choice }),
  v.object({ type: v.literal('openObject'), apgcode: v.string() }),
  /** With an apgcode, at the place where that object appears. */
  v.object({ type: v.literal('openSoup'), soup, apgcode: v.optional(v.string()) }),
]);
export type ToSoups = v.InferOutput<typeof toSoups>;

export interface SearchStatus {
  /** `trying` is the look at whether soups settle. Under `none`, the choice cannot be searched. */
  readonly phase: 'none' | 'trying' | 'running' | 'paused';
  readonly choice: Choice;
  readonly isHexagonal: boolean;
  readonly soups: number;
  /** How long it has run, over all its sittings. */
  readonly seconds: number;
  /** Soups a second, of late. */
  readonly rate?: number;
  readonly threads: number;
  /** Why the rule that was last asked for is not searched. */
  readonly refusal?: string;
  readonly warning?: string;
  readonly remark?: string;
}

export interface FoundObject {
  readonly apgcode: string;
  readonly name: string;
  readonly count: number;
  readonly samples: readonly number[];
}

/** The others are only counted. */
export const UNSOLVED_LISTED = 1000;

/** What has changed since the last message. */
export interface Finds {
  readonly objects: readonly FoundObject[];
  readonly longestLived: readonly LongLived[];
  readonly unsolved?: { readonly count: number; readonly first: readonly Unsolved[] };
}

export interface FromSoups {
  /** Changes when another search takes the page, which then forgets its rows. */
  readonly searchNumber: number;
  readonly status: SearchStatus;
  readonly finds: Finds;
}

export const LISTS = ['objects', 'longestLived', 'unsolved'] as const;
export type ListName = (typeof LISTS)[number];

const storedPage = v.object({ version: v.literal(1), choice, isPaused: v.boolean(), list: v.picklist(LISTS) });
/** What the page keeps over a reload. The host reads it too, to know which search a restored tab showed. */
export type StoredSoupPage = v.InferOutput<typeof storedPage>;

export function readStoredSoupPage(stored: unknown): StoredSoupPage | undefined {
  return v.is(storedPage, stored) ? stored : undefined;
}

/** The other codes are only labels. */
export function holdsCells(apgcode: string): boolean {
  return apgcode.startsWith('x');
}
