import { safeParse, type GenericSchema } from 'valibot';
import * as vscode from 'vscode';

export interface PageOptions<Incoming> {
  readonly extensionUri: vscode.Uri;
  /** The bundle in `dist/pages`. */
  readonly name: 'life' | 'spider';
  readonly title: string;
  /** Messages that do not match are dropped before they reach `receive`. */
  readonly schema: GenericSchema<unknown, Incoming>;
  readonly receive: (message: Incoming) => void;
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

  let open = true;
  const listener = webview.onDidReceiveMessage((message: unknown) => {
    const checked = safeParse(options.schema, message);
    if (checked.success) options.receive(checked.output);
    else console.warn(`${options.title} ignored a malformed message: ${checked.issues[0].message}`);
  });
  panel.onDidDispose(() => {
    open = false;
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
<link rel="stylesheet" href="${address(`${options.name}.css`)}">
</head>
<body><script nonce="${nonce}" src="${address(`${options.name}.js`)}"></script></body>
</html>`;

  return (message) => {
    if (open) void webview.postMessage(message);
  };
}
