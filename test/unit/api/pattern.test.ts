import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import * as library from '../../../src/api';
import { census, formatPattern, identify, LifeError, parsePattern, Pattern, renderSvg } from '../../../src/api';

const glider = parsePattern('#N Glider\nbo$2bo$3o!');
const rowsOf = (pattern: Pattern) => formatPattern(pattern, 'grid').trim().split('\n');
const places = (pattern: Pattern) => [...pattern].map(([x, y]) => `${x},${y}`).join(' ');

describe('The library', () => {
  it('keeps its names', () => {
    assert.equal(
      Object.keys(library).sort().join(' '),
      'LifeError Pattern census comparePatterns formatPattern identify parsePattern renderSvg searchSoups soupPattern',
    );
  });

  it('builds the same pattern from cells, rows, text and bytes', () => {
    const cells = [[1, 0], [2n, 1n], { x: 0, y: 2 }, [1, 2, 1], [2, 2], [5, 5, 0]];
    const built = [
      Pattern.fromCells(cells),
      Pattern.fromCells(glider),
      Pattern.fromRows(['.O', [0, 0, 1n], [true, true, true]]),
      Pattern.fromRows('.#.\n..#\n###\n'),
      Pattern.fromRows(glider.toRows()),
      parsePattern(gzipSync('bo$2bo$3o!')),
      parsePattern(new TextEncoder().encode('xq4_153').buffer).flip('vertical').atOrigin(),
    ];
    assert.deepEqual(built.slice(0, -1).map(places), Array(6).fill('1,0 2,1 0,2 1,2 2,2'));
    assert.equal(built[6].population, 5n);
  });

  it('shows nothing of its insides, cannot be changed, and is compared by its content', () => {
    assert.deepEqual([Object.keys(glider), Object.isFrozen(glider)], [[], true]);
    assert.deepEqual(glider.translate(1, 0).translate(-1n, 0n), glider);
    assert.notDeepEqual(glider.translate(1, 0), glider);
  });

  it('is exact at any distance', () => {
    const far = glider.run(2n ** 70n);
    assert.deepEqual(far.bounds, { left: 2n ** 68n, top: 2n ** 68n, width: 3n, height: 3n });
    assert.deepEqual([far.get(2n ** 68n + 1n, 2n ** 68n), far.get(1, 0), far.name], [1, 0, 'Glider']);
    assert.throws(() => [...far], { code: 'tooLarge' });
    assert.ok(far.atOrigin().equals(glider));
    assert.equal(Pattern.fromCells([[0, 0], [-(2n ** 90n), 1]]).bounds?.width, 2n ** 90n + 1n); // prettier-ignore
  });

  it('iterates a huge pattern without expanding it', () => {
    let huge = parsePattern('o!');
    for (let level = 1n; level <= 20n; level++) {
      huge = huge.union(huge.translate(2n ** level, 0));
      huge = huge.union(huge.translate(0, 2n ** level));
    }
    const [first, second] = huge;
    assert.deepEqual([huge.population, first, second], [2n ** 40n, [0, 0, 1], [2, 0, 1]]);
  });

  it('turns about 0,0, and turning commutes with running on every kind of board', () => {
    const cell = Pattern.fromCells([[2, 1]]);
    const images = [cell.rotate(), cell.rotate(-1), cell.flip('horizontal'), cell.flip('vertical')];
    assert.deepEqual(images.map(places), ['-1,2', '1,-2', '-2,1', '2,-1']);
    for (const rule of ['B3/S23', 'B3/S23:P9,7', 'B3/S23:T9,7', 'B2/S34H', '345/2/4']) {
      const start = Pattern.fromRows(['.OO.O', 'OO..O', '.O.OO'], { rule });
      assert.deepEqual(start.rotate().run(9), start.run(9).rotate(), rule);
      assert.deepEqual(start.flip('vertical').run(9), start.run(9).flip('vertical'), rule);
    }
  });

  it('combines', () => {
    const [a, b] = ['OO.', '.OO'].map((row) => Pattern.fromRows([row]));
    const results = [a.union(b), a.intersect(b), a.subtract(b), a.xor(b), a.set(0, 0, 0).set(4, 0)];
    assert.deepEqual(results.map(places), ['0,0 1,0 2,0', '1,0', '0,0', '0,0 2,0', '1,0 4,0']);
    assert.equal(places(glider.crop({ left: 2, top: 0n, width: 5, height: 2 })), '2,1');
  });

  it('wraps round a torus, and keeps cells on any other board', () => {
    assert.deepEqual(rowsOf(glider.withRule('B3/S23:T4,3').translate(-1, 301)), ['OO.O', 'O...', '.O..']);
    assert.throws(() => glider.withRule('B3/S23:P4,3').translate(2, 0), { code: 'refused', message: /4 x 3 board/ });
  });

  it('keeps states through every format that has them, and tells what the others lose', () => {
    const start = Pattern.fromRows(['12', '31'], { rule: '345/2/4:T8,6', generation: 7, name: 'a\nb' });
    for (const format of ['rle', 'life', 'macrocell'] as const) {
      const read = parsePattern(formatPattern(start, format));
      assert.deepEqual([read, read.name], [start, 'a b'], format);
    }
    const notices: string[] = [];
    formatPattern(start, 'grid', { onNotice: (notice) => notices.push(notice) });
    assert.match(notices.join(), /dying cells/);
  });

  it('counts only the live cells of a History rule', () => {
    const later = glider.withRule('LifeHistory').run(8);
    assert.deepEqual([later.population, later.get(1, 0)], [5n, 2]);
    assert.ok(later.withRule('Life').equals(glider.translate(2, 2)));
  });

  it('takes a rule file, and writes it with the pattern', () => {
    const ruleFile = 'n_states:3\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,2\n';
    const text = 'x = 1, y = 1, rule = Ageing\nA!';
    assert.throws(() => parsePattern(text).run(1), { code: 'badRule' });
    assert.equal(
      parsePattern(String(parsePattern(text, { ruleFile })))
        .run(1)
        .get(0, 0),
      2,
    );
    assert.throws(() => parsePattern(text, { ruleFile: `${ruleFile}7,0` }), { code: 'badRule', line: 5 });
  });

  it('gives a series', () => {
    const [start, , third] = glider.series(4);
    assert.deepEqual([start, third], [glider, glider.run(8)]);
  });

  it('lets the event loop turn in a long run, reports progress and can be cancelled', async () => {
    assert.deepEqual(await glider.runAsync(100), glider.run(100));
    const controller = new AbortController();
    const onProgress = () => void setImmediate(() => controller.abort('enough'));
    // This explodes into chaos, whereas HashLife can finish a regular pattern before the first turn is over.
    const endless = glider.withRule('B2/S').runAsync(1e9, { signal: controller.signal, onProgress });
    await assert.rejects(endless, { code: 'cancelled', name: 'AbortError', cause: 'enough' });
  });

  it('refuses a controller in place of its signal, and a progress that is no function', async () => {
    await assert.rejects(glider.runAsync(1, { signal: new AbortController() as never }), { code: 'badArgument' });
    assert.throws(() => glider.run(1, { onProgress: true as never }), { code: 'badArgument' });
  });

  it('identifies, counts and draws', () => {
    assert.deepEqual({ ...identify(glider), kind: 'spaceship', apgcode: 'xq4_153' }, identify(glider));
    const found = census(glider.union(parsePattern('2o$2o!').translate(20, 0)));
    assert.deepEqual(found.kind === 'settles' && found.census, { xq4_153: 1, xs4_33: 1 });
    assert.match(renderSvg(glider, { title: '<b>' }), /^<svg .*<title>&#60;b&#62;</s);
    assert.match(renderSvg(Pattern.fromCells([])), /^<svg /);
  });

  const faults: [code: string, () => unknown][] = [
    ['notAPattern', () => parsePattern('<html><body>Not found</body></html>')],
    ['badPattern', () => parsePattern('x = 3, y = 1\n2o?')],
    ['badPattern', () => Pattern.fromRows(['.?'])],
    ['badRule', () => glider.withRule('B9/S')],
    ['badRule', () => glider.withRule('Nowhere')],
    ['badArgument', () => glider.run(-1)],
    ['badArgument', () => glider.run(2 ** 53)],
    ['badArgument', () => glider.translate(0.5, 0)],
    ['badArgument', () => glider.union('3o!' as never)],
    ['badArgument', () => formatPattern(glider, 'doc' as never)],
    ['badArgument', () => Pattern.fromRows(['O'], 'B36/S23' as never)],
    ['refused', () => glider.set(0, 0, 2)],
    ['memoryCap', () => glider.withRule('B2/S').run(1e6, { engine: 'tiles', maxMemoryMb: 1 })],
  ];
  it('gives each failure its code', () => {
    for (const [code, fail] of faults)
      assert.throws(fail, (error) => error instanceof LifeError && error.code === code, String(fail));
  });
});
