import { spend } from '../../../common/allowance';
import { UserError } from '../../../common/errors';
import { sentence } from '../../../common/words';
import { bounds, population } from '../../cells/measure';
import type { Loaded } from '../../formats/read';
import { checkStates } from '../../formats/syntax/fileRule';
import { boardRect, ENDLESS_SIDE, isBounded } from '../../geometry/board';
import { ORIGIN, type Point, type Rect, squareRect } from '../../geometry/rect';
import type { Pattern, Position } from '../../pattern/pattern';
import { hasWalls } from '../../pattern/marks';
import { hasMarks, latticeOf, reachOf, type Rule } from '../../rules/rule';
import { stateStyles } from '../stateStyles';
import { makeThumbnail } from '../thumbnail';
import { briefNumber, describePosition, shortened } from './describe';
import { type Figure, packCells, type PackedCells, type Playback } from './Figure';
import { frame } from './framing';
import { kernelCost } from './kernels';
import { BLOCK_SIDE } from './PlainModel';
import { readOptions, readScript, type Settings } from './settings';

export interface FigureRequest {
  /** As they stand after a fence's name, or after a link's `?` or `#`. */
  readonly options: string;
  /** An image link's own words. */
  readonly title?: string;
  /** Those that rule files have given so far. */
  readonly rules: readonly Rule[];
}

export interface MadeFigure {
  readonly figure: Figure;
  /** Of a rule that comes from a rule file. */
  readonly ruleName?: string;
  /** The figure could run if the file of this rule were found. */
  readonly missingRule?: Rule;
}

/** Gives a later generation, or throws a `UserError` that says why not. */
export type Advance = (position: Position, generations: bigint) => Position;

/** Bounds the text that a figure adds to the page. */
const MAX_RUNNING_SQUARES = 2n ** 17n;
const MAX_STILL_DOTS = 400;
/** A few cells that lie far apart could not be seen as single pixels. */
const [SPARSE_POPULATION, SPARSE_STILL_DOTS] = [1000n, 120];
const MAX_TREE_ENTRIES = 50_000;
const MAX_STEP_COST = 12e6;
const DOT_COST = 15;
/** A board with a longer side is shown only around its cells. */
const MAX_WHOLE_BOARD = 160n;
const MAX_COMMENTS = 4;
const MAX_NOTES = 3;
const USUAL_SPEED = 10;

function withFoundRule(pattern: Pattern, rules: readonly Rule[]): Pattern {
  const rule = pattern.rule.family === 'missing' && rules.find(({ name }) => name === pattern.rule.name);
  if (!rule) return pattern;
  checkStates(pattern.cells, rule);
  return { ...pattern, rule };
}

function atGeneration(start: Position, goal: bigint | undefined, advance: Advance, notes: string[]): Position {
  if (goal === undefined || goal === start.generation || start.rule.family === 'missing') return start;
  try {
    if (goal < start.generation) throw new UserError('the pattern starts later');
    return advance(start, goal - start.generation);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    notes.push(sentence(`generation ${briefNumber(goal)} is not shown: ${error.reason}`));
    return start;
  }
}

/** Why the page cannot run it, if it cannot. */
export function whyStill({ rule }: Position, { width, height }: Rect): string | undefined {
  if (rule.family === 'missing') return `it needs the file ${rule.name}.rule to run`;
  const reach = reachOf(rule);
  if (reach > BLOCK_SIDE || (rule.family === 'tree' && rule.digest && rule.tree.nodes.length > MAX_TREE_ENTRIES))
    return 'its rule is too large to run here';
  const cost = (Number(width) + 2 * reach) * (Number(height) + 2 * reach) * kernelCost(rule);
  return width * height > MAX_RUNNING_SQUARES || cost > MAX_STEP_COST ? 'it is too large to run here' : undefined;
}

/** Where a figure's coordinates start: near the cells, along an endless side. It is even, as triangles need. */
export function originOf({ board }: Position, { left, top }: Rect): Point {
  const [width, height] = isBounded(board) ? [board.width, board.height] : [ENDLESS_SIDE, ENDLESS_SIDE];
  return { x: width === ENDLESS_SIDE ? left & ~1n : 0n, y: height === ENDLESS_SIDE ? top & ~1n : 0n };
}

export function boxOf({ cells }: Position): Rect {
  return bounds(cells) ?? squareRect(ORIGIN);
}

/** Each square of a pattern that is small enough to run. */
export function packSquares(position: Position, box: Rect): PackedCells {
  const { x, y } = originOf(position, box);
  spend(Number(box.width * box.height) * DOT_COST);
  const squares = makeThumbnail(position.cells, Number(MAX_RUNNING_SQUARES), box);
  return packCells(squares, Number(box.left - x), Number(box.top - y));
}

function playbackOf(position: Position, settings: Settings): Playback {
  const { rule, board, generation } = position;
  const { autoplay = false, speed = USUAL_SPEED, stride = 1, loop = 0n } = settings;
  const isFromFile = rule.family === 'tree' && rule.digest !== '';
  return {
    rule: isFromFile
      ? { states: rule.states, neighbourhood: rule.neighbourhood, tree: { ...rule.tree, nodes: [...rule.tree.nodes] } }
      : rule.name,
    board,
    hasMarks: hasMarks(rule) && !hasWalls(position),
    autoplay,
    generationsPerSecond: speed * stride,
    stride,
    ...(loop > generation && loop - generation < 2n ** 31n && { loop: Number(loop - generation) }),
  };
}

type Picture = Omit<Figure, 'label' | 'title' | 'facts' | 'comments' | 'notes' | 'generation' | 'population'>;

function runningPicture(position: Position, box: Rect, settings: Settings): Picture {
  const { board, rule } = position;
  const hexagonal = latticeOf(rule) === 'hexagonal';
  const cells = packSquares(position, box);
  const whole = boardRect(board);
  const sides = isBounded(board) ? ([board.width, board.height] as const) : ([ENDLESS_SIDE, ENDLESS_SIDE] as const);
  const isWhole = !!whole && !settings.zoom && whole.width <= MAX_WHOLE_BOARD && whole.height <= MAX_WHOLE_BOARD;
  const area = isWhole ? { left: 0, top: 0, width: sides[0], height: sides[1] } : cells;
  const framing = frame(area, hexagonal, isWhole, settings);
  return { cells, showsSquares: true, hexagonal, sides, ...framing, playback: playbackOf(position, settings) };
}

function stillPicture(position: Position, box: Rect, { width, height }: Settings): Picture {
  const hexagonal = latticeOf(position.rule) === 'hexagonal';
  const dots = population(position.cells) <= SPARSE_POPULATION ? SPARSE_STILL_DOTS : MAX_STILL_DOTS;
  const thumbnail = makeThumbnail(position.cells, dots, box);
  spend(thumbnail.columns * thumbnail.rows * DOT_COST);
  const cells = packCells(thumbnail, 0, 0);
  const withRim = { left: -2, top: -2, width: cells.width + 4, height: cells.height + 4 };
  const framing = frame(withRim, hexagonal, true, { width, height });
  return { cells, showsSquares: thumbnail.scale === 0, hexagonal, sides: [ENDLESS_SIDE, ENDLESS_SIDE], ...framing };
}

export function makeFigure(loaded: Loaded, request: FigureRequest, advance: Advance): MadeFigure {
  const pattern = withFoundRule(loaded.pattern, request.rules);
  const { settings: scripted, prose } = readScript(pattern.comments);
  const { settings: given, notes } = readOptions(request.options);
  const settings = { ...scripted, ...(given.speed && { stride: 1 }), ...given };
  notes.splice(MAX_NOTES, Infinity, ...loaded.notices.slice(0, MAX_NOTES));

  const position = atGeneration(pattern, settings.generation, advance, notes);
  const box = boxOf(position);
  const reason = whyStill(position, box);
  if (reason) notes.push(`This is a still picture, because ${reason}.`);
  const { population: living, facts } = describePosition(position);
  const name = shortened(settings.title ?? (request.title || pattern.name) ?? '', 120);
  const title = [name, pattern.author && `by ${shortened(pattern.author, 120)}`].filter(Boolean).join(', ');
  const comments = prose.slice(0, MAX_COMMENTS).map((line) => shortened(line, 240));
  const figure: Figure = {
    label: `Life pattern: ${name ? `${name}, ` : ''}${facts}`,
    ...(title && { title }),
    facts,
    comments: prose.length > MAX_COMMENTS ? [...comments, '…'] : comments,
    notes,
    generation: String(position.generation),
    population: String(living),
    colours: stateStyles(position.rule)?.map(({ colour }) => colour),
    ...(reason ? stillPicture(position, box, settings) : runningPicture(position, box, settings)),
  };
  if (loaded.pattern.rule.family !== 'missing') return { figure };
  const { rule } = pattern;
  return { figure, ruleName: rule.name, ...(rule.family === 'missing' && { missingRule: rule }) };
}
