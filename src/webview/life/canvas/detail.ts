// The least size of a square for each detail, in CSS pixels.
export const GRID_FROM_SIZE = 4;
export const SHAPES_FROM_SIZE = 6;
export const ROUNDED_FROM_SIZE = 14;
export const EXPLAIN_FROM_SIZE = 14;
