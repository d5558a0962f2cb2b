import * as vscode from 'vscode';
import { threadsFor } from '../../core/common/threadCount';

const MIN_MEMORY_MB = 16;
const MAX_MEMORY_MB = 4000;

export function maxMemoryMb(): number {
  const configuration = vscode.workspace.getConfiguration('gameOfLife');
  // VS Code warns about a value of the wrong type or range, but still hands it over.
  const wanted = Number(configuration.get('maxMemoryMB')) || Number(configuration.inspect('maxMemoryMB')?.defaultValue);
  return Math.min(Math.max(Math.round(wanted), MIN_MEMORY_MB), MAX_MEMORY_MB);
}

export function runThreads(cores: number): number {
  return threadsFor(vscode.workspace.getConfiguration('gameOfLife').get('threads'), cores);
}

export function showsNewborn(): boolean {
  return vscode.workspace.getConfiguration('gameOfLife').get('showNewborn') !== false;
}

export function remembersDrawer(): boolean {
  return vscode.workspace.getConfiguration('gameOfLife').get('rememberDrawer') !== false;
}
