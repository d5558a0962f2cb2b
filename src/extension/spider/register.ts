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

  const show = (): SpiderPanel => {
    if (current) {
      current.reveal();
      return current;
    }
    const { panel, takesOver } = openPanel(VIEW_TYPE, 'Spider');
    const opened = adopt(panel);
    if (!takesOver) opened.clearFinishedGame();
    return opened;
  };

  context.subscriptions.push(
    vscode.commands.registerCommand('spider.play', () => void show()),
    ...(['newGame', 'undo', 'redo', 'hint'] as const).map((type) =>
      vscode.commands.registerCommand(`spider.${type}`, () => show().handle({ type })),
    ),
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
