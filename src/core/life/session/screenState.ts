// Turns the models into what the page is told.
import { maxBig } from '../../common/bigints';
import { sentence } from '../../common/words';
import type { Rect } from '../geometry/rect';
import type { Draft } from '../pattern/draft';
import { neighbourOffsets, whyUnexplained } from '../render/explain';
import { stateStyles } from '../render/stateStyles';
import { latticeOf } from '../rules/rule';
import type { GameOfLife } from './GameOfLife';
import { ABILITIES, type ReadyState } from './protocol/messages';
import type { RuleTrouble } from './rules/RuledDocument';
import type { Floating, Selection } from './Selection';

// The state is sent after every intent, so it stays small whatever the file holds.
const MAX_COMMENT_LINES = 100;
const MAX_TEXT_LENGTH = 300;

function shortened(text: string): string {
  return text.length > MAX_TEXT_LENGTH ? `${text.slice(0, MAX_TEXT_LENGTH)}…` : text;
}

function describeFloating({ name, source, clip }: Floating): ReadyState['floating'] {
  return { name, source, width: clip.width, height: clip.height, thumbnail: clip.thumbnail };
}

export function describeTrouble(trouble: RuleTrouble | undefined): ReadyState['ruleTrouble'] {
  if (!trouble) return undefined;
  const text = `${sentence(trouble.message)} The pattern can be edited and saved, but not run.`;
  return { text, remedy: trouble.fault ? 'openRuleFile' : trouble.isMissing ? 'openRuleFolders' : undefined };
}

export function describeGame(
  start: Draft,
  game: GameOfLife,
  { area: selection, floating }: Selection,
): Omit<ReadyState, 'inFile' | 'showNewborn'> {
  const { name, author, comments } = start;
  return {
    kind: 'ready',
    phase: game.phase,
    allowed: ABILITIES.filter((ability) => game.allows(ability)),
    board: start.board,
    rule: start.rule.name,
    states: stateStyles(start.rule),
    lattice: latticeOf(start.rule),
    neighbours: neighbourOffsets(start.rule),
    unexplained: whyUnexplained(start.rule),
    startGeneration: start.generation,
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
