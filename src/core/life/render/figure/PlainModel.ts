// Steps a small pattern without WebAssembly, which a Markdown preview cannot compile.
import { spend } from '../../../common/allowance';
import { TooLargeError } from '../../../common/errors';
import { ENDLESS_SIDE, isBounded, type LifeBoard } from '../../geometry/board';
import { squareOnBoard } from '../../geometry/topology';
import { reachOf } from '../../rules/rule';
import { type Kernel, kernelCost, kernelsOf, type RunnableRule } from './kernels';

const SHIFT = 4;
/** The side of a block of squares. A rule may reach no further than this. */
export const BLOCK_SIDE = 1 << SHIFT;
const MASK = BLOCK_SIDE - 1;
/** Blocks lie within half of this from 0, so that one number can name each. */
const BLOCKS_ACROSS = 2 ** 26;
/** The work of finding the square beyond an edge. */
const EDGE_COST = 500;

interface Block {
  readonly left: number;
  readonly top: number;
  readonly squares: Uint8Array;
}

export type VisitCell = (x: number, y: number, state: number) => void;

function keyOf(x: number, y: number): number {
  return (y >> SHIFT) * BLOCKS_ACROSS + (x >> SHIFT);
}

function blockAt(blocks: Map<number, Block>, x: number, y: number): Block {
  const key = keyOf(x, y);
  let block = blocks.get(key);
  if (block) return block;
  if (Math.max(Math.abs(x), Math.abs(y)) >= (BLOCKS_ACROSS / 2) * MASK) throw new TooLargeError('it has gone too far');
  blocks.set(key, (block = { left: x & ~MASK, top: y & ~MASK, squares: new Uint8Array(BLOCK_SIDE ** 2) }));
  return block;
}

export class PlainModel {
  private blocks = new Map<number, Block>();
  private kernels?: [Kernel, Kernel];
  private readonly reach: number;
  /** A block with the squares around it that its next generation depends on. */
  private readonly window: Uint8Array;
  private readonly stride: number;
  private readonly width: number;
  private readonly height: number;

  constructor(
    private readonly rule: RunnableRule,
    private readonly board: LifeBoard,
    public generation: bigint,
  ) {
    this.reach = reachOf(rule);
    if (this.reach > BLOCK_SIDE) throw new TooLargeError('its rule reaches too far');
    this.stride = BLOCK_SIDE + 2 * this.reach;
    this.window = new Uint8Array(this.stride ** 2);
    [this.width, this.height] = isBounded(board) ? [board.width, board.height] : [ENDLESS_SIDE, ENDLESS_SIDE];
  }

  readonly set: VisitCell = (x, y, state) => {
    blockAt(this.blocks, x, y).squares[(y & MASK) * BLOCK_SIDE + (x & MASK)] = state;
  };

  forEachCell(visit: VisitCell): void {
    for (const { left, top, squares } of this.blocks.values())
      for (let i = 0; i < squares.length; i++) if (squares[i]) visit(left + (i & MASK), top + (i >> SHIFT), squares[i]);
  }

  /** Counts its work with `spend`. A step that is cut off changes nothing. */
  step(): void {
    this.kernels ??= kernelsOf(this.rule, this.stride);
    const kernel = this.kernels[Number(this.generation & 1n)];
    const next = this.blocksInReach();
    spend((next.size + 1) * BLOCK_SIDE ** 2 * kernelCost(this.rule));
    for (const [key, block] of next) if (!this.fill(block, kernel)) next.delete(key);
    this.blocks = next;
    this.generation++;
  }

  private isOnBoard(x: number, y: number): boolean {
    const { width, height } = this;
    return (width === ENDLESS_SIDE || (x >= 0 && x < width)) && (height === ENDLESS_SIDE || (y >= 0 && y < height));
  }

  private hasJoinedEdges(): boolean {
    return this.board.edges !== 'none' && this.board.edges !== 'dead';
  }

  /** Visits the squares in reach of a block that lie beyond an edge, each with the square that it stands for. */
  private forEachJoined({ left, top }: Block, visit: (at: number, x: number, y: number) => void): void {
    const { reach, stride, width, height } = this;
    const [firstX, firstY] = [left - reach, top - reach];
    if (this.isOnBoard(firstX, firstY) && this.isOnBoard(firstX + stride - 1, firstY + stride - 1)) return;
    const [columns, rows] = [width && width + reach - firstX, height && height + reach - firstY].map((length) =>
      Math.min(stride, length || stride),
    );
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        if (this.isOnBoard(firstX + column, firstY + row)) continue;
        spend(EDGE_COST);
        const square = squareOnBoard(this.board, { x: BigInt(firstX + column), y: BigInt(firstY + row) });
        if (square) visit(row * stride + column, Number(square.x), Number(square.y));
      }
    }
  }

  /** Empty blocks, wherever the next generation may have a cell. */
  private blocksInReach(): Map<number, Block> {
    const next = new Map<number, Block>();
    const add = (x: number, y: number): void => void (this.isOnBoard(x, y) && blockAt(next, x, y));
    const sides = (place: number): number => (place < this.reach ? 1 : 0) | 2 | (place > MASK - this.reach ? 4 : 0);
    for (const block of this.blocks.values()) {
      const { left, top, squares } = block;
      let [across, down] = [0, 0];
      for (let i = 0; i < squares.length; i++) {
        if (squares[i] === 0) continue;
        across |= sides(i & MASK);
        down |= sides(i >> SHIFT);
      }
      for (let row = 0; row < 3; row++)
        for (let column = 0; column < 3; column++)
          if ((down >> row) & (across >> column) & 1)
            add(left + (column - 1) * BLOCK_SIDE, top + (row - 1) * BLOCK_SIDE);
      if (this.hasJoinedEdges()) this.forEachJoined(block, (_, x, y) => add(x, y));
    }
    // What lies beyond a corner does not always have that corner beyond itself.
    if (this.hasJoinedEdges()) for (const x of [0, this.width - 1]) for (const y of [0, this.height - 1]) add(x, y);
    return next;
  }

  private loadWindow(block: Block): void {
    const { window, stride, reach, blocks } = this;
    const [firstX, firstY] = [block.left - reach, block.top - reach];
    window.fill(0);
    for (let top = block.top - BLOCK_SIDE; top <= block.top + BLOCK_SIDE; top += BLOCK_SIDE) {
      for (let left = block.left - BLOCK_SIDE; left <= block.left + BLOCK_SIDE; left += BLOCK_SIDE) {
        const squares = blocks.get(keyOf(left, top))?.squares;
        if (!squares) continue;
        const [endX, endY] = [
          Math.min(left + BLOCK_SIDE, firstX + stride),
          Math.min(top + BLOCK_SIDE, firstY + stride),
        ];
        for (let y = Math.max(top, firstY); y < endY; y++)
          for (let x = Math.max(left, firstX); x < endX; x++)
            window[(y - firstY) * stride + x - firstX] = squares[(y - top) * BLOCK_SIDE + x - left];
      }
    }
    if (!this.hasJoinedEdges()) return;
    this.forEachJoined(block, (at, x, y) => {
      window[at] = blocks.get(keyOf(x, y))?.squares[(y & MASK) * BLOCK_SIDE + (x & MASK)] ?? 0;
    });
  }

  /** Gives a block its next generation, and says whether that has a cell. */
  private fill(block: Block, kernel: Kernel): boolean {
    this.loadWindow(block);
    const { window, stride, reach, width, height } = this;
    const { left, top, squares } = block;
    const columns = width === ENDLESS_SIDE ? BLOCK_SIDE : Math.min(BLOCK_SIDE, width - left);
    const rows = height === ENDLESS_SIDE ? BLOCK_SIDE : Math.min(BLOCK_SIDE, height - top);
    let any = 0;
    for (let y = 0; y < rows; y++)
      for (let x = 0; x < columns; x++)
        any |= squares[y * BLOCK_SIDE + x] = kernel(window, (y + reach) * stride + x + reach, ((x + y) & 1) === 1);
    return any !== 0;
  }
}
