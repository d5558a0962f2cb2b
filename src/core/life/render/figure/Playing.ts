import { withinAllowance } from '../../../common/allowance';
import { parseRule } from '../../rules/parseRule';
import { type Area, type Camera, type Figure, forEachPacked, type Playback } from './Figure';
import { follow } from './framing';
import type { RunnableRule } from './kernels';
import { PlainModel, type VisitCell } from './PlainModel';

/** A step that would keep the page busy for longer is not made. */
const STEP_ALLOWANCE = 50e6;

function ruleOf({ rule }: Playback): RunnableRule {
  if (typeof rule === 'string') return parseRule(rule) as RunnableRule;
  const tree = { ...rule.tree, nodes: Uint32Array.from(rule.tree.nodes) };
  return { ...rule, family: 'tree', name: '', digest: '', styles: {}, tree };
}

/** The generation that a figure has reached in the page, and the view of it. */
export class Playing {
  camera: Camera;
  population: bigint;
  /** Whether it has grown too large for another step. */
  isStuck = false;
  private steps = 0;
  private rule?: RunnableRule;
  /** Absent until the first step. */
  private model?: PlainModel;

  constructor(private readonly figure: Figure) {
    this.camera = figure.camera;
    this.population = BigInt(figure.population);
  }

  get generation(): bigint {
    return BigInt(this.figure.generation) + BigInt(this.steps);
  }

  get isAtStart(): boolean {
    return this.steps === 0;
  }

  forEachCell(visit: VisitCell): void {
    if (this.model) this.model.forEachCell(visit);
    else forEachPacked(this.figure.cells, visit);
  }

  reset(): void {
    const { camera, population } = this.figure;
    Object.assign(this, { camera, population: BigInt(population), isStuck: false, steps: 0, model: undefined });
  }

  /** Stops early once `shouldPause` says so, but always tries one step. */
  advance(generations: number, shouldPause: () => boolean = () => false): void {
    const { playback } = this.figure;
    if (!playback) return;
    for (let done = 0; done < generations && !this.isStuck && !(done > 0 && shouldPause()); done++) {
      if (this.steps === playback.loop) this.reset();
      else if (this.step(playback)) this.steps++;
      else this.isStuck = true;
    }
    if (this.model) this.measure(this.model, playback);
  }

  private step(playback: Playback): boolean {
    if (!this.model) {
      this.model = new PlainModel((this.rule ??= ruleOf(playback)), playback.board, this.generation);
      forEachPacked(this.figure.cells, this.model.set);
    }
    const { model } = this;
    return withinAllowance(STEP_ALLOWANCE, () => model.step()) !== undefined;
  }

  private measure(model: PlainModel, { hasMarks }: Playback): void {
    let [left, top, right, bottom, count] = [Infinity, Infinity, -Infinity, -Infinity, 0];
    model.forEachCell((x, y, state) => {
      if (hasMarks && state % 2 === 0) return;
      count++;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = Math.max(bottom, y);
    });
    this.population = BigInt(count);
    const cells: Area = { left, top, width: right - left + 1, height: bottom - top + 1 };
    if (count > 0) this.camera = follow(this.camera, cells, this.figure);
  }
}
