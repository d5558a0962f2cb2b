import fc from 'fast-check';
import assert from 'node:assert/strict';
import { UserError } from '../../../src/core/common/errors';
import { seededRandom } from '../../../src/core/common/random';
import { formatGame, formatPosition, parseGame } from '../../../src/core/spider/notation';
import { pick } from '../../../src/core/spider/opponents';
import { recordOf, replay } from '../../../src/core/spider/record';
import { emptyPosition } from '../../../src/core/spider/rules';
import { solution } from '../../../src/core/spider/solver';
import { RED_WINS } from '../../support/spiderMatch';

const tidied = (text) => formatGame(parseGame(text));
const DRAWN = '1 2 6 4 8 9 6-3 4-7 3-6 7-4 6-3 4-7 3-6 7-4';

describe('Spider’s notation', () => {
  const spellings = {
    [`${RED_WINS} (Red wins)`]: [
      RED_WINS,
      `${RED_WINS} Player 2 wins`,
      '1, 5, 2, 3, 7, 4, then 7 to 8 and 3 to 6: Red wins.',
      '\uFEFF  1\t5\r\n2\u00a03\n7  4 7 – 8 3\u200b−6\r\n',
      '1. 1 2. 5 3. 2 4. 3 5. 7 6. 4 7. 7-8 8. 3-6',
      '1.1 5 2.2? 3 3.7?! 4 4.7-8 3-6#',
      '1) 1 5\n2) 2 3\n3) 7 4\n4) 7->8 3→6',
      '1: 1, 5; 3: 2, 3; 5: 7, 4; 7: 7>8, 3=>6',
      '1. 5. 2. 3. 7. 4. 7-8. 3-6.',
      '1-5-2-3-7-4 7-8 3-6',
      '- 1\n- 5\n- 2\n- 3\n- 7\n- 4\n- 7-8\n- 3-6',
      '“Spider: 1 5 2 3 7 4 78 36” RED WON',
      '`１ ５ ２ ３ ７ ４ ７－８ ３－６`',
      'Top left, center, top-middle, top right, bottom left, middle left, bottom left to bottom middle, 3-6',
    ],
    'BR./.B./... (Red to move)': ['br./.b./...', 'BR.\r\n.B.\r\n…', 'b r - | - b - | - - -', 'BR__B____, Red’s turn'],
    'BR./R.B/.BR (Red to move) 4-5 6-3': ['br. r.b .br red 4-5 6-3', 'BR./R.B/.BR: red to play: 7. 45 8. 63'],
    '1 5 (no centre opening)': ['No-center: 1 centre'],
    '.../.../... (Blue to move, no centre opening)': ['......... no centre opening'],
    [`${DRAWN} (draw)`]: [`${DRAWN}, drawn.`],
    [DRAWN]: [],
  };
  for (const [clean, typed] of Object.entries(spellings)) {
    it(`reads "${clean}" however it is typed`, () => {
      for (const text of [clean, ...typed]) assert.equal(tidied(text), clean, text);
    });
  }

  const refusals = {
    '1 5 5': 'move 3, "5", is against the rules: cell 5 is taken',
    '1 5 1-2': 'move 3, "1-2", is against the rules: Blue still has a piece to place',
    '1 5 2 3 7 4 8': 'move 7, "8", is against the rules: all six pieces are down',
    '1 5 2 3 7 4 5-6': 'move 7, "5-6", is against the rules: Blue has no piece on cell 5',
    '1 5 2 3 7 4 2-6':
      'move 7, "2-6", is against the rules: cell 6 is not one step up, down, left or right from cell 2',
    '1 4 2 5 3 6': 'move 6, "6", is against the rules: Blue has already won',
    '5 (no centre opening)': 'move 1, "5", is against the rules: “No centre opening” closes cell 5',
    '1 12': 'move 2, "12", cannot be read',
    '0 4': 'move 1, "0", cannot be read',
    '1 5 <b>x</b>': 'move 3, "<b>x<", cannot be read',
    '5. 1 2': 'move 1, "5.", cannot be read',
    '1. 5 7. 2': 'move 2, "7.", cannot be read',
    [`${RED_WINS} (Blue wins)`]: 'it says that Blue wins, but Blue has no line',
    '1 5 draw': 'it ends in a draw, though no position came up three times',
    'BR./.B./..': 'the position has 8 cells instead of 9',
    'BB./.../...': 'no game reaches this position: Blue has 2 pieces and Red has 0',
    'BBR/RBR/B..': 'no game reaches this position: Blue has 4 pieces and Red has 3, but a side has only 3',
    'BBB/RRR/...': 'no game reaches this position: both sides have a line',
    'B../.../... blue to move': 'no game reaches this position: with these pieces it can only be Red’s turn',
    'BR./R.B/.BR': 'all six pieces are down, so add “Blue to move” or “Red to move”',
    ' \n': 'there is nothing to open',
  };
  for (const [text, cause] of Object.entries(refusals)) {
    it(`refuses ${JSON.stringify(text)}`, () => {
      assert.throws(
        () => parseGame(text),
        (error) => error instanceof UserError && error.message.startsWith(cause),
      );
    });
  }

  it('refuses a huge text without reading it', () => {
    assert.throws(() => parseGame('1 '.repeat(1e6)), /too long for a game/);
  });

  it('reads back every position, and random games from any of them', () => {
    const random = seededRandom(3);
    const positions = [...solution().values()].map(({ position }) => position);
    for (const position of positions) assert.deepEqual(parseGame(formatPosition(position)).start, position);
    for (let run = 0; run < 300; run++) {
      const start = pick(
        [pick(positions, random), emptyPosition(), { ...emptyPosition(), centreClosed: true }],
        random,
      );
      const game = replay({ start, moves: [] });
      while (!game.result && random() > 0.02 && !game.agreeDraw()) game.play(pick(game.legalMoves, random));
      assert.deepEqual(parseGame(formatGame(recordOf(game))), recordOf(game));
    }
  });

  it('answers any text with a legal game or a refusal', () => {
    const piece = fc.constantFrom(...'123456789 -./BR():', 'red', 'draw', 'to', 'no centre', 'BR./.B./...');
    const answers = (text) => {
      try {
        assert.deepEqual(parseGame(tidied(text)), parseGame(text));
      } catch (error) {
        assert.ok(error instanceof UserError, error);
      }
    };
    const texts = fc.oneof(fc.string({ unit: piece }), fc.string({ unit: 'binary' }));
    fc.assert(fc.property(texts, answers), { seed: 4, numRuns: 2000 });
  });
});
