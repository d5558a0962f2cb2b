import * as vscode from 'vscode';
import { UserError } from '../../../core/common/errors';
import { sentence } from '../../../core/common/words';
import { parseTargetGeneration } from '../../../core/life/session/protocol/fields';
import type { Action } from '../../../core/life/session/protocol/messages';
import { plainText, showFailure } from '../dialogs';
import { openUntitled } from '../editors/LifeEditor';
import { exportAs, offerToOpen, writePatternFile, type Subject } from '../files/exporting';
import { fileName } from '../files/files';
import { importFile, loadFile, openSelection } from '../files/importing';
import { BoardScreen } from '../page/BoardScreen';
import type { ScratchPanel } from '../scratch/ScratchPanel';
import { LIFE_EDITOR, PATTERN_EDITOR, type Services } from '../services';

/** Commands that do what the page's control of that name does. */
// prettier-ignore
const BOARD_ACTIONS: readonly Action[] = [
  'run', 'stop', 'step', 'back', 'reset', 'clear', 'continue', 'fit', 'undo', 'redo', 'identify', 'census',
];

async function newFile(): Promise<void> {
  const taken = new Set(vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs.map(({ label }) => label)));
  let number = 1;
  while (taken.has(`Untitled-${number}.life`)) number++;
  // With any other name, VS Code would save it to that path without asking.
  const uri = vscode.Uri.from({ scheme: 'untitled', path: `Untitled-${number}.life` });
  await openUntitled(uri);
}

/** Opens the text beside the board, or in its place, at the error, if the file is broken. */
async function openAsText({ uri, document: { contents }, panel }: BoardScreen): Promise<void> {
  if (!uri) return;
  const problem = contents.kind === 'broken' ? contents.problem : undefined;
  const at = problem?.place && new vscode.Position(problem.place.line - 1, problem.place.column - 1);
  const options: vscode.TextDocumentShowOptions = {
    viewColumn: problem?.code === 'notAPattern' ? panel.viewColumn : vscode.ViewColumn.Beside,
    selection: at ? new vscode.Range(at, at) : undefined,
  };
  await vscode.commands.executeCommand('vscode.openWith', uri, 'default', options);
}

async function openAsBoard(uri: vscode.Uri | undefined): Promise<void> {
  const editor = uri && /\.life$/i.test(uri.path) ? LIFE_EDITOR : PATTERN_EDITOR;
  if (uri) await vscode.commands.executeCommand('vscode.openWith', uri, editor, vscode.ViewColumn.Beside);
}

async function goToGeneration(screen: BoardScreen): Promise<void> {
  const earliest = screen.game.start?.generation ?? 0n;
  const text = await vscode.window.showInputBox({
    title: 'Go to generation',
    placeHolder: '1000, 1e9 or 2^40',
    // The board takes the focus back a moment after the palette closes.
    ignoreFocusOut: true,
    validateInput: (typed) => parseTargetGeneration(typed, earliest).error,
  });
  const generation = text === undefined ? undefined : parseTargetGeneration(text, earliest).value;
  if (generation !== undefined) await screen.perform({ type: 'goTo', generation });
}

/** A command's argument is a board when its page asks, a file when a menu does, and absent from the palette. */
export function registerCommands(services: Services, scratch: ScratchPanel): vscode.Disposable[] {
  const fileOf = (from: unknown): vscode.Uri | undefined => (from instanceof vscode.Uri ? from : undefined);
  const screenOf = (from: unknown): BoardScreen | undefined => {
    const { active, all } = services.screens;
    if (from instanceof vscode.Uri)
      return [active, ...all].find((screen) => screen?.uri?.toString() === from.toString());
    return from instanceof BoardScreen ? from : active;
  };
  const boardOf = (from: unknown): BoardScreen => {
    const screen = screenOf(from);
    if (!screen) throw new UserError('open a Life board first, with "Game of Life: Open"');
    return screen;
  };
  const subjectOf = async (from: unknown): Promise<Subject> => {
    const uri = fileOf(from);
    if (uri && !screenOf(uri)?.game.start) {
      const { pattern, notices } = await loadFile(services, uri);
      for (const notice of notices) void vscode.window.showWarningMessage(plainText(sentence(notice)));
      return { pattern, start: pattern, uri };
    }
    const { game, workbench, uri: file } = boardOf(from);
    const pattern = await game.onScreen();
    return {
      pattern,
      start: game.start ?? pattern,
      uri: file,
      selection: workbench.selection,
      delayMs: game.pace.delayMs,
    };
  };
  const save = async (screen: BoardScreen): Promise<void> => {
    const { start } = screen.game;
    if (screen.uri) return void (await vscode.workspace.save(screen.uri));
    const uri =
      start && (await writePatternFile(services, { pattern: start, start }, 'life', 'Save the start position'));
    if (!start || !uri) return;
    scratch.markSaved(start);
    offerToOpen(`Saved ${fileName(uri)}.`, uri);
  };

  const commands: Record<string, (from: unknown) => unknown> = {
    open: () => scratch.show(),
    newFile,
    openSelection: () => openSelection(services, scratch),
    openAsText: (from) => openAsText(boardOf(from)),
    openAsBoard: (from) => openAsBoard(fileOf(from) ?? vscode.window.activeTextEditor?.document.uri),
    import: (from) => importFile(services, scratch, fileOf(from), from instanceof BoardScreen ? from : undefined),
    export: async (from) => exportAs(services, await subjectOf(from), 'any'),
    exportImage: async (from) => exportAs(services, await subjectOf(from), 'images'),
    save: (from) => save(boardOf(from)),
    goToGeneration: (from) => goToGeneration(boardOf(from)),
    explain: (from) => boardOf(from).page.request({ type: 'toggleExplain' }),
    library: async (from) =>
      (screenOf(from) ?? (await scratch.show())).page.request({ type: 'reveal', what: 'library' }),
    ...Object.fromEntries(BOARD_ACTIONS.map((type) => [type, (from: unknown) => boardOf(from).perform({ type })])),
  };
  return Object.entries(commands).map(([name, command]) =>
    vscode.commands.registerCommand(`gameOfLife.${name}`, async (from: unknown) => {
      try {
        await command(from);
      } catch (error) {
        showFailure(error);
      }
    }),
  );
}
