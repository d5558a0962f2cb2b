// What a comparison and its worker say to each other.
import type { Problem } from '../../../common/errors';
import type { ChangedDetail } from '../../analysis/compare/details';
import type { ChangeCounts } from '../../analysis/compare/difference';
import type { Parting } from '../../analysis/compare/JointRun';
import type { LifeBoard } from '../../geometry/board';
import type { Lattice } from '../../geometry/lattice';
import type { Rect } from '../../geometry/rect';
import type { StateMap, Viewport } from '../../geometry/viewport';
import type { Draft } from '../../pattern/draft';
import type { ChangeMarks } from '../../render/changeMarks';
import type { Picture } from '../../render/frame';
import type { StateStyle } from '../../render/stateStyles';

/** What the user asks of the two versions. */
export type ComparisonCommand =
  | { readonly type: 'look'; readonly viewport: Viewport }
  | { readonly type: 'run'; readonly delayMs: number }
  | {
      readonly type:
        'frameReceived' | 'step' | 'back' | 'stop' | 'reset' | 'fit' | 'nextChange' | 'previousChange' | 'showParting';
    };

export interface Versions {
  readonly before: Draft;
  readonly after: Draft;
  /** Whether a shift, turn or phase that explains the difference is taken out of it. */
  readonly linedUp: boolean;
}

export interface ToComparison {
  readonly type: 'compare';
  readonly command: ComparisonCommand | ({ readonly type: 'load'; readonly maxMemoryMb: number } & Versions);
}

/** What stays the same while the versions run. The board, lattice and states are those of the second. */
export interface ComparisonSummary {
  readonly board: LifeBoard;
  readonly lattice: Lattice;
  readonly states?: readonly StateStyle[];
  /** The first few, and how many more there are. */
  readonly details: readonly ChangedDetail[];
  readonly moreDetails: number;
  /** Such as "moved by 3, 1". It is given whether or not it is applied. */
  readonly alignment?: string;
  readonly startGeneration: bigint;
  /** What both versions cover. */
  readonly area?: Rect;
}

export interface ComparisonFrame {
  /** The cells of the second version. */
  readonly picture: Picture;
  readonly marks: ChangeMarks;
  /** The states of the first version, close up, if any square has changed its state. */
  readonly statesBefore?: StateMap;
  readonly counts: ChangeCounts;
  readonly generation: bigint;
  readonly furthest: bigint;
  readonly isRunning: boolean;
  readonly parting?: Parting;
  readonly rejoined?: bigint;
  /** The change that the user has gone to. `number` counts from 1. */
  readonly change?: {
    readonly number: number;
    readonly of: number;
    readonly area: Rect;
    readonly counts: ChangeCounts;
  };
  /** Why the last step could not be made. */
  readonly halted?: string;
}

export type FromComparison =
  | { readonly type: 'summary'; readonly summary: ComparisonSummary }
  | { readonly type: 'failure'; readonly problem: Problem }
  | { readonly type: 'frame'; readonly frame: ComparisonFrame }
  | { readonly type: 'show'; readonly what: 'all' | 'place'; readonly area?: Rect };
