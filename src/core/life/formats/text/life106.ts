import { population } from '../../cells/measure';
import { forEachRun } from '../../cells/walk';
import { ORIGIN } from '../../geometry/rect';
import type { Position } from '../../pattern/pattern';
import { checkFileSize } from '../limits';
import { absoluteBounds } from '../syntax/CellCollector';
import { readIntegers } from '../syntax/numbers';
import type { Output } from '../syntax/Output';
import type { Reading } from '../syntax/reading';
import type { Source } from '../syntax/Source';
import { readLifeLines } from './life105';

export function readLife106(source: Source): Reading {
  const pair = new Float64Array(2);
  return readLifeLines(source, (collector) => () => {
    if (!readIntegers(source, pair)) throw source.error('a line should hold two whole numbers, x and y');
    collector.addWord(pair[0], pair[1], 1);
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
