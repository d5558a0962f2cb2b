// Picks the one grid or list of coordinates in a text.
import { notAPattern } from '../syntax/PatternError';
import type { Source } from '../syntax/Source';
import type { Candidate } from './candidate';
import { bracketCandidates, stringCandidates } from './codeRows';
import type { TypedReading } from './form';
import { type Grid, gridOf, readGrid } from './grid';
import { diagramCandidates, lineCandidates } from './lineRows';
import { isPair, readPairs } from './pairs';
import { refuseProgram, type Remark, remarksAround, ruleNotices } from './surroundings';

const MAX_LINES_AROUND_SLIGHT = 5;
export const LEXICON_ENTRY = /^\s*:([^:\r\n]{1,100}):/;

/** `text` is that of the source without its markup. */
export function readRows(source: Source, text: string): TypedReading | undefined {
  const entry = LEXICON_ENTRY.exec(text)?.[1];
  const lines = filledLines(text);
  for (const find of entry
    ? [diagramCandidates, lineCandidates]
    : [stringCandidates, bracketCandidates, lineCandidates]) {
    const all = find(text).flatMap((found): (Grid | Candidate)[] => {
      if (isList(found)) return [found];
      const grid = gridOf(found);
      const isLost = grid?.isSlight && !entry && lines - filledLines(found.span.text) > MAX_LINES_AROUND_SLIGHT;
      return grid && !isLost ? [grid] : [];
    });
    const reading = all.length > 0 ? readOnly(source, text, all, entry) : undefined;
    if (reading) return reading;
  }
  return undefined;
}

function filledLines(text: string): number {
  return text.match(/\S[^\r\n]*/g)?.length ?? 0;
}

function isList({ rows, joint, labelled }: Candidate): boolean {
  return joint !== '' && !labelled && rows.length > 1 && rows.filter(isPair).length * 2 > rows.length;
}

function readOnly(source: Source, text: string, all: (Grid | Candidate)[], entry?: string): TypedReading | undefined {
  // Numbers in a title, such as a size or a speed, give way to a grid.
  const grids = all.filter((found) => 'squares' in found);
  const [found, second] = grids.length > 0 ? grids : all;
  const remarks = remarksAround(text, [found.span]);
  if (!entry) refuseProgram(remarks, source.placeOf(found.span.from)?.line);
  if (!entry && 'squares' in found) refuseTable(found, remarks);
  const beside = entry || second ? [] : remarks;
  const reading = 'squares' in found ? readGrid(source, found, beside) : readPairs(source, found, remarks);
  if (!reading) return undefined;
  const isSecondEntry = second && /^:[^:\r\n]+:/m.test(text.slice(found.span.from, second.span.from));
  if (second && (!entry || isSecondEntry))
    throw source.error(
      'a second grid or list starts here; select or copy only the one that you want',
      second.span.from,
    );
  const notices = [
    ...reading.notices,
    ...(second ? ['The entry has more than one diagram, and only the first was read.'] : []),
    ...(found.delimited && isUnclosed(text) ? ['A bracket is never closed, so the text may be cut short.'] : []),
    ...ruleNotices(remarks),
  ];
  return entry
    ? { ...reading, notices, remarks, pattern: { ...reading.pattern, name: entry } }
    : { ...reading, notices };
}

/** Columns that each have a name of their own hold records, such as who has paid, and not squares. */
function refuseTable({ joint, width, labelled, delimited, span }: Grid, remarks: readonly Remark[]): void {
  const header = remarks.filter(({ from }) => from < span.from).at(-1);
  if (!header || delimited || !/^[,;\t|]$/.test(joint)) return;
  const names = header.text.split(joint).filter((name) => name.trim() !== '');
  const stems = new Set(names.map((name) => name.replace(/[\d\s"]/g, '')));
  if (names.length === width + Number(labelled ?? false) && stems.size === names.length && !/\d/.test(header.text))
    throw notAPattern(`it looks like a table with named columns; if it is a grid, remove line ${header.line}`);
}

function isUnclosed(text: string): boolean {
  return text.replace(/[^[{]+/g, '').length > text.replace(/[^\]}]+/g, '').length;
}
