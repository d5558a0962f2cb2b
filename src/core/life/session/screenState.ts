// Turns the models into what the page is told.
import { sentence } from '../../common/words';
import { ORIGIN } from '../geometry/rect';
import type { Draft } from '../pattern/draft';
import { neighbourOffsets, whyUnexplained } from '../render/explain';
import { stateStyles } from '../render/stateStyles';
import { hasMarks, latticeOf, type Rule } from '../rules/rule';
import type { GameOfLife } from './GameOfLife';
import { ABILITIES, type ReadyState } from './protocol/messages';
import type { RuleTrouble } from './rules/RuledDocument';
import type { Selection } from './Selection';

function describeFloating({ floating, revision }: Selection, rule: Rule): ReadyState['floating'] {
  if (!floating) return undefined;
  const { name, source, clip, phases } = floating;
  const { first = clip, offset = ORIGIN, phase = 0, period } = phases ?? {};
  const frame = { left: -offset.x, top: -offset.y, width: first.width, height: first.height };
  const { width, height } = clip;
  return { name, source, width, height, revision, frame, phase, period, withMarks: hasMarks(rule) };
}

export function describeTrouble(trouble: RuleTrouble | undefined): ReadyState['ruleTrouble'] {
  if (!trouble) return undefined;
  const text = `${sentence(trouble.message)} The pattern can be edited and saved, but not run.`;
  return { text, remedy: trouble.fault ? 'openRuleFile' : trouble.isMissing ? 'openRuleFolders' : undefined };
}

export function describeGame(
  start: Draft,
  game: GameOfLife,
  selection: Selection,
): Omit<ReadyState, 'inFile' | 'showNewborn'> {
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
    pace: game.pace,
    selection: selection.area,
    pasteMode: selection.mode,
    floating: describeFloating(selection, start.rule),
  };
}
