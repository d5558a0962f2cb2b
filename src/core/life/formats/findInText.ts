// Finds patterns inside other texts. The entry point runs this for every hover and Markdown file, so it imports nothing.

/** The names that mark a fence as a pattern, before any options. */
const FENCE_NAME = /^\s*(?:rle|life|cells)(?=$|[\s{,])/i;

/** The options of a pattern's fence, from all that follows its opening marks. Undefined for any other fence. */
export function fenceOptions(info: string): string | undefined {
  const name = FENCE_NAME.exec(info);
  return name ? info.slice(name[0].length).trim() : undefined;
}

export interface Fence {
  /** Of the opening marks, from 0. */
  readonly line: number;
  readonly options: string;
  readonly text: string;
}

/** A fence may stand in a quotation or a list. */
const OPENING = /^((?:[ \t>]|[-+*][ \t]|\d{1,9}[.)][ \t])*)(`{3,}(?=[^`]*$)|~{3,})(.*)$/;
const MAX_OPENING_LENGTH = 1000;

export function findFences(markdown: string): Fence[] {
  if (!/[`~]{3}[ \t]*(?:rle|life|cells)\b/i.test(markdown)) return [];
  const lines = markdown.split(/\r\n?|\n/);
  const fences: Fence[] = [];
  for (let at = 0; at < lines.length; at++) {
    const opening = OPENING.exec(lines[at].slice(0, MAX_OPENING_LENGTH));
    if (!opening) continue;
    const [line, [, margin, marks, info]] = [at, opening];
    // The quotation that holds a fence also ends it.
    const quotes = new RegExp(`^(?:[ \\t]*>){${margin.split('>').length - 1}}`);
    const closing = new RegExp(`^[ \\t]*${marks}+[ \\t]*$`);
    // Only the fence's own indentation goes. In a grid, further spaces may be empty squares.
    const indentation = new RegExp(`^[ \\t]{0,${margin.length - margin.lastIndexOf('>') - 1}}`);
    const body: string[] = [];
    while (at + 1 < lines.length && quotes.test(lines[at + 1])) {
      const inside = lines[++at].replace(quotes, '');
      if (closing.test(inside)) break;
      body.push(inside.replace(indentation, ''));
    }
    const options = fenceOptions(info);
    if (options !== undefined) fences.push({ line, options, text: body.join('\n') });
  }
  return fences;
}

/** A pattern's text, freed from the comment or the strings around it, and where it lay. */
export interface Found {
  readonly text: string;
  readonly start: number;
  readonly end: number;
  /** Whether it says what it is. Bare runs may be something else, so a fault in them is not worth a word. */
  readonly isCertain: boolean;
}

/** Its rule may follow, as in an address on Catagolue or as in a sentence. */
const APGCODE =
  /\bx[spq]\d+_[0-9a-z]+\b(?:\/(?:g\d+)?(?:r\d+)?b(?:\d[\da-z-]*)?s(?:\d[\da-z-]*)?h?\b| (?:in |under )?B(?:\d[\da-z-]*)?\/S(?:\d[\da-z-]*)?[HV]?\b)?/g;
/** A line end with the marks of a comment or of joined strings around it, or one that is escaped inside a string. */
const JOINT =
  /(?:\\r)?(?:\\n)?["'`]?[ \t]{0,3}[+,\\]?[ \t]{0,3}\r?\n[ \t]*(?:(?:\/\/[/!]?|#+|\*|--|;+|%+|\+|>(?: ?>)*)[ \t]*)?["'`]?|(?:\\r)?\\n/g;
const HEADER = /\bx *= *\d+ *, *y *= *\d+(?: *, *rule *= *[^\s"`\\]+)?(?=\s)/gi;
const RUNS_AFTER_HEADER = /[\s\d$.a-zA-X]*!/y;
const BARE_RUNS = /[\dbo$\n]+!?/g;
/** Programs wrap RLE at about 70 characters. A shorter line with no end of a row is probably a word. */
const LEAST_WRAPPED_LINE = 30;

function findWithHeader(plain: string, offset: number): Found | undefined {
  const header = [...plain.matchAll(HEADER)].findLast(({ index }) => index <= offset);
  if (!header) return undefined;
  RUNS_AFTER_HEADER.lastIndex = header.index + header[0].length;
  const runs = RUNS_AFTER_HEADER.exec(plain)?.[0];
  const end = RUNS_AFTER_HEADER.lastIndex;
  if (!runs || offset >= end || !/\$|^[\s\dbo.A-X]*!$/.test(runs)) return undefined;
  return { text: `${header[0]}\n${runs.trim()}`, start: header.index, end, isCertain: true };
}

function findBareRuns(plain: string, offset: number, isCutOff: boolean): Found | undefined {
  const match = [...plain.matchAll(BARE_RUNS)].findLast(({ index }) => index <= offset);
  if (!match?.[0].endsWith('!') || (isCutOff && match.index === 0)) return undefined;
  const end = match.index + match[0].length;
  const lines = match[0].split('\n');
  const isInWord = /\w/.test(plain.charAt(match.index - 1));
  const first = lines.findIndex(
    (line, index) => (index > 0 || !isInWord) && (/[$!]/.test(line) || line.length >= LEAST_WRAPPED_LINE),
  );
  const text = lines.slice(first).join('\n');
  const start = end - text.length;
  // What came before the first line may be a part of the pattern that has other letters.
  const isPart = isInWord && lines[0].includes('$');
  const isRuns = first >= 0 && !isPart && /o/.test(text) && /\$|\d[bo]/.test(text);
  return isRuns && offset >= start && offset < end ? { text, start, end, isCertain: false } : undefined;
}

/** Whether a piece of a line could be a part of what `findPatternAt` finds. */
export function mayHoldPattern(line: string): boolean {
  return /x[spq]\d+_|x *= *\d+ *, *y|[\dbo.A-X][$!]|[\dbo$.A-X]{20}/.test(line);
}

/** The apgcode or the RLE at `offset`. `isCutOff` says that there is more before `text`. */
export function findPatternAt(text: string, offset: number, isCutOff = false): Found | undefined {
  for (const { 0: code, index } of text.matchAll(APGCODE))
    if (index <= offset && offset < index + code.length)
      return { text: code, start: index, end: index + code.length, isCertain: true };
  // Each joint becomes as many line ends, so that every character keeps its place.
  const plain = text.replace(JOINT, (joint) => '\n'.repeat(joint.length));
  return findWithHeader(plain, offset) ?? findBareRuns(plain, offset, isCutOff);
}
