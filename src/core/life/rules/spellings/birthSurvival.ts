// Lists of neighbour counts, with or without Hensel's letters: `B3/S23`, `23/3`, `B2-a/S12`, `B2/S34H`.
import { bitCount } from '../../../common/bits';
import { arrangementLetter, lettersFor } from '../hensel';
import { CENTRE_BIT, NEIGHBOUR_BITS, tabulate, type WrittenRule } from '../lifeLike';
import type { Neighbourhood, Refuse } from '../rule';

const SUFFIXES: Record<Neighbourhood, string> = { moore: '', hexagonal: 'H', vonNeumann: 'V' };

/** For each neighbour count, the letters of the arrangements that apply. Counts 0 and 8 have the one letter "". */
type Conditions = Set<string>[];

const LIST = String.raw`((?:\d-?[aceijknqrtwyz]*)*)`;
const BIRTH_FIRST = new RegExp(`^b${LIST}(?:[/_]?s${LIST}|/${LIST})?$`);
const SURVIVAL_FIRST = new RegExp(`^s${LIST}(?:[/_]?b${LIST}|/${LIST})?$`);
const NO_LETTERS = new RegExp(`^${LIST}[/_]b?${LIST}$`);
const HEXAGONAL_LETTERS = /^b\d.*(?<=\d-?)[omp].*h$/;

/** A rule with the parts of its canonical name, which Generations puts in another order. */
export interface ListedRule extends WrittenRule {
  readonly birth: string;
  readonly survival: string;
  readonly suffix: string;
}

/** Undefined if the text has another shape. */
export function readBirthSurvival(text: string, refuse: Refuse): ListedRule | undefined {
  const spelling = text.toLowerCase();
  const neighbourhood = spelling.endsWith('h') ? 'hexagonal' : spelling.endsWith('v') ? 'vonNeumann' : 'moore';
  const suffix = SUFFIXES[neighbourhood];
  const lists = splitLists(spelling.slice(0, spelling.length - suffix.length));
  if (!lists && spelling.includes('/') && HEXAGONAL_LETTERS.test(spelling))
    refuse('is a non-totalistic hexagonal rule, which is not supported');
  if (!lists) return undefined;

  const conditions = lists.map((list) => parseConditions(list, neighbourhood, refuse));
  const [birth, survival] = conditions.map(spell);
  const hasLetters = /[a-z]/.test(birth + survival);
  const table = tabulate((configuration) => {
    const neighbours = configuration & NEIGHBOUR_BITS[neighbourhood];
    const chosen = conditions[configuration & CENTRE_BIT ? 1 : 0][bitCount(neighbours)];
    return hasLetters ? chosen.has(arrangementLetter(neighbours)) : chosen.size > 0;
  });
  return { name: `B${birth}/S${survival}${suffix}`, neighbourhood, table, birth, survival, suffix };
}

/** The canonical name of a rule, which must treat alike all the arrangements that its name cannot tell apart. */
export function nameOfTable(isAlive: (configuration: number) => boolean, neighbourhood: Neighbourhood): string {
  const [birth, survival] = [0, CENTRE_BIT].map((centre) => {
    const conditions: Conditions = Array.from({ length: 9 }, () => new Set());
    const all = NEIGHBOUR_BITS[neighbourhood];
    for (let neighbours = 0; neighbours <= all; neighbours++) {
      if (neighbours & ~all || !isAlive(neighbours | centre)) continue;
      const count = bitCount(neighbours);
      const letters = neighbourhood === 'moore' ? [arrangementLetter(neighbours)] : lettersFor(count);
      for (const letter of letters) conditions[count].add(letter);
    }
    return spell(conditions);
  });
  return `B${birth}/S${survival}${SUFFIXES[neighbourhood]}`;
}

function splitLists(spelling: string): [birth: string, survival: string] | undefined {
  const birthFirst = BIRTH_FIRST.exec(spelling);
  if (birthFirst) return [birthFirst[1], birthFirst[2] ?? birthFirst[3] ?? ''];
  const survivalFirst = SURVIVAL_FIRST.exec(spelling) ?? NO_LETTERS.exec(spelling);
  return survivalFirst ? [survivalFirst[2] ?? survivalFirst[3] ?? '', survivalFirst[1]] : undefined;
}

function parseConditions(list: string, neighbourhood: Neighbourhood, refuse: Refuse): Conditions {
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
