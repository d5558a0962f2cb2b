import { type Cells, quadtreeOf } from '../cells/tree';
import { isBounded, isPlainBoard } from '../geometry/board';
import type { Position } from '../pattern/pattern';
import { alternates, type NearRule, RuleError } from '../rules/rule';
import { Auto } from './auto/Auto';
import { type EnginePair, MORE_STATES, TWO_STATES } from './auto/pairs';
import type { CellModel } from './CellModel';
import { DeferredModel } from './DeferredModel';
import type { EngineSetup } from './Engine';
import { Ranges } from './ranges/Ranges';
import type { Threads } from './threads';
import type { Pausable } from './work';

export const ENGINES = ['auto', 'tiles', 'hashlife'] as const;
export type EngineName = (typeof ENGINES)[number];
export const DEFAULT_MEMORY_MB = 1024;
/** What an engine that is full leaves for the next one to load into. */
const HANDOVER_SHARE = 1 / 8;

export interface ModelOptions {
  /** A bounded board, or a rule that alternates, always runs on tiles. Longer ranges have one engine too. */
  readonly engine?: EngineName;
  readonly maxMemoryMb?: number;
  /** Whether the cap also covers the moments when Auto has the pattern in both engines. Each then gets less. */
  readonly coversHandover?: boolean;
  /** Without these it keeps to the caller's thread. The cells are the same either way. */
  readonly threads?: Threads;
}

/** If the engine cannot hold the position, `advance` throws a `UserError`, such as `MemoryCapError`. */
export function createModel({ cells, rule, board, generation }: Position, options: ModelOptions = {}): CellModel {
  return new DeferredModel(cells, generation, (start) =>
    loadEngine({ cells: start, rule, board, generation }, options),
  );
}

function loadEngine({ cells, rule, board, generation }: Position, options: ModelOptions): Pausable<CellModel> {
  const { maxMemoryMb = DEFAULT_MEMORY_MB, threads } = options;
  const rest = { board, generation, maxMemoryMb, threads };
  if (rule.family === 'missing') throw new RuleError(`the rule needs the file ${rule.name}.rule, which was not found`);
  if (rule.family === 'range') return Ranges.of(quadtreeOf(cells), { ...rest, rule });
  if (rule.family === 'lifeLike' && isPlainBoard(board)) return pick(TWO_STATES, cells, { ...rest, rule }, options);
  return pick(MORE_STATES, cells, { ...rest, rule }, options);
}

function pick<Runs extends NearRule>(
  pair: EnginePair<Runs>,
  cells: Cells,
  setup: EngineSetup<Runs>,
  { engine = 'auto', coversHandover }: ModelOptions,
): Pausable<CellModel> {
  const { rule, board, maxMemoryMb } = setup;
  if (engine === 'tiles' || isBounded(board) || alternates(rule)) return pair.tiles(quadtreeOf(cells), setup);
  if (engine === 'hashlife') return pair.hashLifeOfCells(cells, setup);
  if (!coversHandover) return Auto.of(pair, cells, setup);
  return Auto.of(pair, cells, { ...setup, maxMemoryMb: maxMemoryMb * (1 - HANDOVER_SHARE) }, maxMemoryMb);
}
