import * as vscode from 'vscode';
import { BoardSession } from '../../../core/life/session/BoardSession';
import type { PatternDocument } from '../../../core/life/session/documents/PatternDocument';
import type { SessionPorts } from '../../../core/life/session/ports';
import { confirmOver, showFailure } from '../dialogs';
import { showAsText } from '../editors/opening';
import { exportAs } from '../files/exporting';
import { choosePattern } from '../files/importing';
import { ruleFilePorts } from '../rules/ruleFilePorts';
import type { Services } from '../services';
import { maxMemoryMb, showsNewborn } from '../settings';
import { PageLink } from './PageLink';
import type { BoardScreen } from './Screens';

const clock: SessionPorts['clock'] = {
  after: (ms, callback) => {
    const timer = setTimeout(callback, ms);
    return () => clearTimeout(timer);
  },
};

/** Shows a document in a panel, with VS Code behind each of the session's ports. */
export function openScreen(
  services: Services,
  panel: vscode.WebviewPanel,
  document: PatternDocument,
  uri?: vscode.Uri,
): BoardScreen {
  const session: BoardSession = new BoardSession(document, {
    page: new PageLink(panel, services.extensionUri, (message) => void session.handle(message)),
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
    settings: { maxMemoryMb, showsNewborn },
    jobs: services.jobs,
    startWorker: services.platform.startWorker,
    clock,
    changed: () => services.screens.updateContext(),
  });
  panel.onDidDispose(() => session.dispose());
  const screen = { panel, session, uri };
  services.screens.add(screen);
  return screen;
}
