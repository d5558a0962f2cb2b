import assert from 'node:assert/strict';
import { squareOnBoard } from '../../../../src/core/life/geometry/topology';

describe('the square beyond an edge', () => {
  const size = { width: 8, height: 6 };
  const shift = (along: string, by: number) => ({ shift: { along, by } });
  /** Above, below, left and right of an 8 x 6 board, and then beyond its corners in reading order. */
  const places = ['2,-1', '2,6', '-1,1', '8,1', '-1,-1', '8,-1', '-1,6', '8,6'];
  const boards = [
    ['P8,6', { edges: 'dead' }, '- - - - - - - -'],
    ['T8,6', { edges: 'wrap' }, '2,5 2,0 7,1 0,1 7,5 0,5 7,0 0,0'],
    ['T8+3,6', { edges: 'wrap', ...shift('width', 3) }, '7,5 5,0 7,1 0,1 4,5 5,5 2,0 3,0'],
    ['T8,6-2', { edges: 'wrap', ...shift('height', -2) }, '2,5 2,0 7,3 0,5 7,1 0,3 7,2 0,4'],
    ['K8*,6', { edges: 'klein', twisted: 'width' }, '5,5 5,0 7,1 0,1 0,5 7,5 0,0 7,0'],
    ['K8*+1,6', { edges: 'klein', twisted: 'width', ...shift('width', 1) }, '4,5 4,0 7,1 0,1 7,5 6,5 7,0 6,0'],
    ['K8,6*', { edges: 'klein', twisted: 'height' }, '2,5 2,0 7,4 0,4 7,0 0,0 7,5 0,5'],
    ['K8,6*+1', { edges: 'klein', twisted: 'height', ...shift('height', 1) }, '2,5 2,0 7,3 0,3 7,5 0,5 7,4 0,4'],
    ['C8,6', { edges: 'cross' }, '5,5 5,0 7,4 0,4 0,0 7,0 0,5 7,5'],
    ['T0,6', { edges: 'wrap', width: 0 }, '2,5 2,0 -1,1 8,1 -1,5 8,5 -1,0 8,0'],
    ['P8,0', { edges: 'dead', height: 0 }, '2,-1 2,6 - - - - - -'],
  ] as const;

  function follow(board, place: string): string {
    const [x, y] = place.split(',').map(BigInt);
    const square = squareOnBoard(board, { x, y });
    return square ? `${square.x},${square.y}` : '-';
  }

  for (const [name, board, expected] of boards) {
    it(`is that of Golly's :${name}`, () => {
      assert.equal(places.map((place) => follow({ ...size, ...board }, place)).join(' '), expected);
      assert.equal(follow({ ...size, ...board }, '7,5'), '7,5');
    });
  }

  it("is that of Golly's :S6", () => {
    const sphere = { edges: 'sphere', width: 6, height: 6 };
    const squares = ['2,-1', '2,6', '-1,1', '6,1', '-1,-1', '6,-1', '-1,6', '6,6'].map((place) =>
      follow(sphere, place),
    );
    assert.equal(squares.join(' '), '0,2 5,2 1,0 1,5 0,0 5,0 0,5 5,5');
  });
});
