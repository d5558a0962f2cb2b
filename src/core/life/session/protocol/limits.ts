// What the Life screen's fields and messages may hold. The page checks these for the user, and the host again.

export const MAX_DELAY_MS = 60_000;
export const MAX_VIEWPORT_SIDE = 8192;
/** Zoomed out this far, the largest pattern that can be read or reached is a few dots. */
export const MAX_SCALE = 2048;
export const MAX_SEED = 2 ** 32 - 1;
