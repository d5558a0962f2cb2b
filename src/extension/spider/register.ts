import type * as vscode from 'vscode';

export function registerSpider(context: vscode.ExtensionContext): void {
  context.subscriptions.push();
}
