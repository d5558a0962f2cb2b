// A soup that grows steadily is counted as its engine and the objects that are no part of that engine's trail.
import { md5 } from '@noble/hashes/legacy.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import type { Position } from '../../pattern/pattern';
import { type CellList, without } from '../cellList';
import { type CensusEntry, countObjects, groupsOf } from '../census';
import { type Cycle, keepDistances, overlay } from '../cycle';
import { evolve } from '../evolve';
import { analyse, type AnalysisOptions, hasObjects } from '../identify';
import { leastCommonMultiple } from '../periods';
import { type Growth, growthOf } from './growth';
import { type Lab, TrialRun } from './Lab';
import { areSpare, companionsOf } from './leastPeriod';
import type { Growing, ProvenGrowth } from './proof';
import { copyOf } from './streams';

export interface GrowingCensus {
  readonly growth: Growth;
  /** Catagolue's code for the engine alone, such as `yl144_1_16_afb5f3db909e60548f086e22ee3353ac`. */
  readonly code: string;
  /** Everything else, commonest first. */
  readonly census: CensusEntry[];
}

/** The objects that are neither needed by the engine nor in an unbroken row of what it sheds. */
function bystandersOf(growing: Growing, lab: Omit<Lab, 'watch'>): Cycle[] {
  const { engine, cells, present, shed } = growing;
  const keyOf = ({ phases }: Cycle): string => phases[0].join();
  const left = new Map(present.filter((object) => !keepDistances([engine, object])).map((one) => [keyOf(one), one]));
  for (const object of shed) for (let laps = -1; left.delete(keyOf(copyOf(object, laps, engine)));) laps--;

  const end = new TrialRun(cells, lab).cellsAt(engine.period);
  const spares: Cycle[] = [];
  for (const object of companionsOf(growing)) if (areSpare([...spares, object], growing, end, lab)) spares.push(object);
  return [...left.values(), ...spares];
}

/**
 * `yl`, then the period p of the population's growth and the period q of its gains in p generations. Then, of its gains
 * in q generations through p phases, the sum, and the MD5 of the sums of their squares and cubes. `lap` is a multiple of p.
 */
function codeOf(cells: CellList, lap: number, lab: Omit<Lab, 'watch'>): string {
  const run = new TrialRun(cells, lab);
  const populations = Array.from({ length: 3 * lap + 1 }, (_, time) => run.populationAt(time));
  const phases = Array.from({ length: lap }, (_, phase) => phase);
  const divisors = phases.map((phase) => phase + 1).filter((divisor) => lap % divisor === 0);
  const gain = (from: number, time: number): number => populations[from + time] - populations[from];
  const p = divisors.find((period) => phases.every((at) => gain(at, period) === gain(at + period, period))) ?? lap;
  const q = divisors.find((period) => phases.every((at) => gain(at, p) === gain(at + period, p))) ?? lap;
  const [sum, squares, cubes] = [1n, 2n, 3n].map((power) =>
    phases.slice(0, p).reduce((total, at) => total + BigInt(gain(at, q)) ** power, 0n),
  );
  const text = Uint8Array.from(`${squares}#${cubes}`, (letter) => letter.charCodeAt(0));
  return `yl${p}_${q}_${sum}_${bytesToHex(md5(text))}`;
}

export function censusOfGrowing(growing: ProvenGrowth, lab: Omit<Lab, 'watch'>): GrowingCensus {
  const { rule, budget } = lab;
  const { engine, cells, shed, spares = [] } = growing;
  const bystanders = bystandersOf(growing, lab);
  const lap = shed.map(({ period }) => period).reduce(leastCommonMultiple, engine.period);
  return {
    growth: growthOf(growing, rule, budget),
    code: codeOf(without(cells, overlay(bystanders, 0)), lap, lab),
    census: countObjects(groupsOf({ cycles: [...bystanders, ...spares] }), rule, budget),
  };
}

/** Undefined unless the position is proven to grow for ever. */
export function growingCensus(position: Position, options: AnalysisOptions = {}): GrowingCensus | undefined {
  const { maxMemoryMb } = options;
  const found = analyse(position, options, (live, budget) => {
    if (!hasObjects(live)) return undefined;
    const growing = evolve(live, budget, maxMemoryMb);
    return 'engine' in growing ? censusOfGrowing(growing, { rule: live.rule, budget, maxMemoryMb }) : undefined;
  });
  return found && 'code' in found ? found : undefined;
}
