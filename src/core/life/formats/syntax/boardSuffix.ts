// The part of a rule string after its colon, such as `T30+5,20`.
import { UserError } from '../../../common/errors';
import { quote } from '../../../common/quote';
import { grouped } from '../../../common/words';
import { type BoundedBoard, hasEndlessSide, MAX_BOARD_SIDE, type Side } from '../../geometry/board';
import { SIDES } from '../../geometry/joins';

const LETTERS: Record<BoundedBoard['edges'], string> = { dead: 'P', wrap: 'T', klein: 'K', cross: 'C', sphere: 'S' };
/** A side: its length, the star of a twist, and a shift. */
const SIDE = String.raw`(\d*)(\*?)([+-]\d+)?`;
const SUFFIX = new RegExp(`^([PTKCS])${SIDE}(?:,${SIDE})?$`);

/** A board as a file states it, before it is checked. */
export interface StatedBoard extends Omit<BoundedBoard, 'shift'> {
  readonly shifts: Readonly<Record<Side, bigint>>;
}

/** Undefined if the suffix gives no size, and so means the endless board. Both sides may be 0. */
export function parseBoardSuffix(suffix: string, whole: string): BoundedBoard | undefined {
  const refuse = (reason: string): never => {
    throw new UserError(`the board of ${quote(whole.length > 40 ? `:${suffix}` : whole)} ${reason}`);
  };
  const spelling = suffix.replace(/\s/g, '').toUpperCase().replace(/,$/, '');
  if (/^[PTKCS]?$/.test(spelling)) return undefined;
  const parts: (string | undefined)[] =
    SUFFIX.exec(spelling) ?? refuse('is of an unknown shape; a board looks like :T30,20');
  const [, letter, width, widthStar, widthShift = 0, height, heightStar, heightShift = 0] = parts;
  const edges = (Object.keys(LETTERS) as BoundedBoard['edges'][]).find((key) => LETTERS[key] === letter) ?? 'dead';
  if (edges === 'sphere' && height !== undefined) refuse('is a sphere, which takes one size, as in :S30');
  if (widthStar && heightStar) refuse('has two twists; a cross-surface looks like :C30,20');
  const stated: StatedBoard = {
    edges,
    width: Number(width),
    height: Number(height ?? width),
    twisted: widthStar ? 'width' : heightStar ? 'height' : undefined,
    shifts: { width: BigInt(widthShift), height: BigInt(heightShift) },
  };
  return checkedBoard(stated, refuse);
}

/** The board in its one canonical form. `refuse` gets a reason that follows "the board". */
export function checkedBoard(stated: StatedBoard, refuse: (reason: string) => never): BoundedBoard {
  const { edges, width, height, shifts } = stated;
  checkSide(Math.max(width, height));
  const twisted = edges === 'klein' ? (stated.twisted ?? 'height') : undefined;
  const shifted = SIDES.filter((side) => shifts[side] !== 0n);
  const along = shifted.at(0);
  if (stated.twisted && !twisted) refuse('has a twist, which only a Klein bottle can have');
  if (edges === 'sphere' && width !== height) refuse('is a sphere, so its width and height must be equal');
  if (shifted.length > 1) refuse('is shifted along both sides, but only one can be');
  if (along && edges !== 'wrap' && along !== twisted) {
    refuse("has a shift, which only a torus, or a Klein bottle's twisted side, can have");
  }
  if (hasEndlessSide(stated) && (along || (edges !== 'dead' && edges !== 'wrap'))) {
    refuse('has an endless side, which only dead edges or an unshifted torus can have');
  }

  const board = { edges, width, height, ...(twisted && { twisted }) };
  const by = along ? Number(shifts[along] % BigInt(board[along])) : 0;
  if (!along || by === 0) return board;
  // As in Golly, any shift of a Klein bottle means 1, and an odd side has none.
  if (twisted) return board[along] % 2 === 0 ? { ...board, shift: { along, by: 1 } } : board;
  return { ...board, shift: { along, by } };
}

export function checkSide(side: number | bigint): void {
  if (side <= MAX_BOARD_SIDE) return;
  throw new UserError(`the board is larger than the limit of ${grouped(MAX_BOARD_SIDE)} squares a side`);
}

export function spellBoardSuffix(board: BoundedBoard): string {
  const { edges, twisted, shift } = board;
  const spell = (side: Side): string =>
    `${board[side]}${twisted === side ? '*' : ''}${shift?.along === side ? `${shift.by > 0 ? '+' : ''}${shift.by}` : ''}`;
  return LETTERS[edges] + (edges === 'sphere' ? board.width : SIDES.map(spell).join());
}
