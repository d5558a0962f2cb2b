// The keys of a `.life` file that describe its board.
import { quote } from '../../../common/quote';
import { anyOf } from '../../../common/words';
import { EDGES, ENDLESS_SIDE, isBounded, type LifeBoard, type Side } from '../../geometry/board';
import { SIDES } from '../../geometry/joins';
import { checkSide, type StatedBoard } from '../syntax/boardSuffix';
import type { Source } from '../syntax/Source';
import type { Key, LifeKeys } from './LifeKeys';

/** The value of a side without end, as a tube or a strip has. */
const ENDLESS_WORD = 'endless';

/** A board of which a side may be left to the cells. */
export type StatedKeys = Omit<StatedBoard, Side> & Partial<Record<Side, number>>;

/** Undefined for the endless board. */
export function readBoardKeys(source: Source, keys: LifeKeys): StatedKeys | undefined {
  const edges = readChoice(source, keys, 'edges', EDGES) ?? 'dead';
  if (edges === 'none') return undefined;
  const [width, height] = [readSide(source, keys, 'width'), readSide(source, keys, 'height')];
  if (width === ENDLESS_SIDE && height === ENDLESS_SIDE)
    throw source.error('only one side can be endless; for the endless board, "edges" is "none"');
  const twisted = readChoice(source, keys, 'twisted', SIDES);
  const shifts = { width: keys.whole('widthShift') ?? 0n, height: keys.whole('heightShift') ?? 0n };
  return { edges, width, height, twisted, shifts };
}

function readChoice<Choice extends string>(
  source: Source,
  keys: LifeKeys,
  key: Key,
  choices: readonly Choice[],
): Choice | undefined {
  const text = keys.text(key);
  const choice = choices.find((known) => known === text?.trim().toLowerCase());
  if (text === undefined || choice) return choice;
  throw source.error(`"${key}" must be ${anyOf(choices.map((known) => `"${known}"`))}, not ${quote(text)}`);
}

function readSide(source: Source, keys: LifeKeys, key: Side): number | undefined {
  if (keys.text(key, 'a whole number')?.trim().toLowerCase() === ENDLESS_WORD) return ENDLESS_SIDE;
  const side = keys.whole(key);
  if (side === undefined) return undefined;
  if (side < 1n) throw source.error(`"${key}" must be at least 1`);
  checkSide(side);
  return Number(side);
}

export function boardValues(board: LifeBoard): Partial<Record<Key, string>> {
  if (!isBounded(board)) return { edges: '"none"' };
  const { edges, twisted, shift } = board;
  const side = (length: number): string => (length === ENDLESS_SIDE ? `"${ENDLESS_WORD}"` : String(length));
  return {
    width: side(board.width),
    height: side(board.height),
    edges: `"${edges}"`,
    twisted: twisted && `"${twisted}"`,
    ...(shift && { [`${shift.along}Shift`]: String(shift.by) }),
  };
}
