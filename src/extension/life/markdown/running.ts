// Takes a pattern from a text to the scratch board.
import * as vscode from 'vscode';
import { attempt } from '../../../core/common/errors';
import { readOptions } from '../../../core/life/render/figure/settings';
import { showFailure } from '../dialogs';
import { folderOf } from '../files/files';
import type { Services } from '../services';

export interface PatternText {
  readonly text: string;
  /** Those of its fence. */
  readonly options?: string;
  /** The text that holds it, beside which its rule file may lie. */
  readonly document?: vscode.Uri;
}

const PAGE_PATIENCE_MS = 10_000;

/** Resolves once the board is on screen. Without `thenRun`, it shows the generation that the options name. */
export async function putOnBoard(
  services: Services,
  { text, options = '', document }: PatternText,
  column: vscode.ViewColumn,
  thenRun: boolean,
): Promise<void> {
  try {
    const opened = await attempt('read the pattern', () => services.jobs.run('readText', text));
    const folder = document?.path.startsWith('/') ? folderOf(document).toString() : undefined;
    const { session, link } = await services.showScratchBoard(column);
    await session.handle({ type: 'load', opened: { ...opened, folder }, thenRun });
    const { generation = 0n } = readOptions(options).settings;
    if (!thenRun && generation > opened.draft.generation) await session.handle({ type: 'goTo', generation });
    await link.loaded(PAGE_PATIENCE_MS);
  } catch (error) {
    showFailure(error);
  }
}
