import * as vscode from 'vscode';
import { PASTE_MODE_NAMES, PASTE_MODES, type PasteMode } from '../../../core/life/pattern/pasteModes';
import type { BoardSession } from '../../../core/life/session/BoardSession';
import { parseCorner } from '../../../core/life/session/protocol/corner';

const MODE_DETAILS: Record<PasteMode, string> = {
  or: 'Adds the floating cells to those on the board',
  copy: 'Replaces all that is under the floating rectangle',
  xor: 'A cell that lands on a cell empties the square',
};

async function choosePasteMode(session: BoardSession): Promise<void> {
  const state = session.state();
  const items = PASTE_MODES.map((mode) => ({
    mode,
    label: PASTE_MODE_NAMES[mode],
    description: state.kind === 'ready' && state.pasteMode === mode ? 'current' : undefined,
    detail: MODE_DETAILS[mode],
  }));
  // The board takes the focus back a moment after the palette closes.
  const chosen = await vscode.window.showQuickPick(items, { title: 'Paste mode', ignoreFocusOut: true });
  if (chosen) await session.handle({ type: 'setPasteMode', mode: chosen.mode });
}

async function placeAt(session: BoardSession): Promise<void> {
  const state = session.state();
  // With nothing to place there is nothing to ask, and the session says why.
  if (state.kind !== 'ready' || !(state.floating ?? state.selection) || !state.allowed.includes('editCells'))
    return session.handle({ type: 'placeAt', corner: { x: 0n, y: 0n } });
  const text = await vscode.window.showInputBox({
    title: `Place ${state.floating?.name ?? 'the selection'}`,
    prompt: 'The x and y of its top left square',
    placeHolder: '10, -4',
    ignoreFocusOut: true,
    validateInput: (typed) => parseCorner(typed).error,
  });
  const corner = text === undefined ? undefined : parseCorner(text).value;
  if (corner) await session.handle({ type: 'placeAt', corner });
}

export function buildingCommands(
  sessionOf: (file?: vscode.Uri) => BoardSession,
): Record<string, (file?: vscode.Uri) => Promise<void>> {
  return {
    advanceSelection: (file) => sessionOf(file).handle({ type: 'advance', part: 'selection' }),
    advanceOutside: (file) => sessionOf(file).handle({ type: 'advance', part: 'outside' }),
    shrinkSelection: (file) => sessionOf(file).handle({ type: 'shrink' }),
    selectObject: (file) => sessionOf(file).handle({ type: 'selectObject' }),
    pasteMode: (file) => choosePasteMode(sessionOf(file)),
    placeAt: (file) => placeAt(sessionOf(file)),
  };
}
