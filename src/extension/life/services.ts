import type * as vscode from 'vscode';
import type { Catalogues } from '../../core/life/gallery/Catalogues';
import type { Opened } from '../../core/life/worker/editingJobs';
import type { JobRunner } from '../../core/life/worker/JobRunner';
import type { Platform } from '../platform';
import type { BoardScreen, Screens } from './page/Screens';

/** What the parts of the Life side share. */
export interface Services {
  readonly extensionUri: vscode.Uri;
  readonly platform: Platform;
  readonly workspaceState: vscode.Memento;
  readonly jobs: JobRunner;
  readonly screens: Screens;
  /** Made at its first use. */
  catalogues(): Catalogues;
  /** `column` is where it opens, if it is not open yet. */
  showScratchBoard(column?: vscode.ViewColumn): Promise<BoardScreen>;
  chooseEarlierDrawing(): Promise<Opened | undefined>;
}

export const PANEL_TYPE = 'gameOfLife.panel';
export const LIFE_EDITOR = 'gameOfLife.editor';
export const PATTERN_EDITOR = 'gameOfLife.patternEditor';
/** The same editor, but only offered by Open With, since most zip archives hold no pattern. */
export const ZIP_EDITOR = 'gameOfLife.zipEditor';
export const SAVE_ACTIVE_EDITOR = 'workbench.action.files.save';
