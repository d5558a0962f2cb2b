/** What one square shows. */
export class Square {
  static readonly EMPTY = new Square(false, 'empty');
  /** Alive now, and empty a generation ago. */
  static readonly NEWBORN = new Square(true, 'alive, newborn');
  static readonly SURVIVOR = new Square(true, 'alive');

  private constructor(
    readonly isAlive: boolean,
    /** What a screen reader says. */
    readonly description: string,
  ) {}

  static of(isAlive: boolean, wasAlive: boolean): Square {
    return !isAlive ? Square.EMPTY : wasAlive ? Square.SURVIVOR : Square.NEWBORN;
  }
}
