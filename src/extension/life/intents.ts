import * as vscode from 'vscode';
import { cellsFromPoints } from '../../core/life/cells/CellsBuilder';
import { translate } from '../../core/life/cells/transform';
import { boardRect } from '../../core/life/geometry/board';
import { LIBRARY, libraryCells } from '../../core/life/library/library';
import { paint, setEdges, withChanges } from '../../core/life/pattern/edits';
import { parseRule } from '../../core/life/rules/rule';
import { ScratchDocument } from '../../core/life/session/documents/ScratchDocument';
import type { ToHost } from '../../core/life/session/protocol/messages';
import { libraryCards } from '../../core/life/session/screenState';
import { copy, paste } from './clipboard';
import type { BoardScreen } from './page/BoardScreen';

export type Intent = Exclude<ToHost, { type: 'ready' | 'look' | 'drawn' | 'typing' }>;

/** Intents that change cells. Where drawing is locked, they are answered with the reason. */
const DRAWING: readonly Intent['type'][] = ['cut', 'delete', 'lift', 'turn', 'paste', 'pick', 'fill'];

export async function carryOut(intent: Intent, screen: BoardScreen): Promise<void> {
  const { game, workbench, document } = screen;
  /** For what waits on the user or on a long job, and so must not hold up Stop. */
  const inBackground = (work: PromiseLike<unknown>): void => void work.then(undefined, (error) => screen.warnOf(error));

  if (DRAWING.includes(intent.type) && !game.allows('editCells')) {
    const text =
      document.readOnlyReason ?? 'Only the start position can be edited. Press Reset, or Continue from here.';
    return screen.tell({ kind: 'remark', text });
  }
  switch (intent.type) {
    case 'clear':
    case 'step':
    case 'run':
    case 'stop':
    case 'reset':
    case 'back':
      return game[intent.type]();
    case 'continue':
      return game.continueFromHere();
    case 'goTo':
      return game.goTo(intent.generation);
    case 'setPace':
      return game.setPace(intent.pace);
    case 'fit':
      return inBackground(screen.fit());

    case 'stroke': {
      const squares = translate(cellsFromPoints(intent.squares), intent.origin.x, intent.origin.y);
      return game.draw(intent.alive ? 'Draw' : 'Erase', (pattern) => paint(pattern, squares, intent.alive));
    }
    case 'resize':
      return workbench.resize(intent.size);
    case 'setEdges':
      return game.setUp('Change edges', (pattern) => setEdges(pattern, intent.edges));
    case 'setRule':
      return game.setUp('Change rule', (pattern) => withChanges(pattern, { rule: parseRule(intent.rule) }));
    case 'undo':
    case 'redo':
      if (screen.typing) return screen.page.request({ type: 'undoTyping', direction: intent.type });
      if (document instanceof ScratchDocument) return document[intent.type]();
      return vscode.commands.executeCommand(intent.type);

    case 'select':
      return workbench.select(intent.area);
    case 'selectAll':
      return workbench.select((game.start && boardRect(game.start.board)) ?? (await game.liveBounds()));
    case 'lift':
    case 'cancel':
      return workbench[intent.type]();
    case 'turn':
      return workbench.turn(intent.how);
    case 'place':
      return workbench.place(intent.corner);
    case 'delete':
      return workbench.deleteSelection();
    case 'fill':
      return workbench.fill(intent.area, intent.percent / 100, intent.seed);
    case 'copy':
      return void screen.showingWork(copy(screen));
    case 'cut':
      if (workbench.selection) await copy(screen);
      return workbench.deleteSelection();
    case 'paste':
      return paste(screen, intent.text);
    case 'listLibrary':
      return screen.page.send({ type: 'library', cards: libraryCards() });
    case 'pick': {
      const entry = LIBRARY.find(({ id }) => id === intent.id);
      return entry && workbench.float(libraryCells(entry), entry.name);
    }

    case 'identify':
    case 'census':
      return inBackground(screen.analyser.start(intent.type));
    case 'cancelAnalysis':
      return screen.analyser.cancel();
    case 'save':
    case 'import':
    case 'export':
    case 'exportImage':
    case 'openAsText':
      return inBackground(vscode.commands.executeCommand(`gameOfLife.${intent.type}`, screen));
    case 'dismiss':
      return screen.tell(undefined);
  }
}
