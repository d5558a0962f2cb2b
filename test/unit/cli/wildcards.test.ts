import assert from 'node:assert/strict';
import { expandWildcards, type Folders } from '../../../src/cli/wildcards';

describe('Wildcards on Windows', () => {
  const listings: Record<string, string[]> = {
    '.': ['b.RLE', 'a.rle', 'a.rle.gz', '[1] (x).rle', '.hidden.rle', 'guns', '-'],
    'guns\\': ['p30.mc'],
    'guns/': ['p30.mc'],
    'D:': ['d.rle'],
    '\\\\?\\C:\\': ['c.rle'],
    '\\\\host\\share\\': ['s.rle'],
  };
  const paths = Object.entries(listings).flatMap(([folder, names]) =>
    names.map((name) => (folder === '.' ? name : folder + name)),
  );
  const folders: Folders = {
    windows: true,
    exists: (path) => paths.includes(path),
    list: (folder) => listings[folder] ?? assert.fail('not a folder'),
  };
  const cases: Record<string, string[]> = {
    '*.rle': ['[1] (x).rle', 'a.rle', 'b.RLE'],
    '?.rle': ['a.rle', 'b.RLE'],
    '[1] (*': ['[1] (x).rle'],
    '.*': ['.hidden.rle'],
    '?': ['./-'],
    'guns\\*': ['guns\\p30.mc'],
    '*/p30.mc': ['guns/p30.mc'],
    '*\\*.mc': ['guns\\p30.mc'],
    'D:*.rle': ['D:d.rle'],
    '\\\\?\\C:\\*.rle': ['\\\\?\\C:\\c.rle'],
    '\\\\host\\share\\*': ['\\\\host\\share\\s.rle'],
    '*.none': ['*.none'],
    '-': ['-'],
  };
  for (const [name, expected] of Object.entries(cases)) {
    it(`expand ${name}`, () => assert.deepEqual(expandWildcards(name, folders), expected));
  }
});
