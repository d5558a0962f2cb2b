// A model of a board with a document, and random use of both. It knows nothing of how the extension works.
import assert from 'node:assert/strict';
import { messageOf } from '../../src/core/common/errors';
import { seededRandom } from '../../src/core/common/random';
import { cellsFromPoints } from '../../src/core/life/cells/CellsBuilder';
import { pointsOf } from '../../src/core/life/cells/walk';
import { readPatternText } from '../../src/core/life/formats/read';
import { writePatternText } from '../../src/core/life/formats/write';
import { EMPTY_PATTERN } from '../../src/core/life/pattern/pattern';
import { type Points, sorted } from './reference';

export type Area = readonly [left: number, top: number, width: number, height: number];
export type DocumentKind = 'scratch' | 'life' | 'rle' | 'rle beside its text';

/** What a user sees. */
export interface Seen {
  readonly cells: Points;
  readonly marked: boolean;
  readonly file: Points;
}

/** A board of 20 x 20 squares. The scratch board has no mark, and its file is the last that it saved. */
export interface Driver {
  draw(square: Points[0], alive: boolean): Promise<void>;
  select(area: Area | undefined): Promise<void>;
  turn(): Promise<void>;
  undo(): Promise<void>;
  redo(): Promise<void>;
  save(mustOverwrite: boolean): Promise<void>;
  revert(): Promise<void>;
  changeOnDisk(text: string): Promise<void>;
  rename(): Promise<void>;
  reload(): Promise<void>;
  expect(seen: Seen, selection?: Area | 'none'): Promise<void>;
}

export function fileText(kind: DocumentKind, cells: Points): string {
  return writePatternText({ ...EMPTY_PATTERN, cells: cellsFromPoints(cells) }, kind === 'life' ? 'life' : 'rle').text;
}

export function cellsInText(text: string): Points {
  return sorted(pointsOf(readPatternText(text).pattern.cells));
}

const holds = ([left, top, width, height]: Area, [x, y]: Points[0]) =>
  x >= left && x < left + width && y >= top && y < top + height;
const distinct = (points: Points) => sorted([...new Map(points.map((point) => [point.join(), point])).values()]);

interface Version {
  cells: Points;
  /** The selection before and after the edit that made it. */
  readonly selections?: [Area | undefined, Area | undefined];
}

class Model {
  private versions: Version[];
  private at = 0;
  /** The version that has no mark, if one can be reached. */
  private saved?: Version;
  private changedUnderneath = false;
  private selection?: Area;
  /** What the selection holds and what lies under it, while it is being turned. */
  private turning?: { carried: Points; under: Points };

  constructor(
    private readonly kind: DocumentKind,
    private readonly driver: Driver,
    private readonly random: (below: number) => number,
    private file: Points,
  ) {
    this.versions = [(this.saved = { cells: file })];
  }

  private get current(): Version {
    return this.versions[this.at];
  }

  private get marked(): boolean {
    return this.kind !== 'scratch' && this.current !== this.saved;
  }

  check(): Promise<void> {
    return this.driver.expect(
      { cells: this.current.cells, marked: this.marked, file: this.file },
      this.selection ?? 'none',
    );
  }

  /** Each returns false if it makes no sense now. */
  readonly actions = {
    draw: async () => {
      if (this.selection) await this.actions.deselect();
      const square = this.square();
      const others = this.current.cells.filter((cell) => cell.join() !== square.join());
      const alive = others.length === this.current.cells.length;
      this.edit(alive ? [...others, square] : others, undefined);
      await this.driver.draw(square, alive);
    },
    select: () => this.select([...this.square(), 2 + this.random(3), 2 + this.random(3)]),
    deselect: () => this.selection !== undefined && this.select(undefined),
    turn: () => this.selection !== undefined && this.turn(this.selection),
    undo: () => this.at > 0 && this.travel(-1),
    redo: () => this.at < this.versions.length - 1 && this.travel(1),
    save: async () => {
      // VS Code settles a text's conflict by itself, in an editor of its own.
      if (this.changedUnderneath && this.kind !== 'rle') return false;
      await this.driver.save(this.changedUnderneath);
      [this.saved, this.file, this.changedUnderneath] = [this.current, this.current.cells, false];
    },
    revert: async () => {
      if (!this.marked) return false;
      this.showFile();
      await this.driver.revert();
      await this.settleSelection();
    },
    changeOnDisk: async () => {
      if (this.kind === 'scratch') return false;
      // The count of cells differs, since VS Code knows a change by the file's size and time.
      this.file = distinct([...this.file, [this.file.length % 20, 19 - this.random(2)], this.square()]);
      if (this.marked) this.changedUnderneath = true;
      else this.showFile();
      await this.driver.changeOnDisk(fileText(this.kind, this.file));
      if (!this.marked) await this.settleSelection();
    },
    rename: () => this.kind !== 'scratch' && this.reopen(() => this.driver.rename()),
    reload: () => this.reopen(() => this.driver.reload()),
  };

  private square(): Points[0] {
    return [6 + this.random(5), 6 + this.random(5)];
  }

  private select(area: Area | undefined): Promise<void> {
    [this.selection, this.turning] = [area, undefined];
    return this.driver.select(area);
  }

  private edit(cells: Points, selection: Area | undefined): void {
    const next = distinct(cells);
    const version: Version = { cells: next, selections: [this.selection, selection] };
    if (String(next) !== String(this.current.cells)) this.versions.splice(++this.at, Infinity, version);
    this.selection = selection;
  }

  private turn(area: Area): Promise<void> {
    const [left, top, width, height] = area;
    const { cells } = this.current;
    const { carried, under } = this.turning ?? {
      carried: cells.filter((cell) => holds(area, cell)),
      under: cells.filter((cell) => !holds(area, cell)),
    };
    const turned: Area = [
      left + Math.trunc((width - height) / 2),
      top + Math.trunc((height - width) / 2),
      height,
      width,
    ];
    const moved = carried.map(([x, y]): Points[0] => [turned[0] + height - 1 - (y - top), turned[1] + x - left]);
    this.turning = { carried: moved, under };
    this.edit([...under, ...moved], turned);
    return this.driver.turn();
  }

  private async travel(steps: 1 | -1): Promise<void> {
    const { selections } = this.versions[steps > 0 ? this.at + 1 : this.at];
    this.at += steps;
    await (steps > 0 ? this.driver.redo() : this.driver.undo());
    // A position that the history holds twice leaves open which selection goes with it.
    const repeats = new Set(this.versions.map(({ cells }) => String(cells))).size < this.versions.length;
    this.selection = selections?.[steps > 0 ? 1 : 0];
    const showsNewFile = this.changedUnderneath && !this.marked;
    if (showsNewFile) this.showFile();
    if (showsNewFile || repeats) return this.settleSelection();
    await this.check();
    // The model does not follow what lies under a selection whose turn was undone.
    if (this.selection) await this.select(this.selection);
  }

  /** For when nothing is promised of the selection. */
  private async settleSelection(): Promise<void> {
    await this.driver.expect({ cells: this.current.cells, marked: this.marked, file: this.file });
    await this.select(undefined);
  }

  /** How far Undo reaches after this is VS Code's choice, so the model does not try. */
  private showFile(): void {
    [this.versions, this.at, this.changedUnderneath] = [[(this.saved = { cells: this.file })], 0, false];
  }

  private reopen(action: () => Promise<void>): Promise<void> | false {
    if (this.changedUnderneath && this.kind !== 'rle') return false;
    [this.versions, this.at, this.selection, this.turning] = [[this.current], 0, undefined, undefined];
    return action();
  }
}

export const START: Points = sorted([
  [7, 7],
  [8, 7],
  [8, 9],
  [10, 8],
]);

const WEIGHTS = {
  draw: 5,
  select: 3,
  deselect: 1,
  turn: 6,
  undo: 6,
  redo: 3,
  save: 2,
  revert: 1,
  changeOnDisk: 1,
  rename: 1,
  reload: 1,
};

/** Takes random steps on a board that shows `START`, and checks after each. Returns the names of those it took. */
export async function useAtRandom(kind: DocumentKind, driver: Driver, seed: number, steps: number): Promise<string[]> {
  const next = seededRandom(seed);
  const random = (below: number) => Math.floor(next() * below);
  const model = new Model(kind, driver, random, START);
  const names = Object.entries(WEIGHTS).flatMap(([name, weight]) => Array(weight).fill(name));
  const taken: string[] = [];
  while (taken.length < steps) {
    const name = names[random(names.length)];
    try {
      if ((await model.actions[name]()) === false) continue;
      taken.push(name);
      await model.check();
    } catch (error) {
      assert.fail(`Seed ${seed}, at ${name} after ${taken.join(', ')}:\n${messageOf(error)}`);
    }
  }
  return taken;
}
