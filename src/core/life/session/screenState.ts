// Turns the models into what the page is told.
import { maxBig } from '../../common/bigints';
import { fingerprint } from '../cells/measure';
import { boardRect } from '../geometry/board';
import type { Rect } from '../geometry/rect';
import { LIBRARY, libraryCells, summary } from '../library/library';
import type { Pattern } from '../pattern/pattern';
import { neighbourOffsets } from '../render/explain';
import { makeThumbnail, THUMBNAIL_DOTS } from '../render/thumbnail';
import { ABILITIES, type GameOfLife } from './GameOfLife';
import type { LibraryCard, ReadyState } from './protocol/messages';
import type { Floating, Workbench } from './Workbench';

// The state is sent after every intent, so it stays small whatever the file holds.
const MAX_COMMENT_LINES = 100;
const MAX_TEXT_LENGTH = 300;
const FLOATING_DOTS = 512;

const names = new WeakMap<Pattern, string>();

/** Equal for equal start positions, also in a later window. */
export function nameOfStart(pattern: Pattern): string {
  const { cells, rule, board, generation } = pattern;
  const size = boardRect(board);
  const name =
    names.get(pattern) ?? [fingerprint(cells), rule.name, board.edges, size?.width, size?.height, generation].join();
  names.set(pattern, name);
  return name;
}

function shortened(text: string): string {
  return text.length > MAX_TEXT_LENGTH ? `${text.slice(0, MAX_TEXT_LENGTH)}…` : text;
}

function describeFloating({ cells, ...piece }: Floating): ReadyState['floating'] {
  return {
    ...piece,
    thumbnail: makeThumbnail(cells, FLOATING_DOTS, { left: 0n, top: 0n, width: piece.width, height: piece.height }),
  };
}

export function describeBoard(
  start: Pattern,
  game: GameOfLife,
  { selection, floating }: Workbench,
): Omit<ReadyState, 'inFile' | 'showNewborn'> {
  const { name, author, comments } = start;
  return {
    kind: 'ready',
    phase: game.phase,
    allowed: ABILITIES.filter((ability) => game.allows(ability)),
    board: start.board,
    rule: start.rule.name,
    neighbours: neighbourOffsets(start.rule),
    startGeneration: start.generation,
    start: nameOfStart(start),
    about: {
      name: name && shortened(name),
      author: author && shortened(author),
      comments: [
        ...comments.slice(0, MAX_COMMENT_LINES).map(shortened),
        ...(comments.length > MAX_COMMENT_LINES ? ['…'] : []),
      ],
    },
    pace: game.pace,
    selection,
    floating: floating && describeFloating(floating),
  };
}

const MARGIN = 4n;
const LEAST_SIDE = 40n;

/** What Fit shows of an endless board: the live cells, with room for a small pattern to grow. */
export function areaAround(box: Rect = { left: 0n, top: 0n, width: 20n, height: 20n }): Rect {
  const grow = (length: bigint): bigint => maxBig(length + 2n * MARGIN, LEAST_SIDE);
  const [width, height] = [grow(box.width), grow(box.height)];
  return { left: box.left - (width - box.width) / 2n, top: box.top - (height - box.height) / 2n, width, height };
}

export function libraryCards(): LibraryCard[] {
  return LIBRARY.map((entry) => {
    const { id, name, category, description, discoverer } = entry;
    const thumbnail = makeThumbnail(libraryCells(entry), THUMBNAIL_DOTS);
    return { id, name, category, description, discoverer, summary: summary(entry), thumbnail };
  });
}
