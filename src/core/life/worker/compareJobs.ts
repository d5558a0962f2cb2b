// The jobs of a comparison. Its own board has a worker that stays, in `simulation/compare`.
import { UserError } from '../../common/errors';
import { type StoredObject, unpackObject } from '../../git/objects';
import { describeAlignment, IN_PLACE, placedCells } from '../analysis/compare/alignment';
import { changedDetails } from '../analysis/compare/details';
import { changesBetween, countChanges, describeCounts } from '../analysis/compare/difference';
import { findAlignment } from '../analysis/compare/findAlignment';
import { takePattern } from '../formats/read';
import { areaAround } from '../geometry/areaAround';
import { boardRect } from '../geometry/board';
import { type Point, type Rect, unionRect } from '../geometry/rect';
import { patternOf } from '../pattern/draft';
import { type ChangeLayers, layersOf } from '../render/changeMarks';
import type { Versions } from '../simulation/compare/messages';
import { areaOfBoth } from '../simulation/compare/summary';
import { type Opened, opened } from './editingJobs';

const LFS_POINTER = 'version https://git-lfs.';

function readCommitted(stored: StoredObject): Opened {
  const bytes = unpackObject(stored);
  if (String.fromCharCode(...bytes.subarray(0, LFS_POINTER.length)) === LFS_POINTER)
    throw new UserError('the commit holds only a pointer to it, since it is kept in Git LFS');
  return opened(takePattern(bytes));
}

/** What two boards side by side show of their difference. */
export interface SideBySideMarks {
  /** "4 added, 1 removed". */
  readonly counts: string;
  /** "moved by 3, 1", whether or not that is applied. */
  readonly alignment?: string;
  /** What else differs, such as "Rule". */
  readonly details: readonly string[];
  /** From a square of the first board to the same one of the second. */
  readonly offset: Point;
  /** What to fit into the view so that both are seen, on the second board. */
  readonly area: Rect;
  /** For each board, in its own coordinates. */
  readonly layers: readonly [before: ChangeLayers, after: ChangeLayers];
}

/** One camera can follow only a shift, so no turn or phase is looked for. */
function markSideBySide(versions: Versions): SideBySideMarks {
  const [before, after] = [patternOf(versions.before), patternOf(versions.after)];
  const found = findAlignment(before, after, { turns: false, phases: false });
  const placement = (versions.linedUp && found) || IN_PLACE;
  const placed = placedCells(before.cells, placement, after.rule);
  const changes = changesBetween(placed, after.cells);
  const { offset, wraps } = placement;
  // On a torus the boards stay where they are.
  const shift = wraps ? IN_PLACE.offset : offset;
  const [first, second] = [boardRect(before.board), boardRect(after.board)];
  const boards = first && second && unionRect({ ...first, left: shift.x, top: shift.y }, second);
  const back = { ...placement, offset: { x: -offset.x, y: -offset.y } };
  return {
    counts: describeCounts(countChanges(changes)),
    alignment: found && describeAlignment(found, after.rule),
    details: [...new Set(changedDetails(before, after).map(({ what }) => what))],
    offset: shift,
    area: boards ?? areaAround(areaOfBoth({ before: placed, after: after.cells })),
    layers: [
      layersOf(placedCells(changes, back, after.rule), ['removed', 'changed']),
      layersOf(changes, ['added', 'changed']),
    ],
  };
}

export const COMPARE_JOBS = { readCommitted: { run: readCommitted }, markSideBySide: { run: markSideBySide } };
