import assert from 'node:assert/strict';
import schema from '../../../../media/life.schema.json';
import { KEYS } from '../../../../src/core/life/formats/lifeJson/LifeKeys';
import { readPatternText } from '../../../../src/core/life/formats/read';
import { writePatternText } from '../../../../src/core/life/formats/write';
import { GLIDER, itRefuses, patternOf, read, summary } from './support';

describe('reading a .life file', () => {
  const spellings = [
    '{ "cells": [".O", "..O", "OOO"] }',
    '// a\n/* b */ { "cells": [".O", /* c */ "..O", "OOO",], } // d',
    '{ "Version": "1", "RULE": "b3/s23", "Edges": "DEAD", "Width": "20", "height": 20.0, "Cells": [".o", "..o", "ooo"] }',
    '{ "cells": [" *", "_-#", "XC1", "", "000"] }',
    '{ "cells": [[1, 0], [2, 1], [0, 2], ["1", "2"], [2, 2], [1, 0]] }',
    '{ "x": -1, "y": "-1", "cells": ["", "..O", "...O", ".OOO"] }',
    '{ "rle": ["bo$2", "bo$3o!"], "name": null }',
    '{ "$schema": "life.schema.json", "mine": { "cells": [1] }, "rle": "bo$2bo$3o" }',
  ];
  for (const text of spellings) {
    it(`gives the clean board for ${text}`, () => {
      const { pattern, notices } = readPatternText(text);
      assert.deepEqual([summary(pattern), notices], [`B3/S23:P20,20 ${GLIDER}`, []]);
    });
  }

  it('gives an empty 20 x 20 board for a file without content', () => {
    for (const text of ['', '\ufeff \r\n', '{}', '{ "$schema": "a" }', '{ "name": "a" }']) {
      assert.equal(summary(read(text)), 'B3/S23:P20,20');
    }
  });

  it('makes a side that is left out as long as the cells need', () => {
    assert.equal(summary(read('{ "height": 3, "cells": [[30, 2]] }')), 'B3/S23:P31,3 30,2');
    assert.equal(summary(read(`{ "cells": ["${'.'.repeat(25)}"] }`)), 'B3/S23:P25,20');
  });

  it('tells of keys that have no effect', () => {
    assert.match(readPatternText('{ "cells": [], "rules": "B36/S23" }').notices.join(), /"rules" is unknown/);
    assert.match(readPatternText('{ "edges": "none", "width": 5 }').notices.join(), /endless/);
  });

  itRefuses([
    ['{\n"cells": ["O"\n"O"] }', /^line 3: broken JSON: a comma is missing/],
    ['{\n"cells": ["O"]', /^line 2: broken JSON: a closing "}"/],
    ['{ "cells": [] }\n{}', /^line 2: broken JSON/],
    ['{ "width": 2, "cells": [\n"..",\n"..O"] }', /^line 3: the cell at 2,1 .* columns are 0 to 1$/],
    ['{ "height": 1,\n"rle": ["$o!"] }', /^line 2: the cell at 0,1 .* rows are 0 to 0$/],
    ['{ "cells": [\n[-1, 0]] }', /^line 2: the cell at -1,0 .* top left square is 0,0$/],
    ['{ "cells": [\n".?"] }', /^line 2: unexpected "\?"/],
    ['{ "cells": [],\n"rule": "B9/S" }', /^line 2: the rule "B9\/S"/],
    ['{ "rule": "B3/S23:T5,5" }', /^line 1: .*grid suffix/],
    ['{ "cells": [],\n"rle": [] }', /^line 2: .*both "cells" and "rle"/],
    ['{ "cells": [],\n"Cells": [] }', /^line 2: "Cells" is given twice/],
    ['{\n"version": 3, "cells": {} }', /^line 2: .*version 3/],
    ['{ "width": 5,\n"grid": ["O"] }', /^line 2: .*unknown key "grid"/],
    ['{ "edges": "mirror" }', /^line 1: .*"mirror"/],
    ['{ "width": 0 }', /"width" must be at least 1/],
    ['{ "width": "1.000" }', /"width" must be a whole number/],
    ['{ "cells": [[0.5, 1]] }', /must be a whole number/],
    ['{ "cells": [[0, 1, 0]] }', /must be a list of rows/],
    ['{ "cells": ["O", [0, 1]] }', /must be a list of rows/],
    ['{ "cells": "OOO" }', /must be a list of rows/],
    ['{ "rle": ["o!", "o!"] }', /goes on after/],
  ]);
});

describe('writing a .life file', () => {
  const written = (points: [number, number][], side?: number) => {
    const pattern = patternOf(points, side ? { board: { edges: 'dead', width: side, height: side } } : {});
    return JSON.parse(writePatternText(pattern, 'life').text);
  };

  it('writes a board of up to 256 a side whole', () => {
    const { x, cells } = written([[3, 4]], 256);
    assert.deepEqual([x, cells.length, cells[4]], [undefined, 256, '...O'.padEnd(256, '.')]);
  });

  it('writes the bounding box otherwise, as rows up to 256 a side and as runs beyond', () => {
    const { x, y, cells } = written([[3, 4]], 257);
    assert.deepEqual([x, y, cells], [3, 4, ['O']]);
    const row = (end: number) => written([0, end].map((column) => [column, 0]));
    assert.equal(row(255).cells[0].length, 256);
    assert.deepEqual(row(256).rle, ['o255bo!']);
  });
});

describe('the schema of .life', () => {
  it('describes every key', () => {
    assert.deepEqual(Object.keys(schema.properties), ['$schema', ...KEYS]);
    for (const { description } of Object.values(schema.properties)) assert.match(description, /\w\W*\.$/);
  });

  it('offers only values that can be read', () => {
    const { rule, edges, cells, rle } = schema.properties;
    for (const [key, { defaultSnippets }] of Object.entries({ rule, edges, cells, rle })) {
      for (const { body } of defaultSnippets) {
        assert.deepEqual(readPatternText(JSON.stringify({ [key]: body }).replaceAll('\\\\$', '$')).notices, []);
      }
    }
  });
});
