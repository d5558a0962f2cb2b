import assert from 'node:assert/strict';
import type { Worker } from 'node:worker_threads';
import * as vscode from 'vscode';
import { population } from '../../src/core/life/cells/measure';
import { readPatternText } from '../../src/core/life/formats/read';
import { eventually } from '../support/eventually';
import { MemoryFiles } from '../support/MemoryFiles';

const GLIDER = 'x = 3, y = 3\nbo$2bo$3o!\n';
const BLINKER = '{ "width": 3, "height": 3, "cells": ["...", "OOO", "..."] }';

const run = (name: string) => vscode.commands.executeCommand(`gameOfLife.${name}`);
const activeTab = () => vscode.window.tabGroups.activeTabGroup.activeTab ?? assert.fail('No tab is open');

async function write(name: string, text: string): Promise<vscode.Uri> {
  const uri = vscode.Uri.joinPath(vscode.workspace.workspaceFolders?.[0].uri ?? assert.fail(), name);
  await vscode.workspace.fs.writeFile(uri, Buffer.from(text));
  return uri;
}

/** Returns the kind of editor that VS Code chose. */
async function open(uri: vscode.Uri): Promise<string> {
  await vscode.commands.executeCommand('vscode.open', uri);
  return eventually(() => {
    const input = activeTab().input as vscode.TabInputCustom;
    assert.equal(input.uri.toString(), uri.toString());
    return input.viewType ?? 'text';
  });
}

describe('Life in the extension host', () => {
  const workers: Worker[] = [];
  const note = (worker: Worker) => workers.push(worker);
  const living = () => workers.filter(({ threadId }) => threadId >= 0);

  const stepOnceLoaded = () =>
    eventually(async () => {
      const before = workers.length;
      await run('step');
      await new Promise(setImmediate);
      assert.ok(workers.length > before, 'No engine started');
    });

  before(() => process.on('worker', note));
  after(() => process.off('worker', note));
  afterEach(async () => {
    while (vscode.window.tabGroups.activeTabGroup.activeTab) {
      await vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
    }
    await eventually(() => assert.equal(living().length, 0, 'A worker outlived its board'));
  });

  it('opens one scratch panel, however often it is asked', async () => {
    await Promise.all([run('open'), run('open')]);
    await run('open');
    await eventually(() =>
      assert.deepEqual(
        vscode.window.tabGroups.activeTabGroup.tabs.map(({ label }) => label),
        ['Game of Life'],
      ),
    );
  });

  it('claims its own endings, and no other gzip file', async () => {
    const editors: string[] = [];
    for (const name of ['a.life', 'a.rle', 'A.RLE', 'a.cells', 'a.lif', 'a.mc', 'a.mc.gz', 'a.txt.gz']) {
      editors.push(await open(await write(name, '')));
    }
    assert.deepEqual(editors, ['gameOfLife.editor', ...Array(6).fill('gameOfLife.patternEditor'), 'text']);
  });

  it('hands an untitled .life to the editor that can mark it unsaved', async () => {
    const file = vscode.Uri.joinPath(vscode.workspace.workspaceFolders?.[0].uri ?? assert.fail(), 'fresh.life');
    const editors = () =>
      vscode.window.tabGroups.activeTabGroup.tabs.map(({ input }) => (input as vscode.TabInputCustom).viewType);
    await vscode.commands.executeCommand('vscode.openWith', file.with({ scheme: 'untitled' }), 'gameOfLife.editor');
    await eventually(() => assert.deepEqual(editors(), ['gameOfLife.patternEditor']));
    await eventually(async () => {
      await run('step');
      await run('continue');
      assert.ok(activeTab().isDirty);
    });
  });

  it('leaves the document alone while stepping, and edits it on Continue from Here', async () => {
    const uri = await write('blinker.life', BLINKER);
    await open(uri);
    const document = await vscode.workspace.openTextDocument(uri);
    await run('step');
    await eventually(() => assert.deepEqual([document.isDirty, living().length], [false, 1]));
    await run('continue');
    const { cells, generation } = JSON.parse(document.getText());
    assert.deepEqual([cells, generation], [['.O.', '.O.', '.O.'], '1']);
  });

  it('carries on in a new worker when one is ended in mid-step', async () => {
    const text = '{ "rule": "B12/S0", "edges": "wrap", "width": 2000, "height": 2000, "cells": ["OO", "O"] }';
    const uri = await write('busy.life', text);
    await open(uri);
    const document = await vscode.workspace.openTextDocument(uri);
    await run('run');
    const [first] = await eventually(() => (assert.equal(living().length, 1), living()));
    await new Promise((done) => first.once('message', done));
    await first.terminate();
    assert.equal(document.getText(), text);
    await eventually(async () => {
      await run('step');
      await run('continue');
      assert.ok(readPatternText(document.getText()).pattern.generation > 0n);
    });
    assert.ok(living().some((worker) => worker !== first));
  });

  it('lists the error of a pattern text in Problems, until it is mended', async () => {
    const document = await vscode.workspace.openTextDocument(await write('bad.rle', 'x = 3, y = 1\nbo?o!'));
    await vscode.commands.executeCommand('vscode.openWith', document.uri, 'default');
    const [{ range, message }] = await eventually(() => {
      const problems = vscode.languages.getDiagnostics(document.uri);
      assert.equal(problems.length, 1);
      return problems;
    });
    assert.deepEqual([range.start.line, range.start.character], [1, 2]);
    assert.match(message, /"\?"/);
    const edit = new vscode.WorkspaceEdit();
    edit.delete(document.uri, range);
    await vscode.workspace.applyEdit(edit);
    await eventually(() => assert.deepEqual(vscode.languages.getDiagnostics(document.uri), []));
  });

  it('keeps a .life text in its own language, with the schema and its Problems', async () => {
    const document = await vscode.workspace.openTextDocument(await write('text.life', '{ "cells": ["O?"] }'));
    await eventually(() => {
      const ours = vscode.languages.getDiagnostics(document.uri).filter(({ source }) => source === 'Game of Life');
      assert.deepEqual([document.languageId, ours.length], ['life-json', 1]);
    });
    await eventually(async () => {
      const onKey = new vscode.Position(0, 4);
      const hovers = await vscode.commands.executeCommand<vscode.Hover[]>(
        'vscode.executeHoverProvider',
        document.uri,
        onKey,
      );
      assert.equal(hovers.length, 1, 'The schema does not describe "cells"');
    });
  });

  it('marks a text as unsaved again if its file was cut short', async () => {
    const files = new MemoryFiles({ '/full.life': BLINKER });
    const registration = vscode.workspace.registerFileSystemProvider('full', files);
    try {
      const document = await vscode.workspace.openTextDocument(vscode.Uri.parse('full:/full.life'));
      await open(document.uri);
      await eventually(async () => (await run('step'), await run('continue'), assert.ok(document.isDirty)));
      const drawn = document.getText();
      files.room = 20;
      await run('save');
      await eventually(() => assert.deepEqual([files.texts['/full.life'].length, document.isDirty], [20, true]));
      files.room = Infinity;
      await run('save');
      assert.equal(files.texts['/full.life'].trim(), drawn);
    } finally {
      registration.dispose();
    }
  });

  it('brings back a text that was cut short by the save that closed it', async () => {
    const files = new MemoryFiles({ '/closed.life': BLINKER });
    const registration = vscode.workspace.registerFileSystemProvider('closing', files);
    try {
      const uri = vscode.Uri.parse('closing:/closed.life');
      const document = () =>
        vscode.workspace.textDocuments.find((text) => text.uri.scheme === uri.scheme) ?? assert.fail('It is closed');
      await open(uri);
      await eventually(async () => (await run('step'), await run('continue'), assert.ok(document().isDirty)));
      const drawn = document().getText();
      files.room = 20;
      const saved = vscode.workspace.onDidSaveTextDocument(() => vscode.window.tabGroups.close(activeTab()));
      await run('save');
      saved.dispose();
      await eventually(() => assert.deepEqual([document().getText(), activeTab().isDirty], [`${drawn}\n`, true]));
      await vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
    } finally {
      registration.dispose();
    }
  });

  it('does not draw in a file that the settings make read-only', async () => {
    const settings = vscode.workspace.getConfiguration('files');
    await settings.update('readonlyInclude', { 'locked*.rle': true }, true);
    await settings.update('readonlyExclude', { '**/locked-not.rle': true }, true);
    try {
      const tabs: vscode.Tab[] = [];
      for (const name of ['locked.rle', 'locked-not.rle']) {
        await open(await write(name, GLIDER));
        await vscode.commands.executeCommand('workbench.action.keepEditor');
        await stepOnceLoaded();
        await run('clear');
        tabs.push(activeTab());
      }
      await eventually(() =>
        assert.deepEqual(
          tabs.map(({ isDirty }) => isDirty),
          [false, true],
        ),
      );
    } finally {
      for (const key of ['readonlyInclude', 'readonlyExclude']) await settings.update(key, undefined, true);
    }
  });

  it('opens a .life file that is too large for a text in the editor of bytes', async () => {
    const uri = await write('huge.life', `${BLINKER}\n/* ${'x'.repeat(51 * 2 ** 20)} */`);
    await vscode.commands.executeCommand('vscode.open', uri).then(undefined, () => undefined);
    const editors = () => activeTab().group.tabs.map(({ input }) => (input as vscode.TabInputCustom).viewType);
    await eventually(() => assert.deepEqual(editors(), ['gameOfLife.patternEditor']));
    await eventually(async () => (await run('clear'), assert.ok(activeTab().isDirty)));
  });

  for (const [name, text] of [
    ['virtual.life', BLINKER],
    ['virtual.rle', GLIDER],
  ]) {
    it(`edits and saves ${name} on a virtual file system`, async () => {
      const files = new MemoryFiles({ [`/${name}`]: text });
      const registration = vscode.workspace.registerFileSystemProvider('memory', files);
      try {
        await open(vscode.Uri.parse(`memory:/${name}`));
        await eventually(async () => {
          await run('clear');
          assert.ok(activeTab().isDirty);
        });
        await run('save');
        await eventually(() => assert.equal(population(readPatternText(files.texts[`/${name}`]).pattern.cells), 0n));
      } finally {
        registration.dispose();
      }
    });

    it(`runs a read-only ${name}, and does not edit it`, async () => {
      const files = new MemoryFiles({ [`/${name}`]: text });
      const registration = vscode.workspace.registerFileSystemProvider('history', files, { isReadonly: true });
      try {
        const uri = vscode.Uri.parse(`history:/${name}`);
        await open(uri);
        await stepOnceLoaded();
        await run('continue');
        await run('clear');
        const document = await vscode.workspace.openTextDocument(uri);
        assert.deepEqual([activeTab().isDirty, document.getText()], [false, text]);
      } finally {
        registration.dispose();
      }
    });
  }
});
