// The plain implementation of Larger than Life and HROT that the engine is compared with. It shares nothing with the parser.
import { isBounded, type LifeBoard } from '../../src/core/life/geometry/board';
import type { StatePoints } from './stateReference';

export interface RangeFields {
  readonly range: number;
  readonly states: number;
  /** Absent in HROT. Otherwise each list has one pair of limits. */
  readonly middle?: 0 | 1;
  readonly birth: [number, number][];
  readonly survival: [number, number][];
  readonly shape: string;
  readonly digits?: string;
  readonly stateDigits?: string;
  readonly ending?: string;
}

type Weighted = [x: number, y: number, weight: number];
/** The state of a square, given its place. */
export type Plane = (x: number, y: number) => number;

const { abs } = Math;
const SHAPES: Record<string, (x: number, y: number, r: number) => boolean> = {
  M: () => true,
  N: (x, y, r) => abs(x) + abs(y) <= r,
  C: (x, y, r) => x * x + y * y <= r * r + r,
  2: (x, y, r) => x * x + y * y <= r * r,
  '+': (x, y) => x === 0 || y === 0,
  X: (x, y) => abs(x) === abs(y),
  '*': (x, y) => x === 0 || y === 0 || abs(x) === abs(y),
  '#': (x, y) => abs(x) === 1 || abs(y) === 1,
  B: (x, y) => abs(x + y) % 2 === 1,
  D: (x, y) => abs(x + y) % 2 === 0,
  H: (x, y, r) => abs(x - y) <= r,
  A: (x, y) => x === 0 || y === 0 || x === y,
  3: (x, y) => (x === 0 && y < 0) || (y === 0 && x < 0) || (x === y && x > 0),
  L: (x, y, r) => abs(x) <= (y < 0 ? 2 * r + 1 + y : 2 * r - y),
};

export function spell({ range, states, middle, birth, survival, ...rest }: RangeFields): string {
  const [s, b] = [survival, birth].map((list) =>
    list.map((pair) => pair.join(middle === undefined ? '-' : '..')).join(),
  );
  const end = `${rest.shape}${rest.digits ?? ''}${rest.stateDigits ? `,${rest.stateDigits}` : ''}${rest.ending ?? ''}`;
  return `R${range},C${states},${middle === undefined ? '' : `M${middle},`}S${s},B${b},N${end}`;
}

function weighted({ range: r, shape, digits = '' }: RangeFields): Weighted[] {
  const offsets: Weighted[] = [];
  const across = shape === 'L' ? 2 * r : r;
  for (let y = -r; y <= r; y++) for (let x = -across; x <= across; x++) offsets.push([x, y, 1]);
  if (shape === 'G') return offsets.map(([x, y]) => [x, y, (r + 1 - abs(x)) * (r + 1 - abs(y))]);
  const bits = [...digits].map((digit) => parseInt(digit, 16).toString(2).padStart(4, '0')).join('');
  if (shape === 'W') {
    const length = bits.length / offsets.length;
    const size = (i: number): number => parseInt(bits.slice(i * length + 1, (i + 1) * length), 2);
    return offsets.map(([x, y], i) => [x, y, bits[i * length] === '1' ? -size(i) : size(i)]);
  }
  return offsets
    .filter(([x, y]) => x !== 0 || y !== 0)
    .filter(([x, y], i) => (shape === '@' ? bits[i] === '1' : SHAPES[shape](x, y, r)));
}

/** The least and the greatest coordinate along an axis, with a margin. */
function extent(points: StatePoints, axis: 0 | 1, margin: number): [number, number] {
  const first = points.at(0)?.[axis] ?? 0;
  return [Math.min, Math.max].map(
    (extreme, end) => points.reduce((at, point) => extreme(at, point[axis]), first) + (end ? margin : -margin),
  ) as [number, number];
}

export function planeOf(points: StatePoints, board: LifeBoard): Plane {
  const [[left, right], [top, bottom]] = [extent(points, 0, 0), extent(points, 1, 0)];
  const width = right - left + 1;
  const states = new Uint8Array(width * (bottom - top + 1));
  for (const [x, y, state] of points) states[(y - top) * width + x - left] = state;
  const flat: Plane = (x, y) =>
    x < left || x > right || y < top || y > bottom ? 0 : states[(y - top) * width + x - left];
  const wrap = (at: number, side: number): number => (at >= 0 && at < side ? at : ((at % side) + side) % side);
  return board.edges === 'wrap' ? (x, y) => flat(wrap(x, board.width), wrap(y, board.height)) : flat;
}

export class RangeReference {
  private readonly offsets: Weighted[];
  private readonly stateWeights: number[];
  private readonly own: number;
  readonly hasB0: boolean;
  private readonly hasSmax: boolean;

  constructor(readonly fields: RangeFields) {
    this.offsets = weighted(fields);
    this.stateWeights = [...(fields.stateDigits ?? '01'.padEnd(fields.states, '0'))].map((digit) =>
      parseInt(digit, 16),
    );
    this.own = fields.middle === 1 && fields.shape !== 'W' ? 1 : 0;
    this.hasB0 = this.asWritten(() => 0, 0, 0) === 1;
    this.hasSmax = this.asWritten(() => 1, 0, 0) === 1;
  }

  count(plane: Plane, x: number, y: number): number {
    const { shape, ending } = this.fields;
    const down = (shape === 'L' || ending === 'L') && (x + y) % 2 !== 0 ? -1 : 1;
    let count = plane(x, y) === 1 ? this.own : 0;
    for (const offset of this.offsets)
      count += offset[2] * this.stateWeights[plane(x + offset[0], y + down * offset[1])];
    return count;
  }

  /** What is stored for a square in the generation after `generation`. */
  next(plane: Plane, x: number, y: number, generation: bigint): number {
    const swapped: Plane = (atX, atY) => 1 - plane(atX, atY);
    if (!this.hasB0) return this.asWritten(plane, x, y);
    if (this.hasSmax) return 1 - this.asWritten(swapped, x, y);
    return generation % 2n === 0n ? 1 - this.asWritten(plane, x, y) : this.asWritten(swapped, x, y);
  }

  /** The result is in reading order. */
  step(points: StatePoints, board: LifeBoard, generation: bigint): StatePoints {
    const [plane, r] = [planeOf(points, board), this.fields.range];
    const [left, right] = isBounded(board)
      ? [0, board.width - 1]
      : extent(points, 0, this.fields.shape === 'L' ? 2 * r : r);
    const [top, bottom] = isBounded(board) ? [0, board.height - 1] : extent(points, 1, r);
    const next: StatePoints = [];
    for (let y = top; y <= bottom; y++)
      for (let x = left; x <= right; x++) next.push([x, y, this.next(plane, x, y, generation)]);
    return next.filter(([, , state]) => state !== 0);
  }

  private asWritten(plane: Plane, x: number, y: number): number {
    const { birth, survival, states } = this.fields;
    const [state, count] = [plane(x, y), this.count(plane, x, y)];
    const isIn = (list: [number, number][]): boolean => list.some(([least, most]) => least <= count && count <= most);
    if (state === 0) return Number(isIn(birth));
    return state === 1 && isIn(survival) ? 1 : (state + 1) % states;
  }
}
