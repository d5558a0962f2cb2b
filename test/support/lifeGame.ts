// A board's real controller and real worker code, joined in one thread and driven by a fake clock.
import assert from 'node:assert/strict';
import { cellsFromPoints } from '../../src/core/life/cells/CellsBuilder';
import { pointsOf } from '../../src/core/life/cells/walk';
import { dotAt } from '../../src/core/life/geometry/viewport';
import { type Draft, draftOf, patternOf } from '../../src/core/life/pattern/draft';
import { EMPTY_PATTERN, type Pattern } from '../../src/core/life/pattern/pattern';
import type { Frame } from '../../src/core/life/render/frame';
import { ScratchDocument } from '../../src/core/life/session/documents/ScratchDocument';
import { GameOfLife } from '../../src/core/life/session/GameOfLife';
import { FakeClock } from './FakeClock';
import { JobWorkers, SimulationWorkers } from './fakeWorkers';
import { MemoryStorage } from './MemoryStorage';
import { picture, type Points } from './reference';

export const GLIDER = picture('.O.', '..O', 'OOO');
export const BLINKER = picture('', '', '', '', '', '....OOO');
export const R_PENTOMINO = picture('.OO', 'OO.', '.O.');

export const VIEWPORT = { left: 0n, top: 0n, columns: 20, rows: 20, scale: 0 };

/** The live squares of a frame's bitmap. */
export function dotsOf(bitmap: Uint32Array): Points {
  const squares = Array.from({ length: 400 }, (_, index): Points[0] => [index % 20, Math.floor(index / 20)]);
  return squares.filter(([x, y]) => dotAt(bitmap, 20, x, y));
}

export function draftWith(points: Points, more: Partial<Pattern> = {}): Draft {
  return draftOf({ ...EMPTY_PATTERN, cells: cellsFromPoints(points), ...more });
}

export function pointsIn(draft: Draft | undefined): Points {
  return pointsOf(patternOf(draft ?? assert.fail('No pattern')).cells);
}

export class TestGame {
  readonly clock = new FakeClock();
  private readonly jobs = new JobWorkers().runner;
  readonly document = new ScratchDocument({
    id: 'one',
    jobs: this.jobs,
    storage: new MemoryStorage().open(this.jobs),
    saveAs: async () => false,
  });
  readonly frames: Frame[] = [];
  readonly warnings: string[] = [];
  readonly workers = new SimulationWorkers(this.clock);
  readonly game: GameOfLife;
  /** How long the page takes to ask for the next frame. */
  drawingMs = 0;

  constructor(points: Points = [], more: Partial<Pattern> = {}, maxMemoryMb = 256) {
    this.document.open(draftWith(points, more));
    this.game = new GameOfLife(this.document, {
      threads: () => 1,
      startWorker: this.workers.start,
      maxMemoryMb: () => maxMemoryMb,
      showFrame: (frame) => {
        this.frames.push(frame);
        this.clock.after(this.drawingMs, () => this.game.frames.received());
      },
      changed: () => {},
      warn: (text) => this.warnings.push(text),
    });
    this.game.followDocument();
    this.game.frames.look({ viewport: VIEWPORT, explain: false, ages: true });
    this.clock.settle();
  }

  get frame(): Frame {
    return this.frames.at(-1) ?? assert.fail('No frame');
  }

  /** The live cells of the last frame, within the plain board. */
  get shown(): Points {
    return dotsOf(this.frame.picture.alive);
  }

  get start(): Points {
    return pointsIn(this.document.draft);
  }

  /** Does something, and lets all its work and messages finish. */
  async do(action: (game: GameOfLife) => unknown): Promise<void> {
    const done = action(this.game);
    this.clock.settle();
    await done;
    this.clock.settle();
  }
}
