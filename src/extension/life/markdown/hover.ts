import * as vscode from 'vscode';
import { isCancellation, problemOf } from '../../../core/common/errors';
import { sentence } from '../../../core/common/words';
import type { Found } from '../../../core/life/formats/findInText';
import { type Glance, glanceAt } from '../../../core/life/render/figure/glance';
import { readQuickly } from '../../../core/life/render/figure/quickFigure';
import type { JobRunner } from '../../../core/life/worker/JobRunner';

export type CommandCall = Pick<vscode.Command, 'command' | 'arguments'>;

async function glance(jobs: JobRunner, text: string, token: vscode.CancellationToken): Promise<Glance> {
  const { Dark, HighContrast } = vscode.ColorThemeKind;
  const isDark = [Dark, HighContrast].includes(vscode.window.activeColorTheme.kind);
  const cancel = new AbortController();
  token.onCancellationRequested(() => cancel.abort());
  return (
    readQuickly(text, (loaded) => glanceAt(loaded, isDark)) ??
    jobs.run('glance', { text, isDark }, { signal: cancel.signal })
  );
}

/** `appendText` would leave a web address as a link. A code span shows anything as it is. */
function literal(text: string): string {
  return `\`${text.replace(/[`\p{Cc}]/gu, "'")}\``;
}

export async function describeFound(
  jobs: JobRunner,
  { text, isCertain }: Found,
  run: CommandCall,
  token: vscode.CancellationToken,
): Promise<vscode.MarkdownString | undefined> {
  const contents = new vscode.MarkdownString();
  try {
    const { name, facts, png } = await glance(jobs, text, token);
    const picture = btoa(Array.from(png, (byte) => String.fromCharCode(byte)).join(''));
    const query = encodeURIComponent(JSON.stringify(run.arguments)).replaceAll('(', '%28').replaceAll(')', '%29');
    contents.isTrusted = { enabledCommands: [run.command] };
    return contents
      .appendMarkdown(`![Life pattern](data:image/png;base64,${picture})\n\n${name ? `${literal(name)} ` : ''}`)
      .appendText(facts)
      .appendMarkdown(`\n\n[Run on a board](command:${run.command}?${query})`);
  } catch (error) {
    if (!isCertain || isCancellation(error)) return undefined;
    return contents.appendText(sentence(`this Life pattern cannot be read: ${problemOf(error).reason}`));
  }
}
