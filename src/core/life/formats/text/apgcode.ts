import { quote } from '../../../common/quote';
import { population } from '../../cells/measure';
import { ENDLESS } from '../../geometry/board';
import { ORIGIN } from '../../geometry/rect';
import { checkLimit, MAX_APGCODE_LENGTH } from '../limits';
import { CellCollector } from '../syntax/CellCollector';
import { Notes } from '../syntax/Notes';
import { makeLifeReading, type Reading } from '../syntax/reading';
import type { Source } from '../syntax/Source';
import { forEachWechslerCell } from './wechsler';

/** The codes that hold cells, and the labels that look like them. */
export const APGCODE = /^(?:x[spq]\d+_|yl\d+_|ov_[spq]\d|zz_[a-z])/i;

export function readApgcode(source: Source): Reading {
  const notes = new Notes();
  while (source.nextLine() && source.first === '#') notes.addLine(source);
  const { text, line, from, to } = source;
  checkLimit(line.length, MAX_APGCODE_LENGTH, 'characters in its apgcode');
  if (!/^x/i.test(line)) throw source.error(`the apgcode ${quote(line)} is only a label, and holds no cells`);
  const digitAt = (index: number): number => {
    const digit = index < to ? parseInt(text[index], 36) : NaN;
    if (Number.isNaN(digit)) throw index < to ? source.unexpected(index) : source.error('the apgcode is cut short', to);
    return digit;
  };

  const collector = new CellCollector(ORIGIN, ENDLESS);
  forEachWechslerCell(text.indexOf('_', from) + 1, to, digitAt, (x, y) => collector.addWord(x, y, 1));
  const cells = collector.build();
  const stated = /^xs(\d{1,15})_/i.exec(line)?.[1];
  if (stated && BigInt(stated) !== population(cells)) {
    throw source.error(`the apgcode states ${stated} cells, but holds ${population(cells)}`);
  }
  while (source.nextLine()) {
    if (source.first !== '#') throw source.error('a file can hold only one apgcode, and nothing after it');
    notes.addLine(source);
  }
  return makeLifeReading(cells, notes);
}
