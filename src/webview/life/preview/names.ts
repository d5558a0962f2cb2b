/** The element that the extension host writes for a pattern. */
export const FIGURE_TAG = 'life-figure';
/** The window's event for such an element that has come, gone or changed. */
export const FIGURES_CHANGED = 'lifeFiguresChanged';
