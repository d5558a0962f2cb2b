import * as vscode from 'vscode';
import { UserError } from '../../../core/common/errors';
import type { BoardSession } from '../../../core/life/session/BoardSession';
import { parseTargetGeneration } from '../../../core/life/session/protocol/fields';
import type { Opened } from '../../../core/life/worker/editingJobs';
import { showFailure, showWarning } from '../dialogs';
import { openNewFile, showAsBoard } from '../editors/opening';
import { exportAs } from '../files/exporting';
import { choosePattern, loadFile, readSelectedText } from '../files/importing';
import type { Services } from '../services';
import { buildingCommands } from './building';

/** Commands that do what the page's control of that name does. */
// prettier-ignore
const BOARD_INTENTS = [
  'run', 'stop', 'step', 'back', 'reset', 'clear', 'continue', 'fit', 'undo', 'redo', 'identify', 'census',
  'save', 'openAsText', 'faster', 'slower', 'toggleFollow', 'followObject', 'classicBoard',
] as const;

async function goToGeneration(session: BoardSession): Promise<void> {
  const state = session.state();
  const earliest = state.kind === 'ready' ? state.startGeneration : 0n;
  const text = await vscode.window.showInputBox({
    title: 'Go to generation',
    placeHolder: '1000, 1e9 or 2^40',
    // The board takes the focus back a moment after the palette closes.
    ignoreFocusOut: true,
    validateInput: (typed) => parseTargetGeneration(typed, earliest).error,
  });
  const generation = text === undefined ? undefined : parseTargetGeneration(text, earliest).value;
  if (generation !== undefined) await session.handle({ type: 'goTo', generation });
}

/** A command's argument is a file when a menu asks, and absent from the palette. */
export function registerCommands(services: Services): vscode.Disposable[] {
  const { screens } = services;
  const sessionOf = (file?: vscode.Uri): BoardSession => {
    const screen = screens.find(file);
    if (!screen) throw new UserError('open a Life board first, with "Game of Life: Open"');
    return screen.session;
  };
  const putOnScratchBoard = async (opened: Opened | undefined, thenRun = false): Promise<void> =>
    opened && (await services.showScratchBoard()).session.handle({ type: 'load', opened, thenRun });
  const exportFrom = async (file: vscode.Uri | undefined, type: 'export' | 'exportImage'): Promise<void> => {
    if (!file || screens.find(file)?.session.state().kind === 'ready') return sessionOf(file).handle({ type });
    const { draft, notices } = await loadFile(services, file);
    notices.forEach(showWarning);
    return exportAs(services, { draft, start: draft, uri: file }, type === 'export' ? 'any' : 'images');
  };

  const commands: Record<string, (file?: vscode.Uri) => unknown> = {
    open: () => services.showScratchBoard(),
    newFile: () => openNewFile(services),
    earlierDrawing: async () => putOnScratchBoard(await services.chooseEarlierDrawing()),
    openSelection: async () => putOnScratchBoard(await readSelectedText(services), true),
    openAsBoard: (file = vscode.window.activeTextEditor?.document.uri) => file && showAsBoard(file),
    import: async (file) => putOnScratchBoard(await (file ? loadFile(services, file) : choosePattern(services))),
    export: (file) => exportFrom(file, 'export'),
    exportImage: (file) => exportFrom(file, 'exportImage'),
    goToGeneration: (file) => goToGeneration(sessionOf(file)),
    explain: (file) => sessionOf(file).handle({ type: 'toggleExplain' }),
    about: (file) => sessionOf(file).handle({ type: 'showNotes' }),
    library: async (file) =>
      (screens.find(file) ?? (await services.showScratchBoard())).session.handle({ type: 'showLibrary' }),
    ...buildingCommands(sessionOf),
    ...Object.fromEntries(BOARD_INTENTS.map((type) => [type, (file?: vscode.Uri) => sessionOf(file).handle({ type })])),
  };
  return Object.entries(commands).map(([name, command]) =>
    vscode.commands.registerCommand(`gameOfLife.${name}`, async (from: unknown) => {
      try {
        await command(from instanceof vscode.Uri ? from : undefined);
      } catch (error) {
        showFailure(error);
      }
    }),
  );
}
