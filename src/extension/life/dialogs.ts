import * as vscode from 'vscode';
import { isCancellation, messageOf } from '../../core/common/errors';
import { sentence } from '../../core/common/words';
import type { Confirm } from '../../core/life/session/ports';
import type { JobOptions } from '../../core/life/worker/JobRunner';

export const confirm: Confirm = async (question, detail, ...actions) =>
  vscode.window.showWarningMessage(question, { modal: true, detail }, ...actions);

/** A dialog does not give the focus back to a webview, so this does. */
export async function confirmOver(
  panel: vscode.WebviewPanel | undefined,
  ...question: Parameters<Confirm>
): Promise<string | undefined> {
  const answer = await confirm(...question);
  if (panel?.active) panel.reveal(panel.viewColumn);
  return answer;
}

export function showWarning(message: string): void {
  void vscode.window.showWarningMessage(plainText(sentence(message)));
}

/** A notification turns `[text](command:…)` into a link, and ours quote files. This keeps their text as text. */
export function plainText(message: string): string {
  return message.replaceAll('](', ']\u200b(');
}

export function showFailure(error: unknown): void {
  if (!isCancellation(error)) void vscode.window.showErrorMessage(plainText(sentence(messageOf(error))));
}

/** Shows a notification with progress and a Cancel button while `work` runs. */
export function withProgress<Result>(title: string, work: (options: JobOptions) => Promise<Result>): Thenable<Result> {
  const location = vscode.ProgressLocation.Notification;
  return vscode.window.withProgress({ location, title: plainText(title), cancellable: true }, (progress, token) => {
    let done = 0;
    const onProgress = (fraction: number): void => {
      progress.report({ increment: (fraction - done) * 100 });
      done = fraction;
    };
    const cancel = new AbortController();
    token.onCancellationRequested(() => cancel.abort());
    return work({ signal: cancel.signal, onProgress });
  });
}
