import { counted, grouped } from '../../../common/words';
import { totalOf } from '../compare/difference';
import type { Match, Verdict } from './Examiner';
import type { OtherEdges } from './otherEdges';

const EDGES: Record<OtherEdges, string> = {
  wrap: 'with wrapping edges',
  dead: 'with dead edges',
  none: 'on an endless board, as far as its grid reaches',
};

function describeMatch({ generation, edges, shift }: Match): string {
  const shifted = shift && `shifted by ${shift.x}, ${shift.y}`;
  if (generation === undefined && !edges) return `is ${shifted}`;
  const parts = ['matches', generation !== undefined && `generation ${grouped(generation)}`, edges && EDGES[edges]];
  return parts.filter(Boolean).join(' ') + (shifted ? `, ${shifted}` : '');
}

/** One line, which follows a file's name. */
export function summaryOf({ counts, first, matches, likeness, sizes }: Verdict): string {
  if (!first) return 'same';
  const total = totalOf(counts);
  const place = `row ${first.row}, column ${first.column}${first.isOutside ? ', outside its grid' : ''}`;
  const plain = `${counted(total, 'cell')} ${total === 1n ? 'differs' : 'differ'}, first at ${place}`;
  const accounts = [...(likeness ? [likeness] : []), ...matches.map(describeMatch)];
  const line = accounts.length > 0 ? `${accounts.join(', or ')} (${plain})` : plain;
  const [grid, board] = sizes?.map(({ width, height }) => `${grouped(width)} x ${grouped(height)}`) ?? [];
  return sizes ? `${line}; its grid is ${grid}, not ${board}` : line;
}
