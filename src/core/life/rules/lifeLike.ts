import { bitCount } from '../../common/bits';
import { arrangementLetter, lettersFor } from './hensel';
import { type LifeLikeRule, type Neighbourhood, RuleError } from './rule';

export const CENTRE_BIT = 1 << 4;

/** The bits of a table index that count as neighbours. The hexagonal one leaves out NE and SW. */
export const NEIGHBOUR_BITS: Record<Neighbourhood, number> = {
  moore: 0b111_101_111,
  hexagonal: 0b110_101_011,
  vonNeumann: 0b010_101_010,
};

const SUFFIXES: Record<Neighbourhood, string> = { moore: '', hexagonal: 'H', vonNeumann: 'V' };

export const KNOWN_RULES: readonly { readonly title: string; readonly name: string }[] = [
  { title: 'Life', name: 'B3/S23' },
  { title: 'HighLife', name: 'B36/S23' },
  { title: 'Day & Night', name: 'B3678/S34678' },
  { title: 'Seeds', name: 'B2/S' },
  { title: 'Life without death', name: 'B3/S012345678' },
  { title: 'Maze', name: 'B3/S12345' },
  { title: '2x2', name: 'B36/S125' },
  { title: 'Morley', name: 'B368/S245' },
  { title: 'Diamoeba', name: 'B35678/S5678' },
  { title: 'Replicator', name: 'B1357/S1357' },
  { title: 'Anneal', name: 'B4678/S35678' },
  { title: 'Just Friends', name: 'B2-a/S12' },
  { title: 'Hexagonal Life', name: 'B2/S34H' },
];

const OTHER_FAMILIES: readonly [RegExp, string][] = [
  [/^[bs]?[\da-z-]*\/[bs]?[\da-z-]*\/[cg]?\d+[hv]?$|^g\d+b\d/, 'a Generations rule, with more than two states'],
  [/investigator$/, 'an Investigator rule'],
  [/^b.*\d-?[omp].*h$/, 'a non-totalistic hexagonal rule'],
  [/^map/, 'a MAP rule'],
  [/^w\d+$/, 'a one-dimensional Wolfram rule'],
  [/^r\d+,c\d/, 'a Larger than Life rule'],
];

/** For each neighbour count, the letters of the arrangements that apply. Counts 0 and 8 have the one letter "". */
type Conditions = Set<string>[];

const LIST = String.raw`((?:\d-?[aceijknqrtwyz]*)*)`;
const BIRTH_FIRST = new RegExp(`^b${LIST}(?:[/_]?s${LIST}|/${LIST})?$`);
const SURVIVAL_FIRST = new RegExp(`^s${LIST}(?:[/_]?b${LIST}|/${LIST})?$`);
const NO_LETTERS = new RegExp(`^${LIST}/b?${LIST}$`);
/** Far longer than any real rule. */
const MAX_LENGTH = 400;

/**
 * Reads any usual spelling of a rule, without a grid suffix. Throws a `RuleError` that quotes `written`, for a caller
 * that has already taken a part off what the user wrote.
 */
export function parseLifeLike(text: string, written = text): LifeLikeRule {
  const trimmed = written.trim();
  const shown = trimmed.slice(0, 80).replace(/\s+/g, ' ') + (trimmed.length > 80 ? '…' : '');
  const refuse = (reason: string): never => {
    throw new RuleError(`the rule "${shown}" ${reason}`);
  };
  const squeeze = (name: string): string => name.replace(/\s+/g, '').toLowerCase();
  const typed = squeeze(text).replace(/^conway('?s)?(life)?$/, 'life');
  if (typed.length > MAX_LENGTH) refuse('is too long to be a rule');
  const known = KNOWN_RULES.find(({ title }) => squeeze(title) === typed);
  // A Generations rule of two states is an ordinary one.
  const spelling = known ? squeeze(known.name) : typed.replace(/^([^/]*\/[^/]*)\/[cg]?2(?=[hv]?$)/, '$1');

  const neighbourhood = spelling.endsWith('h') ? 'hexagonal' : spelling.endsWith('v') ? 'vonNeumann' : 'moore';
  const lists = splitLists(neighbourhood === 'moore' ? spelling : spelling.slice(0, -1));
  if (!lists) {
    const family = OTHER_FAMILIES.find(([shape]) => shape.test(spelling));
    return refuse(family ? `is ${family[1]}, which is not supported` : 'is unknown; a rule looks like B3/S23');
  }
  const [birth, survival] = lists.map((list) => parseConditions(list, neighbourhood, refuse));
  if (birth[0].size > 0) refuse('has B0, which brings all empty space to life and is not supported');
  return makeRule(birth, survival, neighbourhood);
}

function splitLists(spelling: string): [birth: string, survival: string] | undefined {
  const birthFirst = BIRTH_FIRST.exec(spelling);
  if (birthFirst) return [birthFirst[1], birthFirst[2] ?? birthFirst[3] ?? ''];
  const survivalFirst = SURVIVAL_FIRST.exec(spelling) ?? NO_LETTERS.exec(spelling);
  return survivalFirst ? [survivalFirst[2] ?? survivalFirst[3] ?? '', survivalFirst[1]] : undefined;
}

function parseConditions(list: string, neighbourhood: Neighbourhood, refuse: (reason: string) => never): Conditions {
  const most = bitCount(NEIGHBOUR_BITS[neighbourhood]);
  const conditions: Conditions = Array.from({ length: 9 }, () => new Set());
  for (const [, digit, minus, letters] of list.matchAll(/(\d)(-?)([a-z]*)/g)) {
    const count = Number(digit);
    if (count > most) refuse(`counts ${count} neighbours, but a square has only ${most}`);
    if (minus && !letters) refuse(`has no letters after "${count}-"`);
    if (letters && neighbourhood !== 'moore')
      refuse(`has letters with ${SUFFIXES[neighbourhood]}, which is not supported`);
    const all = lettersFor(count);
    const unknown = [...letters].find((letter) => !all.includes(letter));
    if (unknown)
      refuse(`has "${count}${unknown}", which is no arrangement of ${count} neighbour${count === 1 ? '' : 's'}`);
    for (const letter of all)
      if (!letters || letters.includes(letter) !== Boolean(minus)) conditions[count].add(letter);
  }
  return conditions;
}

function spell(conditions: Conditions): string {
  return conditions
    .map((chosen, count) => {
      if (chosen.size === 0) return '';
      const present = lettersFor(count).filter((letter) => chosen.has(letter));
      const absent = lettersFor(count).filter((letter) => !chosen.has(letter));
      if (absent.length === 0) return `${count}`;
      return absent.length + 1 < present.length ? `${count}-${absent.join('')}` : `${count}${present.join('')}`;
    })
    .join('');
}

function makeRule(birth: Conditions, survival: Conditions, neighbourhood: Neighbourhood): LifeLikeRule {
  const name = `B${spell(birth)}/S${spell(survival)}${SUFFIXES[neighbourhood]}`;
  const totalistic = !/[a-z]/.test(name);
  const table = new Uint8Array(512).map((_, configuration) => {
    const neighbours = configuration & NEIGHBOUR_BITS[neighbourhood];
    const chosen = (configuration & CENTRE_BIT ? survival : birth)[bitCount(neighbours)];
    return Number(totalistic ? chosen.size > 0 : chosen.has(arrangementLetter(neighbours)));
  });
  const mask = (conditions: Conditions): number =>
    conditions.reduce((bits, chosen, count) => (chosen.size > 0 ? bits | (1 << count) : bits), 0);
  return {
    family: 'lifeLike',
    name,
    states: 2,
    neighbourhood,
    table,
    ...(totalistic && { counts: { birth: mask(birth), survival: mask(survival) } }),
  };
}

export const LIFE: LifeLikeRule = parseLifeLike('B3/S23');
