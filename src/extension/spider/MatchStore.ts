import * as vscode from 'vscode';
import { fileError } from '../../core/common/fileErrors';
import type { MatchHistory } from '../../core/spider/history';
import type { Match } from '../../core/spider/Match';
import { SharedHistory } from '../../core/spider/SharedHistory';
import { restoreMatch, storeMatch } from '../../core/spider/stored';
import { historyFolder, historyUri } from './historyFolder';

const MATCH_KEY = 'spider.match';
/** Each stored match that could not be read in full, as it was. */
const UNREAD_KEY = 'spider.unreadMatches';
const SHOW_COPY = 'Show the Copy';

/** Keeps a match in this window's workspace state, and its history also where the folder's other windows find it. */
export class MatchStore {
  readonly match: Match;
  private readonly shared: SharedHistory;
  private lastShared: MatchHistory | undefined;
  private hasWarned = false;

  constructor(
    private readonly context: vscode.ExtensionContext,
    /** Called when another window's games have been added to the match. */
    private readonly onNews: () => void,
  ) {
    const stored = context.workspaceState.get(MATCH_KEY);
    const { match, problem } = restoreMatch(stored, Math.random);
    this.match = match;
    if (problem) void this.setAside(stored, problem);

    const folder = historyUri(context);
    this.shared = new SharedHistory(historyFolder(folder), match, (name) => {
      void folder.then(({ path }) =>
        vscode.window.showWarningMessage(
          `Spider has left out a file of games that is damaged or from a later version. It is kept: ${path}/${name}`,
        ),
      );
    });
  }

  save(): void {
    void this.context.workspaceState.update(MATCH_KEY, storeMatch(this.match));
    if (this.match.history !== this.lastShared) void this.share();
  }

  /** After a failure nothing is lost: the workspace state has the history too, and the next call tries again. */
  async share(): Promise<void> {
    this.lastShared = this.match.history;
    try {
      if (await this.shared.sync()) this.onNews();
    } catch (error) {
      if (this.hasWarned) return;
      this.hasWarned = true;
      void vscode.window.showWarningMessage(
        `Spider cannot share the score with other windows: ${fileError(error).message}. This window still keeps it.`,
      );
    }
  }

  private async setAside(stored: unknown, problem: string): Promise<void> {
    const { workspaceState } = this.context;
    const content = JSON.stringify(stored, undefined, 2);
    await workspaceState.update(UNREAD_KEY, [...new Set([...workspaceState.get<string[]>(UNREAD_KEY, []), content])]);
    const warning = `Spider could not bring back the last game: ${problem}. A copy of what was stored is kept.`;
    if ((await vscode.window.showWarningMessage(warning, SHOW_COPY)) !== SHOW_COPY) return;
    await vscode.window.showTextDocument(await vscode.workspace.openTextDocument({ language: 'json', content }));
  }
}
