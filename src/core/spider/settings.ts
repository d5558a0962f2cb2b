import * as v from 'valibot';
import { MAX_NAME_LENGTH, SEATS } from './seats';

export const seatSchema = v.picklist(SEATS);
export const nameSchema = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH));

export const settingsSchema = v.object({
  seats: v.object({ blue: seatSchema, red: seatSchema }),
  /** As typed: a blank one stands for the default. */
  names: v.object({ blue: nameSchema, red: nameSchema }),
  noCentreOpening: v.boolean(),
  showOutcomes: v.boolean(),
});
export type Settings = v.InferOutput<typeof settingsSchema>;

export function defaultSettings(): Settings {
  return {
    seats: { blue: 'human', red: 'human' },
    names: { blue: '', red: '' },
    noCentreOpening: false,
    showOutcomes: false,
  };
}
