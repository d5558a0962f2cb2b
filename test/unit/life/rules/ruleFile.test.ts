import assert from 'node:assert/strict';
import { withinAllowance } from '../../../../src/core/common/allowance';
import { seededRandom } from '../../../../src/core/common/random';
import { nextInTree } from '../../../../src/core/life/rules/decisionTree';
import { parseRuleFile } from '../../../../src/core/life/rules/files/parseRuleFile';
import { parseRule } from '../../../../src/core/life/rules/parseRule';
import { type Rule, sameRule } from '../../../../src/core/life/rules/rule';
import { DRIFT_TREE as TREE } from '../../../support/ruleFiles';
import { nextInTable, randomTable, TABLE_KINDS, textOfTable } from '../../../support/tableReference';

const HEAD = '@RULE Test\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:rotate4\n';

const parse = (text: string) => parseRuleFile(text, 'Test');

/** `rows` are the 3 x 3 squares, as in "010 000 000". */
function next(rule: Rule, rows: string): number {
  assert.ok(rule.family === 'tree');
  return nextInTree(rule.tree, (dx, dy) => Number(rows[4 * (dy + 1) + dx + 1]));
}

describe('a rule table', () => {
  for (const kind of TABLE_KINDS) {
    it(`compiles to what its first matching line says: ${kind.neighbourhood}, ${kind.symmetry}`, () => {
      const random = seededRandom(7);
      const below = (limit: number) => Math.floor(random() * limit);
      let changes = 0;
      for (let run = 0; run < 12; run++) {
        const table = randomTable(kind, below);
        const { tree } = parse(textOfTable(table));
        for (let sample = 0; sample < 40; sample++) {
          const squares = Array.from({ length: 9 }, () => below(table.states));
          const stateAt = (dx: number, dy: number) => squares[3 * dy + dx + 4];
          const expected = nextInTable(table, stateAt);
          assert.equal(nextInTree(tree, stateAt), expected, `${squares.join()} under\n${textOfTable(table)}`);
          if (expected !== squares[4]) changes++;
        }
      }
      assert.ok(changes > 20);
    });
  }

  it('takes the earliest choice of bound variables, the first name changing fastest', () => {
    assert.equal(next(parse(`${HEAD}var a={2,1}\nvar b={1,2}\n0,a,0,b,0,a\n`), '010 000 020'), 2);
    // Of (a, B) = (1, 2) and (2, 1), the first comes earlier, since B sorts before a and so changes fastest.
    assert.equal(next(parse(`${HEAD}var a={1,2}\nvar B={1,2}\n0,a,B,a,B,B\n`), '010 202 010'), 2);
  });

  it('lets a variable hold others, and be redefined from there on', () => {
    const rule = parse(`${HEAD}var a={1}\n0,a,0,0,0,a\nvar a={a,2}\n0,a,a,0,0,2\n`);
    assert.deepEqual(
      ['010 000 000', '020 000 000', '020 002 000', '010 002 000'].map((rows) => next(rule, rows)),
      [1, 0, 2, 0],
    );
  });

  it('applies the last symmetry to all of it', () => {
    assert.equal(next(parse(`${HEAD}010001\nsymmetries:none\n`), '000 100 000'), 0);
  });

  it('is the same however it is saved', () => {
    const text = `${HEAD}0,1,0,0,0,2\n`;
    const spellings = [
      `\ufeff${text.replaceAll('\n', '\r\n')}`,
      text.replaceAll('\n', '\r'),
      text.replaceAll(',', '\t'),
      text.replaceAll(',', ''),
      text.replaceAll(':', ': ').replace('n_states', 'N_STATES'),
      `${text.slice(HEAD.indexOf('n_states')).trim()},7 # an old file`,
      `@RULE Test\nfree text\n@OTHER\n1 2\n${text.slice(11)}@TREE\nnot read\n@ICONS\nXPM\n"A c #FF0000"`,
    ];
    for (const spelling of spellings) assert.ok(sameRule(parse(spelling), parse(text)), spelling);
    for (const other of [text.replace('0,2', '0,1'), `${text}@COLORS\n1 1 2 3`])
      assert.ok(!sameRule(parse(other), parse(text)));
  });

  it('counts under permute, with 256 states', () => {
    const all = [...Array(256).keys()].join();
    const variables = Array.from('abcdef', (name) => `var ${name}={${all}}`).join('\n');
    const rule = parse(`n_states:256\nneighborhood:Moore\nsymmetries:permute\n${variables}\n0,1,2,a,b,c,d,e,f,255`);
    assert.deepEqual([next(rule, '902 700 013'), next(rule, '902 700 023')], [255, 0]);
    assert.ok(rule.tree.nodes.length < 40 * 256);
  });

  it('is refused once it passes the limit on work', function () {
    this.timeout(60_000);
    const random = seededRandom(1);
    const someStates = () => [...Array(256).keys()].filter((state) => state === 1 || random() < 0.7).join();
    const variables = Array.from({ length: 64 }, (_, at) => `var v${at}={${someStates()}}\n`).join('');
    const lines = Array.from(
      { length: 56 },
      (_, at) => `1,${Array.from('01234567', (i) => `v${at + +i}`).join()},${at}`,
    );
    assert.throws(
      () => parse(`@TABLE\nn_states:256\nneighborhood:Moore\nsymmetries:none\n${variables}${lines.join('\n')}`),
      {
        code: 'tooLarge',
        message: /^line 1: the table tells too many neighbourhoods apart/,
      },
    );
  });

  it('leaves a long compilation to a worker', () => {
    const variables = Array.from('abc', (name) => `var ${name}={${[...Array(60).keys()].join()}}`).join('\n');
    const text = `n_states:60\nneighborhood:Moore\nsymmetries:none\n${variables}\n1,a,a,b,b,c,c,0,0,2`;
    assert.equal(
      withinAllowance(10e6, () => parse(text)),
      undefined,
    );
  });
});

describe('a rule tree', () => {
  it('is read with or without its heading', () => {
    for (const rule of [parse(TREE), parse(`@RULE Test\n@TREE\n# a comment\n${TREE}`)])
      assert.deepEqual([next(rule, '010 000 000'), next(rule, '000 111 010'), rule.states], [1, 0, 2]);
  });
});

describe('the styles of a rule file', () => {
  it('apply in order, and pass over what makes no sense', () => {
    const colours = '@COLORS\n0 1 1 1\n1 9 9 9\n0 0 0 200 100 50\n2 7 8 9 blue\n4 1 1 1\n1 300 0 0\nred\n';
    const { styles } = parse(`${HEAD.replace('3', '4')}${colours}@NAMES\n1 wire #2\n9 none\n`);
    assert.deepEqual(styles.colours?.map(String), ['1,1,1', '0,0,0', '7,8,9', '200,100,50']);
    assert.deepEqual(styles.names, [undefined, 'wire #2', undefined, undefined]);
  });
});

describe('a faulty rule file', () => {
  const wide = Array.from('abcd', (name) => `var ${name}={${[...Array(200).keys()].join()}}\n`).join('');
  const faults: [text: string, message: RegExp][] = [
    ['', /^line 1: .*no @TABLE or @TREE/],
    ['\n@RULE Test\n@COLORS', /^line 2: .*no @TABLE or @TREE/],
    [HEAD.replace(':3', ':257'), /^line 3: n_states must be from 2 to 256/],
    [HEAD.replace('vonNeumann', 'Margolus'), /^line 4: .*not "Margolus"/],
    [HEAD.replace('rotate4', 'rotate8'), /^line 5: .*not "rotate8"/],
    ['@TABLE\nn_states:2\n010001', /^line 3: .*lacks .*neighborhood/],
    [`${HEAD}0,1,0,0,1`, /^line 6: a transition has 6 items .* has 5/],
    [`${HEAD}\r\n0,1,0,0,x,1`, /^line 7: "x" is neither/],
    [`${HEAD}0,1,0,0,3,1`, /^line 6: the states are 0 to 2/],
    [`${HEAD}var a={}`, /^line 6: a variable needs/],
    [`${HEAD}var a={1,2}\n0,1,0,0,0,a`, /^line 7: the new state is the variable "a"/],
    [`${HEAD}010001\nn_states:2`, /^line 7: n_states cannot change/],
    [`${HEAD}var a={1,0}\n010002\n0,a,0,0,0,1`, /^line 8: this turns empty space into state 1/],
    [
      `n_states:200\nneighborhood:Moore\nsymmetries:none\n${wide}1,a,a,b,b,c,c,d,d,2`,
      /^line 8: .*2,000,000 transitions/,
    ],
    [TREE.replace('1 0 0', '1 1 0'), /^line 4: this turns empty space/],
    [TREE.replace('nodes=9', 'nodes=10'), /^line 3: num_nodes is 10, but the tree has 9 lines/],
    [TREE.replace('bors=4', 'bors=6'), /^line 2: num_neighbors must be 4 or 8/],
    [TREE.replace('3 5 5', '3 5 4'), /^line 10: 4 is not the number of an earlier node of level 2/],
    [TREE.replace('1 1 1', '1 1 2'), /^line 8: the states are 0 to 1/],
    [TREE.replace('2 4 4', '2 4'), /^line 9: a node has its level and then 2 entries/],
    [TREE.replace('5 3 7', '4 6 6'), /^line 12: the last node is the root/],
    ['num_states=256\nnum_neighbors=8\nnum_nodes=999999', /^line 3: .*more than 16,777,216 entries/],
  ];
  for (const [text, message] of faults)
    it(`is refused: ${message.source}`, () => assert.throws(() => parse(text), { message }));
});

describe('the built-in rule files', () => {
  it('run WireWorld', () => {
    const rows = ['000 010 000', '111 020 000', '100 030 002', '103 030 010', '111 030 000', '111 000 000'];
    assert.deepEqual(
      rows.map((squares) => next(parseRule('WireWorld'), squares)),
      [2, 3, 1, 1, 3, 0],
    );
  });

  it("run Langton's Ant, whose arrows point where it has been going", () => {
    const rule = parseRule("Langton's Ant");
    const rows = ['000 020 000', '000 060 000', '000 200 000', '000 016 000', '000 206 000'];
    assert.deepEqual(
      rows.map((squares) => next(rule, squares)),
      [1, 0, 3, 9, 0],
    );
    assert.ok(rule.family === 'tree');
    assert.deepEqual([rule.name, rule.styles.arrows?.[3], rule.styles.arrows?.[9]], ['Langtons-Ant', 'east', 'west']);
  });
});
