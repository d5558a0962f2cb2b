// A small pattern on a board that it does not outgrow, computed two generations at a time in blocks of 28 x 4 squares.
import { budget } from '../../wasm/assembly/budget';
import { reach } from '../../wasm/assembly/memory';
import { segmentAt, segmentCount } from './blockSet';
import { clear, putCells } from './cells';
import { END, isOnRim, MAX_SAMPLES, SAMPLES, WRITTEN } from './layout';
import { stepTwice } from './step';

export { allow, budget, setGateCount } from '../../wasm/assembly/budget';
export { listCells } from './cells';
export { CELLS, MAX_CELLS, MAX_SAMPLES, SAMPLES } from './layout';

/** The reasons for which `run` returns. */
const AT_LIMIT: u32 = 0;
const STEADY: u32 = 1;
const OUT_OF_WORK: u32 = 2;
const AT_RIM: u32 = 3;

/** One is taken every 12 generations: the number of squares that differ from two generations before. */
let samples: u32 = 0;
/** How many samples in a row have equalled the one before. */
let repeats: u32 = 0;
let segmentsChecked: u32 = 0;

export function open(): bool {
  return reach(END);
}

export function start(cells: u32): void {
  clear();
  putCells(cells);
  samples = repeats = segmentsChecked = 0;
}

export function sampleCount(): u32 {
  return samples;
}

export function repeatCount(): u32 {
  return repeats;
}

function hasReachedRim(): bool {
  for (; segmentsChecked < segmentCount(WRITTEN); segmentsChecked++) {
    if (isOnRim(segmentAt(WRITTEN, segmentsChecked))) return true;
  }
  return false;
}

/** Runs until there are `limit` samples or, if `watching`, until they have stayed the same 2, 4, 8… times. */
export function run(limit: u32, watching: bool): u32 {
  while (samples < limit) {
    if (hasReachedRim() || samples == MAX_SAMPLES) return AT_RIM;
    if (budget <= 0) return OUT_OF_WORK;
    let sample: u32 = 0;
    for (let quarter = 0; quarter < 3; quarter++) {
      inline.always(stepTwice(false, false));
      if (quarter < 2) inline.always(stepTwice(true, false));
      else sample = inline.always(stepTwice(true, true));
    }
    repeats = samples > 0 && sample == load<u32>(SAMPLES + 4 * (samples - 1)) ? repeats + 1 : 0;
    store<u32>(SAMPLES + 4 * samples++, sample);
    if (watching && (sample == 0 || repeats >= 2) && (repeats & (repeats - 1)) == 0) return STEADY;
  }
  return AT_LIMIT;
}
