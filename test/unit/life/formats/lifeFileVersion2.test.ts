import assert from 'node:assert/strict';
import { rewriteText } from '../../../../src/core/life/formats/rewrite';
import { parseFileRule } from '../../../../src/core/life/formats/syntax/fileRule';
import { writePatternText } from '../../../../src/core/life/formats/write';
import { DEFAULT_BOARD } from '../../../../src/core/life/geometry/board';
import type { Pattern } from '../../../../src/core/life/pattern/pattern';
import { parseRule } from '../../../../src/core/life/rules/parseRule';
import { itReads, itRefuses, painted, patternOf, read, sampleText } from './support';

const change = (text: string, changes: Partial<Pattern>) => rewriteText(text, { ...read(text), ...changes }).text;

describe('Version 2 of .life', () => {
  itReads([
    [
      '{ "rule": "JvN29", "cells": ["1Ocx29abdu"] }',
      'JvN29:P20,20 0,0 1,0 2,0 3,0 4,0=2 5,0=9 6,0=10 7,0=11 8,0=12 9,0=28',
    ],
    ['{ "rule": "/2/3", "cells": [[1, 1, 2], [0, 0], [1, 1, 2]] }', '/2/3:P20,20 0,0 1,1=2'],
    ['{ "edges": "Klein", "width": 4, "height": 6, "HeightShift": 1 }', 'B3/S23:K4,6*+1'],
    ['{ "edges": "wrap", "width": 4, "widthShift": -5 }', 'B3/S23:T4-1,20'],
    ['{ "width": "endless", "height": 2, "x": -9, "cells": ["O"] }', 'B3/S23:P0,2 -9,0'],
    ['{ "edges": "sphere" }', 'B3/S23:S20'],
    ['{ "edges": "wrap", "shift": 1, "cells": [] }', 'B3/S23:T20,20', /"shift" is unknown/],
    // The first release opened these without their marks.
    ['{ "version": 1, "rule": "LifeHistory", "rle": ["ABCDE!"] }', 'LifeHistory:P20,20 0,0 1,0=2 2,0=3 3,0=4 4,0=5'],
    ['{ "version": 1, "rule": "LifeSuper", "cells": ["coCX"] }', 'LifeSuper:P20,20 0,0 1,0 2,0 3,0'],
  ]);
  itRefuses([
    ['{ "rule": "/2/3", "cells": [\n"O3"] }', /^line 2: a cell has state 3.* only 3 states/],
    ['{ "cells": [\n[0, 0, 2]] }', /^line 2: a cell has state 2/],
    ['{ "rule": "/2/3", "cells": [[0, 0],\n[0, 0, 2]] }', /^line 2: the cell at 0,0 is given two states, 1 and 2/],
    ['{ "rule": "/2/3", "cells": [[0, 0, 1, 1]] }', /must be a list of rows/],
    ['{ "width": 5,\n"edges": "sphere" }', /^line 2: the board is a sphere, so/],
    ['{ "edges": "cross", "width": "endless" }', /endless side/],
    ['{ "width": "endless", "height": "endless" }', /only one side/],
    ['{ "edges": "klein", "twisted": "top" }', /"twisted" must be "width" or "height"/],
    ['{ "ruleFile": [1] }', /must be a list of lines/],
  ]);

  it('is written only for what the first release cannot hold', () => {
    const version = (rule: string) =>
      JSON.parse(writePatternText(patternOf([], parseFileRule(rule)), 'life').text).version;
    for (const rule of ['Life', 'B2-a/S12:T9', 'B2/S34H:P9', 'B/S1V']) assert.equal(version(rule), 1, rule);
    const later = [
      'B01/S1',
      'B0/S8',
      'W110',
      'MAPAAD//w',
      '/2/3',
      'LifeHistory',
      'Nope',
      'R1,C0,S2-3,B3',
      'Life:T0,9',
      'Life:T9+1',
      'Life:C9',
    ];
    for (const rule of later) assert.equal(version(rule), 2, rule);
  });

  it('comes and goes with an edit', () => {
    const text = sampleText('version-1.life');
    const raised = change(text, { rule: parseRule('/2/3') });
    assert.equal(raised, text.replace('"version": 1', '"version": 2').replace('B36/S23', '/2/3'));
    assert.equal(change(raised, { rule: read(text).rule }), text);
    assert.equal(
      change('{ "cells": [] }', { rule: parseRule('W110') }),
      '{ "version": 2, "rule": "W110", "cells": [] }',
    );
  });

  it('leaves nothing behind that the first release would refuse', () => {
    const text = '{ "version": 2, "rule": "Day and Night", "edges": "cross", "cells": [[1, 1, 1]] }';
    assert.equal(
      change(text, { board: DEFAULT_BOARD }),
      '{ "version": 1, "rule": "B3678/S34678", "edges": "dead", "cells": [[1, 1]] }',
    );
  });

  it('changes one character for one click, in any state that has one', () => {
    const text = change(sampleText('version-2.life'), { rule: parseRule('3/2/34') });
    for (let state = 0; state <= 32; state++) {
      const edited = rewriteText(text, painted(read(text), 3, state === 10 ? 0 : 1, state)).text;
      assert.equal([...edited].filter((character, i) => character !== text[i]).length, 1);
    }
    assert.match(rewriteText(text, painted(read(text), 0, 0, 33)).text, /"rle": \[\s*"pIAB\$/);
  });
});
