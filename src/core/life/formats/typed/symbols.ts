// What a square is written as, and which of two such symbols is alive.

/** A space, or a spreadsheet's empty field. */
export const BLANK = '';

/** A spreadsheet saves its booleans in the language of its menus. */
const BOOLEANS =
  'falsch wahr,faux vrai,falso verdadero,falso verdadeiro,falso vero,onwaar waar,ложь истина,fałsz prawda';
const WORD_PAIRS = `false true,dead alive,dead live,off on,no yes,empty full,f t,n y,d a,d l,b o,#f #t,${BOOLEANS}`
  .split(',')
  .map((pair) => pair.split(' '));
const NOTHING = ['null', 'none', 'nil', 'nan', 'na'];
const WORDS = new Set([...WORD_PAIRS.flat().filter((word) => word.length > 1), ...NOTHING]);

/** From the emptiest. Any other symbol is fuller than these. */
const [SPECKS, HOLLOW, DARK] = [
  [...'._-~·∙⋅‧・–—➖'],
  [...'0░□▢◻◽▫⬜○◯◦⚪☐☆◇🤍🔲💀', 'false', 'dead', 'off', 'no', 'empty', ...NOTHING],
  // A dark square is alive beside a light one, and the background beside a coloured one.
  [...'⬛⚫◼◾🖤'],
];
const COLOURED = [...'🟥🟧🟨🟩🟦🟪🟫🔴🟠🟡🟢🔵🟣🟤'];
const NUMBER = /^([+-]?\d+(?:[.,]\d*)?(?:e[+-]?\d+)?)(?:[lfu]|_?[iuf](?:8|16|32|64))?$/i;

/** Whether a word can stand for a square, as `True` does. */
export function isSquareWord(word: string): boolean {
  return WORDS.has(word.toLowerCase());
}

/** One spelling for `1`, `1.0` and `"1"`, and one for `TRUE`, `True` and `Cell.True`. */
export function symbolOf(field: string): string {
  if (field.length === 1) return field.trim();
  const bare = field
    .replace(/^(["'])(.*)\1$/, '$2')
    .replace(/[\ufe0e\ufe0f]/g, '')
    .trim();
  if (/^([\u2588\u2591-\u2593])\1$/.test(bare)) return bare[0];
  const number = NUMBER.exec(bare);
  if (number) return String(Number(number[1].replace(',', '.')));
  // Fortran writes `.true.`.
  const name = bare.replace(/^\.(\w+)\.$/, '$1');
  const word = name.slice(Math.max(name.lastIndexOf('.'), name.lastIndexOf(':')) + 1);
  return isSquareWord(word) ? word.toLowerCase() : bare;
}

function fullness(symbol: string): number {
  const level = [[BLANK], SPECKS, HOLLOW, DARK].findIndex((symbols) => symbols.includes(symbol));
  return level < 0 ? 4 : level;
}

/** Whether a grid of this symbol alone is empty, or full. Undefined if that is not plain. */
export function isAliveAlone(symbol: string): boolean | undefined {
  if (fullness(symbol) <= 2) return false;
  return [...'1#*Oo@Xx█■●', 'true', 'alive', ...COLOURED].includes(symbol) || undefined;
}

/** Undefined if it is not plain. */
export function aliveOf(a: string, b: string): string | undefined {
  for (const [dead, alive] of [
    [a, b],
    [b, a],
  ]) {
    if (WORD_PAIRS.some(([no, yes]) => no === dead.toLowerCase() && yes === alive.toLowerCase())) return alive;
    if (DARK.includes(dead) && COLOURED.includes(alive)) return alive;
    // Beside dots, a ring is a cell. Beside another ring, it could be anything.
    if (SPECKS.includes(dead) && [...'0○◯'].includes(alive)) return alive;
    if (dead === '0' && /^(o|-\d.*)$/i.test(alive)) return undefined;
    if (fullness(dead) <= 2 && fullness(alive) > 2) return alive;
  }
  return undefined;
}

/** What to write for the symbol that a grid lacks. */
export function oppositeOf(symbol: string): string {
  const pair = [['0', '1'], ['⬜', '⬛'], ['□', '■'], ['░', '█'], ...WORD_PAIRS].find((both) => both.includes(symbol));
  return pair?.find((other) => other !== symbol) ?? (isAliveAlone(symbol) ? '.' : 'O');
}

/** The live symbol, if a line such as `X = alive` or `dead: O` says which it is. */
export function aliveByLegend(lines: readonly string[], symbols: readonly string[]): string | undefined {
  const state = '(alive|live|dead|empty)(?: cells?)?';
  const shapes = [
    new RegExp(String.raw`(?:^|[\s(,;])(\S{1,4}?) ?(?:[=:]|\bis\b|\bmeans\b) ?${state}\b`, 'gi'),
    // "Alive: 0" is more likely a count.
    new RegExp(String.raw`\b${state} ?(?:=|:(?! ?\d)) ?(\S{1,4}?)(?=[\s,;)]|$)`, 'gi'),
  ];
  for (const [order, shape] of shapes.entries()) {
    for (const match of lines.join('\n').matchAll(shape)) {
      const [symbol, meaning] = [symbolOf(match[1 + order]), match[2 - order]];
      const isCount = order === 1 && /^\d/.test(symbol);
      if (isCount || !symbols.includes(symbol)) continue;
      return /live/i.test(meaning) ? symbol : symbols.find((other) => other !== symbol);
    }
  }
  return undefined;
}
