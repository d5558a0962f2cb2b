import assert from 'node:assert/strict';
import { GLIDER, itReads, itRefuses, read, refusal } from './support';

const BODY = 'bo$2bo$3o!';
const [LIFE, HIGH_LIFE] = [`B3/S23 ${GLIDER}`, `B36/S23 ${GLIDER}`];

describe('RLE', () => {
  itReads([
    [`X = 3, Y = 3, Rule = s23/b36\n${BODY}`, HIGH_LIFE],
    [`rule = B36/S23, y = 3, x = 3\n${BODY}`, HIGH_LIFE],
    [`x = 3 y = 3 rule = B36 / S23\n${BODY}`, HIGH_LIFE],
    [`x = 3; y = 3; rule = "HighLife";\n${BODY}`, HIGH_LIFE],
    [`x = 3, y = 3,\nrule = B36/S23\n${BODY}`, HIGH_LIFE],
    [`x = 3, y = 3, rule = 23/36/2\n${BODY}`, HIGH_LIFE],
    [`x = 3, y = 3, rule = B36/S23 (HighLife)\n${BODY}`, HIGH_LIFE],
    [`x = 3, y = 3, rule = B36/S23 or HighLife\n${BODY}`, HIGH_LIFE, /"or HighLife" after the rule/],
    [`x = 3, y = 3, color = 255, rule = B36/S23\n${BODY}`, HIGH_LIFE, /"color" is unknown/],
    [`x = 3, y = 3, rule = B36/S23 ${BODY}`, HIGH_LIFE],
    ['x = 3, y = 3, rule = B36/S23 b o$2bo$ 3o', HIGH_LIFE],
    [`x = 3, y = 3 ${BODY}`, LIFE],
    [`#r 23/36\nx = 3, y = 3\n${BODY}`, HIGH_LIFE],
    [`#R -5 -5\nx = 1, y = 1\n${BODY}`, LIFE],
    [`x\u00a0=\u00a03,\u00a0y\u00a0=\u00a03\n${BODY}`, LIFE],
    ['x = 3, y = 3\nBO$2BO$3O!', LIFE],
    ['x = 3, y = 3\n.A$2.A$3A!', LIFE],
    ['x = 3, y = 3\nbob$\n#C between\nbbo$\nxyo2$!', LIFE],
    ['#N Headless\nxo$$2y!', 'B3/S23 0,0 1,0 0,2 1,2'],
    [`Code: Select all\n\nx = 3, y = 3\n${BODY}`, LIFE],
    [`${BODY} 3o$3o! is free text?`, LIFE],
    [`x = 3, y = 3\n${BODY}\nx = 1, y = 1\no!`, LIFE, /more than one pattern/],
    ['x = 3, y = 3\nbo$2bo', 'B3/S23 1,0 2,1', /cut short/],
    ['x = 3, y = 3\nbo$2bo$\n', 'B3/S23 1,0 2,1', /cut short: it has 2 of its 3 rows/],
    ['x = 3, y = 3\nbo$2bo$o\n', 'B3/S23 1,0 2,1 0,2'],
    [`${BODY}\n\n3o!`, LIFE, /more than one pattern/],
    [`[code]${BODY}[/code] or\n[code]x = 3, y = 1\n3o![/code]`, LIFE, /more than one pattern/],
    [`${BODY}\nboo!\n#C x = 3, y = 1 is a blinker's header`, LIFE],
    [`x = 3, y = 3, rule = B36/S23\n#r 23/3\n${BODY}`, HIGH_LIFE, /B36\/S23 was used, and not "23\/3"/],
    [`#r 23/3\nx = 3, y = 3, rule = B36/S23\n${BODY}`, HIGH_LIFE, /more than one rule/],
    [`#r 23/36\nx = 3, y = 3, rule = B36/S23\n${BODY}`, HIGH_LIFE],
    ['x = 1, y = 1, rule = B3/S23:T5+0,4\no!', 'B3/S23:T5,4 2,2'],
    ['x = 1, y = 1\no\nby', 'B3/S23 0,0 2,0', /text may have been read as cells/],
    ['x = 0, y = 0, rule = B3/S23\n!', 'B3/S23'],
    ['x = 5, y = 1, rule = B36/S23History\nABCDE!', 'B36/S23History 0,0 1,0=2 2,0=3 3,0=4 4,0=5'],
    ['x = 3, y = 1, rule = LifeSuper\nGHpA!', 'LifeSuper 0,0=7 1,0=8 2,0=25'],
    ['x = 2, y = 1, rule = LifeHistory\nAF!', 'LifeHistory 0,0 1,0=6'],
    ['x = 1, y = 1, rule = LifeInvestigator\nT!', 'LifeInvestigator 0,0=20'],
    ['x = 1, y = 1, rule = tlifeHistory\nyO!', 'tlifeHistory 0,0=255'],
    ['x = 4, y = 1, rule = /2/3\n2p.Bbo!', '/2/3 0,0 1,0 3,0=2 5,0'],
    ['x = 4, y = 1, rule = /2/30 2pA$X!', '/2/30 0,0=25 1,0=25 0,1=24'],
    ["x = 1, y = 1, rule = Brian's Brain\nB!", '/2/3 0,0=2'],
    ['x = 1, y = 1, rule = R5,C0,M1,S34..58,B34..45,NM\no!', 'R5,C0,M1,S34..58,B34..45,NM 0,0'],
    ['rule = R2,C2,S6-8,11,B7-8,N#, x = 1, y = 1\no!', 'R2,C0,S6-8,11,B7-8,N# 0,0'],
    ['x = 1, y = 1, rule = MAPAA+//w==:T3\no!', 'MAPAA+//w:T3,3 1,1'],
    [
      `x = 1, y = 1, rule = R44,C0,S1,B1,N@${'f'.repeat(1980)}:T99\no!`,
      `R44,C0,S1,B1,N@${'f'.repeat(1980)}:T99,99 49,49`,
    ],
    ['x = 1, y = 1, rule = B3/S23:p5\no!', 'B3/S23:P5,5 2,2'],
    ['x = 0, y = 0, rule = B3/S23:T5, 4\no!', 'B3/S23:T5,4 0,0'],
    ['#CXRLE Pos=-2,1\nx = 1, y = 1, rule = B3/S23:T5,4\no!', 'B3/S23:T5,4 0,3'],
    ['x = 1, y = 1, rule = B3/S23:T\no!', 'B3/S23 0,0'],
  ]);
  itRefuses([
    [`x = 3\n${BODY}`, /^line 1: the header should look like/],
    [`x 3, y 3\n${BODY}`, /^line 1: the header should look like/],
    [`x = 3, y = 3, rul = 23/36\n${BODY}`, /^line 1: the header should look like/],
    [`x = 3, y = 3, B36/S23\n${BODY}`, /^line 1: the header should look like/],
    ['x = 3, y = 1\n3o\nx = 1, y = 1\no!', /^line 3: a second pattern starts here/],
    ['x = 1, y = 1, rule = LifeHistory\nG!', /^line 2: .*state 7 \("G" in RLE\).* LifeHistory has only 7/],
    ['x = 1, y = 1, rule = B2o/S2m34H\no!', /non-totalistic hexagonal/],
    ['x = 3, y = 3\nbo$12', /^line 2: .*middle of a run/],
    ['x = 3, y = 3\n0o!', /^line 2: .*count of 0/],
    ['x = 3, y = 3\nbo$\n#r 23/36\no!', /^line 3: the rule must come before/],
    ['x = 2, y = 1\nAB!', /^line 2: .*state 2/],
    ['x = 1, y = 1, rule = Nope\nyP!', /^line 2: a cell has state 256/],
    [`x = 1, y = 1, rule = R45,C0,S1,B1,N@${'f'.repeat(2070)}\no!`, /^line 1: .*too long/],
    ['x = 9, y = 1, rule = B3/S23:P5,5\n9o!', /^line 2: the cell at 8,0 lies outside the board/],
    ['#CXRLE Pos=5\nx = 1, y = 1\no!', /^line 1: the position/],
    ['#CXRLE Gen=-1\nx = 1, y = 1\no!', /^line 1: the generation/],
  ]);

  it('keeps notes, those after the "!" too', () => {
    const { name, author, comments } = read(`#N A\n#O B\n#C [[ ZOOM 4 ]]\n#Created\n#N C\n${BODY}\nThe end`);
    assert.deepEqual([name, author, comments], ['A', 'B', ['[[ ZOOM 4 ]]', 'Created', 'C', 'The end']]);
  });

  it('gives the line and column of a fault', () => {
    const { place, code } = refusal('\ufeff#C a\r\nx = 3, y = 3\r  bo$2b?');
    assert.deepEqual([place, code], [{ line: 3, column: 8 }, 'badPattern']);
  });
});

describe('plaintext', () => {
  itReads([
    ['.o\n..o\nooo', LIFE],
    ['!a\n.X\n!b\n..X\nXXX', LIFE],
    ['#N Glider\n#\n.O\n..O\nOOO', LIFE],
    ['#N Glider\n!\n.O\n..O\nOOO', LIFE],
    ['oo\n\noo', 'B3/S23 0,0 1,0 0,2 1,2'],
    ['!a\r\r\n.O\r\r\n..O\r\r\nOOO\r\r\n', LIFE],
    ['O\r\r\n\r\r\nO', 'B3/S23 0,0 0,2'],
    ['O\r\r\nO\r\nO', 'B3/S23 0,0 0,2 0,3'],
    ['.O\n..O\nOOO\n!Name: Glider', LIFE],
    ['!Rule: 23/3\n.O\n..O\nOOO', LIFE],
    ['!Rule: B36/S23\n.O\n..O\nOOO', LIFE, /names the rule "B36\/S23"/],
  ]);
  itRefuses([
    ['!a\n O\n  O\nOOO', /^line 3: .*indented differently/],
    ['!Name: A\nOOO\n\n!Name: B\n!\nOO', /^line 4: a second pattern starts here/],
    ['!a\n.O\n.?', /^line 3: unexpected "\?"/],
    ['!a\n#\n#\n#', /^line 2: unexpected "#"/],
  ]);
});

describe('Life 1.05 and 1.06', () => {
  itReads([
    ['#Life 1.05\n#N\n#P\n.*\n\n..*\n***', LIFE],
    ['#Life 1.05\n#R B234\n#P -1 2\n*\n.\n*\n#P 9 9\n*', 'B234/S -1,2 -1,4 9,9'],
    ['#D No first line\n#P 0 0\n.*\n..*\n***', LIFE],
    ['#Life 1.05\n#N\n#R 23/36\n.*\n..*\n***', HIGH_LIFE],
    ['#Life 1.05\n#R 23/36\n#N\n.*\n..*\n***', LIFE, /B3\/S23 was used, and not "23\/36"/],
    ['#R 23/36\n.*\n..*\n***', HIGH_LIFE],
    ['#Life 1.06\n#D a\n+1\t0\n2, 1\n0 2\n1 2\n2 2\n2 2', LIFE],
    ['#Life 1.06\n\u22121 0', 'B3/S23 -1,0'],
  ]);
  itRefuses([
    ['#Life 1.05\n#P a b\n*', /^line 2: unexpected "a"/],
    ['#Life 1.05\n#P 1\n*', /^line 2: a block should start like/],
    ['#Life 1.05\n#R ../Wire\n*', /^line 2: the rule "..\/Wire"/],
    ['#Life 1.05\n*\n#Life 1.05\n*', /^line 3: a second pattern starts here/],
    ['#Life 1.06\n0 0\n#Life 1.06\n1 1', /^line 3: a second pattern starts here/],
    ['#Life 1.05\n#R 23/3:T9,9\n*\n#R 23/3', /^line 4: the board must come before/],
    ['#Life 1.06\n1 2 3', /^line 2: .*two whole numbers/],
    ['#Life 1.06\n1.5 2', /^line 2: unexpected "."/],
  ]);
});

describe('macrocell', () => {
  itReads([
    ['[M2]', 'B3/S23'],
    ['[M2]\n#R B3/S23:P20,20\n*$\n4 0 0 0 1', 'B3/S23:P20,20 10,11'],
    ['[M2]\n#R LifeHistory\n1 2 1 3 4\n2 0 0 0 1', 'LifeHistory 0,1=2 1,1 0,2=3 1,2=4'],
    ['[M2]\n#R Nope\n1 0 0 0 255', 'Nope 0,1=255'],
    ['[M2]\n#R /2/3\n*$\n1 2 0 0 0\n2 2 0 0 0\n3 3 0 0 0\n4 0 0 4 1', '/2/3 -8,1=2 0,1'],
    ['[M2]\n*$\n**$\n4 0 0 0 2', 'B3/S23 0,1 1,1', /cut short/],
  ]);
  itRefuses([
    ['[M2]\n*$\n[M2]\n*$', /^line 3: a second pattern starts here/],
    ['[M2]\n*$\n5 1 0 0 0', /^line 3: node 1 has level 3/],
    ['[M2]\n*$\n4 1 0 0', /^line 3: .*four numbers/],
    ['[M2]\n.........*$', /^line 2: .*larger than 8 x 8/],
    ['[M2]\n1 0 2 0 0', /^line 2: .*state 2/],
    ['[M2]\n#R B3/S23:P4,4\n*$\n4 1 0 0 0', /outside the 4 x 4 board/],
  ]);
});

describe('apgcodes', () => {
  itReads([
    ['xs4_33', 'B3/S23 0,0 1,0 0,1 1,1'],
    ['xp2_101w1x1y01yz1zzg', 'B3/S23 0,0 2,0 5,0 9,0 14,0 54,0 0,14'],
    ['#R B36/S23\nxp2_7', 'B3/S23 0,0 0,1 0,2', /names the rule/],
  ]);
  itRefuses([
    ['xs5_33', /states 5 cells, but holds 4/],
    ['xp2_7y', /cut short/],
    ['yl144_1_16_afb5', /only a label/],
    ['xs4_33\nxp2_7', /^line 2: .*only one apgcode/],
  ]);
});

describe('other content', () => {
  const others = [
    '<?xml version="1.0"?>',
    '404: Not Found',
    'PK\x05\x06'.padEnd(22, '\0'),
    '\x52\xcc\0\0\x01',
    '{\\rtf1\\ansi x = 3}',
    'version https://git-lfs.github.com/spec/v1',
    'divert(-1)\ndnl A mail server uses .mc too',
    '// A C program\nint main;',
    'x = 3\ny = 4\nprint(x)',
    '# Only a heading',
    '{ "dependencies": {} }',
  ];
  for (const text of others) {
    it(`is no pattern: ${JSON.stringify(text)}`, () => assert.equal(refusal(text).code, 'notAPattern'));
  }
  itRefuses([['["apple", "pear"]', /it is a list, but neither rows/]]);
});
