import assert from 'node:assert/strict';
import { GifReader } from 'omggif';
import { PNG } from 'pngjs';
import { seededRandom } from '../../../../src/core/common/random';
import { cellsFromPoints } from '../../../../src/core/life/cells/CellsBuilder';
import {
  BLACK,
  coloursOn,
  contrast,
  distance,
  hexOf,
  LEAST_CONTRAST,
  WHITE,
} from '../../../../src/core/life/render/colours';
import { exportImage, type ImageRequest } from '../../../../src/core/life/render/images/exportImage';
import { stateStyles } from '../../../../src/core/life/render/stateStyles';
import { parseRule, parseRuleOrName } from '../../../../src/core/life/rules/parseRule';
import type { Colour, Rule } from '../../../../src/core/life/rules/rule';

/** The boards of the dark, light and high-contrast themes. */
const BOARDS: Colour[] = [[36, 36, 36], [249, 249, 249], BLACK, WHITE];

function shownOn(board: Colour, rule: Rule): Colour[] {
  return coloursOn(
    board,
    (stateStyles(rule) ?? assert.fail('No styles')).map(({ colour }) => colour),
  );
}

describe('The colours of states', () => {
  for (const name of ['/2/3', '345/2/7', 'LifeHistory', 'LifeSuper', 'LifeInvestigator', 'WireWorld']) {
    it(`differ from each other and from the board under ${name}, in every theme`, () => {
      for (const board of BOARDS) {
        const colours = shownOn(board, parseRule(name));
        colours.forEach((colour, state) => {
          assert.ok(state === 0 || contrast(colour, board) >= LEAST_CONTRAST, `${state} on ${board}`);
          for (const other of colours.slice(0, state)) assert.ok(distance(colour, other) >= 12, `${state} on ${board}`);
        });
      }
    });
  }

  it('make live cells stand out from dying ones and from marks', () => {
    for (const board of BOARDS) {
      const [, alive, ...dying] = shownOn(board, parseRule('/2/256')).map((colour) => contrast(colour, board));
      assert.ok(alive > 1.3 * Math.max(...dying));
      const marked = shownOn(board, parseRule('LifeHistory')).map((colour) => contrast(colour, board));
      assert.ok(Math.min(marked[1], marked[3], marked[5]) > 1.5 * Math.max(marked[2], marked[4]));
    }
  });

  it("keep any rule's own colours visible, whatever it gives state 0", () => {
    const random = seededRandom(1);
    const part = (): number => [0, 255, Math.floor(random() * 256)][Math.floor(random() * 3)];
    for (let round = 0; round < 200; round++) {
      const own = Array.from({ length: 6 }, (): Colour => [part(), part(), part()]);
      for (const board of [...BOARDS, own[0]]) {
        for (const colour of coloursOn(board, own).slice(1)) assert.ok(contrast(colour, board) >= LEAST_CONTRAST);
      }
    }
  });

  it('stay as they are where they can, and swap white for black on the opposite board', () => {
    const own: Colour[] = [[48, 48, 48], [0, 128, 255], WHITE, [255, 128, 0]];
    assert.deepEqual(coloursOn(BOARDS[0], own).slice(1), own.slice(1));
    assert.deepEqual(coloursOn(WHITE, own)[2], BLACK);
    assert.deepEqual(coloursOn(BLACK, [WHITE, BLACK, [255, 0, 0]]), [BLACK, WHITE, [255, 0, 0]]);
  });
});

describe('The names of states', () => {
  const names = (rule: string): string[] | undefined => stateStyles(parseRuleOrName(rule))?.map(({ name }) => name);

  it('follow the family', () => {
    assert.equal(names('Life'), undefined);
    assert.deepEqual(names('/2/3'), ['empty', 'alive', 'dying']);
    assert.equal(names('345/2/7')?.[3], 'dying 2 of 5');
    assert.equal(names('R2,C4,S2-3,B3')?.[2], 'dying 1 of 2');
    assert.equal(names('LifeHistory')?.[6], 'wall');
    assert.equal(names('NoSuchRule')?.[200], 'state 200');
  });

  it('call exactly the odd states of Super alive', () => {
    names('LifeSuper')?.forEach((name, state) => assert.equal(name.startsWith('alive'), state % 2 === 1, name));
  });

  it('all differ', () => {
    for (const rule of ['LifeSuper', 'LifeInvestigator', 'Hutton32', '/2/256']) {
      assert.equal(new Set(names(rule)).size, parseRule(rule).states);
      assert.ok(!names(rule)?.some((name) => name.startsWith('state ')));
    }
  });
});

describe('A picture of states', () => {
  const PITCH = 24;

  /** The states lie in rows of 16, on a board that they fill. */
  function request(ruleName: string, states: number[], more: Partial<ImageRequest> = {}): Omit<ImageRequest, 'format'> {
    const cells = cellsFromPoints(states.map((state, index) => [index % 16, index >> 4, state]));
    const board = { edges: 'dead', width: 16, height: 16 } as const;
    return { position: { cells, rule: parseRuleOrName(ruleName), board, generation: 0n }, ...more };
  }

  function pixel(data: Uint8Array, square: number, x = PITCH / 2, y = PITCH / 2): Colour {
    const at = 4 * (((square >> 4) * PITCH + y) * (16 * PITCH + 1) + (square % 16) * PITCH + x);
    return [data[at], data[at + 1], data[at + 2]];
  }

  const png = (asked: Omit<ImageRequest, 'format'>): Uint8Array =>
    PNG.sync.read(Buffer.from(exportImage({ ...asked, format: 'png' }))).data;
  const svg = (asked: Omit<ImageRequest, 'format'>): string =>
    Buffer.from(exportImage({ ...asked, format: 'svg' })).toString();
  function gif(asked: Omit<ImageRequest, 'format'>, frame: number): Uint8Array {
    const reader = new GifReader(exportImage({ ...asked, format: 'gif' }));
    const data = new Uint8Array(4 * reader.width * reader.height);
    reader.decodeAndBlitFrameRGBA(frame, data);
    return data;
  }

  for (const name of ['/2/3', 'LifeHistory', 'LifeSuper', '/2/255']) {
    it(`has each state of ${name} in its colour, as PNG, GIF and SVG`, () => {
      const colours = shownOn(WHITE, parseRule(name));
      const asked = request(name, [...colours.keys()]);
      for (const data of [png(asked), gif(asked, 0)])
        assert.deepEqual(
          colours.map((_, state) => pixel(data, state)),
          colours,
        );
      const text = svg(asked);
      for (let state = 1; state < colours.length; state++)
        assert.ok(text.includes(`fill="${hexOf(colours[state])}" d="M${state % 16} ${state >> 4}h1`), `state ${state}`);
    });
  }

  it('has room for 256 states and the grid, by giving the two that look most alike one colour', () => {
    const colours = shownOn(WHITE, parseRuleOrName('NoSuchRule'));
    const asked = request('NoSuchRule', [...colours.keys()]);
    for (const data of [png(asked), gif(asked, 0)]) {
      const errors = colours.map((colour, state) => distance(colour, pixel(data, state))).filter((error) => error > 0);
      assert.ok(errors.length <= 1 && errors.every((error) => error < 3));
      assert.deepEqual(pixel(data, 0, 0, 0), [221, 227, 234]);
    }
  });

  it('shows in a GIF the states that only later generations have', () => {
    const colours = shownOn(WHITE, parseRule('/2/4'));
    const asked = request('/2/4', [1], { generations: 4 });
    assert.deepEqual(
      [0, 1, 2, 3].map((frame) => pixel(gif(asked, frame), 0)),
      [1, 2, 3, 0].map((state) => colours[state]),
    );
  });

  it('shows which way arrows point', () => {
    const asked = request('JvN29', [9, 10, 11, 12]);
    // Near a corner, an arrowhead covers the two that it points away from.
    const covered = (data: Uint8Array, square: number): boolean[] =>
      [
        [8, 8],
        [16, 8],
        [8, 16],
        [16, 16],
      ].map(([x, y]) => distance(pixel(data, square, x, y), WHITE) === 0);
    for (const data of [png(asked), gif(asked, 0)]) {
      assert.deepEqual(
        [0, 1, 2, 3].map((square) => covered(data, square).map(Number).join('')),
        ['1010', '0011', '0101', '1100'],
      );
    }
    assert.match(svg(asked), /id="arrows"[^>]* d="M0.84 0.50L/);
  });
});
