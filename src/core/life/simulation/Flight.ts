import { floorDivide, maxBig } from '../../common/bigints';
import { cellsFromPoints } from '../cells/CellsBuilder';
import { translate } from '../cells/transform';
import type { CellModel } from '../engines/CellModel';
import type { Snapshot } from '../engines/snapshot';
import { ENDLESS } from '../geometry/board';
import { movedBy, type Point, type Rect, unionRect } from '../geometry/rect';
import type { Position } from '../pattern/pattern';
import { cellsIn } from '../render/crowds';
import { alternates, hasMarks, type Rule } from '../rules/rule';

const MAX_PERIOD = 1024;
/** The squares that finding a period may draw, so that it takes some tens of milliseconds at most. */
const MAX_SQUARES = 20_000_000n;
const MAX_CELLS = 200_000;
/** An object that outgrows its first box by this much is taken to grow for good. */
const MAX_GROWTH = 64n;

interface Phase {
  readonly box: Rect;
  /** Equal for equal cells in the box. */
  readonly key: string;
}

/** Where an object that repeats will be at any generation, if it meets nothing. */
export class Flight {
  /** Holds every phase, if it moves along at the object's mean speed. */
  private readonly envelope: Rect;

  private constructor(
    private readonly rule: Rule,
    private readonly from: bigint,
    private readonly phases: readonly Phase[],
    private readonly shift: Point,
  ) {
    this.envelope = phases
      .map(({ box }, index) => {
        const { x, y } = this.travelIn(BigInt(index));
        return movedBy(box, { x: -x, y: -y });
      })
      .reduce(unionRect);
  }

  /** Runs the cells in `box` by themselves. Gives nothing unless they soon come back. */
  static of(source: Snapshot, rule: Rule, box: Rect, createModel: (start: Position) => CellModel): Flight | undefined {
    const { generation } = source;
    const first = cellsIn(source, rule, box);
    const cells = translate(cellsFromPoints(first), box.left, box.top);
    const alone = createModel({ cells, rule: hasMarks(rule) ? rule.base : rule, board: ENDLESS, generation });
    try {
      return Flight.ofRun(alone, rule, box, first.join(' '));
    } finally {
      alone.release?.();
    }
  }

  private static ofRun(alone: CellModel, rule: Rule, box: Rect, firstKey: string): Flight | undefined {
    const { generation } = alone;
    const phases = [{ box, key: firstKey }];
    let [squares, count] = [0n, 0];
    while (phases.length <= MAX_PERIOD && squares < MAX_SQUARES && count < MAX_CELLS) {
      alone.advance(1n);
      const now = alone.bounds();
      if (!now || maxBig(now.width - box.width, now.height - box.height) > MAX_GROWTH) return undefined;
      const inBox = cellsIn(alone, rule, now);
      const key = inBox.join(' ');
      if (key === firstKey && !(alternates(rule) && phases.length % 2 === 1))
        return new Flight(rule, generation, phases, { x: now.left - box.left, y: now.top - box.top });
      phases.push({ box: now, key });
      squares += now.width * now.height;
      count += inBox.length;
    }
    return undefined;
  }

  /** A box of constant size round the object, if it really is where it should be. */
  placeIn(source: Snapshot): Rect | undefined {
    const [elapsed, period] = [source.generation - this.from, BigInt(this.phases.length)];
    const periods = floorDivide(elapsed, period);
    const { box, key } = this.phases[Number(elapsed - periods * period)];
    const due = movedBy(box, { x: periods * this.shift.x, y: periods * this.shift.y });
    const isThere = cellsIn(source, this.rule, due).join(' ') === key;
    return isThere ? movedBy(this.envelope, this.travelIn(elapsed)) : undefined;
  }

  private travelIn(generations: bigint): Point {
    const period = BigInt(this.phases.length);
    return { x: floorDivide(this.shift.x * generations, period), y: floorDivide(this.shift.y * generations, period) };
  }
}
