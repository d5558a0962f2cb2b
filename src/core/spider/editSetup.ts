import type { Intent } from './protocol';
import type { Setup } from './Setup';

/** Absent for an intent that is no edit. */
export function editSetup(setup: Setup, intent: Intent): Setup | undefined {
  switch (intent.type) {
    case 'click':
      return setup.withCellChanged(intent.cell);
    case 'changeTurn':
      return setup.withTurnChanged();
    case 'setUp':
      return intent.empty ? setup.cleared() : setup;
    case 'undo':
      return setup.undone();
    case 'redo':
      return setup.redone();
    default:
      return undefined;
  }
}
