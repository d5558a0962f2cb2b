// The characters of a `.life` file's rows. None changes its meaning with the rule or the version.
import { statesIn } from '../../cells/states';
import { type Cells, depthOf } from '../../cells/tree';
import { possibleStates } from '../../rules/files/findRuleFiles';
import type { Rule } from '../../rules/rule';
import { Glyphs } from '../syntax/rows';

const [ALIVE, DEAD] = ['Oo*#XxCc1', '. _-0\u00a0'];
/** For the states from 2. The letters c, o and x have always meant state 1. */
const HIGHER = '23456789abdefghijklmnpqrstuvwyz';

/** What is written for each state from 1. */
export const WRITTEN_GLYPHS = `O${HIGHER}`;
export const LIFE_GLYPHS = new Glyphs(ALIVE, DEAD, HIGHER);

/** Only those of the rule's own states. */
export function glyphsUnder(rule: Rule): Glyphs {
  return new Glyphs(ALIVE, DEAD, HIGHER.slice(0, possibleStates(rule) - 2));
}

/** Whether each cell's state has a character. */
export function hasGlyphs(cells: Cells): boolean {
  return (
    2 ** depthOf(cells) - 1 <= WRITTEN_GLYPHS.length || statesIn(cells).every((state) => state <= WRITTEN_GLYPHS.length)
  );
}
