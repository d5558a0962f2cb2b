import * as vscode from 'vscode';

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
