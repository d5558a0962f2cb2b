// A board's real controller and real worker code, joined in one thread and driven by a fake clock.
import assert from 'node:assert/strict';
import { cellsFromPoints } from '../../src/core/life/cells/CellsBuilder';
import { pointsOf } from '../../src/core/life/cells/walk';
import { dotAt } from '../../src/core/life/geometry/viewport';
import { EMPTY_PATTERN, type Pattern } from '../../src/core/life/pattern/pattern';
import type { Frame } from '../../src/core/life/render/frame';
import { ScratchDocument } from '../../src/core/life/session/documents/ScratchDocument';
import { GameOfLife } from '../../src/core/life/session/GameOfLife';
import { serveSimulations } from '../../src/core/life/simulation/serve';
import { FakeClock } from './FakeClock';
import { picture, type Points } from './reference';

export const GLIDER = picture('.O.', '..O', 'OOO');
export const BLINKER = picture('', '', '', '', '', '....OOO');
export const R_PENTOMINO = picture('.OO', 'OO.', '.O.');

const VIEWPORT = { left: 0n, top: 0n, columns: 20, rows: 20, scale: 0 };

export class TestGame {
  readonly clock = new FakeClock();
  readonly document = new ScratchDocument();
  readonly frames: Frame[] = [];
  readonly warnings: string[] = [];
  readonly workers: { ended: boolean; die(): void }[] = [];
  readonly game: GameOfLife;
  /** How long the page takes to ask for the next frame. */
  drawingMs = 0;

  constructor(points: Points = [], more: Partial<Pattern> = {}, maxMemoryMb = 256) {
    this.document.open({ ...EMPTY_PATTERN, cells: cellsFromPoints(points), ...more });
    this.game = new GameOfLife(this.document, {
      startWorker: (listener) => {
        const serve = serveSimulations(this.clock, (event) =>
          this.clock.after(0, () => worker.ended || listener.receive(event)),
        );
        const end = () => {
          worker.ended = true;
          serve({ type: 'unload' });
        };
        const worker = { ended: false, die: () => (end(), listener.died('killed')) };
        this.workers.push(worker);
        return { send: (message) => void this.clock.after(0, () => worker.ended || serve(message)), end };
      },
      maxMemoryMb: () => maxMemoryMb,
      showFrame: (frame) => {
        this.frames.push(frame);
        this.clock.after(this.drawingMs, () => this.game.drawn());
      },
      changed: () => {},
      warn: (text) => this.warnings.push(text),
    });
    this.game.look({ viewport: VIEWPORT, explain: false, ages: true });
    this.clock.settle();
  }

  get frame(): Frame {
    return this.frames.at(-1) ?? assert.fail('No frame');
  }

  /** The live cells of the last frame, within the plain board. */
  get shown(): Points {
    return this.dotsOf(this.frame.picture.alive);
  }

  get start(): Points {
    return pointsOf((this.document.pattern ?? assert.fail('No pattern')).cells);
  }

  dotsOf(bitmap: Uint32Array): Points {
    const squares = Array.from({ length: 400 }, (_, index): Points[0] => [index % 20, Math.floor(index / 20)]);
    return squares.filter(([x, y]) => dotAt(bitmap, 20, x, y));
  }

  /** Does something, and lets all its work and messages finish. */
  async do(action: (game: GameOfLife) => unknown): Promise<void> {
    const done = action(this.game);
    this.clock.settle();
    await done;
    this.clock.settle();
  }
}
