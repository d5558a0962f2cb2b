// Reads Larger than Life, in Golly's notation and in Kellie Evans's, and HROT.
import { MAX_STATES } from '../../cells/tree';
import type { Refuse } from '../rule';
import { parseNeighbourhood, spellNeighbourhood } from './parseNeighbourhood';
import type { Interval, RangeNeighbourhood, RangeRule } from './rangeRule';
import { stateWeightsOf, totalsOf, weightsOf } from './weights';

const FAMILY = /^(R\d+,|\d+,\d+,)/;
const EVANS = /^(\d+),(\d+),(\d+),(\d+),(\d+)$/;
const LARGER_THAN_LIFE = /^R(\d+),C(\d+),M([01]),S(\d+\.\.\d+),B(\d+\.\.\d+),N(.*)$/;
const LIST = String.raw`((?:\d+(?:-\d+)?(?:,\d+(?:-\d+)?)*)?)`;
const HROT = new RegExp(String.raw`^R(\d+),C(\d+),()S${LIST},B${LIST}(?:,N(.*))?$`);

/** Takes text without spaces. Gives nothing if it is plainly of another family. */
export function parseRangeRule(text: string, refuse: Refuse): RangeRule | undefined {
  const typed = text.toUpperCase();
  if (!FAMILY.test(typed)) return undefined;
  const spelling = typed.replace(EVANS, 'R$1,C0,M1,S$4..$5,B$2..$3,NM');
  const fields = LARGER_THAN_LIFE.exec(spelling) ?? HROT.exec(spelling) ?? refuse(`is unknown; ${exampleFor(typed)}`);
  const [range, states, middle] = [Number(fields[1]), Math.max(Number(fields[2]), 2), fields[3]];
  if (states > MAX_STATES) refuse(`has more than ${MAX_STATES} states`);
  const countsItself = middle === '1';
  const neighbourhood = parseNeighbourhood(fields.at(6) ?? 'M', { range, states, countsItself }, refuse);

  const counts = extremeCounts(neighbourhood);
  const [survival, birth] = [fields[4], fields[5]].map((list) => parseCounts(list, counts.largest, refuse));
  if (countsItself && includes(survival, 0)) refuse('has S0 with M1, under which a live cell counts itself');
  const fills = includes(birth, counts.empty);
  if (fills && states > 2) refuse('brings all empty space to life, as B0 does, which needs two states');
  const inverted = fills && includes(survival, counts.full);

  const start = `R${range},C${states > 2 ? states : 0}`;
  const end = `,N${spellNeighbourhood(neighbourhood)}`;
  const name = middle
    ? `${start},M${middle},S${survival[0].join('..')},B${birth[0].join('..')}${end}`
    : `${start},S${spellCounts(survival)},B${spellCounts(birth)}${end === ',NM' ? '' : end}`;
  return { family: 'range', name, states, ...neighbourhood, birth, survival, alternates: fills && !inverted, inverted };
}

function exampleFor(typed: string): string {
  if (!typed.startsWith('R')) return 'the range and the limits of birth and survival look like 5,34,45,34,58';
  return /,M|\.\./.test(typed)
    ? 'Larger than Life looks like R5,C0,M1,S34..58,B34..45,NM'
    : 'an HROT rule looks like R2,C2,S6-8,11,B7-8,NN';
}

/** The counts in empty space and in space full of live cells, and the most that any square can have. */
function extremeCounts(neighbourhood: RangeNeighbourhood): { empty: number; full: number; largest: number } {
  const weights = weightsOf(neighbourhood);
  const { positive, negative } = totalsOf(weights);
  const states = stateWeightsOf(neighbourhood);
  return {
    empty: states[0] * (positive + negative),
    full: states[1] * (positive + negative) + weights.own,
    largest: Math.max(...states) * positive + weights.own,
  };
}

function parseCounts(list: string, largest: number, refuse: Refuse): Interval[] {
  const intervals = (list ? list.split(',') : []).map((item): Interval => {
    const [least, most = least] = item.split(/-|\.\./).map(Number);
    if (least > most) refuse(`has the limits ${item} the wrong way round`);
    if (most > largest) refuse(`has a limit above ${largest}, the largest count in its neighbourhood`);
    return [least, most];
  });
  const merged: [number, number][] = [];
  for (const [least, most] of intervals.sort((a, b) => a[0] - b[0])) {
    const last = merged.at(-1);
    if (last && least <= last[1] + 1) last[1] = Math.max(last[1], most);
    else merged.push([least, most]);
  }
  return merged;
}

function spellCounts(intervals: readonly Interval[]): string {
  return intervals.map(([least, most]) => (least === most ? least : `${least}-${most}`)).join();
}

function includes(intervals: readonly Interval[], count: number): boolean {
  return intervals.some(([least, most]) => least <= count && count <= most);
}
