// A figure is a pattern as a Markdown preview shows it. It goes into the page as JSON.
import { lowestBit } from '../../../common/bits';
import type { LifeBoard } from '../../geometry/board';
import { dotAt } from '../../geometry/viewport';
import type { DecisionTree } from '../../rules/decisionTree';
import type { Colour, TreeRule } from '../../rules/rule';
import type { Thumbnail } from '../thumbnail';
import type { VisitCell } from './PlainModel';

declare function btoa(bytes: string): string;
declare function atob(base64: string): string;

/** Squares, or dots in a still picture, in the figure's own small coordinates. */
export interface Area {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export interface PackedCells extends Area {
  /** For each bit of the states, a bit a square in reading order, in base 64. */
  readonly planes: readonly string[];
}

/** A rule from a rule file, which the page cannot make from its name. */
export interface PackedTree extends Pick<TreeRule, 'states' | 'neighbourhood'> {
  readonly tree: Omit<DecisionTree, 'nodes'> & { readonly nodes: readonly number[] };
}

/** What the page needs to run a figure. */
export interface Playback {
  readonly rule: string | PackedTree;
  readonly board: LifeBoard;
  /** Whether only the odd states count as alive. */
  readonly hasMarks: boolean;
  readonly autoplay: boolean;
  readonly generationsPerSecond: number;
  /** How many generations go by from one picture to the next. */
  readonly stride: number;
  /** After so many generations the run starts again. */
  readonly loop?: number;
}

export interface Figure {
  /** The accessible name of the picture. */
  readonly label: string;
  readonly title?: string;
  /** The size and the rule, in words. */
  readonly facts: string;
  readonly comments: readonly string[];
  /** Sentences about what is not shown as it was asked for. */
  readonly notes: readonly string[];
  readonly generation: string;
  readonly population: string;
  readonly cells: PackedCells;
  /** Whether a place in `cells` is one square, and so may have grid lines. */
  readonly showsSquares: boolean;
  readonly hexagonal: boolean;
  /** By state. Absent under a rule of two states. */
  readonly colours?: readonly Colour[];
  /** The board's sides, in squares. An endless one is 0. */
  readonly sides: readonly [width: number, height: number];
  /** In pixels. A narrow page shrinks the picture. */
  readonly width: number;
  readonly height: number;
  /** What is in the middle at first, and how many pixels a square then has. */
  readonly camera: Camera;
  /** How far the camera may zoom out to keep the pattern in view. Absent if it never moves. */
  readonly leastPitch?: number;
  /** Absent from a still picture. */
  readonly playback?: Playback;
}

export interface Camera {
  readonly x: number;
  readonly y: number;
  readonly pitch: number;
}

export function packCells({ dots, states, columns, rows }: Thumbnail, left: number, top: number): PackedCells {
  const planes: Uint8Array[] = [];
  for (let row = 0, index = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, index++) {
      const state = states ? states[index] : Number(dotAt(dots, columns, column, row));
      for (let bit = 0; state >> bit !== 0; bit++) {
        planes[bit] ??= new Uint8Array((columns * rows + 7) >> 3);
        planes[bit][index >> 3] |= ((state >> bit) & 1) << (index & 7);
      }
    }
  }
  const encode = (plane: Uint8Array): string => btoa(Array.from(plane, (byte) => String.fromCharCode(byte)).join(''));
  return { left, top, width: columns, height: rows, planes: planes.map(encode) };
}

export function forEachPacked({ left, top, width, planes }: PackedCells, visit: VisitCell): void {
  const bytes = planes.map((plane) => atob(plane));
  for (let at = 0; at < (bytes.at(0)?.length ?? 0); at++) {
    const group = bytes.map((plane) => plane.charCodeAt(at));
    for (let cells = group.reduce((all, byte) => all | byte); cells !== 0; cells &= cells - 1) {
      const bit = lowestBit(cells);
      const state = group.reduce((sum, byte, plane) => sum | (((byte >> bit) & 1) << plane), 0);
      visit(left + ((at * 8 + bit) % width), top + Math.floor((at * 8 + bit) / width), state);
    }
  }
}
