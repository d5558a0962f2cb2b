import { quadtreeOf } from '../cells/tree';
import { isBounded, isPlainBoard } from '../geometry/board';
import type { Position } from '../pattern/pattern';
import { RuleError } from '../rules/rule';
import { Auto } from './auto/Auto';
import type { CellModel } from './CellModel';
import { DeferredModel } from './DeferredModel';
import { HashLife } from './hashlife/HashLife';
import { Ranges } from './ranges/Ranges';
import { StateHashLife } from './stateHashlife/StateHashLife';
import { StateTiles } from './stateTiles/StateTiles';
import { Tiles } from './tiles/Tiles';

export const ENGINES = ['auto', 'tiles', 'hashlife'] as const;
export type EngineName = (typeof ENGINES)[number];
export const DEFAULT_MEMORY_MB = 1024;
/** What an engine that is full leaves for the next one to load into. */
const HANDOVER_SHARE = 1 / 8;

export interface ModelOptions {
  /** A bounded board, or a rule that alternates, always runs on tiles. */
  readonly engine?: EngineName;
  readonly maxMemoryMb?: number;
  /** Whether the cap also covers the moments when Auto has the pattern in both engines. Each then gets less. */
  readonly coversHandover?: boolean;
}

/** If the engine cannot hold the position, `advance` throws a `UserError`, such as `MemoryCapError`. */
export function createModel({ cells, rule, board, generation }: Position, options: ModelOptions = {}): CellModel {
  const { engine = 'auto', maxMemoryMb = DEFAULT_MEMORY_MB, coversHandover } = options;
  return new DeferredModel(cells, generation, (start) => {
    if (rule.family === 'range') return Ranges.of(quadtreeOf(start), { rule, board, generation, maxMemoryMb });
    if (rule.family === 'missing') throw new RuleError(`the rule ${rule.name} cannot be run`);
    if (rule.family !== 'lifeLike' || !isPlainBoard(board)) {
      const setup = { rule, board, generation, maxMemoryMb };
      if (engine === 'tiles' || rule.family === 'lifeLike' || isBounded(board))
        return StateTiles.of(quadtreeOf(start), setup);
      return StateHashLife.ofCells(start, { ...setup, rule });
    }
    const setup = { rule, board, generation, maxMemoryMb };
    if (engine === 'tiles' || isBounded(board) || rule.oddTable) return Tiles.of(quadtreeOf(start), setup);
    if (engine === 'hashlife') return HashLife.ofCells(start, setup);
    if (!coversHandover) return Auto.of(start, setup);
    return Auto.of(start, { ...setup, maxMemoryMb: maxMemoryMb * (1 - HANDOVER_SHARE) }, maxMemoryMb);
  });
}
