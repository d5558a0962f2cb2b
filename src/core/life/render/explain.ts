import { bitCount } from '../../common/bits';
import type { Snapshot } from '../engines/snapshot';
import type { LifeBoard } from '../geometry/board';
import type { Viewport } from '../geometry/viewport';
import { CENTRE_BIT, NEIGHBOUR_BITS, phasesOf } from '../rules/lifeLike';
import { hasMarks, type LifeLikeRule, type Rule, WALL } from '../rules/rule';
import { statesWithRim } from './statesWithRim';

/**
 * `unsuited` is a death with neither too few nor too many neighbours, under a rule such as B3/S24 or B2/S2a. `ages` is a
 * dying cell of a Generations rule, and `walledOff` a live cell beside a wall.
 */
// prettier-ignore
export const FATES = [
  'staysEmpty', 'born', 'ages', 'wall', 'survives', 'loneliness', 'overcrowding', 'unsuited', 'walledOff',
] as const;
export type Fate = (typeof FATES)[number];

/** A byte a square of a viewport, in reading order. `explanationAt` unpacks it. */
export type Explanation = Uint8Array;

export function explanationAt(explanation: Explanation, index: number): { neighbours: number; fate: Fate } {
  return { neighbours: explanation[index] & 15, fate: FATES[explanation[index] >> 4] };
}

/** Whether it is the fate of a cell that is alive now. */
export function isOfLiveCell(fate: Fate): boolean {
  return FATES.indexOf(fate) >= FATES.indexOf('survives');
}

/** No count matters to a dying cell or a wall, and the zeros of empty space would drown the rest. */
export function showsCount(neighbours: number, fate: Fate): boolean {
  return fate !== 'ages' && fate !== 'wall' && (fate !== 'staysEmpty' || neighbours > 0);
}

/** The two-state rule whose count of neighbours decides, if there is one. */
function countingRule(rule: Rule): LifeLikeRule | undefined {
  if (rule.family === 'lifeLike') return rule;
  return rule.family === 'generations' || hasMarks(rule) ? rule.base : undefined;
}

/** A sentence, if Explain has nothing to show under this rule. */
export function whyUnexplained(rule: Rule): string | undefined {
  if (countingRule(rule)) return undefined;
  if (rule.family === 'missing') return `Explain needs the rule ${rule.name}, which was not found.`;
  if (rule.family === 'range')
    return 'Explain counts the squares next to a cell, so it cannot show the wider counts of Larger than Life and HROT rules.';
  return `Explain counts live neighbours, but under ${rule.name} a square's fate depends on which states are around it.`;
}

/** Where the neighbours lie that Explain counts. */
export function neighbourOffsets(rule: Rule): [dx: number, dy: number][] {
  const counting = countingRule(rule);
  return [0, 1, 2, 3, 4, 5, 6, 7, 8]
    .filter((bit) => counting && (NEIGHBOUR_BITS[counting.neighbourhood] >> bit) & 1)
    .map((bit) => [(bit % 3) - 1, Math.floor(bit / 3) - 1]);
}

/** The packed explanation of each configuration of 3 x 3 squares. */
function explainConfigurations({ table, neighbourhood }: LifeLikeRule): Uint8Array {
  const count = (configuration: number): number => bitCount(configuration & NEIGHBOUR_BITS[neighbourhood]);
  const surviving = [...table.keys()]
    .filter((configuration) => configuration & CENTRE_BIT && table[configuration])
    .map(count);
  const [fewest, most] = surviving.length > 0 ? [Math.min(...surviving), Math.max(...surviving)] : [0, 8];
  const fate = (configuration: number): Fate => {
    if (!(configuration & CENTRE_BIT)) return table[configuration] ? 'born' : 'staysEmpty';
    if (table[configuration]) return 'survives';
    return count(configuration) < fewest ? 'loneliness' : count(configuration) > most ? 'overcrowding' : 'unsuited';
  };
  return table.map((_, configuration) => count(configuration) | (FATES.indexOf(fate(configuration)) << 4));
}

/** The fate of a square whose own state, or a wall beside it, overrules the count. */
function overruledFate(rule: Rule, state: number, isBesideWall: boolean): Fate | undefined {
  if (!hasMarks(rule)) return state > 1 ? 'ages' : undefined;
  if (state === WALL) return 'wall';
  if (!isBesideWall) return undefined;
  return state % 2 === 1 ? 'walledOff' : state === 8 || state > 13 ? 'staysEmpty' : undefined;
}

/** Explains each square of a viewport of scale 0 that lies on the board. Undefined where `whyUnexplained` has a reason. */
export function explain(source: Snapshot, viewport: Viewport, rule: Rule, board: LifeBoard): Explanation | undefined {
  const counting = countingRule(rule);
  if (!counting) return undefined;
  const { columns, rows } = viewport;
  const stride = columns + 2;
  const padded = statesWithRim(source, viewport, board);
  const configurations = explainConfigurations(phasesOf(counting)[Number(source.generation & 1n)]);
  const marked = hasMarks(rule);
  return new Uint8Array(columns * rows).map((_, index) => {
    const corner = Math.floor(index / columns) * stride + (index % columns);
    let configuration = 0;
    let walls = 0;
    for (let bit = 0; bit < 9; bit++) {
      const state = padded[corner + Math.floor(bit / 3) * stride + (bit % 3)];
      configuration |= (marked ? state & 1 : Number(state === 1)) << bit;
      walls |= Number(state === WALL) << bit;
    }
    const isBesideWall = (walls & NEIGHBOUR_BITS[counting.neighbourhood]) !== 0;
    const fate = overruledFate(rule, padded[corner + stride + 1], isBesideWall);
    return fate ? (configurations[configuration] & 15) | (FATES.indexOf(fate) << 4) : configurations[configuration];
  });
}
