// Keys that differ on macOS by more than Playwright's `ControlOrMeta`.
const macOS = process.platform === 'darwin';

export const REDO = macOS ? 'Meta+Shift+z' : 'Control+y';
export const TEXT_START = macOS ? 'Meta+ArrowUp' : 'Control+Home';
export const TEXT_END = macOS ? 'Meta+ArrowDown' : 'Control+End';
/** Control on macOS too, where Command+Space is Spotlight's. */
export const SUGGEST = 'Control+Space';
