// The shapes that messages from the page and stored data have in common.
import * as v from 'valibot';
import { CELLS, COLOURS } from './rules';

export const cellSchema = v.picklist(CELLS);
export const colourSchema = v.picklist(COLOURS);
export const countSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const moveSchema = v.object({ from: v.optional(cellSchema), to: cellSchema });
export const movesSchema = v.pipe(v.array(moveSchema), v.readonly());
export const tallySchema = v.object({ blue: countSchema, red: countSchema, draw: countSchema });

const sideSchema = v.pipe(countSchema, v.maxValue(2 ** CELLS.length - 1));
export const positionSchema = v.object({
  blue: sideSchema,
  red: sideSchema,
  turn: colourSchema,
  centreClosed: v.optional(v.boolean()),
});
