import assert from 'node:assert/strict';
import { gunzipSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { NO_CELLS } from '../../../../src/core/life/cells/tree';
import { versionFor } from '../../../../src/core/life/formats/lifeJson/writeLifeFile';
import { rewriteBytes, rewriteText } from '../../../../src/core/life/formats/rewrite';
import { writePatternText } from '../../../../src/core/life/formats/write';
import { ENDLESS } from '../../../../src/core/life/geometry/board';
import type { Pattern } from '../../../../src/core/life/pattern/pattern';
import { parseRule } from '../../../../src/core/life/rules/parseRule';
import { anyPattern, anyStatePattern, clicked, painted, read, sampleText } from './support';

const click = (text: string, x: number, y: number) => rewriteText(text, clicked(read(text), x, y));
const change = (text: string, changes: Partial<Pattern>) => rewriteText(text, { ...read(text), ...changes }).text;

describe('saving into a file with CR CR LF', () => {
  it('keeps the rows in place, and writes CRLF', () => {
    assert.equal(click('!a\r\r\nO.\r\r\nO.\r\r\n', 1, 1).text, '!a\r\nO.\r\nOO\r\n');
  });
});

describe('saving into a .life file', () => {
  const TYPED =
    '\ufeff// Mine\r\n{\r\n\t"Width": "3", // wide\r\n\t"height": 2,\r\n\t"own": [1,2],\r\n' +
    '\t"cells": [\r\n\t\t"-#-", // top\r\n\t\t"---",\r\n\t],\r\n}\r\n';
  const LAYOUTS = [
    TYPED,
    '',
    '{}',
    '{ // a\n}',
    '{"cells":["O"]}',
    '{"cells":[] /* a */,"name":null}',
    '{ "rle": "3o!" // a\n}',
    '{ "rle": null, "cells": null }',
    '{ "cells": null, "rle": ["o", // a\n"$o"] }',
    '{ "cells": [ // a\n[1, 1] // b\n, [2, 2], /* c */ [1, 1]], "y": 3 }',
    '{ "edges": "none", "width": 4, "x": -2, "cells": ["", " *", "***"] // a\n, "own": 1 }',
    '{ "rule": "LifeHistory", "rle": ["ABC"] }',
    '{ "x": -1, "width": 3, "cells": [".O......", "", "", "", ""], "height": 2 }',
    '{ "version": 2, "rule": "JvN29", "cells": [[1, 1, 1], [2, 2, 28]], "widthShift": 0 }',
    '{ "rule": "/2/3", "edges": "klein", "width": 4, "rle": ["AB$2p"] }',
    '{ "width": "endless", "cells": [[-1, 30]] }',
    sampleText('version-2.life'),
    sampleText('version-1.life'),
    sampleText('version-1-pairs.life'),
  ];

  it('changes one character for one click', () => {
    const text = sampleText('version-1.life');
    for (let square = 0; square < 30; square++) {
      const edited = click(text, square % 6, Math.floor(square / 6)).text;
      assert.equal(edited.length, text.length);
      assert.equal([...edited].filter((character, i) => character !== text[i]).length, 1);
    }
  });

  it("draws in the file's own characters", () => {
    assert.equal(click(TYPED, 2, 1).text, TYPED.replace('"---"', '"--#"'));
  });

  it('touches only the keys that change', () => {
    const rule = parseRule('B36/S23');
    assert.equal(change(TYPED, { rule }), TYPED.replace('\t"Width"', '\t"rule": "B36/S23",\r\n\t"Width"'));
    const text = sampleText('version-1.life');
    assert.equal(change(text, { name: 'New' }), text.replace('Sample', 'New'));
    assert.equal(change(text, { generation: 0n }), text.replace(/ *"generation".*\n/, ''));
    const endless = text.replace(/ *"(width|height)".*\n/g, '').replace('wrap', 'none');
    assert.equal(change(text, { board: ENDLESS }), endless);
  });

  it('keeps pairs as pairs', () => {
    assert.equal(click('{ "cells": [[1, 1], [2, 2]] }', 3, 4).text, '{ "cells": [[1, 1], [2, 2], [3, 4]] }');
    assert.equal(click('{ "cells": [[1, 1], [2, 2]] }', 2, 2).text, '{ "cells": [[1, 1]] }');
    assert.equal(click('{ "cells": [[1, 1], [2, 2]] }', 1, 1).text, '{ "cells": [[2, 2]] }');
  });

  it('keeps the size of a board that only its cells gave', () => {
    const { board } = read(change('{ "cells": [[30, 40]] }', { cells: NO_CELLS }));
    assert.deepEqual(board, { edges: 'dead', width: 31, height: 41 });
  });

  it('gives the new pattern after any edits, with every comment and unknown key', () => {
    const anyEdit = fc.tuple(fc.nat(4), fc.oneof(anyPattern(10n ** 14n), anyStatePattern()), fc.nat(300), fc.nat(300));
    const own = (text: string) => text.match(/\/\/ \w+|\/\* \w \*\/|"own": [^,]*\d/g)?.sort();
    fc.assert(
      fc.property(fc.constantFrom(...LAYOUTS), fc.array(anyEdit, { minLength: 1, maxLength: 4 }), (first, edits) => {
        let text = first;
        for (const [kind, other, x, y] of edits) {
          const old = read(text);
          const { width, height } = old.board.edges === 'none' ? { width: 9, height: 9 } : old.board;
          const next = [
            clicked(old, x % (width || 9), y % (height || 9)),
            painted(old, x % (width || 9), y % (height || 9), (x * y) % old.rule.states),
            { ...old, cells: NO_CELLS },
            { ...old, board: ENDLESS },
            { ...old, cells: other.cells, board: other.board, rule: other.rule, generation: other.generation },
          ][kind];
          text = rewriteText(text, next).text;
          assert.deepEqual(read(text), next);
          assert.deepEqual(own(text), own(first));
          if (text !== first) assert.equal(/"version": 2/.test(text), versionFor(next) === 2n);
          if (first === TYPED) assert.doesNotMatch(text, /[^\r]\n/);
        }
      }),
      { seed: 1, numRuns: 600 },
    );
  });
});

describe('saving into another format', () => {
  it('leaves a file alone if nothing changed', () => {
    const text = 'x=9,y=9,rule=23/3\r\nooo';
    assert.equal(rewriteText(text, read(text)).text, text);
  });

  const saves: [before: string, x: number, y: number, after: string][] = [
    [
      '#N A\r\n#c  b \r\nx = 1, y = 1\r\no! The end\r\n',
      -2,
      0,
      '#CXRLE Pos=-2,0\r\n#N A\r\n#c  b\r\nx = 3, y = 1, rule = B3/S23\r\nobo! The end\r\n',
    ],
    ['x = 1, y = 1, rule = B3/S23:T4,4\no!', 3, 2, '#CXRLE Pos=0,0\nx = 2, y = 1, rule = B3/S23:T4,4\n2o!'],
    ['[code]\nx = 1, y = 1\no!\n[/code]', 1, 0, '[code]\nx = 2, y = 1, rule = B3/S23\n2o!\n[/code]'],
    ['!Name: A\r!\r! b\r...\r..O\r', 1, 1, '!Name: A\r!\r! b\r...\r.OO\r'],
    ['#Life 1.05\n#D a\n#R 23/36\n#P -5 7\n*\n', -4, 8, '#Life 1.05\n#D a\n#R 23/36\n#P -5 7\n*\n.*\n'],
    ['#Life 1.06\r\n#D a\r\n-5 7\r\n', 9, 9, '#Life 1.06\r\n#D a\r\n-5 7\r\n9 9\r\n'],
  ];
  for (const [before, x, y, after] of saves) {
    it(`keeps the comments, line ends and place of ${JSON.stringify(before)}`, () => {
      assert.deepEqual(click(before, x, y), { text: after, losses: [], cautions: [] });
    });
  }

  it('turns an apgcode into RLE, with its comments still comments', () => {
    assert.equal(click('#CXRLE Pos=5,5\nxp2_1', 1, 0).text, '#C XRLE Pos=5,5\nx = 2, y = 1, rule = B3/S23\n2o!\n');
  });

  it('says what the save loses', () => {
    assert.deepEqual(rewriteText('!a\nO\n', read('x = 1, y = 1, rule = B36/S23\no!')).losses, ['the rule B36/S23']);
    assert.deepEqual(click('x = 2, y = 1, rule = LifeHistory\nAB!', 0, 1).losses, []);
    assert.deepEqual(rewriteText('#Life 1.05\n*\n', read('x = 2, y = 1, rule = LifeHistory\nAB!')).losses, [
      'the History marks',
    ]);
  });

  it('loses no position from a format that never held one', () => {
    assert.deepEqual(click('!a\nO\n', -1, 0), { text: '!a\nOO\n', losses: [], cautions: [] });
  });

  it('gives blank text the format that is asked for', () => {
    const next = clicked(read(''), 1, 1);
    assert.equal(rewriteText('', next, 'rle').text, writePatternText(next, 'rle').text);
  });

  it('gives the new pattern in the formats that hold all of it', () => {
    const anyFormat = fc.constantFrom('rle' as const, 'macrocell' as const);
    fc.assert(
      fc.property(anyFormat, anyPattern(1n << 70n), anyPattern(1n << 70n), (format, old, next) => {
        assert.deepEqual(read(rewriteText(writePatternText(old, format).text, next).text), next);
      }),
      { seed: 1 },
    );
  });

  it('keeps the encoding, the byte order mark and gzip', () => {
    const encodings = [
      (text: string) => Buffer.from(`\ufeff${text}`),
      (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le'),
      (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
      (text: string) => Buffer.from(text.replace('€', '\x80'), 'latin1'),
    ];
    const [before, after] = ['!Zoë €\r\nO\r\n', '!Zoë €\r\nOO\r\n'];
    for (const encode of encodings) {
      assert.deepEqual(Buffer.from(rewriteBytes(encode(before), read(after)).bytes), encode(after));
      assert.deepEqual(gunzipSync(rewriteBytes(gzipSync(encode(before)), read(after)).bytes), encode(after));
    }
  });

  it('moves to UTF-8 for a name that Windows-1252 lacks', () => {
    const { bytes } = rewriteBytes(Buffer.from('!Zoë\nO\n', 'latin1'), read('!Name: 漢\n!Zoë\nO'));
    assert.equal(Buffer.from(bytes).toString(), '!Name: 漢\n!Zoë\nO\n');
  });
});
