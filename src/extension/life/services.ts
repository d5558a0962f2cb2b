import * as vscode from 'vscode';
import type { Platform } from '../platform';
import type { Jobs } from './Jobs';
import type { Screens } from './page/Screens';

/** What the parts of the Life side share. */
export interface Services {
  readonly extensionUri: vscode.Uri;
  readonly platform: Platform;
  readonly jobs: Jobs;
  readonly screens: Screens;
}

export const PANEL_TYPE = 'gameOfLife.panel';
export const LIFE_EDITOR = 'gameOfLife.editor';
export const PATTERN_EDITOR = 'gameOfLife.patternEditor';

const MIN_MEMORY_MB = 16;
const MAX_MEMORY_MB = 4000;

export function maxMemoryMb(): number {
  const configuration = vscode.workspace.getConfiguration('gameOfLife');
  // VS Code warns about a value of the wrong type or range, but still hands it over.
  const wanted = Number(configuration.get('maxMemoryMB')) || Number(configuration.inspect('maxMemoryMB')?.defaultValue);
  return Math.min(Math.max(Math.round(wanted), MIN_MEMORY_MB), MAX_MEMORY_MB);
}

export function showsNewborn(): boolean {
  return vscode.workspace.getConfiguration('gameOfLife').get('showNewborn') !== false;
}
