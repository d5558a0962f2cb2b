import assert from 'node:assert/strict';
import { seededRandom } from '../../../../src/core/common/random';
import { readPattern, readPatternText } from '../../../../src/core/life/formats/read';
import { rewriteBytes, rewriteText } from '../../../../src/core/life/formats/rewrite';
import { editPattern } from '../../../../src/core/life/pattern/edit';
import { NO_NOTES, type NoteTexts } from '../../../../src/core/life/pattern/notes';
import { type Pattern, samePosition } from '../../../../src/core/life/pattern/pattern';

const FILES = {
  life: '{\n  "name": "Old",\n  "cells": [".O.", "..O", "OOO"]\n}\n',
  rle: '#N Old\r\n#C First\r\nx = 3, y = 3\r\nbo$2bo$3o!\r\nAfter\r\n',
  plaintext: '!Name: Old\n!First\n.O.\n..O\nOOO\n',
  life105: '#Life 1.05\n#D First\n#N\n#P 0 0\n.*\n..*\n***\n',
  'life106 with comments': '#Life 1.06\n#D First\n1 0\n2 1\n0 2\n1 2\n2 2\n',
  macrocell: '[M2] (golly 3.3)\n#R B3/S23\n#C First\n.*$..*$***$\n4 0 0 0 1\n',
};
// prettier-ignore
const WORDS = [
  'glider', 'Żółw 🐢', '#N', '#R 23/36', '!', 'x = 3, y = 3', '3o!', '"', '\\', '@RULE A', 'XRLE Pos=4,4', '[M2]',
  '[code]', '{', 'P 1 1', 'Life 1.06', 'First', 'After', '.O.', ' ', '\t', '\n', '\n', '\n\n', '\r\n', '\u2028', '\0',
];

const notesOf = ({ name, author, comments }: Pattern) => ({ name, author, comments });

function edit(text: string, notes: Partial<NoteTexts>) {
  const next = editPattern(readPatternText(text).pattern, { type: 'setNotes', notes });
  return { next, ...rewriteText(text, next) };
}

describe('edited notes', () => {
  for (const [format, original] of Object.entries(FILES)) {
    it(`are read back from ${format}, whatever is typed`, () => {
      const random = seededRandom(5);
      const below = (limit: number) => Math.floor(random() * limit);
      const typed = () => Array.from({ length: below(7) }, () => WORDS[below(WORDS.length)]).join('');
      for (let round = 0; round < 300; round++) {
        const notes = { name: typed(), author: typed(), ...(round % 3 > 0 && { comments: typed() }) };
        const { next, text, losses } = edit(original, round === 1 ? NO_NOTES : notes);
        const read = readPatternText(text);
        assert.deepEqual([notesOf(read.pattern), losses], [notesOf(next), []], text);
        assert.ok(samePosition(read.pattern, next) && format.startsWith(read.format), text);
      }
    });
  }

  it('leave the other lines as they were typed, and where they were', () => {
    const [top, rest] = ['#c small\n#P 3 4\n', 'x = 3, y = 1, rule = B3/S23\n3o! Three\n\nin a row\n'];
    assert.equal(edit(`#N Old\n${top}${rest}`, { name: 'New', author: 'Me' }).text, `#N New\n#O Me\n${top}${rest}`);
    assert.equal(
      edit(top + rest, { comments: 'P 3 4\nThree' }).text,
      '#P 3 4\n#C Three\nx = 3, y = 1, rule = B3/S23\n3o!\n',
    );
    assert.equal(edit(FILES.life, { name: 'New' }).text, FILES.life.replace('Old', 'New'));
  });

  it('are reported as lost where a file has no place for them', () => {
    for (const text of ['#Life 1.06\n0 0\n', '0 1 0\n0 0 1\n1 1 1\n'])
      assert.deepEqual(edit(text, { name: 'New', comments: 'Words' }).losses, ['the name', 'the comments']);
  });

  it('keep the words around a pattern in a post', () => {
    const post = 'Look at this:\n[code]\nx = 3, y = 1, rule = B3/S23\n3o!\n[/code]\nNice?\n';
    const { text, next, losses } = edit(post, { name: 'Blinker', comments: 'Period 2' });
    assert.deepEqual([notesOf(readPatternText(text).pattern), losses], [notesOf(next), []]);
    assert.match(text, /^Look at this:[^]*Nice\?\n$/);
  });

  it("keep letters that the file's old encoding lacks", () => {
    const old = Uint8Array.from(Buffer.from('#O Andr\xe9\nx = 1, y = 1\no!\n', 'latin1'));
    const next = editPattern(readPattern(old).pattern, { type: 'setNotes', notes: { name: '滑翔机' } });
    const { name, author } = readPattern(rewriteBytes(old, next).bytes).pattern;
    assert.deepEqual([name, author], ['滑翔机', 'André']);
  });
});
