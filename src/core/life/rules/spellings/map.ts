// `MAP` and a bit for each configuration, in base64.
import { bitAt, tabulate, type WrittenRule } from '../lifeLike';
import type { Neighbourhood, Refuse } from '../rule';

const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const NEIGHBOURHOODS: Partial<Record<number, Neighbourhood>> = { 86: 'moore', 22: 'hexagonal', 6: 'vonNeumann' };

/** The squares that spell a bit's number, highest first. */
const ORDERS: Record<Neighbourhood, string> = {
  moore: 'NW N NE W C E SW S SE',
  hexagonal: 'NW N W C E S SE',
  vonNeumann: 'N W C E S',
};
/** Golly reads a hexagonal MAP in this order, unless more states are laid over it. */
const PLAIN_HEXAGONAL_ORDER = 'S SE W C E NW N';

/** Whether the MAP is a whole rule, or the base of one with more states. */
export type MapUse = 'plain' | 'base';

function squaresOf(neighbourhood: Neighbourhood, use: MapUse): number[] {
  const order = neighbourhood === 'hexagonal' && use === 'plain' ? PLAIN_HEXAGONAL_ORDER : ORDERS[neighbourhood];
  const along = (square: string, before: string, after: string): number =>
    Number(square.includes(after)) - Number(square.includes(before));
  return order.split(' ').map((square) => bitAt(along(square, 'W', 'E'), along(square, 'N', 'S')));
}

function bitNumber(configuration: number, squares: readonly number[]): number {
  return squares.reduce((number, bit) => 2 * number + (configuration & bit ? 1 : 0), 0);
}

export function spellMap({ neighbourhood, table }: Omit<WrittenRule, 'name'>, use: MapUse): string {
  const squares = squaresOf(neighbourhood, use);
  const digits = new Uint8Array(Math.ceil(2 ** squares.length / 6));
  table.forEach((next, configuration) => {
    const number = bitNumber(configuration, squares);
    digits[Math.floor(number / 6)] |= next << (5 - (number % 6));
  });
  return `MAP${Array.from(digits, (digit) => BASE64[digit]).join('')}`;
}

/** Undefined if the text has another shape. Whatever the use, the name is that of the plain rule that does the same. */
export function readMap(text: string, use: MapUse, refuse: Refuse): WrittenRule | undefined {
  const digits = /^map([a-z\d+/]*)(?:==)?$/i.exec(text)?.[1];
  const neighbourhood = NEIGHBOURHOODS[digits?.length ?? 0];
  if (digits === undefined || !neighbourhood) {
    // "Maple" may be the name of a rule file.
    if (!text.startsWith('MAP')) return undefined;
    if (digits !== undefined) refuse(`has ${digits.length} characters after MAP, where there must be 86, 22 or 6`);
    return refuse('has a character after MAP that is not a letter, a digit, + or /');
  }
  const squares = squaresOf(neighbourhood, use);
  const table = tabulate((configuration) => {
    const number = bitNumber(configuration, squares);
    return (BASE64.indexOf(digits[Math.floor(number / 6)]) & (32 >> (number % 6))) !== 0;
  });
  return { name: spellMap({ neighbourhood, table }, 'plain'), neighbourhood, table };
}
