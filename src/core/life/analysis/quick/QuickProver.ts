import { Arena, GENERATIONS_PER_SAMPLE, xOf, yOf } from '../../engines/arena/Arena';
import type { LifeLikeRule } from '../../rules/rule';
import { type CellList, sameList, shifted, step } from '../cellList';
import { type Cycle, overlay } from '../cycle';
import { rhythmOf } from '../rhythm';
import { clustersOf } from './clusters';
import { type Piece, type Pieces, piecesOf } from './pieces';
import { listOfSquares, Shapes } from './Shapes';

/** The samples are first searched for a longer rhythm when there are this many, and then each time they grow by half. */
const FIRST_LOOK = 96;
const MIN_PERIOD_TRIED = 24;
const MAX_PERIOD_TRIED = 1000;
/** A proof compares its pieces in pairs. */
const MAX_CELLS = 12_000;
/** What the proofs of one pattern may cost, in cells times the periods tried. */
const PROOF_WORK = 5e6;
/** The arena's work in one stage of a run: 40 times what the average soup of Life takes. */
const STAGE_WORK = 500_000;
const MAX_POPULATION = 40_000;
/** Enough for any run that has been made once. */
const REPLAY_WORK = 2 ** 30;
const RULES_KEPT = 4;

/** A pattern that is proven to be, from `generation` on, nothing but its pieces. */
export interface Settled extends Pieces {
  readonly start: CellList;
  readonly generation: number;
  /** The sample at which it seemed to settle. */
  readonly steadyFrom: number;
}

/** How a pattern was doing when it was given up. The samples are the arena's. */
export interface GivenUp {
  readonly population: number;
  readonly samples: readonly number[];
}

export function cycleOf({ repeating: { cycle }, x, y }: Piece): Cycle {
  return { ...cycle, phases: cycle.phases.map((cells) => shifted(cells, x, y)) };
}

/**
 * Proves how small patterns end, in a fraction of a millisecond for a soup. Where it gives no answer, `Prover` may.
 * It keeps its memory and the shapes that it has met from one pattern to the next.
 */
export class QuickProver {
  private static readonly byRule = new Map<string, QuickProver>();
  private readonly arena: Arena;
  private readonly shapes: Shapes;

  private constructor(private readonly rule: LifeLikeRule) {
    this.arena = new Arena(rule);
    this.shapes = new Shapes(rule);
  }

  /** The rule must not alternate. */
  static under(rule: LifeLikeRule): QuickProver {
    const { byRule } = this;
    const known = byRule.get(rule.name);
    if (known) return known;
    if (byRule.size === RULES_KEPT) byRule.clear();
    const prover = new QuickProver(rule);
    byRule.set(rule.name, prover);
    return prover;
  }

  /** Gives up after that many stages of work, or sooner if the pattern outgrows the arena or has too many cells. */
  settle(start: CellList, stages: number): Settled | GivenUp {
    const { arena } = this;
    arena.start(start);
    arena.allow(STAGE_WORK);
    for (let look = FIRST_LOOK, stage = 1, proofWork = PROOF_WORK; proofWork > 0;) {
      const pause = arena.run(look, true);
      if (pause === 'atRim' || pause === 'outOfWork') {
        if (pause === 'atRim' || stage++ === stages || arena.population() > MAX_POPULATION) break;
        arena.allow(STAGE_WORK);
        continue;
      }
      if (arena.sampleCount === look) look += look >> 1;
      const rhythm = pause === 'steady' ? { period: 1, length: arena.repeatCount + 1 } : rhythmOf(arena.samples());
      const squares = rhythm && arena.cells(MAX_CELLS);
      if (!squares) continue;
      // An object that mirrors itself halfway has twice the period of its samples.
      const seen = GENERATIONS_PER_SAMPLE * Math.max(2 * rhythm.period, rhythm.length >> 2);
      const maxPeriod = Math.min(MAX_PERIOD_TRIED, Math.max(MIN_PERIOD_TRIED, seen));
      const proof = piecesOf(squares, this.shapes, maxPeriod);
      if (proof) {
        const { pieces, lastMeeting } = proof;
        const steadyFrom = arena.sampleCount - rhythm.length + 1;
        return { pieces, lastMeeting, start, generation: arena.generation, steadyFrom };
      }
      proofWork -= squares.length * maxPeriod;
    }
    return { population: arena.population(), samples: arena.samples() };
  }

  /** Whether, in the pattern that was just given up, some part that does not repeat lies this far from 0,0. */
  isRestlessBeyond(distance: number): boolean {
    const { arena, shapes } = this;
    return clustersOf(arena.cells() ?? new Int32Array()).some(
      (cluster) =>
        Math.max(Math.abs(xOf(cluster[0])), Math.abs(yOf(cluster[0]))) > distance &&
        !shapes.repeatingWithin(shapes.shapeOf(cluster), MIN_PERIOD_TRIED),
    );
  }

  /** One for each separate object in the piece. */
  apgcodesOf({ shape, repeating }: Piece): readonly string[] {
    return this.shapes.apgcodesOf(shape, repeating.cycle.period);
  }

  /** The first generation from which the pattern is always its pieces. */
  lifespanOf(settled: Settled): number {
    const { start, generation: epoch, lastMeeting } = settled;
    const cycles = settled.pieces.map(cycleOf);
    const isAsh = (cells: CellList, generation: number): boolean =>
      sameList(cells, overlay(cycles, generation - epoch));
    let sample = settled.steadyFrom;
    let cells: CellList;
    let back = 1;
    do {
      sample = Math.max(0, sample - back);
      cells = this.replay(start, sample);
      back *= 2;
    } while (sample > 0 && isAsh(cells, sample * GENERATIONS_PER_SAMPLE));

    let lifespan = 0;
    for (let generation = sample * GENERATIONS_PER_SAMPLE; ; generation++, cells = step(cells, this.rule)) {
      if (!isAsh(cells, generation)) lifespan = generation + 1;
      else if (generation > epoch + lastMeeting) return lifespan;
    }
  }

  private replay(start: CellList, samples: number): CellList {
    if (samples === 0) return start;
    this.arena.start(start);
    this.arena.allow(REPLAY_WORK);
    this.arena.run(samples, false);
    const squares = this.arena.cells();
    if (!squares) throw new Error('a pattern that settled has too many cells to list');
    return listOfSquares(squares, 0, 0);
  }
}
