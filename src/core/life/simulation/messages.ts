// What a board's controller and its worker say to each other. These travel by structured clone, so bigints are fine.
import type { Problem } from '../../common/errors';
import type { Rect } from '../geometry/rect';
import type { Draft } from '../pattern/draft';
import type { Frame, View } from '../render/frame';

export interface Pace {
  /** Between steps. At 0 the run gathers speed, until it is as fast as possible. */
  readonly delayMs: number;
  /** Generations a step. */
  readonly stepSize: bigint;
}

export type SimulationCommand =
  | { readonly type: 'step'; readonly generations: bigint }
  | { readonly type: 'goTo'; readonly generation: bigint }
  | { readonly type: 'run'; readonly pace: Pace }
  | { readonly type: 'stop' }
  /** Asks for one frame. Unless the page's is `stale`, it waits until there is something new to show. */
  | { readonly type: 'requestFrame'; readonly view: View; readonly stale: boolean }
  | Question;

export interface Question {
  readonly type: 'ask';
  readonly id: number;
  readonly question: keyof Answers;
}

export interface Answers {
  readonly snapshot: Pick<Draft, 'base' | 'patch' | 'population' | 'counts' | 'generation'>;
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
  | {
      readonly type: 'load';
      readonly run: number;
      readonly start: Draft;
      readonly maxMemoryMb: number;
      readonly threads: number;
    }
  | { readonly type: 'unload' };

/** `run` tells the events of an abandoned run, which may still be on their way, from those of the current one. */
export type FromSimulation = SimulationEvent & { readonly run: number };
