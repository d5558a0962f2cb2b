import assert from 'node:assert/strict';
import { libraryCards } from '../../../../src/core/life/library/cards';
import { MENTION_RANK, parseQuery, rankOf, search, type Searchable } from '../../../../src/core/life/library/query';

const ship = (period: number, dx: number, dy: number, apgcode?: string): Searchable => ({
  names: [],
  texts: [],
  behaviour: { kind: 'spaceship', period, dx, dy, apgcode },
});

const ITEMS: Record<string, Searchable> = {
  glider: ship(4, -1, 1, 'xq4_153'),
  lwss: ship(4, 2, 0, 'xq4_6frc'),
  turtle: ship(3, 0, -1),
  p30ship: ship(30, 12, 0, 'xq30_1'),
  knight: ship(6, -1, 2),
  gun: { names: ['Gosper'], texts: ['Bill'], rule: 'B3/S23', behaviour: { kind: 'gun', period: 60, interval: 30 } },
  block: { names: ['R-block (2x2)'], texts: [], rule: 'B3/S238', behaviour: { kind: 'still life', period: 1 } },
  note: { names: [], texts: ['Eats a 2c/5 at\nperiod 300, or c/31.'], rule: 'B36/S23' },
};

describe('A search', () => {
  for (const [query, expected] of Object.entries({
    '': Object.keys(ITEMS).join(' '),
    'c/3': 'turtle',
    'C/3 ships': 'turtle',
    'c/2': 'lwss',
    '2c/4': 'lwss',
    'c/5': '',
    '2c/5': 'p30ship note',
    '2c/5 orthogonal': 'p30ship',
    '2c/5, diagonal': '',
    'c/4d': 'glider',
    'c/4o': '',
    '(2,1)c/6': 'knight',
    '(1, 2)c/6': 'knight',
    oblique: 'knight',
    p3: 'turtle',
    p30: 'p30ship gun',
    'period 300': 'note',
    'p30 guns bill': 'gun',
    'still lifes': 'block',
    xq4_153: 'glider',
    xq4: 'glider lwss',
    xq3: '',
    'b3/s23': 'gun',
    '23/36': 'note',
    b3s238: 'block',
    B3: 'gun block note',
    'block-r': 'block',
    '(2x2': 'block',
    '"at period"': 'note',
    '"period at"': '',
    '.*': '',
  })) {
    it(`for '${query}' finds ${expected || 'nothing'}`, () => {
      assert.equal(search(Object.keys(ITEMS), parseQuery(query), (name) => ITEMS[name]).join(' '), expected);
    });
  }

  it('tells a mention from what is known', () => {
    const query = parseQuery('2c/5');
    assert.deepEqual([rankOf(ITEMS.p30ship, query), rankOf(ITEMS.note, query)], [0, MENTION_RANK + 1]);
  });

  it("finds the library's cards by period and speed alone", () => {
    const cards = libraryCards();
    const found = (query: string) =>
      search(cards, parseQuery(query), ({ behaviour }) => ({ names: [], texts: [], behaviour })).map(
        ({ name }) => name,
      );
    assert.ok(found('p30').includes('Gosper glider gun'));
    assert.ok(found('c/4').includes('Glider'));
    assert.ok(!found('p3').includes('Gosper glider gun'));
  });
});
