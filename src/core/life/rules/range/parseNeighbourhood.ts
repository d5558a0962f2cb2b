import type { Lattice } from '../../geometry/lattice';
import type { Refuse } from '../rule';
import { type RangeNeighbourhood, type Shape, SHAPES } from './rangeRule';

const MAX_RANGE = 500;
const LOWER_MAX_RANGES: Partial<Record<Shape, number>> = { L: 250, G: 50 };
/** By a shape's letter, or by the ending of `@` or `W`. */
const LATTICES: Partial<Record<string, Lattice>> = { H: 'hexagonal', A: 'hexagonal', 3: 'hexagonal', L: 'triangular' };

/** Reads what follows the N, in capitals. */
export function parseNeighbourhood(
  text: string,
  fields: { readonly range: number; readonly states: number; readonly countsItself: boolean },
  refuse: Refuse,
): RangeNeighbourhood {
  const { range, states, countsItself } = fields;
  const shape = SHAPES.find((letter) => text.startsWith(letter));
  const spelt = shape === '@' || shape === 'W';
  if (!shape || (!spelt && text !== shape))
    return refuse(`has an unknown neighbourhood; N is followed by one of ${SHAPES.join(' ')}`);
  const most = LOWER_MAX_RANGES[shape];
  if (range < 1 || range > (most ?? MAX_RANGE))
    refuse(`needs a range from 1 to ${most ? `${most} with N${shape}` : MAX_RANGE}`);
  if (!spelt) return { range, shape, countsItself, lattice: LATTICES[shape] ?? 'square' };

  const parts = /^.([\dA-F]*)(?:,([\dA-F]*))?([HL]?)$/.exec(text) ?? refuse(`needs hex digits after N${shape}`);
  const [digits, stateDigits, lattice] = [parts[1], parts.at(2), LATTICES[parts[3]] ?? 'square'];
  const squares = (2 * range + 1) ** 2;
  const lengths = shape === '@' ? [range * (range + 1)] : [squares, 2 * squares];
  if (!lengths.includes(digits.length))
    refuse(`needs ${lengths.join(' or ')} hex digits after N${shape} at range ${range}, and has ${digits.length}`);
  const neighbourhood = { range, shape, digits, countsItself: countsItself && shape === '@', lattice };
  if (stateDigits === undefined) return neighbourhood;
  if (shape === '@') refuse('has weights for its states, which need NW');
  if (stateDigits.length !== states)
    refuse(`needs a weight for each of its ${states} states, and has ${stateDigits.length}`);
  return { ...neighbourhood, stateWeights: Array.from(stateDigits, (digit) => parseInt(digit, 16)) };
}

/** The opposite of `parseNeighbourhood`. */
export function spellNeighbourhood({ shape, digits, stateWeights, lattice }: RangeNeighbourhood): string {
  if (digits === undefined) return shape;
  const states = stateWeights ? `,${stateWeights.map((weight) => weight.toString(16)).join('')}` : '';
  return shape + digits.toLowerCase() + states + { square: '', hexagonal: 'H', triangular: 'L' }[lattice];
}
