import assert from 'node:assert/strict';
import { comparePatterns, Pattern } from '../../../src/api';

const ROWS = ['........', '..OO....', '.OO.....', '..O.....', '.......O', '.......O', '.......O', '........'];
const on = (board: string) => Pattern.fromRows(ROWS, { rule: `B3/S23${board}` });
const start = on(':P8,8');
/** As a program prints it, with no rule, board or generation. */
const printed = (pattern: Pattern) => Pattern.fromRows(pattern.toRows({ left: 0, top: 0, width: 8, height: 8 }));
const verdict = (answer: Pattern, generations = 6) => comparePatterns(start, printed(answer), { generations }).summary;

describe('comparePatterns', () => {
  const right = start.run(6);

  it('counts the cells that differ, and places the first from 1', () => {
    assert.deepEqual(comparePatterns(right, printed(right)), { same: true, added: '0', removed: '0', summary: 'same' });
    assert.deepEqual(comparePatterns(start, printed(start.set(6, 3).set(7, 5, 0).set(0, 7))), {
      same: false,
      added: '2',
      removed: '1',
      first: { row: '4', column: '7' },
      summary: '3 cells differ, first at row 4, column 7',
    });
  });

  it('names the mistake that gives the answer', () => {
    const rows = right.toRows();
    assert.match(verdict(start.run(5)), /^matches generation 5 \(/);
    assert.match(verdict(start), /^matches generation 0 \(/);
    assert.match(verdict(on(':T8,8').run(6)), /^matches with wrapping edges \(/);
    assert.match(verdict(on(':T8,8').run(7)), /^matches generation 7 with wrapping edges \(/);
    assert.match(verdict(on('').translate(-1, 0), 0), /^is shifted by -1, 0 \(/);
    assert.match(verdict(Pattern.fromRows(rows.map((row, y) => row.map((_, x) => rows[x][y])))), /rows and columns/);
    assert.match(verdict(Pattern.fromRows(rows.map((row) => row.map((state) => 1 - state)))), /live and dead/);
    assert.match(verdict(right.flip('horizontal')), /^is flipped left to right/);
    assert.match(comparePatterns(on(':T8,8'), printed(right), { generations: 6 }).summary, /with dead edges/);
  });

  it('sees swapped rows and columns through a further slip', () => {
    const swapped = Pattern.fromCells([...start].map(([x, y]) => [y, x]));
    assert.match(verdict(swapped.set(0, 0), 0), /^has rows and columns swapped, but for 1 cell \(/);
  });

  it("tells of a grid that has not the board's size, unless it is the cells' bounding box", () => {
    const summary = (rows: number[][]) => comparePatterns(start, Pattern.fromRows(rows)).summary;
    assert.match(summary(start.toRows().slice(0, 6)), /^1 cell differs.*; its grid is 8 x 6, not 8 x 8$/);
    assert.match(summary(on('').toRows()), /^is shifted by -1, -1 \(.*\)$/);
  });

  it('offers no account of an answer that only contains the right cells somewhere', () => {
    const glider = Pattern.fromRows(['.O.', '..O', 'OOO']);
    const answer = glider.translate(9, 0).union(on('').translate(20, 0));
    assert.match(comparePatterns(glider, answer).summary, /^18 cells differ/);
    assert.match(
      comparePatterns(glider, glider.translate(9, 0).set(20, 0)).summary,
      /^is shifted by 9, 0, but for 1 cell /,
    );
  });

  it('follows a shift round a torus, and ignores it anywhere', () => {
    const [torus, moved] = [on(':T8,8'), printed(on(':T8,8').translate(1, 0))];
    assert.deepEqual(comparePatterns(torus, moved).matches, [{ shift: { dx: '1', dy: '0' } }]);
    assert.ok(comparePatterns(torus, moved, { anywhere: true }).same);
    const far = on('')
      .translate(2n ** 70n, 3)
      .set(2n ** 70n - 5n, 0);
    const { added, removed } = comparePatterns(on(''), far, { anywhere: true });
    assert.deepEqual([added, removed], ['1', '0']);
  });
});
