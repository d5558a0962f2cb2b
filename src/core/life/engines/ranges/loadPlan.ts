// Puts a plan into a module.
import { type RangeRule, reachAcross } from '../../rules/range/rangeRule';
import type { Plan, Step } from './plan';
import type { RangesExports } from './wasmExports';

/** With more intervals than this, times the bytes of a lane, looking each sum up is quicker than comparing vectors. */
const MOST_INTERVALS = 24;
/** A sum's verdict, by whether it gives birth and, twice that, survival. These make one interval of each. */
const VERDICTS = [0, 1, 3, 2];
const STEP_OF_VERDICTS: Step = [[[1, 2]], [[2, 3]]];

/** A verdict for each value of a lane. */
function verdictsOf(step: Step, values: number): Uint8Array {
  const flags = new Uint8Array(values);
  step.forEach((intervals, bit) => {
    for (const [least, most] of intervals)
      for (let sum = least; sum <= most; sum++) flags[sum & (values - 1)] |= 1 << bit;
  });
  return flags.map((flag) => VERDICTS[flag]);
}

function loadSteps(wasm: RangesExports, steps: readonly Step[], laneBytes: number): void {
  const looksUp = laneBytes < 4 && steps[0].flat().length * laneBytes > MOST_INTERVALS;
  steps.forEach((step, phase) => {
    (looksUp ? STEP_OF_VERDICTS : step).forEach((intervals, kind) => {
      for (const [least, most] of intervals)
        wasm.addEntry(wasm.INTERVALS.value + 2 * phase + kind, least, most - least, 0, 0);
    });
  });
  if (!looksUp) return;
  const [address, values] = [wasm.reserveVerdicts(), 256 ** laneBytes];
  steps.forEach((step, phase) =>
    new Uint8Array(wasm.memory.buffer).set(verdictsOf(step, values), address + phase * values),
  );
}

/** The module's first phase is that of `generation`. */
export function loadPlan(wasm: RangesExports, rule: RangeRule, plan: Plan, generation: bigint): void {
  const { slots, steps } = plan;
  wasm.setRule(rule.states, reachAcross(rule), rule.range, plan.laneBytes, plan.fewestParents);
  wasm.setSides(plan.blockSide, plan.windowSide);
  for (const value of plan.values) wasm.addValue(value);
  plan.tables.forEach(({ source, along }, index) =>
    wasm.addEntry(wasm.TABLES.value, slots[source], ...along, slots[index + 1]),
  );
  plan.taps.forEach((list, index) => {
    for (const { table, x, y, weight } of list) wasm.addEntry(wasm.TAPS.value + index, slots[table], x, y, weight);
  });
  loadSteps(wasm, generation % 2n === 0n ? steps : [steps[1], steps[0]], plan.laneBytes);
}
