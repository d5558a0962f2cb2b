// What a format cannot hold of a pattern, and what the user is told of it.
import { anyOf } from '../../common/words';
import { bounds } from '../cells/measure';
import { ENDLESS, isBounded, sameBoard } from '../geometry/board';
import { containsRect, type Rect } from '../geometry/rect';
import type { Pattern } from '../pattern/pattern';
import { LIFE } from '../rules/lifeLike';
import { alternates } from '../rules/rule';
import { describeBoard } from './syntax/describeBoard';
import { embeddedTextOf } from './syntax/embeddedRule';
import { spellFileRule, tryFileRule } from './syntax/fileRule';

export type Part = 'rule' | 'embedded rule' | 'board' | 'generation' | 'position';

export const POSITION = 'the position';

/** Why a text that is none of the formats cannot keep its form. */
export const FORM_LOSSES = {
  outside: 'cells outside its grid without being rewritten as RLE',
  other: 'this change without being rewritten as RLE',
};

/** Names a part of the pattern, unless it is what a reader assumes anyway. */
export function describePart({ cells, rule, board, generation }: Pattern, part: Part): string | false {
  switch (part) {
    case 'rule':
      return rule.name !== LIFE.name && `the rule ${rule.name}`;
    case 'embedded rule':
      return embeddedTextOf(rule) !== undefined && `the embedded definition of ${rule.name}`;
    case 'board':
      return isBounded(board) && describeBoard(board);
    case 'generation':
      if (alternates(rule) && generation % 2n === 1n)
        return `the generation number ${generation} (under ${rule.name}, an odd one is stored inverted)`;
      return generation !== 0n && `the generation number ${generation}`;
    case 'position': {
      const box = bounds(cells);
      return box !== undefined && (box.left !== 0n || box.top !== 0n) && POSITION;
    }
  }
}

/** Where Golly 3.3 reads listed cells correctly. It wraps others round unannounced. Its rows reach one further down. */
const GOLLY_REACH: Rect = { left: -(2n ** 31n), top: 1n - 2n ** 31n, width: 2n ** 32n, height: 2n ** 32n };

/** What to know about a file that lists these cells one by one, in sentences. Our own reading loses nothing by them. */
export function listingCautions({ cells }: Pattern): string[] {
  const box = bounds(cells);
  if (!box || containsRect(GOLLY_REACH, box)) return [];
  return ['Golly misreads this format when positions pass 2^31, as these do. For Golly, use macrocell (.mc).'];
}

/** What to know about a file that states its rule and board as Golly does. */
export function boardCautions({ rule, board }: Pattern): string[] {
  if (rule.family !== 'range' || sameBoard(tryFileRule(spellFileRule({ rule, board }))?.board ?? ENDLESS, board))
    return [];
  return [
    `Larger than Life does not run on ${describeBoard(board)}, so the file will not be read back with that board.`,
  ];
}

/** No live cell is ever lost. What else is done depends on who can be asked, and when. */
export const LOSS_MESSAGES = {
  /** Export asks first. */
  export: (title: string, losses: readonly string[]): string => `${title} cannot hold ${anyOf(losses)}.`,
  /** The command has nobody to ask, so it writes and warns. */
  command: (title: string, losses: readonly string[]): string => `${title} cannot hold ${losses.join(', or ')}.`,
  /** Saving asks first too. */
  save: (name: string, losses: readonly string[]): string => `${name} cannot hold ${anyOf(losses)}. Save anyway?`,
  saveDetail:
    'All the live cells are kept. To keep the rest too, cancel, and use Save As or Export with another format.',
  /** VS Code saves a text without asking us, so the edit itself is refused. */
  edit: (name: string, losses: readonly string[]): string =>
    `the text of ${name} cannot hold ${anyOf(losses)}; export the pattern to another file first`,
};
