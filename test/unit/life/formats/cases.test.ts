import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bounds, population } from '../../../../src/core/life/cells/measure';
import { pointsOf } from '../../../../src/core/life/cells/walk';
import { readPattern } from '../../../../src/core/life/formats/read';
import { fileOrigin, spellFileRule } from '../../../../src/core/life/formats/syntax/fileRule';
import { cellsOf, FIXTURES, refusal } from './support';

/** Only these have something to remark on. */
const NOTICES: Record<string, RegExp> = {
  'post.rle': /^Text on lines 1 and 6 .* left out: "This turned up in a soup last night:" and "Is it known\?"\.$/,
  'lexicon.txt': /^Text on line 1 .* left out/,
  'pairs.txt': /^Each pair was read as x, y/,
};

describe('awkward files', () => itReadsAll(join(FIXTURES, 'cases')));
describe('files as people type them', () => itReadsAll(join(FIXTURES, 'typed')));

function itReadsAll(folder: string) {
  const { cases } = JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8'));
  it('all have an expected result', () => {
    assert.deepEqual(readdirSync(folder).sort(), [...Object.keys(cases), 'expected.json'].sort());
  });

  for (const name of Object.keys(cases)) {
    const expected = cases[name];
    it(`${name}: ${expected.about}`, () => {
      const bytes = readFileSync(join(folder, name));
      if (expected.outcome === 'refuse') {
        const { message } = refusal(bytes);
        for (const part of expected.messageNames) assert.ok(message.includes(part), message);
        return;
      }
      const { pattern, format, notices } = readPattern(bytes);
      const box = bounds(pattern.cells) ?? { left: 0n, top: 0n, width: 0n, height: 0n };
      const origin = fileOrigin(pattern.board);
      const found: Record<string, unknown> = {
        rule: format === 'life' ? pattern.rule.name : spellFileRule(pattern),
        population: Number(population(pattern.cells)),
        width: Number(box.width),
        height: Number(box.height),
        cells: pointsOf(pattern.cells, { x: box.left, y: box.top }),
        topLeft: [Number(box.left - origin.x), Number(box.top - origin.y)],
        topLeftInGrid: [Number(box.left), Number(box.top)],
        generation: String(pattern.generation),
        name: pattern.name,
        family: pattern.rule.family,
        states: cellsOf(pattern),
      };
      for (const key of Object.keys(expected)) {
        if (key !== 'about' && key !== 'outcome') assert.deepEqual(found[key], expected[key], key);
      }
      assert.match(notices.join(), NOTICES[name] ?? /^$/);
    });
  }
}
