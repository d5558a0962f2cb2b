import { counted, grouped } from '../../../common/words';
import { bounds, population } from '../../cells/measure';
import { describeBoard } from '../../formats/syntax/describeBoard';
import { isBounded } from '../../geometry/board';
import { hasWalls, withoutMarks } from '../../pattern/marks';
import type { Position } from '../../pattern/pattern';

const MAX_DIGITS = 15;

export function shortened(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length).replace(/\p{Cs}$/u, '')}…` : text;
}

/** A macrocell's sides and population may have hundreds of digits. */
export function briefNumber(count: bigint): string {
  const digits = String(count);
  return digits.length > MAX_DIGITS ? `${digits[0]}.${digits.slice(1, 3)}e${digits.length - 1}` : grouped(count);
}

/** The population, and words such as "3 x 3, 5 cells, rule B3/S23". */
export function describePosition(position: Position): { population: bigint; facts: string } {
  const { cells } = hasWalls(position) ? position : withoutMarks(position);
  const [box, count] = [bounds(cells), population(cells)];
  const size = box && `${briefNumber(box.width)} x ${briefNumber(box.height)}`;
  const facts = [
    ...(size ? [size, count === 1n ? counted(count, 'cell') : `${briefNumber(count)} cells`] : ['no cells']),
    `rule ${shortened(position.rule.name, 60)}`,
    ...(isBounded(position.board) ? [`on ${describeBoard(position.board)}`] : []),
  ];
  return { population: count, facts: facts.join(', ') };
}
