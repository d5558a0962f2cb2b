import { setTimeout as sleep } from 'node:timers/promises';
import { maxBig } from '../core/common/bigints';
import { grouped } from '../core/common/words';
import type { Snapshot } from '../core/life/engines/snapshot';
import { boardAlong, boardRect } from '../core/life/geometry/board';
import { containsRect, type Rect } from '../core/life/geometry/rect';
import type { Position } from '../core/life/pattern/pattern';
import type { ScreenSize, Terminal } from './terminal';
import { describeScale, drawText, viewOf } from './textPicture';

const WITHOUT_SCREEN: ScreenSize = { columns: 100, rows: 54 };
/** For the report and the prompt. */
const KEPT_ROWS = 6;
const NOTHING: Rect = { left: 0n, top: 0n, width: 1n, height: 1n };

/** Shows the generations of one run on the terminal. */
export class Display {
  /** What a watched run has in view. It stays put until the cells leave it. */
  private watched?: Rect;
  private linesOnScreen = 0;

  constructor(
    private readonly start: Position,
    private readonly terminal: Terminal,
  ) {}

  print(snapshot: Snapshot): void {
    const { board, rule } = this.start;
    const box = snapshot.bounds();
    const area = boardRect(board) ?? (box && boardAlong(board, box));
    if (!area) return;
    const view = viewOf(area, this.room(), rule);
    this.terminal.print(...describeScale(view).map((line) => `  ${line}`), ...drawText(snapshot, view, rule));
  }

  /** Takes the place of the frame before, and then waits. */
  async frame(snapshot: Snapshot, delayMs: number): Promise<void> {
    const { board, rule } = this.start;
    const room = this.room();
    const view = viewOf(boardRect(board) ?? this.follow(snapshot.bounds(), room), room, rule);
    const figures = [`generation ${grouped(snapshot.generation)}`, `population ${grouped(snapshot.population())}`];
    const lines = [
      ...drawText(snapshot, view, rule),
      [...figures, ...describeScale(view)].join(', ').slice(0, room.columns),
    ];
    // Lines are written over and not cleared first, which would flicker.
    const back = this.linesOnScreen > 0 ? `\r\x1b[${this.linesOnScreen}A` : '';
    this.terminal.draw(`${back}${lines.map((line) => `${line}\x1b[K\n`).join('')}\x1b[J`);
    this.linesOnScreen = lines.length;
    await sleep(delayMs);
  }

  private room(): ScreenSize {
    const { columns, rows } = this.terminal.screen() ?? WITHOUT_SCREEN;
    return { columns: columns - 1, rows: Math.max(1, rows - KEPT_ROWS) };
  }

  /** The screen's worth of squares around the cells, doubled until it holds them with some to spare. */
  private follow(box: Rect | undefined, room: ScreenSize): Rect {
    if (this.watched && (!box || containsRect(this.watched, box))) return this.watched;
    const { left, top, width, height } = box ?? NOTHING;
    let [across, down] = [maxBig(BigInt(room.columns >> 1) - 1n, 1n), maxBig(BigInt(room.rows) - 1n, 1n)];
    while (across < width + width / 8n || down < height + height / 8n) [across, down] = [2n * across, 2n * down];
    const area = { left: left - (across - width) / 2n, top: top - (down - height) / 2n, width: across, height: down };
    return (this.watched = area);
  }
}
