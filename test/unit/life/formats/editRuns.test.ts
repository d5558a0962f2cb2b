import assert from 'node:assert/strict';
import fc from 'fast-check';
import { withinAllowance } from '../../../../src/core/common/allowance';
import { seededRandom } from '../../../../src/core/common/random';
import { cellsFromPoints } from '../../../../src/core/life/cells/CellsBuilder';
import { erase, union } from '../../../../src/core/life/cells/combine';
import { pointsOf } from '../../../../src/core/life/cells/walk';
import { rewriteText } from '../../../../src/core/life/formats/rewrite';
import { writePatternText } from '../../../../src/core/life/formats/write';
import { randomCells } from '../../../../src/core/life/pattern/changes';
import { draftOf } from '../../../../src/core/life/pattern/draft';
import type { Pattern } from '../../../../src/core/life/pattern/pattern';
import { parseRule } from '../../../../src/core/life/rules/parseRule';
import { EDITING_JOBS } from '../../../../src/core/life/worker/editingJobs';
import { rect } from '../../../support/TestSession';
import { clicked, painted, patternOf, read } from './support';

const soup = (width: number, height: number, density = 0.5) =>
  patternOf([], { cells: randomCells(rect(0, 0, width, height), density, 1) });
const textOf = (pattern: Pattern) => writePatternText(pattern, 'life').text;

/** How many lines a diff removes, and how many it adds. */
function diffSize(before: string, after: string): [number, number] {
  const [old, now] = [before, after].map((text) => new Set(text.split('\n')));
  return [[...old].filter((line) => !now.has(line)).length, [...now].filter((line) => !old.has(line)).length];
}

describe('An edit of the "rle" of a .life file', () => {
  const pattern = soup(400, 60);
  const text = textOf(pattern);
  const edited = (next: Pattern, from = text) => {
    const after = rewriteText(from, next).text;
    assert.deepEqual(read(after), next);
    return after;
  };

  it('changes one line for one click, and a second click puts it back', () => {
    for (let i = 0; i < 60; i++) {
      const after = edited(clicked(pattern, (i * 37) % 400, i));
      assert.deepEqual(diffSize(text, after), [1, 1]);
      assert.equal(edited(pattern, after), text);
    }
  });

  it('does the same with many states', () => {
    const random = seededRandom(1);
    const points = pointsOf(pattern.cells).map(([x, y]) => [x, y, 1 + Math.floor(random() ** 3 * 255)] as const);
    const many = { ...pattern, cells: cellsFromPoints(points), rule: parseRule('3/2/256') };
    const before = textOf(many);
    for (let i = 0; i < 30; i++) {
      const next = painted(many, (i * 37) % 400, 2 * i, i % 3 ? i * 8 + 1 : 0);
      assert.deepEqual(diffSize(before, edited(next, before)), next === many ? [0, 0] : [1, 1]);
    }
  });

  it('leaves the lines between two changes alone', () => {
    assert.deepEqual(diffSize(text, edited(clicked(clicked(pattern, 7, 1), 300, 58))), [2, 2]);
  });

  it('grows to the right, downwards and upwards in place', () => {
    assert.deepEqual(diffSize(text, edited(clicked(pattern, 9000, 30))), [1, 1]);
    assert.deepEqual(diffSize(text, edited(clicked(pattern, 5, 9000))), [1, 1]);
    // The other line is "y".
    assert.deepEqual(diffSize(text, edited(clicked(pattern, 5, -9000))), [2, 2]);
  });

  it('is written afresh for a cell further left, or out of reach', () => {
    for (const next of [clicked(pattern, -1, 30), clicked(pattern, 9e14, 30), clicked(pattern, 0, -9e14)]) {
      assert.equal(edited(next), textOf(next));
    }
  });

  it('keeps lines short, however much is drawn into one', () => {
    let [next, after] = [pattern, text];
    for (let x = 500; x < 800; x += 2) after = edited((next = clicked(next, x, 9)), after);
    assert.ok(after.split('\n').every((line) => line.length < 100));
    assert.equal(diffSize(text, after)[0], 1);
  });

  it('gives the new pattern after any edits, in any layout, with its comments', () => {
    const layouts = [
      textOf(soup(300, 12)),
      textOf(soup(600, 40, 0.01)),
      textOf(soup(300, 12, 0.99)).replaceAll('\n', '\r\n'),
      '{ "edges": "none", "x": 2, "rle": [ // a\n"300o", "20o5b", // b\n"$", "2$", "3b", "4bo", /* c */ "$9b9o3$", "!",\n] }',
      '{ "edges": "none", "rle": "300o$300o" }',
      ...['3.', '3A', '3x'].map((run) => `{ "edges": "none", "rle": ["300o$${run}9o", "300o!"] }`),
      '{ "edges": "none", "rle": ["300o2", "$300o"] }',
      '{ "edges": "none", "rle": ["30", "0o$ 300A", "", "$o!", ""] }',
    ];
    const anyArea = fc.tuple(fc.nat(330), fc.integer({ min: -2, max: 14 }), fc.nat(90), fc.nat(3));
    const anyEdit = fc.tuple(anyArea, fc.constantFrom(0, 0.5, 1), fc.boolean());
    const comments = (some: string) => some.match(/\/\/ \w|\/\* \w \*\//g);
    fc.assert(
      fc.property(fc.constantFrom(...layouts), fc.array(anyEdit, { maxLength: 8 }), (first, edits) => {
        let after = first;
        for (const [[x, y, width, height], density, knowsCells] of edits) {
          const old = read(after);
          const area = rect(x, y, width + 1, height + 1);
          const next = { ...old, cells: union(erase(old.cells, area), randomCells(area, density, x)) };
          after = rewriteText(after, next, 'life', knowsCells ? old.cells : undefined).text;
          assert.deepEqual([read(after), comments(after)], [next, comments(first)]);
        }
      }),
      { seed: 1, numRuns: 400 },
    );
  });

  it('keeps a bounded board right as it shrinks under its runs', () => {
    const board = { edges: 'wrap', width: 400, height: 60 } as const;
    const cells = erase(pattern.cells, rect(390, 0, 10, 60));
    edited({ ...pattern, cells, board: { ...board, width: 390 } }, textOf({ ...pattern, board }));
  });

  it('neither decodes nor encodes the rest of a large file', () => {
    const large = soup(1024, 1024);
    const edit = { type: 'stroke', squares: cellsFromPoints([[1030, 500]]), state: 1 } as const;
    // Decoding would meet this fault, and encoding would drop it.
    const marked = textOf(large).replace('"rle": [\n', '"rle": [\n    "0b",\n');
    const done = withinAllowance(40e6, () => EDITING_JOBS.editText.run({ text: marked, draft: draftOf(large), edit }));
    const { span } = done?.result ?? assert.fail('Too much work');
    assert.ok(span.end - span.start < 80 && span.replacement.length < 80);
  });
});
