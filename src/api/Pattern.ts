import { crop, subtract, union } from '../core/life/cells/combine';
import { bounds, population } from '../core/life/cells/measure';
import { type Cells, sameCells } from '../core/life/cells/tree';
import { readPatternText } from '../core/life/formats/read';
import { spellFileRule } from '../core/life/formats/syntax/fileRule';
import { writeAnyText } from '../core/life/formats/writeAnyText';
import { boardAlong, boardRect } from '../core/life/geometry/board';
import { hasWalls, withoutMarks } from '../core/life/pattern/marks';
import { positionKey } from '../core/life/pattern/pattern';
import { hasMarks, latticeOf } from '../core/life/rules/rule';
import { badArgument, oneOf, optionsOf, rectOf, wholeOf } from './arguments';
import { checked, type Contents, ruleAndBoard, withNotes } from './contents';
import { guarded, LifeError } from './LifeError';
import { moved, turned } from './moves';
import { Run } from './Run';
import { cellsOfList, cellsOfRows, eachCell, rowsOf, stateOfSquare } from './squares';
import type * as types from './types';
import type { Area, Whole } from './types';

/** Gives a pattern as the text of a file, so that another copy of the library, of any release, can take it. */
const AS_TEXT = Symbol.for('life-and-spider.text');
/** Without a property of their own, all patterns would pass `assert.deepStrictEqual` with each other. */
const DIGEST = Symbol('digest');

/**
 * Cells on a board, with a rule and a generation number. A pattern never changes: each method returns another, which
 * has the rule, board, generation and notes of this one unless the method says otherwise.
 */
export class Pattern implements Iterable<types.Cell> {
  readonly #contents: Contents;
  #counted?: Cells;
  #population?: bigint;

  private constructor(contents: Contents) {
    if (!(contents as Contents | undefined)?.cells?.nodes)
      throw new LifeError('badArgument', 'make a pattern with parsePattern, Pattern.fromCells or Pattern.fromRows');
    this.#contents = contents;
    Object.freeze(Object.defineProperty(this, DIGEST, Pattern.#digest));
  }

  static readonly #digest: PropertyDescriptor = {
    enumerable: true,
    get(this: Pattern) {
      return positionKey(this.#contents);
    },
  };

  /** @internal */
  static of(contents: Contents): Pattern {
    return new Pattern(contents);
  }

  /** @internal */
  static contentsOf(pattern: unknown): Contents {
    const isObject = typeof pattern === 'object' && pattern !== null;
    if (isObject && #contents in pattern) return pattern.#contents;
    if (!isObject || !(AS_TEXT in pattern)) throw badArgument('a pattern', 'a Pattern, as parsePattern gives', pattern);
    return guarded(() => readPatternText((pattern[AS_TEXT] as () => string).call(pattern)).pattern);
  }

  /** Takes `[x, y]`, `[x, y, state]` or `{ x, y }` for each cell. On a bounded board, 0,0 is the top left square. */
  static fromCells(cells: Iterable<types.CellLike>, options: types.BuildOptions = {}): Pattern {
    return Pattern.#build(() => ({ cells: cellsOfList(cells) }), options);
  }

  /** Takes rows such as `'.O.'`, `[0, 1, 0]` or `[false, true, false]`. The first square of the first is 0,0. */
  static fromRows(rows: Iterable<types.Row>, options: types.BuildOptions = {}): Pattern {
    return Pattern.#build(() => cellsOfRows(rows), options);
  }

  static #build(squares: () => Pick<Contents, 'cells' | 'extent'>, options: types.BuildOptions): Pattern {
    const { rule = '', ruleFile, generation = 0 } = optionsOf(options);
    const setting = { ...ruleAndBoard(rule, ruleFile), generation: wholeOf(generation, 'the generation', 0n) };
    return new Pattern(checked(withNotes({ ...setting, ...guarded(squares), comments: [] }, options)));
  }

  /** The number of cells. Under History and Super rules without walls, only the live ones count. */
  get population(): bigint {
    return (this.#population ??= population(this.#countedCells()));
  }

  /** The smallest area that holds those cells. Undefined if there are none. */
  get bounds(): Area | undefined {
    return bounds(this.#countedCells());
  }

  /** The whole board. Undefined if it is endless in either direction. */
  get board(): Area | undefined {
    return boardRect(this.#contents.board);
  }

  get generation(): bigint {
    return this.#contents.generation;
  }

  /** The canonical spelling, with a bounded board's suffix: `B3/S23`, `B3/S23:T20,20`. */
  get rule(): string {
    return spellFileRule(this.#contents);
  }

  get name(): string | undefined {
    return this.#contents.name;
  }

  get author(): string | undefined {
    return this.#contents.author;
  }

  get comments(): readonly string[] {
    return [...this.#contents.comments];
  }

  /** The state of a square: 0 if it is empty, and under Life otherwise 1. */
  get(x: Whole, y: Whole): number {
    return stateOfSquare(this.#contents.cells, wholeOf(x, 'x'), wholeOf(y, 'y'));
  }

  /** Gives `[x, y, state]` for each square that is not empty, in reading order. They must lie within 2^53 of 0,0. */
  [Symbol.iterator](): IterableIterator<types.Cell> {
    return eachCell(this.#contents.cells);
  }

  /** The states of an area, row by row. The default is the whole of a bounded board, or else `bounds`. */
  toRows(area?: Area<Whole>): number[][] {
    const { cells, board } = this.#contents;
    const box = this.bounds;
    const shown = area === undefined ? (this.board ?? (box && boardAlong(board, box))) : rectOf(area);
    return shown ? guarded(() => rowsOf(cells, shown)) : [];
  }

  /** Whether the same squares have the same states. Rules, boards, generations and notes may differ. */
  equals(other: Pattern): boolean {
    return sameCells(this.#contents.cells, Pattern.contentsOf(other).cells);
  }

  /** Gives one square a state. 0 empties it. */
  set(x: Whole, y: Whole, state: Whole | boolean = 1): Pattern {
    return this.#withCells((cells) => union(subtract(cells, cellsOfList([[x, y]])), cellsOfList([[x, y, state]])));
  }

  /** Moves right and down. Cells wrap round a plain torus, and must stay on any other bounded board. */
  translate(dx: Whole, dy: Whole): Pattern {
    return this.#changed((contents) => moved(contents, wholeOf(dx, 'dx'), wholeOf(dy, 'dy')));
  }

  /** Moves the top left corner of `bounds` to 0,0. */
  atOrigin(): Pattern {
    const box = this.bounds;
    return box ? this.translate(-box.left, -box.top) : this;
  }

  /** Turns clockwise about the square 0,0, by quarters, or by sixths under a hexagonal rule. A bounded board turns whole. */
  rotate(turns: Whole = 1): Pattern {
    const full = latticeOf(this.#contents.rule) === 'hexagonal' ? 6n : 4n;
    const count = Number(((wholeOf(turns, 'the turns') % full) + full) % full);
    return this.#changed((start) =>
      Array.from({ length: count }).reduce<Contents>((from) => turned(from, 'clockwise'), start),
    );
  }

  /** `horizontal` takes x to -x, and `vertical` takes y to -y. A bounded board flips whole. */
  flip(direction: 'horizontal' | 'vertical'): Pattern {
    const isAcross = oneOf(direction, 'the direction', ['horizontal', 'vertical']) === 'horizontal';
    return this.#changed((contents) => turned(contents, isAcross ? 'flipHorizontal' : 'flipVertical'));
  }

  /** The cells of both. Where both have one, it has its state in `other`. */
  union(other: Pattern): Pattern {
    return this.#withCells((cells) => union(cells, this.#cellsToAdd(other)));
  }

  /** The cells on the squares where `other` has one too. */
  intersect(other: Pattern): Pattern {
    return this.#withCells((cells) => subtract(cells, subtract(cells, Pattern.contentsOf(other).cells)));
  }

  /** The cells on the squares where `other` has none. */
  subtract(other: Pattern): Pattern {
    return this.#withCells((cells) => subtract(cells, Pattern.contentsOf(other).cells));
  }

  /** The cells of both, on the squares where only one has a cell. */
  xor(other: Pattern): Pattern {
    const others = this.#cellsToAdd(other);
    return this.#withCells((cells) => union(subtract(cells, others), subtract(others, cells)));
  }

  /** The cells inside an area. They stay where they are. */
  crop(area: Area<Whole>): Pattern {
    return this.#withCells((cells) => crop(cells, rectOf(area)));
  }

  /**
   * Replaces the rule, and with a suffix such as `:T20,20` the board too. The cells keep their coordinates and states,
   * except that a rule of two states takes only the live cells of a History or Super pattern without walls.
   */
  withRule(rule: string, options: types.RuleFileOption = {}): Pattern {
    return this.#changed((contents) => {
      const setting = ruleAndBoard(rule, optionsOf(options).ruleFile, contents);
      return checked({ ...contents, ...setting, ...(setting.rule.states === 2 && { cells: this.#countedCells() }) });
    });
  }

  /** Replaces those of the name, author and comments that are given. */
  withNotes(notes: types.Notes): Pattern {
    return this.#changed((contents) => withNotes(contents, optionsOf(notes)));
  }

  /** The pattern so many generations later. */
  run(generations: Whole, options: types.RunOptions = {}): Pattern {
    const run = new Run(this.#contents, options);
    run.advance(wholeOf(generations, 'the generations', 0n));
    return Pattern.#resultOf(run);
  }

  /** As `run`, but the event loop keeps turning, and a `signal` can cancel it. */
  async runAsync(generations: Whole, options: types.AsyncRunOptions = {}): Promise<Pattern> {
    const run = new Run(this.#contents, options);
    await run.advanceInTurns(wholeOf(generations, 'the generations', 0n));
    return Pattern.#resultOf(run);
  }

  /** This pattern, and then that of every so many generations, without end. One engine serves the whole series. */
  *series(every: Whole = 1, options: types.EngineOptions = {}): Generator<Pattern, never, undefined> {
    const [step, run] = [wholeOf(every, 'the step', 1n), new Run(this.#contents, options)];
    try {
      for (yield this; ; yield new Pattern(run.contents())) run.advance(step);
    } finally {
      run.end();
    }
  }

  /** RLE, or macrocell if the pattern is too large for that. */
  toString(): string {
    return guarded(() => writeAnyText(this.#contents, 'rle').text);
  }

  /** The same text, which `parsePattern` reads back. */
  toJSON(): string {
    return this.toString();
  }

  static #resultOf(run: Run): Pattern {
    const result = new Pattern(run.contents());
    run.end();
    return result;
  }

  #countedCells(): Cells {
    const contents = this.#contents;
    return (this.#counted ??= hasWalls(contents) ? contents.cells : withoutMarks(contents).cells);
  }

  /** A trail must not come alive under a rule that has no marks. */
  #cellsToAdd(pattern: Pattern): Cells {
    const other = Pattern.contentsOf(pattern);
    return hasMarks(this.#contents.rule) || hasWalls(other) ? other.cells : withoutMarks(other).cells;
  }

  #changed(change: (contents: Contents) => Contents): Pattern {
    return new Pattern(guarded(() => change(this.#contents)));
  }

  #withCells(change: (cells: Cells) => Cells): Pattern {
    return this.#changed((contents) => checked({ ...contents, cells: change(contents.cells) }));
  }
}

Object.defineProperties(Pattern.prototype, {
  [AS_TEXT]: {
    value(this: Pattern) {
      return this.toString();
    },
  },
  [Symbol.for('nodejs.util.inspect.custom')]: {
    value(this: Pattern) {
      const box = this.bounds;
      const place = box ? `, ${box.width} x ${box.height} at ${box.left},${box.top}` : '';
      return `Pattern { ${this.rule}, generation ${this.generation}, population ${this.population}${place} }`;
    },
  },
});
