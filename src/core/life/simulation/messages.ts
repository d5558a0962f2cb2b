// What a board's controller and its worker say to each other. These travel by structured clone, so bigints are fine.
import type { Problem } from '../../common/errors';
import type { Cells } from '../cells/tree';
import type { Rect } from '../geometry/rect';
import type { Position } from '../pattern/pattern';
import type { Frame, View } from '../render/frame';

export interface Pace {
  /** Between steps. 0 is as fast as possible. */
  readonly delayMs: number;
  /** Generations a step. */
  readonly stepSize: bigint;
}

export type SimulationCommand =
  | { readonly type: 'step'; readonly generations: bigint }
  | { readonly type: 'goTo'; readonly generation: bigint }
  | { readonly type: 'run'; readonly pace: Pace }
  | { readonly type: 'stop' }
  | { readonly type: 'look'; readonly view: View }
  | { readonly type: 'drawn' }
  | Question;

export interface Question {
  readonly type: 'ask';
  readonly id: number;
  readonly question: keyof Answers;
}

export interface Answers {
  readonly snapshot: { readonly cells: Cells; readonly generation: bigint };
  readonly bounds: Rect | undefined;
}

export type SimulationEvent =
  | { readonly type: 'frame'; readonly frame: Frame }
  | { readonly type: 'answer'; readonly id: number; readonly answer: Answers[keyof Answers] }
  | { readonly type: 'refusal'; readonly id: number; readonly problem: Problem }
  /** The run stopped by itself, at a whole generation. */
  | { readonly type: 'halted'; readonly generation: bigint; readonly reason: string };

export type ToSimulation =
  | SimulationCommand
  | { readonly type: 'load'; readonly run: number; readonly start: Position; readonly maxMemoryMb: number }
  | { readonly type: 'unload' };

/** `run` tells the events of an abandoned run, which may still be on their way, from those of the current one. */
export type FromSimulation = SimulationEvent & { readonly run: number };
