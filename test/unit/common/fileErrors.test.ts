import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { CancelledError } from '../../../src/core/common/errors';
import { fileError } from '../../../src/core/common/fileErrors';

const fromNode = (code: string, words: string) => Object.assign(new Error(`${code}: ${words}, open '/a'`), { code });
const fromEditor = (code: string, message: string, name = code) =>
  Object.assign(new Error(message), { code, name: `${name} (FileSystemError)` });

describe('A failure of the file system', () => {
  const FULL = 'Error: ENOSPC: no space left on device, write';
  const cases: [string, unknown, string][] = [
    ["Node's code", fromNode('ENOSPC', 'no space left on device'), 'the disk is full'],
    ['a rare code', fromNode('EXDEV', 'cross-device link not permitted'), 'cross-device link not permitted'],
    ['a missing file', fromEditor('FileNotFound', 'file:///a', 'EntryNotFound'), 'there is no such file or folder'],
    ['a refusal', fromEditor('NoPermissions', 'file:///a'), 'permission is denied'],
    ['a folder', fromEditor('FileIsADirectory', 'file:///a', 'EntryIsADirectory'), 'it is a folder'],
    ['a lost connection', fromEditor('Unavailable', ''), 'the place where it is kept cannot be reached'],
    ['a local full disk', fromEditor('Unknown', FULL), 'the disk is full'],
    [
      'a remote full disk',
      fromEditor('Unknown', `Unable to write file '/a' (Unknown (FileSystemError): ${FULL})`),
      'the disk is full',
    ],
    [
      'a code that is only in the name',
      fromEditor('Unknown', "Error: EACCES: permission denied, open '/a'", 'EntryWriteLocked'),
      'the file is read-only',
    ],
    [
      'a file that is named like a code',
      fromEditor('Unknown', `Unable to write file '/ENOENT: a' (Unknown (FileSystemError): ${FULL})`),
      'the disk is full',
    ],
    ["a provider's own words", fromEditor('Unknown', 'the branch is protected'), 'the branch is protected'],
    ['a thrown text', 'no', 'no'],
  ];
  for (const [title, error, reason] of cases) {
    it(`is put plainly for ${title}`, () => {
      const { code, message } = fileError(error);
      assert.deepEqual([code, message], ['fileSystem', reason]);
    });
  }

  it('is put plainly when it is real', () => {
    assert.throws(
      () => readFileSync('no/such/file'),
      (error) => fileError(error).message === 'there is no such file or folder',
    );
  });

  it('is left alone if it is already worded', () => {
    const cancelled = new CancelledError();
    assert.equal(fileError(cancelled), cancelled);
  });
});
