// Finds a file of one of the formats within other text, such as a forum post or a mail.
import type { Reading } from '../syntax/reading';
import type { Source } from '../syntax/Source';
import type { TypedReading } from './form';
import { endOf, hide, isEmpty, linesOf, part, type Piece, replaced, spanOf } from './piece';
import { isProse, refuseProgram, remarksAround } from './surroundings';

const HEADER = /(?<![\w.])x ?= ?\d+[ ,;]+y ?= ?\d+/i;
const FIRST_LINE = /^(?:#\s?Life\s*1[.,]0[56]|#MCell|\[M2\]|! ?Name:)/i;
const RUNS = /^[\d\sbo.$A-Xp-y]*(?:!|$)/;
const HEADLESS = /^[\dbo]*\$[\dbo$]*!?$/;
const NOTE = /^#(?:[NOCcRr](?![a-z])|CXRLE)/;
/** The marks of a list or of a comment in source code, which no line of runs starts with. */
const MARGIN =
  /^\s*(?:(?:[-*+\u2022|:;%]+|<\w{1,30}>|\/\/+|\d{1,3}[.)](?= )|#(?= +(?:x ?=|#|[\dbo$]+(?:!|\s*$))))\s*)?/;

/** The first pattern that has a header. `read` takes the text with all else hidden. */
export function readPost(source: Source, text: string, read: (text: string) => Reading): TypedReading | undefined {
  const lines = linesOf(text);
  // A fence or a tag, which is hidden by now.
  const edges = new Set(
    lines.filter((line) => isEmpty(line) && /[^\s>]/.test(source.text.slice(line.from, endOf(line)))).map(endOf),
  );
  const isEdge = (line: Piece): boolean => edges.has(endOf(line));
  const contents = lines.map((line) => part(line, MARGIN.exec(line.text)?.[0].length ?? 0));
  const isAtTop = FIRST_LINE.test(source.text.trimStart());
  const used = findRle(contents, isEdge) ?? (isAtTop ? undefined : findOther(lines, isEdge)) ?? findHeadless(contents);
  if (!used) return undefined;

  const span = spanOf(text, used);
  const typed = ({ from, text: line }: Piece): string =>
    /^\s*[#!]/.test(line) ? source.text.slice(from, from + line.length).replace(/^\s*>[>\s]*/, hide) : line;

  const remarks = remarksAround(text, [span]).filter((remark) => !/^\d+[.)]$/.test(remark.text));
  if (!/```|~~~|\[code/i.test(source.text)) refuseProgram(remarks, source.placeOf(span.from)?.line);
  const reading = read(replaced(hide(text), used, typed));
  const another = findRle(
    contents.filter(({ from }) => from > endOf(span)),
    isEdge,
  );
  const notices = [
    ...reading.notices,
    ...(another ? ['The text holds more than one pattern, and only the first was read.'] : []),
  ];
  const inner = used.map((line) => typed(line).replace(/^\ufeff+|\ufeff+$/g, '')).join('\n');
  return {
    ...reading,
    notices,
    remarks,
    form: { kind: 'post', span, inner, margin: marginOf(source.text, lines, used) },
  };
}

function findRle(lines: readonly Piece[], isEdge: (line: Piece) => boolean): Piece[] | undefined {
  for (let at = 0; at < lines.length; at++) {
    const column = lines[at].text.search(HEADER);
    // A line with escapes in it is a string of a program.
    if (column < 0 || NOTE.test(lines[at].text) || lines[at].text.includes('\\', column)) continue;
    const body = bodyAfter(part(lines[at], column), lines, at + 1, isEdge);
    if (!body) continue;
    let first = at;
    while (column === 0 && first > 0 && NOTE.test(lines[first - 1].text)) first--;
    return [...lines.slice(first, at), ...body];
  }
  return undefined;
}

/** The header and its runs, up to the "!" and any rule file after it. Undefined if no runs follow. */
function bodyAfter(
  header: Piece,
  lines: readonly Piece[],
  start: number,
  isEdge: (line: Piece) => boolean,
): Piece[] | undefined {
  const upToBang = (line: Piece): Piece => part(line, 0, line.text.indexOf('!') + 1);
  if (/[\dbo$A-X]!/.test(header.text) && /[$\s][\dbo.A-X]*!/.test(header.text)) return [upToBang(header)];
  const used = [header];
  let hasRuns = false;
  for (let at = start; at < lines.length && !(hasRuns && isEdge(lines[at])); at++) {
    const line = lines[at];
    if (isEmpty(line)) continue;
    const isNote: boolean = NOTE.test(line.text) || (!hasRuns && /^rule ?=/i.test(line.text));
    // A damaged line stays in, so that it is refused and not dropped.
    const isRuns =
      RUNS.test(line.text) ||
      /^\S*[\dbo]\$\S*\s*$/.test(line.text) ||
      (hasRuns && /^\S+\s*$/.test(line.text) && !isEmpty(lines[at - 1]));
    if (!isNote && !isRuns) break;
    hasRuns ||= !isNote;
    if (!isNote && line.text.includes('!')) return [...used, upToBang(line), ...ruleFileAt(lines, at + 1, isEdge)];
    used.push(line);
  }
  return used.some(({ text }) => /[\dbo]\$/.test(text)) ? used : undefined;
}

function ruleFileAt(lines: readonly Piece[], start: number, isEdge: (line: Piece) => boolean): Piece[] {
  const rest = lines.slice(start);
  const edge = rest.findIndex(isEdge);
  const block = rest.slice(0, edge < 0 ? undefined : edge).filter((line) => !isEmpty(line));
  return block.at(0)?.text.startsWith('@RULE') ? block : [];
}

/** The formats whose first line names them. They end where the words begin again. */
function findOther(lines: readonly Piece[], isEdge: (line: Piece) => boolean): Piece[] | undefined {
  const start = lines.findIndex(({ text }) => FIRST_LINE.test(text.trim()));
  if (start < 0) return undefined;
  const rest = lines.slice(start);
  const isWords = ({ text }: Piece): boolean => !/^\s*[#!]/.test(text) && /\w \w/.test(text) && isProse(text);
  const end = rest.findIndex((line, i) => i > 0 && (isEdge(line) || isWords(line)));
  const block = rest.slice(0, end < 0 ? undefined : end);
  return block.slice(0, block.map(isEmpty).lastIndexOf(false) + 1);
}

/** Without a header, runs count only if nothing but markup is around them: words might name a rule. */
function findHeadless(lines: readonly Piece[]): Piece[] | undefined {
  const filled = lines.filter((line) => !isEmpty(line));
  return HEADLESS.test(filled.map(({ text }) => text.trim()).join('')) ? filled : undefined;
}

/** What starts each further line of the pattern: its quotation marks and its indent. */
function marginOf(text: string, lines: readonly Piece[], used: readonly Piece[]): string {
  const last = used[used.length - 1];
  const lineStart = lines.filter(({ from }) => from <= last.from).at(-1)?.from ?? 0;
  const before = text
    .slice(lineStart, last.from + last.text.length - last.text.trimStart().length)
    .replace(/^\ufeff/, '');
  return used.length > 1 ? before : (/^[\s>]*/.exec(before)?.[0] ?? '');
}
