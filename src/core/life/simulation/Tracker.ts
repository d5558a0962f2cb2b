import { UserError } from '../../common/errors';
import type { CellModel } from '../engines/CellModel';
import type { Snapshot } from '../engines/snapshot';
import type { Rect } from '../geometry/rect';
import type { Position } from '../pattern/pattern';
import { crowdNear, MAX_OBJECT_SIDE, TOUCHING_GAP, withNeighbours } from '../render/crowds';
import type { Rule } from '../rules/rule';
import { Flight } from './Flight';

/** A ship may have parts that lie apart, and that do not last without each other. */
const GAPS = [TOUCHING_GAP, 4n, 8n, 16n];
/** After a vain search for a period, this many times its cost passes before the next. */
const PATIENCE = 20;
const LEAST_WAIT_MS = 250;
/** What is further than this from an object's last place is something else. */
const STRAYING = 32n;

/**
 * Keeps track of one object. One that repeats is looked for where it is due, which works over a step of any size. Any
 * other, such as a ship in a collision, is taken to be whatever is nearest to its last place.
 */
export class Tracker {
  /** The first that was found, for going back, and the latest. */
  private flights: Flight[] = [];
  private last?: Rect;
  private nextStudyAt = -Infinity;

  constructor(
    source: Snapshot,
    area: Rect,
    private readonly rule: Rule,
    private readonly createModel: (position: Position) => CellModel,
    private readonly now: () => number,
  ) {
    this.last = crowdNear(source, rule, area);
    this.locate(source);
  }

  /** Gives nothing if the object is gone. */
  locate(source: Snapshot): Rect | undefined {
    const onCourse = this.placeOnCourse(source);
    if (onCourse) return (this.last = onCourse);
    const found = this.last && crowdNear(source, this.rule, this.last, STRAYING);
    if (!found) return undefined;
    this.study(source, found);
    return (this.last = this.placeOnCourse(source) ?? found);
  }

  private placeOnCourse(source: Snapshot): Rect | undefined {
    return this.flights.map((flight) => flight.placeIn(source)).find((place) => place);
  }

  private study(source: Snapshot, found: Rect): void {
    const began = this.now();
    if (began < this.nextStudyAt) return;
    let tried: Rect | undefined;
    for (const gap of GAPS) {
      const box = gap === TOUCHING_GAP ? found : withNeighbours(source, this.rule, found, gap, MAX_OBJECT_SIDE / 4n);
      if (!box) break;
      if (box.width === tried?.width && box.height === tried.height) continue;
      tried = box;
      const flight = this.flightOf(source, box);
      if (!flight) continue;
      this.flights = [...this.flights.slice(0, 1), flight];
      break;
    }
    this.nextStudyAt = this.now() + Math.max(LEAST_WAIT_MS, (this.now() - began) * PATIENCE);
  }

  /** A limit that is met here must not stop the run. */
  private flightOf(source: Snapshot, box: Rect): Flight | undefined {
    try {
      return Flight.of(source, this.rule, box, this.createModel);
    } catch (error) {
      if (error instanceof UserError) return undefined;
      throw error;
    }
  }
}
