import * as vscode from 'vscode';
import { SpiderPanel } from './SpiderPanel';

const VIEW_TYPE = 'spider.panel';

function spiderTabs(): vscode.Tab[] {
  return vscode.window.tabGroups.all
    .flatMap(({ tabs }) => tabs)
    .filter(({ input }) => input instanceof vscode.TabInputWebview && input.viewType.endsWith(VIEW_TYPE));
}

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
    const leftOver = spiderTabs();
    const opened = adopt(vscode.window.createWebviewPanel(VIEW_TYPE, 'Spider', vscode.ViewColumn.Active));
    // A tab outlives the extension host that served it. The new panel takes its place, and carries its game on.
    if (leftOver.length > 0) void vscode.window.tabGroups.close(leftOver, true);
    else opened.clearFinishedGame();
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
