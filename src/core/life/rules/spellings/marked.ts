// A two-state rule followed by History, Super or Investigator.
import { spellingOf } from '../knownRules';
import { LIFE, lifeLikeRule } from '../lifeLike';
import type { LayeredRule, Refuse } from '../rule';
import { readBirthSurvival } from './birthSurvival';
import { readGenerations } from './generations';
import { readMap, spellMap } from './map';
import { readWolfram } from './wolfram';

const LAYERS = [
  { family: 'history', word: 'History', states: 7 },
  { family: 'super', word: 'Super', states: 26 },
  { family: 'investigator', word: 'Investigator', states: 21 },
] as const;

/** Undefined if the text has another shape. */
export function readMarked(text: string, refuse: Refuse): LayeredRule | undefined {
  const layer = LAYERS.find(({ word }) => text.toLowerCase().endsWith(word.toLowerCase()));
  if (!layer) return undefined;
  const { family, word, states } = layer;
  // A two-state rule was once written with a count of 2 here too.
  const spelling = spellingOf(text.slice(0, -word.length)).replace(/^([^/m]*\/[^/]*)\/[cg]?2(?=[hv]?$)/i, '$1');
  const lists = readBirthSurvival(spelling, refuse);
  if (!lists && (readGenerations(spelling, refuse) ?? readWolfram(spelling, refuse)))
    refuse(`has ${word} after a rule that is neither of the form B3/S23 nor a MAP`);
  const written = lists ?? readMap(spelling, 'base', refuse);
  if (!written) return undefined;

  const base = lifeLikeRule(written);
  if (base.oddTable)
    refuse(`makes empty space blink, which ${word} does not allow: with B0, a full square must survive`);
  const name = !lists ? spellMap(written, 'base') : base.name === LIFE.name ? 'Life' : base.name;
  return { family, name: name + word, states, base };
}
