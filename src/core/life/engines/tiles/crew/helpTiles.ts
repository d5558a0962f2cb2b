import type { HelperTask } from '../../threads';
import { exportsOf } from '../../wasm/instantiate';
import type { TilesExports } from '../wasmExports';
import { Roster } from './Roster';

/** A helper holds on to the engine's memory, which may have been dropped, so it does not stay long. */
const PATIENCE_MS = 2000;

/** All that a helper thread does. */
export function helpTiles({ module, memory, roster: buffer, seat }: HelperTask): void {
  const roster = new Roster(buffer);
  roster.help(exportsOf(module, memory) as TilesExports, seat, PATIENCE_MS);
  roster.setPresent(seat, false);
}
