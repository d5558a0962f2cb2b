import type * as vscode from 'vscode';
import type { WorkerLink, WorkerListener } from '../core/common/workerPort';

/** All that differs between the Node extension host and the web one. */
export interface Platform {
  readonly startWorker: <Outgoing, Incoming>(listener: WorkerListener<Incoming>) => WorkerLink<Outgoing>;
  /** How many threads can run at once. */
  readonly cores: () => number;
  /** Replaces the file whole or not at all, as far as its file system allows. */
  readonly replaceFile: (uri: vscode.Uri, bytes: Uint8Array) => PromiseLike<void>;
  /** Reads a part of a local file, which `workspace.fs` cannot. */
  readonly readPart?: (uri: vscode.Uri, start: number, length: number) => Promise<Uint8Array>;
  /** Where a new file is offered in a window with no folder. */
  readonly homeFolder?: vscode.Uri;
  /** Those of a Golly that is installed where the extension runs. */
  readonly gollyRuleFolders?: () => vscode.Uri[];
}
