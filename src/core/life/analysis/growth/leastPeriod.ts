import { type CellList, holdsAll, sameList, shifted, sizeOf, without } from '../cellList';
import { type Cycle, keepDistances, overlay } from '../cycle';
import { type Lab, LONG_WATCH, TrialRun } from './Lab';
import { sortOut } from './objects';
import { type Growing, proveGrowth } from './proof';
import { intervalOf } from './streams';

/** Up to this many cells are watched for longer, to find spare oscillators of long periods. */
const FEW_CELLS = 500;
const BLOCK = 16;

const objectsOf = ({ present, shed, within }: Growing): Cycle[] => [...present, ...shed, ...within];

/** The objects that keep their distance from the engine. */
export function companionsOf({ engine, present, within }: Growing): Cycle[] {
  return [...present, ...within].filter((object) => keepDistances([engine, object]));
}

/** Whether a period ends in the same way without these companions. `end` is how it ends with them. */
export function areSpare(
  companions: readonly Cycle[],
  { cells, engine }: Growing,
  end: CellList,
  lab: Omit<Lab, 'watch'>,
): boolean {
  const others = new TrialRun(without(cells, overlay(companions, 0)), lab);
  return sameList(others.cellsAt(engine.period), without(end, overlay(companions, engine.period)));
}

/** The cells in the blocks that hold one of `others`, and in the blocks round those. */
function near(cells: CellList, others: CellList): CellList {
  const blockOf = (x: number, y: number): number => Math.floor(x / BLOCK) * 2 ** 26 + Math.floor(y / BLOCK);
  const blocks = new Set<number>();
  for (let i = 0; i < others.length; i += 2) {
    for (const dx of [-BLOCK, 0, BLOCK])
      for (const dy of [-BLOCK, 0, BLOCK]) blocks.add(blockOf(others[i] + dx, others[i + 1] + dy));
  }
  return cells.filter((_, i) => blocks.has(blockOf(cells[i & ~1], cells[i | 1])));
}

/** The objects of the core that may account for its `lost` cells. */
function objectsAmong(lost: CellList, core: CellList, lab: Lab): Cycle[] {
  if (lost.length === 0) return [];
  const cells = sizeOf(core) <= FEW_CELLS ? core : near(core, lost);
  const { objects } = sortOut(cells, sizeOf(cells) <= FEW_CELLS ? { ...lab, watch: LONG_WATCH } : lab);
  return objects.filter(({ phases }) => holdsAll(core, phases[0]));
}

/** The same growth at the least period of its engine. An oscillator that the engine does not need is set aside. */
export function atLeastPeriod(growing: Growing, lab: Lab): Growing {
  const { cells, core, engine } = growing;
  // An engine cannot repeat sooner than what it sheds.
  const interval = intervalOf(growing.shed, engine);
  if (!interval) return growing;
  const run = new TrialRun(cells, lab);
  let end: CellList | undefined;
  for (let parts = engine.period / interval; parts > 1; parts--) {
    const [period, dx, dy] = [engine.period / parts, engine.dx / parts, engine.dy / parts];
    if (![period, dx, dy].every(Number.isInteger)) continue;
    const later = shifted(run.cellsAt(period), -dx, -dy);
    const companions = companionsOf({ ...growing, within: objectsAmong(without(core, later), core, lab) });
    const spares = companions.filter((object) => period % object.period !== 0);
    const spareCells = overlay(spares, 0);
    if (without(without(core, spareCells), later).length > 0) continue;
    if (spares.length > 0 && !areSpare(spares, growing, (end ??= new TrialRun(cells, lab).cellsAt(engine.period)), lab))
      continue;
    const quicker = proveGrowth(without(cells, spareCells), { period, dx, dy }, lab, objectsOf(growing));
    if (typeof quicker !== 'string') return { ...quicker, spares };
  }
  return growing;
}
