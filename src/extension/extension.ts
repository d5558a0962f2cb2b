import type * as vscode from 'vscode';
import { registerSpider } from './spider/register';

export function activate(context: vscode.ExtensionContext): void {
  registerSpider(context);
}
