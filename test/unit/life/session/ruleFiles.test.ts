import assert from 'node:assert/strict';
import { cellsFromPoints } from '../../../../src/core/life/cells/CellsBuilder';
import { findRuleFiles } from '../../../../src/core/life/rules/files/findRuleFiles';
import { loadRule } from '../../../../src/core/life/rules/files/loadRule';
import { draftIn } from '../../../../src/core/life/session/documents/PatternDocument';
import { FakeRuleFiles } from '../../../support/FakeRuleFiles';
import { DRIFT_EAST, DRIFT_SOUTH } from '../../../support/ruleFiles';
import { FakeOutside, TestSession } from '../../../support/TestSession';

const PATTERN = 'x = 1, y = 1, rule = Drift\nB!';

async function boardOf(text: string, files: Record<string, string> = {}): Promise<TestSession> {
  const outside = new FakeOutside();
  for (const [path, contents] of Object.entries(files)) outside.ruleFiles.save(path, contents);
  const { draft } = await outside.jobs.runner.run('readText', text);
  return new TestSession(outside, outside.scratchDocument(draft)).withPage();
}

async function save(test: TestSession, path: string, text?: string): Promise<void> {
  test.outside.ruleFiles.save(path, text);
  await test.do();
}

describe('a board whose rule is in a file', () => {
  it('can be edited but not run without it, and says what it needs', async () => {
    const test = await boardOf(PATTERN);
    assert.match(
      test.state.ruleTrouble?.text ?? '',
      /needs the file Drift\.rule, which is not in beside, given or golly/,
    );
    assert.deepEqual(test.state.allowed, ['editCells', 'setUp', 'clear']);
    await test.do(test.stroke([[2, 0]]), 'step', 'run', { type: 'goTo', generation: 5n }, 'identify');
    assert.deepEqual([test.state.phase, test.shown.join(' ')], ['editing', '0,0 2,0']);
    assert.match(test.state.notice?.text ?? '', /needs the rule/);
    await test.do('openRuleFolders');
    assert.deepEqual(test.outside.ruleFiles.opened, ['the setting']);
  });

  it('follows the file as it comes, changes, breaks and goes, and leaves the document alone', async () => {
    const test = await boardOf(PATTERN);
    const { contents } = test.document;
    await save(test, 'golly/Drift.rule', DRIFT_EAST);
    await test.do('step');
    assert.deepEqual([test.state.ruleTrouble, test.shown], [undefined, [[1, 0]]]);

    await save(test, 'beside/Drift.rule', DRIFT_SOUTH);
    await test.do('step');
    assert.deepEqual(test.shown, [[0, 1]]);
    await save(test, 'beside/Drift.rule', `${DRIFT_SOUTH}# A comment leaves the run alone.`);
    assert.equal(test.state.phase, 'stepped');

    await save(test, 'beside/Drift.rule', DRIFT_SOUTH.replace('c,n,e,s,w,n', 'c,n,e'));
    assert.match(test.state.ruleTrouble?.text ?? '', /beside\/Drift\.rule cannot be used: line 11/);
    await test.do('step', 'openRuleFile');
    assert.deepEqual([test.state.phase, test.outside.ruleFiles.opened], ['editing', ['beside/Drift.rule:11']]);

    await save(test, 'beside/Drift.rule');
    await test.do('step');
    assert.deepEqual(test.shown, [[1, 0]]);
    assert.equal(test.document.contents, contents);
  });

  it('looks again when Step is pressed, for a file that no watcher has reported', async () => {
    const test = await boardOf(PATTERN);
    test.outside.ruleFiles.watchers.clear();
    await save(test, 'given/Drift.rule', DRIFT_EAST);
    assert.ok(test.state.ruleTrouble);
    await test.do('step');
    assert.deepEqual(test.shown, [[1, 0]]);
  });

  it('does not run while a cell has a state that the rule lacks', async () => {
    const test = await boardOf(PATTERN.replace('B!', 'BE!'), { 'beside/Drift.rule': DRIFT_EAST });
    assert.match(test.state.ruleTrouble?.text ?? '', /state 5.* only 3 states/);
    await test.do(test.stroke([[1, 0]], 0), 'step');
    assert.deepEqual([test.state.ruleTrouble, test.shown], [undefined, [[1, 0]]]);
  });

  it('takes a typed name only if it has a file, and stores just the name', async () => {
    const test = await boardOf('x = 2, y = 1, rule = /2/9\nAE!');
    await test.do({ type: 'setRule', rule: 'Drift' });
    assert.match(test.state.notice?.text ?? '', /needs the file Drift\.rule/);
    assert.equal(test.state.rule, '/2/9');

    await save(test, 'given/Drift.rule', DRIFT_SOUTH);
    await test.do({ type: 'setRule', rule: 'Drift' }, 'step');
    assert.match(test.outside.questions.join(), /Drift has no state 5/);
    assert.deepEqual([test.shown, draftIn(test.document.contents)?.rule.family], [[[0, 1]], 'missing']);
    await test.do('undo');
    assert.deepEqual([test.state.rule, test.outside.ruleFiles.watchers.size], ['/2/9', 0]);
  });

  it('finds the rule of an import in its folder, and that of a paste', async () => {
    const test = await boardOf('o!', { 'far/Drift.rule': DRIFT_EAST, 'given/Other.rule': DRIFT_SOUTH });
    await test.do(
      { type: 'paste', text: PATTERN.replace('Drift', 'Other') },
      { type: 'place', corner: { x: 0n, y: 0n } },
      'step',
    );
    assert.deepEqual([test.state.rule, test.shown], ['Other', [[0, 1]]]);
    const opened = await test.outside.jobs.runner.run('readText', PATTERN);
    await test.do({ type: 'load', opened: { ...opened, folder: 'far' } }, 'step');
    assert.deepEqual(test.shown, [[1, 0]]);
  });

  it("runs a built-in rule before Golly's, but not before the user's, even a faulty one", async () => {
    const test = await boardOf(PATTERN.replace('Drift', 'WireWorld'), { 'golly/WireWorld.rule': DRIFT_EAST });
    await test.do('step');
    assert.deepEqual(test.shown, [[0, 0]]);
    await save(test, 'given/WireWorld.rule', DRIFT_SOUTH);
    await test.do('step');
    assert.deepEqual(test.shown, [[0, 1]]);
    await save(test, 'given/WireWorld.rule', '@TABLE');
    assert.ok(!test.state.allowed.includes('step'));
  });

  it("takes the states of a user's file that has more than the built-in rule", async () => {
    const test = await boardOf('x = 1, y = 1, rule = WireWorld\nE!');
    assert.match(test.state.ruleTrouble?.text ?? '', /state 5.* only 4 states/);
    await save(test, 'beside/WireWorld.rule', DRIFT_EAST.replace('n_states:3', 'n_states:9'));
    await test.do(test.stroke([[4, 4]], 8), 'step');
    assert.deepEqual([test.state.phase, test.shown.join(' ')], ['stepped', '0,0 4,4']);
  });

  it('edits a text without loss while the rule is missing', async () => {
    const { jobs } = new FakeOutside();
    const text = '#C Mine\nx = 2, y = 1, rule = Drift:T9,9\nByO!\n';
    const { draft } = await jobs.runner.run('readText', text);
    const edit = { type: 'stroke', squares: cellsFromPoints([[5, 4]]), state: 7 } as const;
    const edited = (await jobs.runner.run('editText', { text, draft, edit })) ?? assert.fail();
    assert.deepEqual(edited.losses, []);
    assert.match(edited.text, /#C Mine\n.*rule = Drift:T9,9\nByOG!/s);
  });

  it('carries on from its generation after a reload', async () => {
    const first = await boardOf(PATTERN, { 'beside/Drift.rule': DRIFT_EAST });
    await first.do('step', 'step');
    const saved = { start: first.frame.startKey ?? '', generation: 2n, pace: first.state.pace };
    const second = await new TestSession(first.outside, first.document).withPage(saved);
    assert.deepEqual(second.shown, [[2, 0]]);
  });
});

describe('looking for a rule file', () => {
  it('takes each kind of style from a restyling file, the rule or its shared file', async () => {
    const files = new FakeRuleFiles();
    files.save('golly/Drift-2.rule', DRIFT_EAST);
    files.save('golly/Drift-shared.rule', '@RULE Drift-shared\n@COLORS\n1 1 2 3\n@NAMES\n2 unused');
    const styles = async () => {
      const rule = loadRule((await findRuleFiles('Drift-2', files.placesFor())) ?? assert.fail());
      return [rule.styles.colours?.[1]?.join(), rule.styles.names?.[2]];
    };
    assert.deepEqual(await styles(), ['1,2,3', 'raft']);
    files.save('beside/Drift-2.rule', '@RULE Drift-2\n@NAMES\n2 boat');
    assert.deepEqual(await styles(), ['1,2,3', 'boat']);
  });

  it('asks a folder only for plain names', async () => {
    const asked: string[] = [];
    const place = { title: 'here', read: async (fileName: string) => void asked.push(fileName) };
    for (const name of [
      '../../a',
      '..\\a',
      '/etc/a',
      'C:a',
      'NUL',
      'com1.x',
      'aux ',
      'a*',
      'a?',
      'a\0',
      '',
      'a'.repeat(300),
    ])
      await assert.rejects(findRuleFiles(name, [place]), { code: 'badRule' });
    assert.deepEqual(
      asked.filter((name) => name.endsWith('.rule')),
      ['.._.._a.rule', '.._a.rule', '_etc_a.rule'],
    );
  });
});
