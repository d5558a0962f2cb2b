// A list of the live cells' coordinates.
import { ENDLESS } from '../../geometry/board';
import { ORIGIN } from '../../geometry/rect';
import { CellCollector } from '../syntax/CellCollector';
import { Notes } from '../syntax/Notes';
import { makeLifeReading } from '../syntax/reading';
import type { Source } from '../syntax/Source';
import type { Candidate } from './candidate';
import type { TypedReading } from './form';
import type { Piece } from './piece';
import type { Remark } from './surroundings';

const WHOLE = /^[+-]?\d+$/;
const X_FIRST = /\bx\b\W{1,5}y\b|\bcol(?:umn)?s?\W{1,5}rows?\b/i;
const Y_FIRST = /\by\b\W{1,5}x\b|\brows?\W{1,5}col(?:umn)?s?\b/i;
const OF_CELLS = /cell|live|life|coord|pattern|glider|seed|generation/i;
const OF_OTHER_THINGS = /neighbo|direction|dirs|offset|delta|price|cost/i;

export function isPair(row: readonly Piece[]): boolean {
  return row.length === 2 && row.every(({ text }) => WHOLE.test(text));
}

/** Undefined if the numbers are more likely something else, such as prices. */
export function readPairs(source: Source, found: Candidate, remarks: readonly Remark[]): TypedReading | undefined {
  const { rows, span, delimited, named } = found;
  const above = remarks.filter(({ from }) => from <= span.from).at(-1)?.text ?? '';
  const yFirst = !named && Y_FIRST.test(above);
  const isStated = named || yFirst || X_FIRST.test(above);
  const pairs = rows.filter(isPair).map((row) => row.map(({ text }) => Number(text)));
  if (!isStated && pairs.every((pair) => pair.every((value) => value === 0 || value === 1))) {
    throw source.error(
      'two columns of 0 and 1 could be cells or coordinates; write "x, y" above coordinates, or add a column of 0 to cells',
      rows[0][0].from,
    );
  }
  const isHeader = !delimited && /^\W*\w+[\s,;|"]+\w+\W*$/.test(above) && !/\d|:$/.test(above);
  const isOfCells =
    OF_CELLS.test(above) ||
    (delimited && remarks.length === 0) ||
    (!isHeader && areClose(pairs) && !areNumbered(pairs));
  if (OF_OTHER_THINGS.test(above) || !(isStated || isOfCells)) return undefined;

  const odd = rows.find((row) => !isPair(row));
  if (odd) throw source.error('each cell should be two whole numbers, x and y', odd.at(0)?.from);
  const collector = new CellCollector(ORIGIN, ENDLESS);
  pairs.forEach(([first, second], i) => {
    source.mark = rows[i][0].from;
    collector.addWord(yFirst ? second : first, yFirst ? first : second, 1);
  });
  const notices = isStated
    ? []
    : ['Each pair was read as x, y. If the row comes first, write "row, column" above them.'];
  const leftOut = remarks.filter(({ text }) => !(isStated && text === above && /^\W*\w+\W+\w+\W*$/.test(text)));
  return { ...makeLifeReading(collector.build(), new Notes()), notices, form: { kind: 'other' }, remarks: leftOut };
}

/** A table counts its rows, and may have values that rise slowly. */
function areNumbered(pairs: readonly number[][]): boolean {
  return pairs.every(([first], i) => first === pairs[0][0] + i) && pairs.some(([, second]) => second !== pairs[0][1]);
}

/** Most cells of a pattern touch another, as the numbers of other tables seldom do. */
function areClose(pairs: readonly number[][]): boolean {
  const all = new Set(pairs.map(String));
  const touches = ([x, y]: number[]): boolean =>
    [-1, 0, 1].some((dx) => [-1, 0, 1].some((dy) => (dx !== 0 || dy !== 0) && all.has(`${x + dx},${y + dy}`)));
  return pairs.length > 2 && pairs.filter(touches).length * 2 > pairs.length;
}
