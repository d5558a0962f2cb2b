// The fixed areas that this module has beyond those of `hashlife/assembly/slot.ts`.
import { FIXED_SLOTS, SLOT_BYTES } from '../../hashlife/assembly/slot';

/** 32 x 32 bytes in reading order, by which states come in and go out. */
export const SQUARES: usize = FIXED_SLOTS * SLOT_BYTES;
/** Two grids of 8 x 8 squares, for a generation and the next. A square is 16 bits: four times its state. */
export const GRID: usize = SQUARES + 1024;
export const NEXT_GRID: usize = GRID + 128;
/** The rule's decision tree. Its entries are multiplied by four, and so count bytes. */
export const TREE: usize = NEXT_GRID + 128;
