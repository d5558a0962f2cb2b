// States that stand for a direction have to turn with the cells that have them.
import type { Turn } from '../geometry/lattice';
import type { Rule } from './rule';
import { CROSSING, DIRECTIONS } from './vonNeumann/states';

/** Directions count left turns from east. */
const TURNED: Record<Turn, (direction: number) => number> = {
  clockwise: (direction) => direction + 3,
  anticlockwise: (direction) => direction + 1,
  flipHorizontal: (direction) => 6 - direction,
  flipVertical: (direction) => 4 - direction,
};

/** By state: what it becomes. Absent if the rule says of no state that it has a direction. */
export function turnedStates(rule: Rule, how: Turn): number[] | undefined {
  const arrows = rule.family === 'tree' ? rule.styles.arrows : undefined;
  if (!arrows) return undefined;
  const states = Array.from({ length: rule.states }, (_, state) => state);
  // Arrows come in sets of four, so the second that points east becomes the second that points north.
  const pointing = DIRECTIONS.map((direction) => states.filter((state) => arrows[state] === direction));
  const turned = [...states];
  pointing.forEach((from, direction) =>
    from.forEach((state, set) => (turned[state] = pointing[TURNED[how](direction) % 4][set] ?? state)),
  );
  // Only von Neumann's family has arrows and this many states. Two of its crossings differ by their axis alone.
  if (rule.states > CROSSING + 1 && !how.startsWith('flip'))
    [turned[CROSSING], turned[CROSSING + 1]] = [CROSSING + 1, CROSSING];
  return turned;
}

/** What a user who turns cells should know, if their states may have a direction. */
export function remarkOnTurns(rule: Rule): string | undefined {
  if (rule.states === 2 || (rule.family !== 'tree' && rule.family !== 'missing')) return undefined;
  return rule.family === 'tree' && rule.styles.arrows
    ? 'Arrows turn with their cells, and other states stay as they are.'
    : 'Cells keep their states, so any that stands for a direction still points the old way.';
}
