// What a search box means, for the library's cards and for files alike.
import { parseRule } from '../rules/parseRule';

/** What a pattern is known to do. `dx` and `dy` are the squares moved in one period. */
export interface KnownBehaviour {
  readonly kind: string;
  readonly period?: number;
  /** The generations between the ships of a gun, if that is less than its period. */
  readonly interval?: number;
  readonly dx?: number;
  readonly dy?: number;
  readonly apgcode?: string;
}

export interface Searchable {
  readonly names: readonly (string | undefined)[];
  /** Comments, authors and the like. */
  readonly texts: readonly (string | undefined)[];
  /** In its canonical spelling. */
  readonly rule?: string;
  readonly behaviour?: KnownBehaviour;
}

interface Term {
  /** Finds the term in names and texts. */
  readonly written: RegExp;
  readonly describes?: (behaviour: KnownBehaviour) => boolean;
  readonly rule?: string;
}

/** A pattern must meet every term. */
export type Query = readonly Term[];

/** From this rank on, a pattern only mentions a kind, period, speed or rule that was asked for. */
export const MENTION_RANK = 2;

const KINDS: readonly (readonly [RegExp, ...kinds: string[]])[] = [
  [/^still[ -]?li(fe|fes|ves)$/, 'still life'],
  [/^osc(illators?)?$/, 'oscillator'],
  [/^(space ?)?ships?$/, 'spaceship'],
  [/^guns?$/, 'gun'],
  [/^puffers?$/, 'puffer'],
  [/^rakes?$/, 'rake'],
  [/^grow(s|th|ing)$/, 'gun', 'puffer', 'rake', 'grows'],
  [/^dies( out)?$/, 'dies out'],
  [/^settles$/, 'settles', 'methuselah'],
  [/^unknown$/, 'unknown'],
  [/^broken$/, 'broken'],
];
const DIRECTIONS = ['orthogonal', 'diagonal', 'oblique'];
const TERM =
  /"([^"]*)"?|\b(?:still li(?:fes?|ves)|space ships?|dies out|period[ -]?\d+)\b|\(\d+, ?\d+\) ?c\/\d+|[^\s"]+/g;

function escaped(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

/** So that "p3" is not found in "p30", nor "c/5" in "2c/5". */
function alone(source: string): RegExp {
  return new RegExp(`(?<![a-z\\d)])(?:${source})(?!\\d)`, 'i');
}

function squaresMoved({ dx = 0, dy = 0 }: KnownBehaviour): [major: number, minor: number] {
  const [across, down] = [Math.abs(dx), Math.abs(dy)];
  return [Math.max(across, down), Math.min(across, down)];
}

function directionOf(behaviour: KnownBehaviour): string | undefined {
  const [major, minor] = squaresMoved(behaviour);
  return major === 0 ? undefined : DIRECTIONS[minor === 0 ? 0 : minor === major ? 1 : 2];
}

/** Speeds are compared as fractions, so "c/2" and "2c/4" find the same ships. */
function speedTerm(word: string): Term | undefined {
  const match = /^(?:(\d*)|\((\d+), ?(\d+)\) ?)c\/([1-9]\d*)([od]?)$/.exec(word);
  if (!match) return undefined;
  const [, squares, first, second, generations, letter] = match;
  const [far, near] = first
    ? squaresMoved({ kind: '', dx: Number(first), dy: Number(second) })
    : [Number(squares || 1)];
  const describes = (behaviour: KnownBehaviour): boolean => {
    const [[major, minor], direction] = [squaresMoved(behaviour), directionOf(behaviour)];
    const covers = (moved: number, wanted: number): boolean =>
      moved * Number(generations) === wanted * (behaviour.period ?? 0);
    if (!direction || !covers(major, far)) return false;
    if (letter) return direction === DIRECTIONS[letter === 'o' ? 0 : 1];
    return near === undefined ? direction !== 'oblique' : covers(minor, near);
  };
  return { written: alone(escaped(word)), describes };
}

function behaviourTerm(word: string): Term | undefined {
  const period = /^p(?:eriod[ -]?)?(\d+)$/.exec(word)?.[1];
  if (period) {
    return {
      written: alone(`p(eriod[ -]?)?${period}`),
      describes: (known) => [known.period, known.interval].includes(Number(period)),
    };
  }
  if (/^x[spq]\d+(_[a-z\d]*)?$/.test(word)) {
    const start = word.includes('_') ? word : `${word}_`;
    return { written: alone(word), describes: ({ apgcode }) => apgcode?.startsWith(start) ?? false };
  }
  const written = new RegExp(escaped(word), 'i');
  if (DIRECTIONS.includes(word)) return { written, describes: (behaviour) => directionOf(behaviour) === word };
  const kinds = KINDS.find(([spelling]) => spelling.test(word))?.slice(1) ?? [];
  return kinds.length > 0 ? { written, describes: ({ kind }) => kinds.includes(kind) } : speedTerm(word);
}

function ruleTerm(word: string): Term | undefined {
  if (!/^(b\d.*s|[bs]?[\d-]*\/.*\d|[bs]\d.*\/.)/.test(word)) return undefined;
  try {
    return { written: alone(escaped(word)), rule: parseRule(word).name };
  } catch {
    return undefined;
  }
}

function textTerm(text: string): Term {
  return { written: new RegExp(escaped(text).replace(/\s+/g, '\\s+'), 'i') };
}

export function parseQuery(text: string): Query {
  const typed = text.normalize().toLowerCase().replace(/\s+/g, ' ');
  return [...typed.matchAll(TERM)].flatMap(([found, quoted]: readonly (string | undefined)[]) => {
    if (quoted !== undefined) return quoted ? [textTerm(quoted)] : [];
    const word = (found ?? '').replace(/,$/, '');
    return behaviourTerm(word) ?? ruleTerm(word) ?? word.split('-').filter(Boolean).map(textTerm);
  });
}

/** Whether the answer depends on what patterns do, beyond what their files say. */
export function asksForBehaviour(query: Query): boolean {
  return query.some(({ describes }) => describes);
}

/** Undefined if it does not match. Lower is better: 0 if its behaviour and names alone meet the query. */
export function rankOf({ names, texts, rule, behaviour }: Searchable, query: Query): number | undefined {
  let [isMention, needsTexts] = [false, false];
  for (const term of query) {
    if ((behaviour && term.describes?.(behaviour)) || (rule && term.rule === rule)) continue;
    const holds = (text: string | undefined): boolean => text !== undefined && term.written.test(text);
    if (term.describes ?? term.rule) isMention = true;
    if (names.some(holds)) continue;
    if (!texts.some(holds) && !holds(rule)) return undefined;
    needsTexts = true;
  }
  return (isMention ? MENTION_RANK : 0) + Number(needsTexts);
}

/** The items that match, best first, and otherwise in their own order. */
export function search<Item>(items: readonly Item[], query: Query, read: (item: Item) => Searchable): Item[] {
  return items
    .flatMap((item) => {
      const rank = rankOf(read(item), query);
      return rank === undefined ? [] : [{ item, rank }];
    })
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}
