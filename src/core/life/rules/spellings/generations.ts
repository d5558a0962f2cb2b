// Generations: a two-state rule and a number of states, as in `345/2/4`, `B2/S/C3`, `g3b2s` and `MAPAAD//w/4`.
import { MAX_STATES } from '../../cells/tree';
import { lifeLikeRule, type WrittenRule } from '../lifeLike';
import type { LayeredRule, LifeLikeRule, Refuse } from '../rule';
import { readBirthSurvival } from './birthSurvival';
import { readMap, spellMap } from './map';

/** The digits of a MAP may hold slashes, so only their number tells where they end. */
const WITH_MAP = /^(?<base>map(?:.{86}|.{22}|.{6})(?:==)?)\/[cg]?(?<count>\d{1,9})$/i;
const WITH_LISTS = [
  /^(?<base>[^/_]*[/_][^/_]*|b[^/_]*s[^/_]*)[/_][cg]?(?<count>\d+)(?<suffix>[hv]?)$/i,
  /^(?<base>b.*)g(?<count>\d+)(?<suffix>[hv]?)$/i,
  /^g(?<count>\d+)[/_]?(?<base>b.*?)(?<suffix>[hv]?)$/i,
];

/** Undefined if the text has another shape. A Generations rule of two states is an ordinary one. */
export function readGenerations(text: string, refuse: Refuse): LayeredRule | LifeLikeRule | undefined {
  const withMap = WITH_MAP.exec(text)?.groups;
  const map = withMap && readMap(withMap.base, 'base', refuse);
  if (map) return withStates(map, Number(withMap.count), (count) => `${spellMap(map, 'base')}/${count}`, refuse);

  for (const shape of WITH_LISTS) {
    const parts = shape.exec(text)?.groups;
    const lists = parts && readBirthSurvival(parts.base + parts.suffix, refuse);
    if (!lists) continue;
    const { survival, birth, suffix } = lists;
    return withStates(lists, Number(parts.count), (count) => `${survival}/${birth}/${count}${suffix}`, refuse);
  }
  return undefined;
}

function withStates(
  base: WrittenRule,
  states: number,
  spell: (states: number) => string,
  refuse: Refuse,
): LayeredRule | LifeLikeRule {
  if (states < 2 || states > MAX_STATES)
    refuse(`is a Generations rule, which must have from 2 to ${MAX_STATES} states`);
  if (states === 2) return lifeLikeRule(base);
  if (base.table[0]) refuse('is a Generations rule with B0, which only a rule of two states can have');
  return { family: 'generations', name: spell(states), states, base: lifeLikeRule(base) };
}
