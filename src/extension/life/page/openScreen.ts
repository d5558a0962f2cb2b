import * as vscode from 'vscode';
import { BoardSession } from '../../../core/life/session/BoardSession';
import type { PatternDocument } from '../../../core/life/session/documents/PatternDocument';
import { clock } from '../clock';
import { confirmOver, showFailure } from '../dialogs';
import { showAsText } from '../editors/opening';
import { exportAs } from '../files/exporting';
import { choosePattern } from '../files/importing';
import { workspacePort } from '../gallery/workspacePort';
import { ruleFilePorts } from '../rules/ruleFilePorts';
import type { Services } from '../services';
import { maxMemoryMb, runThreads, showsNewborn } from '../settings';
import { drawerMemory } from './drawerMemory';
import { PageLink } from './PageLink';
import type { BoardScreen } from './Screens';

/** Shows a document in a panel, with VS Code behind each of the session's ports. */
export function openScreen(
  services: Services,
  panel: vscode.WebviewPanel,
  document: PatternDocument,
  uri?: vscode.Uri,
): BoardScreen {
  // The scratch board always starts as the plain game.
  const drawer = uri && drawerMemory(services.workspaceState);
  const link = new PageLink(panel, services.extensionUri, (message) => void session.handle(message), drawer);
  const session: BoardSession = new BoardSession(document, {
    page: link,
    dialogs: {
      confirm: (...question) => confirmOver(panel, ...question),
      showFailure,
    },
    clipboard: vscode.env.clipboard,
    files: {
      choosePattern: () => choosePattern(services),
      openOnScratchBoard: async (opened) =>
        (await services.showScratchBoard()).session.handle({ type: 'load', opened }),
      export: (subject, kinds) => exportAs(services, { ...subject, uri }, kinds),
      showAsText: async (problem) => uri && showAsText(uri, problem, panel.viewColumn),
    },
    ruleFiles: ruleFilePorts(services, uri),
    workspace: workspacePort(services),
    settings: { maxMemoryMb, showsNewborn, threads: () => runThreads(services.platform.cores()) },
    jobs: services.jobs,
    startWorker: services.platform.startWorker,
    clock,
    changed: () => services.screens.updateContext(),
  });
  panel.onDidDispose(() => session.dispose());
  const screen = { panel, session, document, link, uri };
  services.screens.add(screen);
  return screen;
}
