import assert from 'node:assert/strict';
import { seededRandom } from '../../../../src/core/common/random';
import { CellsBuilder } from '../../../../src/core/life/cells/CellsBuilder';
import { translate } from '../../../../src/core/life/cells/transform';
import { sameCells } from '../../../../src/core/life/cells/tree';
import { readPatternText } from '../../../../src/core/life/formats/read';

interface Style {
  letters?: string;
  longest?: number;
  /** Put between items, or within them, now and then. */
  between?: string[];
  within?: string;
}

/** Random runs, long enough to be read in several pieces, with the cells that they stand for. */
function randomBody(seed: number, { letters = 'bo', longest = 40, between = ['\n'], within = '' }: Style = {}) {
  const [random, builder] = [seededRandom(seed), new CellsBuilder(2)];
  const below = (limit: number) => Math.floor(random() * limit);
  let [text, x, y] = ['', 0, 0];
  while (text.length < 150_000) {
    const count = random() < 0.97 ? 1 + below(1 + below(10)) : 1 + below(longest);
    const state = random() < 0.001 ? below(letters.length) : below(2);
    const endsRow = random() < 0.01;
    text += `${count > 1 || random() < 0.05 ? count : ''}${random() < 0.01 ? within : ''}${endsRow ? '$' : letters[state]}`;
    if (!endsRow && state > 0) builder.addRun(x, y, count, state);
    [x, y] = endsRow ? [0, y + count] : [x + count, y];
    if (random() < 0.02) text += between[random() < 0.99 ? 0 : below(between.length)];
  }
  return { text, cells: builder.build() };
}

function errorOf(text: string) {
  try {
    readPatternText(text);
  } catch ({ reason, place }) {
    return { reason, ...place };
  }
  assert.fail('it was read');
}

describe('a long RLE', () => {
  const styles: Record<string, Style & { rule?: string }> = {
    'in short lines': {},
    'on one line': { between: [''] },
    'with CRLF, also after a count': { between: ['\r\n'], within: '\r\n' },
    'with spaces, blank lines and comments': { between: ['\n', ' ', '\n\n', '\n#C 3o$é\n', '\u00a0\n\t'] },
    'in capitals': { letters: 'BO' },
    'with rows wider than 65,536 squares': { longest: 60_000 },
    'with a few cells of other states': { letters: '.ABC', rule: '23/3/4' },
  };
  for (const [name, style] of Object.entries(styles)) {
    it(`gives its cells ${name}, wherever it is placed`, () => {
      for (const [seed, x, y] of [
        [1, 0n, 0n],
        [2, -37n, 31n],
        [3, 10n ** 20n + 5n, -(2n ** 40n) - 1n],
      ] as const) {
        const { text, cells } = randomBody(seed, style);
        const header = `#CXRLE Pos=${x},${y}\nx = 0, y = 0, rule = ${style.rule ?? 'B3/S23'}\n`;
        const { pattern } = readPatternText(`${header}${text}!\n3o are not cells`);
        assert.ok(sameCells(pattern.cells, translate(cells, x, y)), `seed ${seed}`);
        assert.equal(pattern.comments.at(-1), '3o are not cells');
      }
    });
  }

  const rows = (count: number) => `${'2o2b'.repeat(25)}$\n`.repeat(count);

  it('names the line and column of a fault far into it', () => {
    const faultIn = (line: string) => errorOf(`x = 100, y = 900\n${rows(700)}${line}\n${rows(200)}!`);
    assert.deepEqual(faultIn('3o2b?o'), { reason: 'unexpected "?"', line: 702, column: 5 });
    assert.deepEqual(faultIn('3o0b'), { reason: 'a run has a count of 0', line: 702, column: 4 });
    assert.deepEqual(faultIn('3o#C'), { reason: 'unexpected "#"', line: 702, column: 3 });
    assert.match(faultIn('x = 3, y = 3').reason, /a second pattern starts here/);
    assert.match(errorOf(`x = 100, y = 900\n${rows(700)}12`).reason, /ends in the middle of a run/);
  });

  it('refuses the first cell that is off a bounded board, and takes empty squares there', () => {
    const file = (line: string) => `x = 100, y = 900, rule = B3/S23:P100,900\n${rows(700)}${line}\n${rows(199)}!`;
    assert.ok(sameCells(readPatternText(file('99bo7b$')).pattern.cells, readPatternText(file('99bo$')).pattern.cells));
    const [wide, tall] = [errorOf(file('99b2o$')), errorOf(file('2$'))];
    assert.deepEqual([wide.line, tall.line], [702, 901]);
    assert.match(wide.reason, /the cell at 100,700 lies outside/);
    assert.match(tall.reason, /the cell at 0,900 lies outside/);
  });
});
