// Marks an answer against the right generation, and looks for the mistake that would give exactly that answer.
import { crop } from '../../cells/combine';
import { bounds, population } from '../../cells/measure';
import { translate } from '../../cells/transform';
import { type Cells, sameCells } from '../../cells/tree';
import type { Snapshot } from '../../engines/snapshot';
import { boardRect } from '../../geometry/board';
import { ORIGIN, type Point, type Rect } from '../../geometry/rect';
import type { Position } from '../../pattern/pattern';
import { placedCells } from '../compare/alignment';
import { type ChangeCounts, type Difference, difference, totalOf } from '../compare/difference';
import { findAlignment } from '../compare/findAlignment';
import { Course } from './Course';
import { likenessOf, onSameBoard } from './likeness';
import { gridOf, type OtherEdges, type Sheet, type Variant, variantsOf } from './otherEdges';

/** With these differences from what was asked, the answer is exactly right. */
export interface Match {
  readonly generation?: bigint;
  readonly edges?: OtherEdges;
  readonly shift?: Point;
}

export interface Verdict {
  readonly counts: ChangeCounts;
  /** Both count from 1. Absent if no square differs. */
  readonly first?: { readonly row: bigint; readonly column: bigint; readonly isOutside: boolean };
  /** The simplest that there are. */
  readonly matches: readonly Match[];
  /** What else the answer looks like, such as "has rows and columns swapped". */
  readonly likeness?: string;
  /** The answer's grid and the right board, if the first is meant for the second but has another size. */
  readonly sizes?: readonly [grid: Rect, board: Rect];
}

/** The shift that takes one set of cells exactly onto another. */
function shiftBetween(from: Cells, to: Cells): Point | undefined {
  const [a, b] = [bounds(from), bounds(to)];
  if (!a || !b) return a === b ? ORIGIN : undefined;
  const [x, y] = [b.left - a.left, b.top - a.top];
  return a.width === b.width && a.height === b.height && sameCells(translate(from, x, y), to) ? { x, y } : undefined;
}

const isOrigin = ({ x, y }: Point): boolean => x === 0n && y === 0n;
const faultsIn = (match: Match): number => Object.keys(match).length;

export class Examiner {
  private readonly course: Course;
  /** By their edges and grid, which a class's answers mostly share. */
  private readonly variants = new Map<string, Course>();

  /** `expected` is a later generation of `start`, or the same one. */
  constructor(
    private readonly start: Sheet,
    private readonly expected: Position,
  ) {
    this.course = new Course(start, expected.generation, expected);
  }

  examine(answer: Sheet, anywhere: boolean): Verdict {
    const { first, ...counts } = anywhere
      ? this.leastDifference(answer)
      : difference(this.expected.cells, answer.cells);
    if (!first) return { counts, matches: [] };

    const grid = gridOf(answer);
    const [row, column] = [first.y - (grid?.top ?? 0n) + 1n, first.x - (grid?.left ?? 0n) + 1n];
    const isOutside = grid !== undefined && (row < 1n || column < 1n || row > grid.height || column > grid.width);
    const matches = this.matchesOf(answer, anywhere);
    const likeness = matches.some((match) => faultsIn(match) === 1)
      ? undefined
      : likenessOf(this.expected, answer, { counts, anywhere, exactOnly: matches.length > 0 });
    const sizes = anywhere ? undefined : this.wrongSize(answer);
    return { counts, first: { row, column, isOutside }, matches, likeness, sizes };
  }

  /** A grid that only just holds its cells may be their bounding box, which says nothing of a board. */
  private wrongSize(answer: Sheet): Verdict['sizes'] {
    const [grid, board, box] = [gridOf(answer), boardRect(this.expected.board), bounds(answer.cells)];
    const sameSize = (a: Rect, b: Rect): boolean => a.width === b.width && a.height === b.height;
    return grid && board && box && !sameSize(grid, board) && !sameSize(grid, box) ? [grid, board] : undefined;
  }

  /** Where the expected cells fit best. */
  private leastDifference(answer: Sheet): Difference {
    const { cells } = this.expected;
    const [from, to] = [bounds(cells), bounds(answer.cells)];
    if (!from || !to) return difference(cells, answer.cells);
    const cornered = difference(translate(cells, to.left - from.left, to.top - from.top), answer.cells);
    if (!cornered.first) return cornered;
    const alignment = findAlignment(this.expected, onSameBoard(answer, this.expected), { turns: false, phases: false });
    const aligned = difference(alignment ? placedCells(cells, alignment, this.expected.rule) : cells, answer.cells);
    return totalOf(aligned) <= totalOf(cornered) ? aligned : cornered;
  }

  private matchesOf(answer: Sheet, anywhere: boolean): Match[] {
    const { expected, start } = this;
    const found = [
      ...this.matchesIn(this.course, answer.cells, anywhere),
      ...this.statedGeneration(answer),
      ...this.shiftRoundTorus(answer, anywhere),
    ];
    // Edges make no difference until the pattern has run.
    for (const variant of expected.generation > start.generation ? variantsOf(start, answer) : []) {
      const { edges, grid } = variant;
      const cells = translate(answer.cells, -grid.left, -grid.top);
      const shown = edges === 'none' ? { ...grid, left: 0n, top: 0n } : undefined;
      const matches = this.matchesIn(this.courseOf(variant), cells, anywhere, shown);
      found.push(...matches.filter(({ shift }) => !shift).map((match) => ({ ...match, edges })));
    }
    return this.simplest(found);
  }

  private courseOf({ edges, grid, start }: Variant): Course {
    const key = [edges, grid.left, grid.top, grid.width, grid.height].join();
    const course = this.variants.get(key) ?? new Course(start, this.expected.generation, this.expected);
    this.variants.set(key, course);
    return course;
  }

  /** `shown` is all that the answer could show of the board. */
  private matchesIn(course: Course, answer: Cells, anywhere: boolean, shown?: Rect): Match[] {
    const matches: Match[] = [];
    const count = population(answer);
    const cellsIn = (snapshot: Snapshot): Cells | undefined => {
      if (snapshot.population() === count && !shown) return snapshot.cells();
      // Nearly any pattern leaves a window empty at some time.
      const mayShow = count > 0n || snapshot.generation === this.expected.generation;
      return shown && mayShow && snapshot.population() >= count ? crop(snapshot.cells(), shown) : undefined;
    };
    course.forEach((snapshot) => {
      const { generation } = snapshot;
      // Only the two generations next to the right one are worth cropping, which costs more than all else here.
      if (shown && this.distanceOf({ generation }) > 1n) return;
      const cells = cellsIn(snapshot);
      const shift = cells && shiftBetween(cells, answer);
      if (!shift) return;
      matches.push({
        ...(generation !== this.expected.generation && { generation }),
        ...(!anywhere && !isOrigin(shift) && { shift }),
      });
    });
    return matches;
  }

  /** An answer may say which generation it is, however far off that may be. */
  private statedGeneration({ generation, cells }: Sheet): Match[] {
    const later = generation > 0n && generation !== this.expected.generation && this.course.later(generation);
    return later && sameCells(later.cells, cells) ? [{ generation }] : [];
  }

  /** Also finds a plain shift, where the course is too costly to follow. */
  private shiftRoundTorus(answer: Sheet, anywhere: boolean): Match[] {
    const { expected } = this;
    if (anywhere) return [];
    const plain = shiftBetween(expected.cells, answer.cells);
    if (plain || expected.board.edges !== 'wrap') return plain ? [{ shift: plain }] : [];
    const alignment = findAlignment(expected, onSameBoard(answer, expected), { turns: false, phases: false });
    if (!alignment?.wraps || !sameCells(placedCells(expected.cells, alignment, expected.rule), answer.cells)) return [];
    const shortest = (move: bigint, side: bigint): bigint => ((((move + side / 2n) % side) + side) % side) - side / 2n;
    const { offset, wraps } = alignment;
    return [{ shift: { x: shortest(offset.x, wraps.width), y: shortest(offset.y, wraps.height) } }];
  }

  private distanceOf({ generation = this.expected.generation }: Match): bigint {
    const gap = generation - this.expected.generation;
    return gap < 0n ? -gap : gap;
  }

  /** Those with the fewest faults, and of each kind the one nearest to the right generation. */
  private simplest(matches: readonly Match[]): Match[] {
    const fewest = Math.min(...matches.map(faultsIn));
    const byKind = new Map<string, Match>();
    for (const match of matches.filter((each) => faultsIn(each) === fewest)) {
      const kind = [match.generation !== undefined, match.edges, match.shift !== undefined].join();
      const rival = byKind.get(kind);
      if (!rival || this.distanceOf(match) < this.distanceOf(rival)) byKind.set(kind, match);
    }
    // A torus brings a glider to every place in time, so a far generation says less than other edges or a shift do.
    const ranked = [...byKind.values()].sort((a, b) => Number(this.distanceOf(a) - this.distanceOf(b)));
    return fewest === 1 ? ranked : ranked.slice(0, 1);
  }
}
