import type { LifeLikeRule } from '../../rules/rule';
import type { Budget } from '../Budget';
import type { Motion } from '../cellList';
import { type CensusEntry, countObjects, groupsOf } from '../census';
import type { ProvenGrowth } from './proof';
import { intervalOf } from './streams';

/** Proven growth without end: an engine that comes back every `period` generations, moved by the shift, and sheds objects. */
export interface Growth extends Motion {
  /** A gun stays in its place. A rake moves and sheds only spaceships, and a puffer leaves something that stays. */
  readonly type: 'gun' | 'puffer' | 'rake' | 'other';
  /** What each period adds, commonest first. */
  readonly emits: readonly CensusEntry[];
  /** Present if what is shed repeats sooner than the engine does: 14 for a gun of period 168 with 12 evenly spaced gliders. */
  readonly interval?: number;
  /** By this generation, counted from the position, it has shed each of them. */
  readonly provenAt: number;
}

export function growthOf(growing: ProvenGrowth, rule: LifeLikeRule, budget: Budget): Growth {
  const { engine, shed } = growing;
  const moves = ({ dx, dy }: Motion): boolean => dx !== 0 || dy !== 0;
  const interval = intervalOf(shed, engine);
  return {
    type: !moves(engine) ? 'gun' : shed.every(moves) ? 'rake' : 'puffer',
    ...engine,
    emits: countObjects(groupsOf({ cycles: shed }), rule, budget),
    provenAt: growing.generation + engine.period,
    ...(interval && { interval }),
  };
}
