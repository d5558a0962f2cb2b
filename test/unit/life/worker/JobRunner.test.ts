import assert from 'node:assert/strict';
import { seededRandom } from '../../../../src/core/common/random';
import { cellsFromPoints } from '../../../../src/core/life/cells/CellsBuilder';
import { translate } from '../../../../src/core/life/cells/transform';
import { readPatternText } from '../../../../src/core/life/formats/read';
import { writePatternText } from '../../../../src/core/life/formats/write';
import { ENDLESS } from '../../../../src/core/life/geometry/board';
import { randomCells } from '../../../../src/core/life/pattern/changes';
import { draftOf, patternOf } from '../../../../src/core/life/pattern/draft';
import type { Edit } from '../../../../src/core/life/pattern/edit';
import type { JobInput, JobName } from '../../../../src/core/life/worker/jobs';
import { JobWorkers } from '../../../support/fakeWorkers';
import { draftWith, GLIDER } from '../../../support/lifeGame';
import type { Points } from '../../../support/reference';
import { rect } from '../../../support/TestSession';

async function whereItRuns<Name extends JobName>(name: Name, input: JobInput<Name>): Promise<string> {
  const workers = new JobWorkers();
  await workers.runner.run(name, input);
  return workers.names.length > 0 ? 'worker' : 'host';
}

const stroke = (points: Points): Edit => ({ type: 'stroke', squares: cellsFromPoints(points), state: 1 });
const inText = (text: string, edit: Edit) => ({ text, draft: draftOf(readPatternText(text).pattern), edit });

function scattered(count: number, reach: number): Points {
  const random = seededRandom(1);
  return Array.from({ length: count }, () => [Math.floor(random() * reach), Math.floor(random() * reach)]);
}

/** A few thousand nodes, of which almost any two lie side by side somewhere. */
function tangledMacrocell(): string {
  const random = seededRandom(1);
  const lines = ['[M2]', ...Array.from({ length: 8 }, (_, i) => `${'$'.repeat(i)}*$`)];
  for (let level = 4; level < 300; level++) {
    const child = () => (level - 4) * 8 + 1 + Math.floor(random() * 8);
    for (let i = 0; i < 8; i++) lines.push(`${level} ${child()} ${child()} ${child()} ${child()}`);
  }
  return lines.join('\n');
}

describe('A job with a small input', () => {
  const costlyTexts = {
    'long runs': '99999o$'.repeat(100),
    'long runs in a .life text': `{ "edges": "none", "rle": "${'99999o$'.repeat(100)}" }`,
    'runs that are each in a tile of their own': 'o32$'.repeat(20_000),
    'a sparse apgcode': `xp2_${'vyz'.repeat(20_000)}`,
    'scattered coordinates': `#Life 1.06\n${scattered(2000, 1e14).join('\n')}`,
    'a tangled macrocell': tangledMacrocell(),
    'hundreds of rules': `[M2]\n${'#R B2-a/S12\n'.repeat(500)}*$`,
  };
  for (const [title, text] of Object.entries(costlyTexts)) {
    it(`moves to a worker for ${title}, and gives the same pattern`, async () => {
      const workers = new JobWorkers();
      const { draft } = await workers.runner.run('readText', text);
      assert.deepEqual([workers.names, patternOf(draft)], [['readText'], readPatternText(text).pattern]);
    });
  }

  it('moves to a worker when a click makes a huge text', async () => {
    assert.equal(await whereItRuns('editText', inText('!\nO\n', stroke([[5_000_000, 0]]))), 'worker');
    const ragged = JSON.stringify({ cells: ['.'.repeat(2000), ...Array<string>(2000).fill('')] });
    assert.equal(await whereItRuns('editText', inText(ragged, stroke([[1, 1]]))), 'worker');
  });

  it('moves to a worker when a few cells are put very far away', async () => {
    const draft = draftWith(GLIDER, { board: ENDLESS });
    const cells = translate(cellsFromPoints(GLIDER), 1n << 1000n, 0n);
    const area = { left: -(3n ** 600n), top: -(5n ** 400n), width: 7n ** 350n, height: 11n ** 280n };
    assert.equal(await whereItRuns('cutOut', { draft: { ...draft, base: cells }, area }), 'worker');
  });

  it('stays in the host for ordinary work', async () => {
    const board = { edges: 'dead', width: 256, height: 256 } as const;
    const draft = draftWith([], { cells: randomCells(rect(0, 0, 256, 256), 0.4, 1), board });
    const { text } = writePatternText(patternOf(draft), 'life');
    const fill: Edit = { type: 'fill', area: rect(0, 0, 256, 256), density: 0.5, seed: 2 };
    const places = [
      await whereItRuns('readText', text),
      await whereItRuns('readText', 'o2000000000bo!'),
      await whereItRuns('editText', { text, draft, edit: fill }),
      await whereItRuns('edit', { draft, edit: fill }),
      await whereItRuns('copy', { draft }),
      await whereItRuns('cutOut', { draft, area: rect(3, 5, 200, 200) }),
      await whereItRuns('backUp', draft),
    ];
    assert.deepEqual(places, Array(places.length).fill('host'));
  });

  it('stays in the host for a stroke into a patch that is nearly full', async () => {
    const large = draftWith([], { cells: randomCells(rect(0, 0, 2048, 2048), 0.5, 1), board: ENDLESS });
    const patch = randomCells(rect(0, 0, 44 * 32, 45 * 32), 0.01, 2);
    const edit = stroke(scattered(10, 2048));
    assert.equal(await whereItRuns('edit', { draft: { ...large, patch }, edit }), 'host');
  });

  it('reports a fault in the text without a worker', async () => {
    const workers = new JobWorkers();
    await assert.rejects(workers.runner.run('readText', 'x = 1, y = 1\no?!'), /line 2/);
    assert.deepEqual(workers.names, []);
  });
});
