// What both HashLife modules export.
export { budget } from '../../wasm/assembly/budget';
export { clearSome, markSome, refillSome, startMarking } from './collect';
export { COUNTS, population, readCounts, readRows } from './read';
export { child, MAX_LEVEL, ROWS } from './slot';
export { reserveFor, step, trimmed } from './step';
export { capacity, firstSlot, freeAll, nodeOf, resize, room } from './store';
