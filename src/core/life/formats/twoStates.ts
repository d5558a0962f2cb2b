// What a format with only live and empty squares takes of a pattern.
import { mapStates } from '../cells/states';
import { hasWalls, withoutMarks } from '../pattern/marks';
import type { Pattern, Position } from '../pattern/pattern';
import { hasMarks, type Rule } from '../rules/rule';

export function marksTitle({ family }: Rule): string {
  return family === 'super' ? 'Super' : 'History';
}

export function describeMarks(position: Position): string {
  return `the ${marksTitle(position.rule)} marks${hasWalls(position) ? ' and walls' : ''}`;
}

/** The live cells, all in state 1, and what that loses. Where the rule does not say which states live, all of them do. */
export function inTwoStates(pattern: Pattern): { pattern: Pattern; loss?: string } {
  const { cells, rule } = pattern;
  if (hasMarks(rule)) return { pattern: withoutMarks(pattern), loss: describeMarks(pattern) };
  if (!cells.states) return { pattern };
  const ages = rule.family === 'generations' || rule.family === 'range';
  return {
    pattern: { ...pattern, cells: mapStates(cells, (state) => Number(!ages || state === 1)) },
    loss: ages ? 'the dying cells (those in state 2 and above)' : "the cells' states (each becomes a plain live cell)",
  };
}
