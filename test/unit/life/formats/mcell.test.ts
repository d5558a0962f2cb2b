import assert from 'node:assert/strict';
import { rewriteText } from '../../../../src/core/life/formats/rewrite';
import { clicked, itReads, itRefuses, read } from './support';

const mcell = (...lines: string[]) => ['#MCell 4.00', ...lines].join('\r\n');

describe('MCell', () => {
  itReads([
    [mcell('#L 3A'), 'B3/S23 -1,0 0,0 1,0'],
    [mcell('#GAME Life', '#RULE 23/36', '#BOARD 6x4', '#WRAP 0', '#L2A'), 'B36/S23:P6,4 2,2 3,2'],
    [mcell('#RULE 3/2/256', '#BOARD 3x1', '#WRAP 1', '#L bAj', '#L OX'), '3/2/256:T3,1 0,0=49 1,0=255 2,0=24'],
    [mcell('#GAME Rules table', '#GOLLY WireWorld', '#RULE 1,0,0,0,0,0', '#L C'), 'WireWorld 0,0=3'],
    [mcell('#GAME Larger than Life', '#RULE R5,C0,M1,S34..58,B34..45,NM', '#L A'), 'R5,C0,M1,S34..58,B34..45,NM 0,0'],
    [mcell('#RULE /2/3', '#L BC'), '/2/3 -1,0=2 0,0', /were given state 1/],
    [mcell('#BOARD 5x5', '#L .A'), 'B3/S23:P5,5 3,2'],
    [mcell('#BOARD 5x5', '#L 4.A'), 'B3/S23:P5,5 2,2'],
  ]);
  itRefuses([
    [
      mcell('#GAME Rules table', '#RULE 1,0,0,0,0,0,0,0', '#L A'),
      /^line 3: MCell's game "Rules table" is not supported/,
    ],
    [mcell('#GAME Cyclic CA', '#RULE R1/T3/C3/NM', '#L A'), /^line 3: .*"Cyclic CA"/],
    [mcell('#RULE 1,0,0,0,0,0,0,0', '#L A'), /^line 2: .*MCell rules table/],
    [mcell('#BOARD big', '#L A'), /^line 2: the board should look like/],
    [mcell('#BOARD 2x2', '#L 3A'), /is 3 x 1, and does not fit the 2 x 2 board/],
    [mcell('#L A', '#L A?'), /^line 3: unexpected "\?"/],
    [mcell('#L A2'), /ends in the middle of a run/],
    [mcell('#L A', '3A'), /^line 3: each line .* must start with "#"/],
    [mcell('#L A', mcell('#L A')), /^line 3: a second pattern/],
  ]);

  it('keeps its description', () => {
    assert.deepEqual(read(mcell('#D One', '#CCOLORS 3', '#d Two', '#L A')).comments, ['One', 'Two']);
  });

  it('is never written', () => {
    const text = mcell('#L A');
    assert.throws(() => rewriteText(text, clicked(read(text), 5, 5)), /an MCell file cannot be written/);
  });
});
