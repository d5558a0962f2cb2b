import assert from 'node:assert/strict';
import { seededRandom } from '../../src/core/common/random';
import type { LifeBoard } from '../../src/core/life/geometry/board';
import { LIFE } from '../../src/core/life/rules/lifeLike';
import { editor } from '../support/editor';
import { eventually } from '../support/eventually';
import { REDO } from '../support/keys';
import { lifeFile, lifeScreen, openPattern, readFile } from '../support/lifeScreen';
import { picture, type Points, referenceRun, sorted } from '../support/reference';

const SIDE = 12;
const BOARD: LifeBoard = { edges: 'wrap', width: SIDE, height: SIDE };

interface Start {
  cells: Points;
  generation: number;
}

/** What the file and the screen should hold. */
class Model {
  start: Start = { cells: [], generation: 0 };
  /** Generations since the start. Absent while editing. */
  steps?: number;
  readonly past: Start[] = [];
  future: Start[] = [];

  get shown(): Start {
    const steps = this.steps ?? 0;
    return { cells: referenceRun(this.start.cells, LIFE, BOARD, steps), generation: this.start.generation + steps };
  }

  edit(cells: Points, generation = this.start.generation): void {
    const next = { cells: sorted(cells), generation };
    this.steps = undefined;
    if (JSON.stringify(next) === JSON.stringify(this.start)) return;
    this.past.push(this.start);
    [this.start, this.future] = [next, []];
  }

  travel(from: Start[], to: Start[]): void {
    const next = from.pop();
    if (!next) return;
    to.push(this.start);
    [this.start, this.steps] = [next, undefined];
  }

  stroke(y: number, from: number, to: number): void {
    if (this.steps !== undefined) return;
    const rest = this.start.cells.filter((cell) => cell[1] !== y || cell[0] < from || cell[0] > to);
    const erases = this.start.cells.some((cell) => cell[0] === from && cell[1] === y);
    this.edit(erases ? rest : [...rest, ...Array.from({ length: to - from + 1 }, (_, i): Points[0] => [from + i, y])]);
  }
}

describe('Life under 1,000 random actions', () => {
  after(() => editor.closeAll());

  it('shows and saves what a simple model says', async function () {
    this.timeout(60 * 60_000);
    const random = seededRandom(1);
    const below = (limit: number) => Math.floor(random() * limit);
    const model = new Model();
    let screen = await openPattern('random.life', lifeFile([], BOARD).replace('[]', '["."]'));
    await screen.hasSize(SIDE, SIDE);
    const press = (name: string) => screen.button(name).click({ force: true });
    const keys = async (key: string) => {
      await screen.board.focus();
      await screen.keys(key);
    };

    const actions: Record<string, [weight: number, act: () => Promise<unknown>]> = {
      click: [
        25,
        async () => {
          const [x, y] = [below(SIDE), below(SIDE)];
          await screen.click([x, y]);
          model.stroke(y, x, x);
        },
      ],
      drag: [
        15,
        async () => {
          const [x, y] = [below(SIDE - 4), below(SIDE)];
          await screen.drag([x, y], [x + 4, y]);
          model.stroke(y, x, x + 4);
        },
      ],
      step: [12, () => ((model.steps = (model.steps ?? 0) + 1), press('Step'))],
      back: [4, () => ((model.steps &&= model.steps - 1), press('Back'))],
      reset: [14, () => ((model.steps = undefined), press('Reset'))],
      clear: [1, () => (model.edit([], 0), press('Clear'))],
      undo: [7, () => (model.travel(model.past, model.future), keys('ControlOrMeta+z'))],
      redo: [5, () => (model.travel(model.future, model.past), keys(REDO))],
      continue: [
        2,
        async () => {
          if (model.steps !== undefined) model.edit(model.shown.cells, model.shown.generation);
          await editor.runCommand('Game of Life: Continue from Here');
        },
      ],
      run: [
        3,
        async () => {
          await press('Run');
          await screen.passes(model.shown.generation);
          await press('Stop');
          await screen.says(/after Step or Run/);
          // Where Stop lands depends on the clock, so the model takes over again at a chosen generation.
          await screen.enter('Delay (ms)', 20 + below(80));
          await editor.runCommand('Game of Life: Go to Generation');
          model.steps = 1 + below(30);
          await editor.answerInput(String(model.shown.generation));
        },
      ],
      drawer: [3, () => press('Tools')],
      hide: [
        1,
        async () => {
          await editor.runCommand('File: New Untitled Text File');
          await editor.runCommand('View: Close Editor');
          screen = await lifeScreen();
          await screen.hasSize(SIDE, SIDE);
        },
      ],
      save: [
        5,
        async () => {
          await keys('ControlOrMeta+s');
          await eventually(async () => {
            const { cells, generation = 0 } = JSON.parse(readFile('random.life'));
            assert.deepEqual({ cells: picture(...cells), generation: Number(generation) }, model.start);
          });
        },
      ],
    };
    const bag = Object.entries(actions).flatMap(([name, [weight]]) => Array<string>(weight).fill(name));

    const done: string[] = [];
    while (done.length < 1000) {
      done.push(bag[below(bag.length)]);
      try {
        await actions[done[done.length - 1]][1]();
        await screen.shows(model.shown.generation, model.shown.cells.length);
        await screen.showsCells(model.shown.cells);
        await screen.says(model.steps === undefined ? /Click or drag/ : /locked/);
      } catch (error) {
        throw new Error(`After ${done.length} actions, the last ${done.slice(-8).join(', ')}: ${error}`, {
          cause: error,
        });
      }
    }
  });
});
