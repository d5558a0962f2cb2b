import type { StateStyle } from './stateStyles';

/** What one square shows. */
export class Square {
  static readonly EMPTY = new Square(0, 'empty');
  /** Alive now, and empty a generation ago. */
  static readonly NEWBORN = new Square(1, 'alive, newborn');
  static readonly SURVIVOR = new Square(1, 'alive');

  private constructor(
    readonly state: number,
    /** What a screen reader says. */
    readonly description: string,
  ) {}

  static of(isAlive: boolean, wasAlive: boolean): Square {
    return !isAlive ? Square.EMPTY : wasAlive ? Square.SURVIVOR : Square.NEWBORN;
  }

  /** Under a rule of more than two states. */
  static inState(state: number, styles: readonly StateStyle[]): Square {
    return new Square(state, styles[state]?.name ?? `state ${state}`);
  }
}
