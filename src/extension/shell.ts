import { safeParse, type GenericSchema } from 'valibot';
import * as vscode from 'vscode';
import { ASK_FOCUS, BLURRED, FOCUSED } from '../core/common/focusNews';
import { HEARTBEAT } from '../core/common/heartbeat';
import { PageFocus } from './PageFocus';

/** The context keys that the key bindings require. */
const FOCUS_KEYS = {
  life: 'gameOfLife.focused',
  gallery: 'gameOfLife.galleryFocused',
  soups: 'gameOfLife.soupsFocused',
  spider: 'spider.focused',
  compare: 'gameOfLife.comparisonFocused',
};
/** A page in a window that is in the background never gets the focus. */
const FOCUS_PATIENCE_MS = 1000;

const pageFocus = new PageFocus(
  (key, value) => void vscode.commands.executeCommand('setContext', key, value),
  FOCUS_PATIENCE_MS,
);

export interface PageOptions<Incoming> {
  readonly extensionUri: vscode.Uri;
  /** The bundle in `dist/pages`. */
  readonly name: keyof typeof FOCUS_KEYS;
  readonly title: string;
  /** Messages that do not match are dropped before they reach `receive`. */
  readonly schema: GenericSchema<unknown, Incoming>;
  readonly receive: (message: Incoming) => void;
}

/** A walkthrough makes an empty group for its command, but can take the focus back before the command has opened anything. */
export function usualColumn(): vscode.ViewColumn {
  const { all, activeTabGroup } = vscode.window.tabGroups;
  const isOnOwnPage = activeTabGroup.activeTab?.input === undefined;
  const empty = isOnOwnPage ? [activeTabGroup, ...all].find(({ tabs }) => tabs.length === 0) : undefined;
  return empty?.viewColumn ?? vscode.ViewColumn.Active;
}

/** Opens the one panel of a kind. A tab outlives the extension host that served it, and the new panel takes over. */
export function openPanel(
  viewType: string,
  title: string,
  column = usualColumn(),
): { panel: vscode.WebviewPanel; takesOver: boolean } {
  const leftOver = vscode.window.tabGroups.all
    .flatMap(({ tabs }) => tabs)
    .filter(({ input }) => input instanceof vscode.TabInputWebview && input.viewType.endsWith(viewType));
  const panel = vscode.window.createWebviewPanel(viewType, title, column);
  if (leftOver.length > 0) void vscode.window.tabGroups.close(leftOver, true);
  return { panel, takesOver: leftOver.length > 0 };
}

/** Reveals a panel, and resolves once it is the active one and its page has the focus, or else after a second. */
export function focusPage(panel: vscode.WebviewPanel): Promise<void> {
  return pageFocus.focus(panel);
}

/**
 * A script that loads a page's styles and then its code. When two webviews start together, as in a diff, the first
 * requests of one can fail at once, so it tries again.
 */
function loader(address: string): string {
  return `const { nonce } = document.currentScript;
const load = (tag, attributes, onload, tries = 50) => {
  const element = Object.assign(document.createElement(tag), attributes, { nonce, onload });
  element.onerror = () => tries > 0 && setTimeout(load, 100, tag, attributes, onload, tries - 1);
  document.head.append(element);
};
const address = ${JSON.stringify(address)};
load('link', { rel: 'stylesheet', href: address + '.css' }, () => load('script', { src: address + '.js' }));`;
}

/** Loads a page into a panel, and returns the function that sends to it. Sending to a closed panel does nothing. */
export function showPage<Incoming, Outgoing>(
  panel: vscode.WebviewPanel,
  options: PageOptions<Incoming>,
): (message: Outgoing) => void {
  const { webview } = panel;
  const pages = vscode.Uri.joinPath(options.extensionUri, 'dist', 'pages');
  const address = (file: string): string => webview.asWebviewUri(vscode.Uri.joinPath(pages, file)).toString();
  const nonce = crypto.randomUUID();

  const reportFocus = (hasFocus: boolean): void => pageFocus.report(panel, FOCUS_KEYS[options.name], hasFocus);

  let open = true;
  const listener = webview.onDidReceiveMessage((message: unknown) => {
    if (message === HEARTBEAT) return void webview.postMessage(HEARTBEAT);
    if (message === FOCUSED || message === BLURRED) return reportFocus(message === FOCUSED && panel.visible);
    const checked = safeParse(options.schema, message);
    if (checked.success) options.receive(checked.output);
    else console.warn(`${options.title} ignored a malformed message: ${checked.issues[0].message}`);
  });
  panel.onDidChangeViewState(() => {
    // Hiding a tab destroys its page without a blur, but one that is hidden for just a moment may keep its page.
    if (panel.visible) void webview.postMessage(ASK_FOCUS);
    else reportFocus(false);
    pageFocus.recheck();
  });
  panel.onDidDispose(() => {
    open = false;
    reportFocus(false);
    listener.dispose();
  });

  webview.options = { enableScripts: true, localResourceRoots: [pages] };
  webview.html = `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src ${webview.cspSource}; font-src ${webview.cspSource}; script-src 'nonce-${nonce}'; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${options.title}</title>
</head>
<body><script nonce="${nonce}">${loader(address(options.name))}</script></body>
</html>`;

  return (message) => {
    if (open) void webview.postMessage(message);
  };
}
