// The places that a version of a pattern comes from: how each is read, and what tells that it may have changed.
import * as vscode from 'vscode';
import type { CancelSignal } from '../../../core/common/cancellation';
import { isCancellation, UserError } from '../../../core/common/errors';
import { Repository } from '../../../core/git/Repository';
import type { VersionAddress } from '../../../core/life/session/compare/messages';
import { NO_VERSION } from '../../../core/life/session/compare/Version';
import type { Contents } from '../../../core/life/session/documents/PatternDocument';
import type { Opened } from '../../../core/life/worker/editingJobs';
import { folderOf, readPatternFile, sameFile, statOf } from '../files/files';
import type { BoardScreen } from '../page/Screens';
import type { Services } from '../services';
import { gitFiles } from './gitFiles';

export interface VersionSource extends vscode.Disposable {
  /** The same object for as long as nothing has changed. */
  readonly read: (signal: CancelSignal) => Promise<Contents>;
}

/** Reads again only if `key` is not that of the last reading. */
function lastReading(): (key: string, read: () => Promise<Opened>) => Promise<Contents> {
  let last: { readonly key: string; readonly contents: Contents } | undefined;
  return async (key, read) => {
    if (last?.key === key) return last.contents;
    const { draft, notices } = await read();
    return (last = { key, contents: { kind: 'ready', draft, notices } }).contents;
  };
}

/** A name may hold glob characters, so the whole folder is watched. */
function watchFolder(folder: vscode.Uri, changed: (file: vscode.Uri) => unknown): vscode.Disposable {
  const watcher = vscode.workspace.createFileSystemWatcher(new vscode.RelativePattern(folder, '*'));
  for (const event of [watcher.onDidChange, watcher.onDidCreate, watcher.onDidDelete]) event(changed);
  return watcher;
}

function savedSource({ jobs }: Services, file: vscode.Uri, changed: () => void): VersionSource {
  const reading = lastReading();
  const ifOurs = (uri: vscode.Uri): unknown => sameFile(uri, file) && changed();
  const subscriptions = vscode.Disposable.from(
    ...(file.scheme === 'untitled' ? [] : [watchFolder(folderOf(file), ifOurs)]),
    // Not every file system can be watched. A save takes the mark off a tab.
    vscode.window.tabGroups.onDidChangeTabs(changed),
  );
  return {
    read: async (signal) => {
      if (file.scheme === 'untitled') throw new UserError('it has never been saved');
      const stat = await statOf(file);
      return reading(`${stat?.mtime} ${stat?.size}`, async () =>
        jobs.run('read', await readPatternFile(file), { signal }),
      );
    },
    dispose: () => void subscriptions.dispose(),
  };
}

/** What a board holds, or else `otherwise`. */
function boardSource(
  { screens }: Services,
  find: () => BoardScreen | undefined,
  otherwise: VersionSource,
  changed: () => void,
): VersionSource {
  let stopListening: (() => void) | undefined;
  const subscription = screens.onDidChange(changed);
  return {
    read: async (signal) => {
      const document = find()?.document;
      stopListening?.();
      stopListening = document?.onDidChange(changed);
      return document ? document.contents : otherwise.read(signal);
    },
    dispose: () => {
      stopListening?.();
      vscode.Disposable.from(subscription, otherwise).dispose();
    },
  };
}

/** What an editor of the file's text holds, if that is not saved, or else the file. */
function textSource(services: Services, file: vscode.Uri, changed: () => void): VersionSource {
  const [saved, reading] = [savedSource(services, file, changed), lastReading()];
  const ifOurs = ({ uri }: vscode.TextDocument): unknown => sameFile(uri, file) && changed();
  let edits = 0;
  const subscriptions = vscode.Disposable.from(
    saved,
    vscode.workspace.onDidChangeTextDocument(({ document }) => sameFile(document.uri, file) && (edits++, changed())),
    vscode.workspace.onDidOpenTextDocument(ifOurs),
    vscode.workspace.onDidCloseTextDocument(ifOurs),
  );
  return {
    read: (signal) => {
      const text = vscode.workspace.textDocuments.find(({ uri, isDirty }) => isDirty && sameFile(uri, file));
      return text
        ? reading(String(edits), () => services.jobs.run('readText', text.getText(), { signal }))
        : saved.read(signal);
    },
    dispose: () => void subscriptions.dispose(),
  };
}

function committedSource({ jobs, platform }: Services, file: vscode.Uri, changed: () => void): VersionSource {
  const reading = lastReading();
  let watched: { readonly folder: string; readonly watchers: vscode.Disposable } | undefined;
  const watch = ({ folder }: Repository): void => {
    if (watched?.folder === folder) return;
    watched?.watchers.dispose();
    // Whatever moves the branch adds to the log of HEAD.
    const watchers = [folder, `${folder}/logs`].map((path) => watchFolder(file.with({ path }), changed));
    watched = { folder, watchers: vscode.Disposable.from(...watchers) };
  };
  const readFrom = async (repository: Repository, signal: CancelSignal): Promise<Contents> => {
    const commit = await repository.lastCommit();
    const committed = commit === undefined ? undefined : await repository.fileIn(commit, file.path);
    if (committed)
      return reading(committed.id, async () => jobs.run('readCommitted', await committed.load(), { signal }));
    const notice = `${commit ? 'the last commit does not have this file' : 'the repository has no commit yet'}, so every cell is new`;
    return reading(notice, () => Promise.resolve({ draft: NO_VERSION, format: 'life', notices: [notice] }));
  };
  return {
    read: async (signal) => {
      if (file.scheme === 'untitled') throw new UserError('it has never been saved, so no commit has it');
      const repository = await Repository.around(gitFiles(platform, file), file.path);
      if (!repository) throw new UserError('the file is not in a git repository, or the .git folder is out of reach');
      if (!signal.aborted) watch(repository);
      return readFrom(repository, signal).catch(async (error: unknown) => {
        const bytes = isCancellation(error) ? undefined : await askGitExtension(file);
        if (!bytes) throw error;
        return reading(crypto.randomUUID(), () => jobs.run('read', bytes, { signal })).catch(() =>
          Promise.reject(error as Error),
        );
      });
    },
    dispose: () => void watched?.watchers.dispose(),
  };
}

/** Where VS Code's own git extension runs, it can read a few kinds of repository that we cannot. */
function askGitExtension(file: vscode.Uri): Promise<Uint8Array | undefined> {
  const query = JSON.stringify({ path: file.scheme === 'file' ? file.fsPath : file.path, ref: 'HEAD' });
  return readPatternFile(vscode.Uri.from({ scheme: 'git', path: file.path, query })).then(
    // It gives an empty file for one that it does not find.
    (bytes) => (bytes.length > 0 ? bytes : undefined),
    () => undefined,
  );
}

const NO_SCRATCH_BOARD: VersionSource = {
  read: () => Promise.reject(new UserError('it is not open. "Game of Life: Open" brings it back')),
  dispose: () => undefined,
};

export function fileOf(address: VersionAddress): vscode.Uri | undefined {
  return address.kind === 'scratch' ? undefined : vscode.Uri.parse(address.file);
}

/** `changed` is called whenever the version may be another. */
export function sourceOf(services: Services, address: VersionAddress, changed: () => void): VersionSource {
  const { screens } = services;
  const file = fileOf(address);
  if (!file) return boardSource(services, () => screens.all.find(({ uri }) => !uri), NO_SCRATCH_BOARD, changed);
  if (address.kind === 'saved') return savedSource(services, file, changed);
  if (address.kind === 'committed') return committedSource(services, file, changed);
  return boardSource(services, () => screens.find(file), textSource(services, file, changed), changed);
}
