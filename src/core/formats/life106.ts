import { population } from '../life/cells/measure';
import { forEachRun, ORIGIN } from '../life/cells/walk';
import type { Position } from '../life/pattern';
import { readLifeLines } from './life105';
import { checkFileSize } from './limits';
import type { Reading } from './reading';
import { absoluteBounds } from './text/Canvas';
import { readIntegers } from './text/numbers';
import type { Output } from './text/Output';
import type { Source } from './text/Source';

export function readLife106(source: Source): Reading {
  const pair = new Float64Array(2);
  return readLifeLines(source, (canvas) => () => {
    if (!readIntegers(source, pair)) throw source.error('a line should hold two whole numbers, x and y');
    canvas.addWord(pair[0], pair[1], 1);
  });
}

export function writeLife106(output: Output, { cells }: Position, notes: readonly string[]): void {
  absoluteBounds(cells);
  checkFileSize(Number(population(cells)) * '0 0\n'.length, 'the file would be');
  output.lines(['#Life 1.06', ...notes]);
  forEachRun(cells, ORIGIN, (x, y, length) => {
    for (let i = 0; i < length; i++) output.ascii(`${x + i} ${y}\n`);
  });
}
