// What the Life screen's fields and messages may hold. The page checks these for the user, and the host again.

export const MAX_DELAY_MS = 60_000;
export const MAX_VIEWPORT_SIDE = 8192;
/** Zoomed out this far, the largest pattern that can be read or reached is a few dots. */
export const MAX_SCALE = 2048;
export const MAX_SEED = 2 ** 32 - 1;
/** In characters. A longer note is shown cut short, and can be edited only in its file's text. */
export const MAX_NOTE_LENGTHS = { name: 2000, author: 2000, comments: 200_000 };
