import * as vscode from 'vscode';
import { openPanel } from '../shell';
import { SpiderPanel } from './SpiderPanel';

const VIEW_TYPE = 'spider.panel';

/** There is one Spider panel a window, since there is one stored match. */
export function registerSpider(context: vscode.ExtensionContext): void {
  let current: SpiderPanel | undefined;

  const adopt = (panel: vscode.WebviewPanel): SpiderPanel => {
    panel.onDidDispose(() => (current = undefined));
    return (current = new SpiderPanel(panel, context));
  };

  /** `isForPlay` is false for a command that is about the game as it stands, even a finished one. */
  const show = (isForPlay = true): SpiderPanel => {
    if (current) {
      current.reveal();
      return current;
    }
    const { panel, takesOver } = openPanel(VIEW_TYPE, 'Spider');
    const opened = adopt(panel);
    if (isForPlay && !takesOver) opened.clearFinishedGame();
    return opened;
  };

  context.subscriptions.push(
    vscode.commands.registerCommand('spider.play', () => void show()),
    ...(['newGame', 'undo', 'redo', 'hint'] as const).map((type) =>
      vscode.commands.registerCommand(`spider.${type}`, () => show().handle({ type })),
    ),
    vscode.commands.registerCommand('spider.review', () => show(false).handle({ type: 'review' })),
    vscode.commands.registerCommand('spider.setUp', () => show().handle({ type: 'setUp' })),
    vscode.commands.registerCommand('spider.copyGame', () => show(false).copy('game')),
    vscode.commands.registerCommand('spider.copyPosition', () => show(false).copy('position')),
    vscode.commands.registerCommand('spider.paste', () => show().paste()),
    vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
      deserializeWebviewPanel: (panel) => {
        // A tab from before a reload is handed over only once it is shown, and a command may have opened another by then.
        if (current) {
          panel.dispose();
          current.reveal();
        } else adopt(panel);
        return Promise.resolve();
      },
    }),
  );
}
