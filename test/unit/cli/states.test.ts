import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { life } from '../../support/lifeCommand';

const header = (rule: string) => `x = 0, y = 0, rule = ${rule}\n`;
/** A blinker with a marked middle, and a mark away from it. */
const MARKED = `${header('LifeHistory')}ACA3$5.D!`;
const WALLED = `${header('LifeHistory')}3AF!`;

describe('the life command with more than two states', () => {
  const home = process.cwd();
  let folder: string;
  beforeEach(() => process.chdir((folder = fs.mkdtempSync(join(tmpdir(), 'life-')))));
  afterEach(() => {
    process.chdir(home);
    fs.rmSync(folder, { recursive: true });
  });

  const run = async (text: string, ...args: string[]) => {
    fs.writeFileSync('a.rle', text);
    const { out, errors } = await life('run', 'a.rle', '--json', ...args);
    const { rule, marks, population, left, top, width, height, error } = JSON.parse(out[0]);
    const figures =
      error ?? [rule, marks, population, `${left},${top}`, `${width}x${height}`].filter(Boolean).join(' ');
    return { figures, errors: errors.join() };
  };
  const runsIn = (name: string) =>
    fs
      .readFileSync(name, 'utf8')
      .replace(/^#.*\n/, '')
      .replace(/^.*rule = /, '')
      .trim();

  it('counts the live cells of a History rule, with or without --out, and writes the marks', async () => {
    const expected = { figures: 'B3/S23 History 3 1,-1 1x3', errors: '' };
    assert.deepEqual(await run(MARKED, '--generations', '1'), expected);
    assert.deepEqual(await run(MARKED, '--generations', '1', '--out', 'b.rle'), expected);
    assert.equal(runsIn('b.rle'), 'LifeHistory\n.A$BCB$.A2$5.D!');
  });

  it('drops the marks on request, and for a two-state format with a notice', async () => {
    assert.deepEqual(await run(MARKED, '--drop-marks', '--out', 'b.rle'), { figures: 'B3/S23 3 0,0 3x1', errors: '' });
    assert.equal(runsIn('b.rle'), 'B3/S23\n3o!');
    assert.equal((await run(MARKED, '--out', 'b.cells')).errors, 'a.rle: Plaintext cannot hold the History marks.');
    assert.equal(fs.readFileSync('b.cells', 'utf8'), 'OOO\n');
  });

  it('counts every cell where there are walls, or under any other rule', async () => {
    assert.equal((await run(WALLED, '--generations', '1')).figures, 'LifeHistory 6 0,-1 4x3');
    assert.equal((await run(`${header('/2/3')}AB!`)).figures, '/2/3 2 0,0 2x1');
  });

  it('lets walls act before it drops them', async () => {
    const { figures, errors } = await run(`${header('LifeHistory')}2AF$2A!`, '--generations', '1', '--drop-marks');
    assert.equal(figures, 'B3/S23 2 0,0 1x2');
    assert.match(errors, /walls took part/);
  });

  it('takes a rule of any family that has the states', async () => {
    assert.equal((await run(MARKED, '--rule', 'B36/S23')).figures, 'B36/S23 3 0,0 3x1');
    assert.equal((await run(MARKED, '--rule', 'LifeSuper')).figures, 'B3/S23 Super 3 0,0 3x1');
    assert.equal((await run(MARKED, '--rule', '/2/5')).figures, '/2/5 4 0,0 6x4');
    assert.match((await run(MARKED, '--rule', 'WireWorld')).figures, /state 4 .* the rule WireWorld has only 4 states/);
    assert.match((await run(WALLED, '--rule', 'Life')).figures, /has walls/);
    assert.equal((await run(WALLED, '--rule', 'Life', '--drop-marks')).figures, 'B3/S23 3 0,0 3x1');
  });

  it('takes any board', async () => {
    const far = `#CXRLE Pos=50,50\n${header('Life')}3o!`;
    assert.equal((await run(far, '--rule', '/2/3:K8*,6')).figures, '/2/3:K8*,6 3 3,3 3x1');
    assert.equal((await run(far, '--rule', 'Life:T0,6')).figures, 'B3/S23:T0,6 3 50,3 3x1');
    assert.match((await run(far, '--rule', 'Life:P2,0')).figures, /does not fit the strip of width 2/);
    assert.equal(
      (await run(`${header('Life:T4,4')}o!`, '--rule', 'R3,C0,S1,B1')).figures,
      'R3,C0,S1,B1:T6,6 1 1,1 1x1',
    );
    assert.match((await run(`${header('Life:S9')}o!`, '--rule', 'R3,C0,S1,B1')).figures, /runs only on/);
  });
});
