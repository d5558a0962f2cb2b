import * as v from 'valibot';
import { MAX_NAME_LENGTH, SEATS, TWO_PEOPLE } from './seats';

export const seatSchema = v.picklist(SEATS);
export const nameSchema = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH));

export const seatsSchema = v.object({ blue: seatSchema, red: seatSchema });
export const namesSchema = v.object({ blue: nameSchema, red: nameSchema });

export const settingsSchema = v.object({
  seats: seatsSchema,
  /** As typed: a blank one stands for the default. */
  names: namesSchema,
  noCentreOpening: v.boolean(),
  showOutcomes: v.boolean(),
  /** Whether a review asks for the better move before it shows it. */
  askFirst: v.boolean(),
});
export type Settings = v.InferOutput<typeof settingsSchema>;

export function defaultSettings(): Settings {
  return {
    seats: TWO_PEOPLE,
    names: { blue: '', red: '' },
    noCentreOpening: false,
    showOutcomes: false,
    askFirst: false,
  };
}
